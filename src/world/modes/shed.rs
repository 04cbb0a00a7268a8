//! The `shed` mode: every few apples, the rear half of a snake stays behind as a wall.

use super::blocks;
use crate::world::{Board, Ground, Stir, TailMotion};

const APPLES_PER_SKIN: u32 = 5;

pub(crate) fn moult(board: &mut Board) {
    for player in 0..board.snakes.len() {
        harden(board, player);
    }
    if board.milestone(APPLES_PER_SKIN).is_some() {
        crumble(board, 0);
        for snake in &board.snakes {
            board.twists.moulting[snake.player] = snake.body.len() as u16 / 2;
        }
        board.twists.stir = Some(Stir::Shed);
    } else if let Some(apples) = board.milestone(1) {
        let shares = (APPLES_PER_SKIN - apples % APPLES_PER_SKIN) as usize;
        crumble(board, board.twists.skin.len() * (shares - 1) / shares);
    }
}

/// A skin has a gap wherever a block could not stand, so it never shuts anything in.
fn harden(board: &mut Board, player: usize) {
    let moulting = &mut board.twists.moulting[player];
    if let TailMotion::Left(left) | TailMotion::Sprouted(left) = board.snakes[player].last_step.tail
        && *moulting > 0
    {
        *moulting -= 1;
        if !left.hole && blocks::may_be_wall(board, left.cell) {
            board.grid.set_ground(left.cell, Ground::Skin);
            board.twists.skin.push(left.cell);
        }
    }
}

/// The newest cells go first. What is left has stood before, so it shuts nothing in either.
fn crumble(board: &mut Board, cells_left: usize) {
    while board.twists.skin.len() > cells_left
        && let Some(cell) = board.twists.skin.pop()
    {
        if board.grid.ground(cell) == Ground::Skin {
            board.grid.set_ground(cell, Ground::Open);
        }
    }
}
