//! The `trail` mode: tails never move, and each cell covered is a point.

use super::blocks;
use crate::rules::Goal;
use crate::world::collision::Move;
use crate::world::{Board, Dice};

/// More than any board has cells. Whoever plans ahead reads from it that the tail stays put.
const ENDLESS_GROWTH: u32 = 2600;
const CELLS_PER_BOULDER: usize = 50;

pub(crate) fn begin(board: &mut Board, dice: Dice) {
    for snake in &mut board.snakes {
        (snake.score, snake.growth) = (snake.body.len() as u32, ENDLESS_GROWTH);
    }
    // Without them, the same spiral would win every game.
    blocks::scatter(board, dice, CELLS_PER_BOULDER);
}

/// Apples score nothing here, so they come only where a goal or another mode has a use for them.
pub(crate) fn wants_apples(board: &Board) -> bool {
    matches!(board.rules.goal, Goal::Apples(_)) || board.rules.traits().needs_apples
}

pub(in crate::world) fn score(board: &mut Board, moves: &[Move]) {
    for (snake, next) in board.snakes.iter_mut().zip(moves) {
        snake.score += u32::from(next.goes() && !board.grid.is_covered(next.entry.landing));
        snake.growth = ENDLESS_GROWTH;
    }
}

/// Whether each cell can still be reached, now that bodies are there for good.
pub(crate) fn open_ground(board: &Board) -> Vec<bool> {
    let is_solid = |cell| {
        let mut owners = 0..board.snakes.len();
        !board.rules.passes_itself && owners.any(|owner| board.grid.solid_segments(cell, owner) > 0)
    };
    board.within_reach(&|cell| !is_solid(cell))
}

/// Takes away the apples that the trails have cut off, so that others can fall.
pub(crate) fn clear_lost_apples(board: &mut Board) {
    if board.rules.apples > 0 && !board.food.is_empty() {
        let is_open = open_ground(board);
        while let Some(&lost) = board.food.iter().find(|food| {
            !is_open[board.grid.index(food.cell)]
                && food.apple().is_some_and(|apple| !apple.is_placed)
        }) {
            board.take_away(lost);
        }
    }
}
