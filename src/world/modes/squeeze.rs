//! The `squeeze` mode: the walls close in, a ring at a time.

use super::shields;
use crate::rules::STEPS_PER_RING;
use crate::world::{Board, Cause, Cell, Food, Ground, ModeEvent, start};

/// For so many steps, a ring shows that it is about to close.
pub(crate) const WARNING_STEPS: u32 = 10;
const LEAST_SIDE: u8 = 6;
/// A maze gives way to the walls, and keeps a lane this wide round the edge.
const LANE: u8 = 2;

impl Board {
    /// The steps until a cell is wall, if it is about to be. A head must be gone by the last.
    #[inline(always)]
    pub(crate) fn steps_until_wall(&self, cell: Cell) -> Option<u32> {
        (self.mode_state.is_closing && ring_of(cell, self.size()) == self.mode_state.rings)
            .then(|| STEPS_PER_RING - self.steps % STEPS_PER_RING)
    }
}

/// How many cells lie between a cell and the nearest edge.
fn ring_of(cell: Cell, size: u8) -> u8 {
    cell.x.min(cell.y).min(size - 1 - cell.x.max(cell.y))
}

/// The crash of a head that would be on the ring as it closes.
#[inline(always)]
pub(crate) fn catches(board: &Board, landing: Cell) -> Option<Cause> {
    (board.steps_until_wall(landing) == Some(1)).then_some(Cause::Wall)
}

pub(crate) fn close_in(board: &mut Board) {
    let beat = board.steps % STEPS_PER_RING;
    if beat == STEPS_PER_RING - WARNING_STEPS && may_close(board) {
        (board.mode_state.is_closing, board.mode_state.event) = (true, Some(ModeEvent::Closing));
    } else if beat == 0 && board.mode_state.is_closing {
        close(board);
        (board.mode_state.is_closing, board.mode_state.event) = (false, Some(ModeEvent::Closed));
        board.mode_state.rings += 1;
    }
}

/// The walls stop short of whatever a level needs for its finish.
fn may_close(board: &Board) -> bool {
    let (size, ring) = (board.size(), board.mode_state.rings);
    let is_needed = |cell| {
        let ground = board.grid.ground(cell);
        let is_spare = ground.is_wall()
            || matches!(ground, Ground::Open | Ground::Arrow(_))
            || board.mode_state.cargo.iter().any(|cargo| cargo.plate == cell);
        !is_spare || board.food_at(cell).is_some_and(Food::is_placed)
    };
    size >= LEAST_SIDE + 2 * (ring + 1)
        && !board.grid.cells().any(|cell| ring_of(cell, size) == ring && is_needed(cell))
}

fn close(board: &mut Board) {
    let (size, ring) = (board.size(), board.mode_state.rings);
    for snake in &mut board.snakes {
        let first = snake.cells().position(|cell| ring_of(cell, size) == ring);
        snake.cut_to(first.unwrap_or(usize::MAX), &mut board.grid);
    }
    shields::drop_all(board);
    for cell in board.grid.cells() {
        let (depth, ground) = (ring_of(cell, size).wrapping_sub(ring), board.grid.ground(cell));
        let is_levels = board.rules.level.is_some()
            && !board.mode_state.arrows.contains(&cell)
            && !matches!(ground, Ground::Block | Ground::Skin);
        if depth == 0 {
            board.food_at(cell).copied().into_iter().for_each(|food| board.take_away(food));
            board.remove_crate(cell);
            board.grid.wall_up(cell);
        } else if depth <= LANE && !is_levels && ground != Ground::Plate {
            board.grid.set_ground(cell, Ground::Open);
        }
    }
    if board.rules.level.is_some() {
        start::seal_pockets(board);
    }
}
