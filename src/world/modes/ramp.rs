//! The `ramp` mode: every apple makes the game faster, and the faster it is, the more they are worth.

use crate::world::{Board, ModeEvent};

const PERCENT_PER_APPLE: u32 = 2;
/// Haste is counted in these parts of the rules' speed.
const WHOLE: u32 = 10_000;
/// At its most, the game runs at 2.5 times its speed.
pub(crate) const MOST_HASTE: u32 = WHOLE * 3 / 2;
/// The haste at which each gear after the first begins: after 5, 14, 24, 36 and 47 apples.
pub(crate) const GEARS: [u32; 5] = [1000, 3000, 6000, WHOLE, MOST_HASTE];

pub(crate) fn hasten(board: &mut Board) {
    let before = gear(board);
    for _ in 0..board.apples_just_eaten() {
        let haste = &mut board.mode_state.haste;
        *haste = MOST_HASTE.min(*haste + (WHOLE + *haste) * PERCENT_PER_APPLE / 100);
    }
    if gear(board) > before {
        board.mode_state.event = Some(ModeEvent::Geared);
    }
}

/// How many times over food counts, from 1.
pub(crate) fn gear(board: &Board) -> u32 {
    GEARS.iter().fold(1, |gear, &from| gear + u32::from(board.mode_state.haste >= from))
}

/// What the apples so far make of a speed.
#[inline(always)]
pub(crate) fn tempo(board: &Board, tempo: u32) -> u32 {
    tempo + tempo * board.mode_state.haste / WHOLE
}
