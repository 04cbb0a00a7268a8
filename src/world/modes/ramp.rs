//! The `ramp` mode: every apple makes the game faster.

use crate::world::Board;

const PERCENT_PER_APPLE: u32 = 2;
/// Haste is counted in these parts of the rules' speed.
const WHOLE: u32 = 10_000;
/// At its most, the game runs at 2.5 times its speed.
pub(crate) const MOST_HASTE: u32 = WHOLE * 3 / 2;

pub(crate) fn hasten(board: &mut Board) {
    for _ in 0..board.apples_just_eaten() {
        let haste = &mut board.twists.haste;
        *haste = MOST_HASTE.min(*haste + (WHOLE + *haste) * PERCENT_PER_APPLE / 100);
    }
}

/// What the apples so far make of a speed.
#[inline(always)]
pub(crate) fn tempo(board: &Board, tempo: u32) -> u32 {
    tempo + tempo * board.twists.haste / WHOLE
}
