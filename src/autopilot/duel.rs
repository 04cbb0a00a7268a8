//! Play against another snake, at three strengths.

use super::chance::Chance;
use super::reach::{NEVER, Reach, best_step, imagine};
use crate::rules::Rival;
use crate::world::{Board, Cell, Direction};

const WIN: i32 = 1 << 20;
const TRAPPED: i32 = WIN / 16;
/// What a cell of length is worth, in cells of territory.
const MEAL: i32 = 200;
/// What a step toward food is worth, in the same.
const APPROACH: i32 = 4;
/// How often in a hundred steps the easy rival forgets about food.
const DAYDREAMS: u32 = 25;
/// How many of those times it does not look where it is going either.
const BLUNDERS: u32 = 3;

/// The next step of a player.
pub(super) fn duel(board: &Board, player: usize, strength: Rival, mut chance: Chance) -> Vec<Cell> {
    let attention = chance.roll(100);
    best_step(board, player, &mut |way, cell| {
        let score = match strength {
            Rival::Easy if attention >= BLUNDERS && !board.is_safe(player, way) => -WIN,
            Rival::Easy if attention < DAYDREAMS => i32::from(way == board.snakes[player].heading),
            Rival::Easy => -crow_flight_to_food(board, cell),
            _ => worst_case(board, player, way, strength != Rival::Medium),
        };
        // Chance settles ties, or two careful snakes would circle for ever.
        score * 2 + chance.roll(2) as i32
    })
}

fn crow_flight_to_food(board: &Board, cell: Cell) -> i32 {
    let mut nearest = u8::MAX;
    for food in &board.food {
        nearest = nearest.min(board.grid.distance(cell, food.cell));
    }
    nearest.into()
}

/// The worth of a step, if the other snake makes its best answer.
fn worst_case(board: &Board, player: usize, way: Direction, fights: bool) -> i32 {
    let mut worst = WIN;
    for &answer in Direction::ALL {
        if board.may_turn(1 - player, answer) {
            let mut headings = [answer; 2];
            headings[player] = way;
            let mut world = imagine(board);
            world.step(&headings);
            worst = worst.min(worth(&world.board, player, fights));
        }
    }
    worst
}

/// A snake that `fights` counts the cells that it would reach first, and gives up food that it
/// would not. One that does not looks only to its own room and the nearest food.
fn worth(board: &Board, player: usize, fights: bool) -> i32 {
    if board.outcome.is_some() {
        return board.winner().map_or(-WIN / 2, |winner| if winner == player { WIN } else { -WIN });
    }
    let mine = Reach::new(board, player);
    let snake = &board.snakes[player];
    let mut worth = MEAL * (snake.body.len() as i32 + snake.growth as i32) - peril(&mine, board);
    let mut theirs = Vec::new();
    if fights {
        let reach = Reach::new(board, 1 - player);
        worth += peril(&reach, board) / 2;
        theirs = reach.distances;
        for (mine, theirs) in mine.distances.iter().zip(&theirs) {
            worth += i32::from(mine < theirs) - i32::from(theirs < mine);
        }
    }
    // With no food of its own to go for, it is as badly off as with food across the board.
    let mut nearest = (MEAL / APPROACH - 1) as u16;
    for food in &board.food {
        let index = board.grid.index(food.cell);
        if mine.distances[index] < theirs.get(index).copied().unwrap_or(NEVER) {
            nearest = nearest.min(mine.distances[index]);
        }
    }
    worth - APPROACH * i32::from(nearest)
}

fn peril(reach: &Reach, board: &Board) -> i32 {
    if reach.is_roomy(board) { 0 } else { TRAPPED - 8 * reach.room() as i32 }
}
