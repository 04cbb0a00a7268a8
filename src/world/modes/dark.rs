//! The `dark` mode: only what is near a head or food is lit. No step depends on it.

use crate::rules::Mode;
use crate::world::{Board, Cell};

/// The light never reaches less far than this, so what is three steps ahead is always seen.
const LEAST_REACH: u32 = 3;
/// Reach is counted in these parts of a cell, and each step burns one.
const PARTS: u32 = 4;

pub(crate) fn relight(board: &mut Board) {
    if board.apples_just_eaten() > 0 {
        board.twists.lit_at = board.steps;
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
        for cargo in &self.twists.cargo {
            shine(cargo.cell, PARTS);
            shine(cargo.plate, PARTS);
        }
        light
    }

    /// How far a head's light reaches. A full one reaches a quarter of the board further.
    fn lamp(&self) -> u32 {
        let (side, burnt) = (u32::from(self.size()), self.steps - self.twists.lit_at);
        LEAST_REACH * PARTS + side.saturating_sub(burnt)
    }
}
