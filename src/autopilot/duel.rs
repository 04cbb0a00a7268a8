//! Play against other snakes, at three strengths.

use super::chance::Chance;
use super::reach::{NEVER, Reach, best_step, imagine, prizes};
use crate::rules::Rival;
use crate::world::{Board, Cell, Direction, Outcome};

const WIN: i32 = 1 << 20;
const TRAPPED: i32 = WIN / 16;
/// What a cell of length is worth, in cells of territory.
const MEAL: i32 = 200;
/// What a push of a crate toward its plate is worth, in the same.
const PUSH: i32 = 40;
/// What a step toward food is worth, in the same.
const APPROACH: i32 = 4;
/// How often in a hundred steps the easy rival forgets about food.
const DAYDREAMS: u32 = 25;
/// How many of those times it does not look where it is going either.
const BLUNDERS: u32 = 3;

/// The next step of a player. It counts its `floods`.
pub(super) fn duel(
    board: &Board,
    player: usize,
    strength: Rival,
    mut chance: Chance,
    floods: &mut u32,
) -> Vec<Cell> {
    let attention = chance.roll(100);
    best_step(board, player, &mut |way, cell| {
        let score = match strength {
            Rival::Easy if attention >= BLUNDERS && !board.is_safe(player, way) => -WIN,
            Rival::Easy if attention < DAYDREAMS => i32::from(way == board.snakes[player].heading),
            Rival::Easy => -crow_flight_to_prize(board, player, cell),
            _ => worst_case(board, player, way, strength != Rival::Medium, floods),
        };
        // Chance settles ties, or two careful snakes would circle for ever.
        // One that expects to lose still makes the other earn it.
        let plays_on = strength != Rival::Easy && board.is_safe(player, way);
        score * 4 + 2 * i32::from(plays_on) + chance.roll(2) as i32
    })
}

fn crow_flight_to_prize(board: &Board, player: usize, cell: Cell) -> i32 {
    let distances = prizes(board, player).map(|prize| board.grid.distance(cell, prize));
    distances.min().unwrap_or(u8::MAX).into()
}

/// The other snake whose head is nearest.
fn opponent(board: &Board, player: usize) -> usize {
    let distance = |&other: &usize| {
        board.grid.distance(board.snakes[player].head(), board.snakes[other].head())
    };
    let others = board.on_board().map(|(other, _)| other).filter(|&other| other != player);
    others.min_by_key(distance).expect("a duel has another snake")
}

/// The worth of a step, if the opponent makes its best answer and any others go straight on.
fn worst_case(board: &Board, player: usize, way: Direction, fights: bool, floods: &mut u32) -> i32 {
    let opponent = opponent(board, player);
    let mut worst = WIN;
    for &answer in Direction::ALL {
        if board.may_turn(opponent, answer) {
            let mut headings = board.headings();
            (headings[player], headings[opponent]) = (way, answer);
            let mut world = imagine(board);
            world.step(&headings);
            worst = worst.min(worth(&world.board, player, fights.then_some(opponent)));
            *floods += 1 + u32::from(fights);
        }
    }
    worst
}

/// A snake that fights a `foe` counts the cells that it would reach first, and gives up food that it
/// would not. One that does not looks only to its own room and the nearest food.
fn worth(board: &Board, player: usize, foe: Option<usize>) -> i32 {
    if board.snakes[player].has_left() {
        return -WIN;
    }
    if let Some(outcome) = board.outcome {
        return match board.winner() {
            None => -WIN / 2,
            Some(winner) if winner == player => WIN,
            // Losing a race is no reason to crash.
            Some(_) if outcome == Outcome::Won && !board.is_full() => -WIN * 3 / 4,
            Some(_) => -WIN,
        };
    }
    let mine = Reach::new(board, player);
    let snake = &board.snakes[player];
    let mut worth = MEAL * (snake.body.len() as i32 + snake.growth as i32) - peril(&mine, board);
    worth -= PUSH * board.pushes_left() as i32;
    let mut theirs = Vec::new();
    if let Some(foe) = foe {
        let reach = Reach::new(board, foe);
        worth += peril(&reach, board) / 2;
        theirs = reach.distances;
        for (mine, theirs) in mine.distances.iter().zip(&theirs) {
            worth += i32::from(mine < theirs) - i32::from(theirs < mine);
        }
    }
    // With no food of its own to go for, it is as badly off as with food across the board.
    let mut nearest = (MEAL / APPROACH - 1) as u16;
    for prize in prizes(board, player) {
        let index = board.grid.index(prize);
        if mine.distances[index] < theirs.get(index).copied().unwrap_or(NEVER) {
            nearest = nearest.min(mine.distances[index]);
        }
    }
    worth - APPROACH * i32::from(nearest)
}

fn peril(reach: &Reach, board: &Board) -> i32 {
    if reach.is_roomy(board) { 0 } else { TRAPPED - 8 * reach.room() as i32 }
}
