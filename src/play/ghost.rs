//! Another run, which keeps step with the one being played.

use std::cell::OnceCell;

use crate::replay::{Playback, Record, ReplayError};
use crate::world::Board;

#[derive(Clone, Debug)]
pub(super) struct Ghost {
    playback: Playback,
    /// Playing a long run through takes seconds, so it is done once, and saves pass the score on.
    final_score: OnceCell<u32>,
}

impl Ghost {
    /// Refuses a run that no game could have played.
    pub(super) fn new(mut playback: Playback) -> Result<Self, ReplayError> {
        playback.seek(u32::MAX)?;
        Ok(Self { final_score: playback.board().snakes[0].score.into(), playback })
    }

    /// The ghost of a save, which was checked when the race began.
    pub(super) fn saved(record: Record, final_score: Option<u32>) -> Self {
        let final_score = final_score.map_or_else(OnceCell::new, OnceCell::from);
        Self { playback: Playback::new(record), final_score }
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

    pub(super) fn known_final_score(&self) -> Option<u32> {
        self.final_score.get().copied()
    }

    pub(super) fn final_score(&self) -> u32 {
        *self.final_score.get_or_init(|| {
            let mut playback = self.playback.clone();
            play_to(&mut playback, u32::MAX);
            playback.board().snakes[0].score
        })
    }
}

/// A ghost that was altered in its save stops at its first impossible turn.
fn play_to(playback: &mut Playback, step: u32) {
    _ = playback.seek(step);
}
