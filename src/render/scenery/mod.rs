//! The ground and the walls of each look and theme, as tables of details.
//!
//! A detail is a sprite with a condition, such as "where the wall ends above" or "in one cell of
//! eight". `terrain.rs` draws each detail in every cell that meets its condition.

mod cellar;
mod cliffs;
mod garden;
mod rooftops;
mod temple;
mod themes;

pub(super) use themes::{ARCADE, CONTRAST, GO, NEON, POCKET};

use super::sprites::Ink::{Black, Shade};
use super::sprites::{Palette, Sprite};
use crate::rules::Look;

// What can be true of a cell. The first four say that wall meets ground on that side.
pub(super) const UP: u8 = 1;
pub(super) const RIGHT: u8 = 2;
pub(super) const DOWN: u8 = 4;
pub(super) const LEFT: u8 = 8;
/// It would be a dark square on a chessboard.
pub(super) const CHECK: u8 = 16;
/// A piece stands on it.
pub(super) const PIECE: u8 = 32;
/// It is large enough for fine lines.
pub(super) const FINE: u8 = 64;

/// Each cell has a fixed number below this, which looks random.
pub(super) const ROLLS: u8 = 64;

#[derive(Clone, Copy)]
pub(super) struct Detail {
    pub sprite: Sprite,
    needs: u8,
    forbids: u8,
    rolls: (u8, u8),
}

impl Detail {
    /// Drawn in every cell, however small.
    const fn bold(sprite: Sprite) -> Self {
        Self { sprite, needs: 0, forbids: 0, rolls: (0, ROLLS) }
    }

    const fn fine(sprite: Sprite) -> Self {
        Self::bold(sprite).on(FINE)
    }

    /// A fine detail in the cells whose roll is in a range, but not under a piece.
    const fn scattered(from: u8, to: u8, sprite: Sprite) -> Self {
        Self { rolls: (from, to), ..Self::fine(sprite).off(PIECE) }
    }

    const fn on(self, facts: u8) -> Self {
        Self { needs: self.needs | facts, ..self }
    }

    const fn off(self, facts: u8) -> Self {
        Self { forbids: self.forbids | facts, ..self }
    }

    #[inline(always)]
    pub(super) fn suits(&self, facts: u8, roll: u8) -> bool {
        facts & (self.needs | self.forbids) == self.needs
            && (self.rolls.0..self.rolls.1).contains(&roll)
    }
}

pub(super) struct Scenery {
    /// The inks of the ground by day, whose `Main` fills the board and whose `Black` is shadow.
    pub day: Palette,
    pub night: Palette,
    pub ground: &'static [Detail],
    /// Whether the ground is a sky, with clouds.
    pub is_sky: bool,
    pub wall_inks: Palette,
    /// Drawn within a wall's outline.
    pub wall: &'static [Detail],
    /// Drawn over the outline, and free to reach beyond the cell.
    pub trim: &'static [Detail],
    /// The frames of something that moves on a wall, such as a flame.
    pub animation: &'static [Detail],
    /// The frames of something that flies over the board.
    pub flier: &'static [Sprite],
}

impl Scenery {
    pub(super) fn of(look: Look) -> &'static Self {
        [&garden::GARDEN, &cellar::CELLAR, &rooftops::ROOFTOPS, &temple::TEMPLE, &cliffs::CLIFFS]
            [look as usize]
    }
}

const CHECKED: Detail = Detail::bold(&[(Shade, [0, 0, 20, 20])]).on(CHECK);
const SHADOW_BELOW: Detail = Detail::bold(&[(Black, [0, -1, 20, 4])]).on(UP);
const SHADOW_BESIDE: Detail = Detail::fine(&[(Black, [-1, 2, 2, 20])]).on(LEFT);
