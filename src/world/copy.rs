//! Copies that reuse memory, for a search that makes millions of them.

use super::pieces::Pieces;
use super::{Board, Snake, World};

/// A copy of `new`, in the memory of `old`.
#[inline(always)]
pub(super) fn refilled<T: Clone + Default>(old: &mut T, new: &T) -> T {
    old.clone_from(new);
    std::mem::take(old)
}

impl World {
    /// Becomes another position of the same game, but for what only the drawing reads.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let Board {
            rules: _,
            grid,
            snakes,
            food,
            pieces,
            fall: _,
            pace,
            mode_state,
            steps,
            clock,
            apples_placed,
            starting_score: _,
            outcome,
        } = &other.board;
        let board = &mut self.board;
        board.grid.copy_from(grid);
        for (own, snake) in board.snakes.iter_mut().zip(snakes) {
            *own = Snake { body: refilled(&mut own.body, &snake.body), ..*snake };
        }
        board.food.clone_from(food);
        if board.mode_state != *mode_state {
            board.mode_state = mode_state.clone();
        }
        let Pieces { crates, gates, exit_opened_at, plates: _, exits: _ } = pieces;
        board.pieces.crates.clone_from(crates);
        board.pieces.gates.clone_from(gates);
        board.pieces.exit_opened_at = *exit_opened_at;
        (board.pace, board.steps, board.clock) = (*pace, *steps, *clock);
        (board.apples_placed, board.outcome) = (*apples_placed, *outcome);
    }
}
