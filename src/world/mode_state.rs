//! What the modes keep from one step to the next.

use std::hash::Hash;

use super::fingerprint::Fingerprint;
use super::modes::crates::Cargo;
use super::{Board, Cell};
use crate::named::named;
use crate::rules::{MAX_SNAKES, Mode};

named! {
    /// Something that a mode has done, for the page to sound.
    pub(crate) enum ModeEvent {
        /// A snake with no way out has given up a cell.
        Trimmed = "trimmed",
        Shed = "shed",
        /// An apple is out of its crate.
        Freed = "freed",
        /// A crate has been placed anew.
        Laid = "laid",
        /// Food is worth more, for the speed.
        Geared = "geared",
        Closing = "closing",
        Closed = "closed",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ModeState {
    /// `ramp`: what has been added to the speed.
    pub haste: u32,
    /// `shed`: how many of each snake's last cells will stay behind, and those that have.
    pub moulting: [u16; MAX_SNAKES],
    pub skin: Vec<Cell>,
    /// `crates`: the apples that are not yet free, and the ground as they were last checked on it.
    pub cargo: Vec<Cargo>,
    pub tended_ground: u64,
    /// `arrows`: oldest first, and how many each player has ridden since their last apple.
    pub arrows: Vec<Cell>,
    pub rides: [u8; MAX_SNAKES],
    /// `dark`: the time of the last apple, in milliseconds.
    pub lit_at: u64,
    /// `squeeze`: how many rings are wall, and whether the next is about to be.
    pub rings: u8,
    pub is_closing: bool,
    /// In the last step.
    pub event: Option<ModeEvent>,
}

impl ModeState {
    /// Adds whatever a later step reads. Haste follows from the apples eaten, and rides change
    /// only the score.
    pub(super) fn print(&self, print: &mut Fingerprint) {
        let Self {
            moulting,
            skin,
            cargo,
            arrows,
            rings,
            is_closing,
            rides: _,
            haste: _,
            tended_ground: _,
            lit_at: _,
            event: _,
        } = self;
        (moulting, skin, cargo, arrows, rings, is_closing).hash(print);
    }
}

impl Board {
    /// Runs a stage if its mode is on. One that is off costs the test of a bit.
    #[inline(always)]
    pub(super) fn under(&mut self, mode: Mode, stage: impl FnOnce(&mut Self)) {
        if self.rules.has(mode) {
            stage(self);
        }
    }
}
