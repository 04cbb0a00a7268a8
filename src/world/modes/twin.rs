//! The `twin` mode: after each apple the tail becomes the head.

use crate::rules::Mode;
use crate::world::{Board, Snake};

pub(crate) fn swap_ends(board: &mut Board) {
    if board.rules.has(Mode::Twin) {
        let fed = board.snakes.iter_mut().filter(|snake| snake.ate_apple());
        fed.for_each(Snake::reverse);
    }
}
