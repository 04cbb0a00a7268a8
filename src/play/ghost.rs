//! Another run, which keeps step with the one being played.

use std::cell::OnceCell;

use crate::records::Mark;
use crate::replay::{Playback, Record, ReplayError};
use crate::world::Board;

#[derive(Clone, Debug)]
pub(super) struct Ghost {
    playback: Playback,
    /// Playing a long run through takes seconds, so it is done once, and saves pass the mark on.
    final_mark: OnceCell<Mark>,
}

impl Ghost {
    /// Refuses a run that no game could have played.
    pub(super) fn new(mut playback: Playback) -> Result<Self, ReplayError> {
        playback.seek(u32::MAX)?;
        Ok(Self { final_mark: Mark::of(playback.board()).into(), playback })
    }

    /// The ghost of a save, which was checked when the race began.
    pub(super) fn saved(record: Record, final_mark: Option<Mark>) -> Self {
        let final_mark = final_mark.map_or_else(OnceCell::new, OnceCell::from);
        Self { playback: Playback::new(record), final_mark }
    }

    pub(super) fn record(&self) -> &Record {
        self.playback.record()
    }

    pub(super) fn board(&self) -> &Board {
        self.playback.board()
    }

    pub(super) fn go_to(&mut self, step: u32) {
        play_to(&mut self.playback, step);
    }

    pub(super) fn known_mark(&self) -> Option<Mark> {
        self.final_mark.get().copied()
    }

    pub(super) fn final_mark(&self) -> Mark {
        *self.final_mark.get_or_init(|| {
            let mut playback = self.playback.clone();
            play_to(&mut playback, u32::MAX);
            Mark::of(playback.board())
        })
    }
}

/// A ghost that was altered in its save stops at its first impossible turn.
fn play_to(playback: &mut Playback, step: u32) {
    _ = playback.seek(step);
}
