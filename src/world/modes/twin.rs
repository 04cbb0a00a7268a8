//! The `twin` mode: after each apple the tail becomes the head.

use crate::world::{Board, Snake};

pub(crate) fn swap_ends(board: &mut Board) {
    board.snakes.iter_mut().filter(|snake| snake.ate_apple()).for_each(Snake::reverse);
}
