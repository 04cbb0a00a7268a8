//! One file for each mode, which `World::step` calls by name. What others need to know of a mode
//! is in `Mode::traits`.

pub(super) mod arrows;
pub(super) mod big;
pub(super) mod blocks;
pub(super) mod bonus;
pub(super) mod cheese;
pub(super) mod crates;
pub(super) mod dark;
pub(super) mod drift;
pub(super) mod mirror;
pub(super) mod pace;
pub(super) mod portal;
pub(super) mod ramp;
pub(super) mod shed;
pub(super) mod shields;
pub(super) mod squeeze;
pub(super) mod trail;
pub(super) mod twin;
pub(super) mod zen;

use super::{Board, Dice};
use crate::rules::Mode;

/// What the modes do before the first step.
pub(super) fn begin(board: &mut Board, dice: Dice) {
    board.under(Mode::Trail, |board| trail::begin(board, dice));
    board.under(Mode::Dark, |board| dark::begin(board, dice));
}
