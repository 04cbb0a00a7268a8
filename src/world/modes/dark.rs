//! The `dark` mode: only what is near a head or food is lit.

use super::blocks;
use crate::rules::Mode;
use crate::world::{Board, Cell, Dice};

/// The light never reaches less far than this, so what is four steps ahead is always seen.
const LEAST_REACH: u32 = 4;
/// Reach is counted in these parts of a cell, of which so many burn in a second. It goes by the
/// clock, so that a fast game neither flickers nor is over before the eye has taken it in.
const PARTS: u32 = 4;
const BURN: u64 = 24;
const CELLS_PER_BOULDER: usize = 30;

/// On a bare board the dark would have nothing to hide. `trail` brings boulders of its own.
pub(crate) fn begin(board: &mut Board, dice: Dice) {
    if !board.rules.has(Mode::Trail) {
        blocks::scatter(board, dice, CELLS_PER_BOULDER);
    }
}

pub(crate) fn relight(board: &mut Board) {
    if board.apples_just_eaten() > 0 {
        board.mode_state.lit_at = board.time_ms();
    }
}

impl Board {
    /// Whether a player can see a cell. The lights come on when the game is over.
    pub(crate) fn is_lit(&self, cell: Cell) -> bool {
        self.light_at(cell) > 0
    }

    /// 0 in the dark, 1 at the rim of a light, and 2 within it.
    pub(crate) fn light_at(&self, cell: Cell) -> u8 {
        if !self.rules.has(Mode::Dark) || self.outcome.is_some() {
            return 2;
        }
        let mut light = 0;
        let mut shine = |from: Cell, reach: u32| {
            let (across, down) = self.grid.gaps(from, cell);
            let square = (u32::from(across).pow(2) + u32::from(down).pow(2)) * PARTS * PARTS;
            let is_within = |reach: u32| u8::from(square <= reach * reach);
            light = light.max(is_within(reach + PARTS / 2) + is_within(reach - PARTS / 2));
        };
        self.heads().for_each(|head| shine(head, self.lamp()));
        self.food.iter().for_each(|food| shine(food.cell, PARTS));
        self.pieces.exits.iter().for_each(|&exit| shine(exit, PARTS));
        for cargo in &self.mode_state.cargo {
            shine(cargo.cell, PARTS);
            shine(cargo.plate, PARTS);
        }
        light
    }

    /// How far a head's light reaches. A full one reaches half the board further.
    fn lamp(&self) -> u32 {
        let burnt = (self.time_ms() - self.mode_state.lit_at) * BURN / 1000;
        let full = u64::from(u32::from(self.size()) * PARTS / 2);
        LEAST_REACH * PARTS + full.saturating_sub(burnt) as u32
    }
}
