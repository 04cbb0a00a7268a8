//! The `shed` mode: every few apples, the rear half of a snake stays behind as a wall.

use super::blocks;
use crate::rules::MAX_SNAKES;
use crate::world::{Board, Cell, Ground, ModeEvent, TailMotion};

const APPLES_PER_SKIN: u32 = 5;

pub(crate) fn moult(board: &mut Board) {
    // Skins harden in the order of their cells, so that no player comes first.
    let mut tails = [None; MAX_SNAKES];
    for (tail, snake) in tails.iter_mut().zip(&board.snakes) {
        if let TailMotion::Left(left) | TailMotion::Sprouted(left) = snake.last_step.tail
            && board.mode_state.moulting[snake.player] > 0
        {
            board.mode_state.moulting[snake.player] -= 1;
            *tail = Some(left.cell).filter(|_| !left.hole);
        }
    }
    while let Some(cell) = tails.into_iter().flatten().min_by_key(|&cell| board.grid.index(cell)) {
        harden(board, cell);
        tails = tails.map(|tail| tail.filter(|&other| other != cell));
    }
    if board.milestone(APPLES_PER_SKIN).is_some() {
        crumble(board, 0);
        for snake in &board.snakes {
            board.mode_state.moulting[snake.player] = snake.body.len() as u16 / 2;
        }
        board.mode_state.event = Some(ModeEvent::Shed);
    } else if let Some(apples) = board.milestone(1) {
        let shares = (APPLES_PER_SKIN - apples % APPLES_PER_SKIN) as usize;
        crumble(board, board.mode_state.skin.len() * (shares - 1) / shares);
    }
}

/// A skin has a gap wherever a block could not stand, so it never shuts anything in.
fn harden(board: &mut Board, cell: Cell) {
    if blocks::may_be_wall(board, cell) {
        board.grid.set_ground(cell, Ground::Skin);
        board.mode_state.skin.push(cell);
    }
}

/// The newest cells go first. What is left has stood before, so it shuts nothing in either.
fn crumble(board: &mut Board, cells_left: usize) {
    while board.mode_state.skin.len() > cells_left
        && let Some(cell) = board.mode_state.skin.pop()
    {
        if board.grid.ground(cell) == Ground::Skin {
            board.grid.set_ground(cell, Ground::Open);
        }
    }
}
