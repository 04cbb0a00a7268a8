//! Which game this is, and how far it has come, so that two copies of it can be compared.

use crate::records::{Ending, Leg, PuzzleDay, day_of};
use crate::replay::{Record, Run};
use crate::rules::Setup;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Identity {
    /// When the game was set up, in milliseconds since 1970.
    pub started_at: u64,
    /// A random number, which tells it from a game that another tab set up at the same time.
    /// Saves from before the ledger have their seed for it.
    pub nonce: u32,
    /// The player's date at its first step, and until then the present one.
    pub day: u32,
    /// How often it has been played on from its end.
    pub leg: u32,
    /// Steps, rewinds and the coming of help. It never falls, as the steps can, and owes nothing
    /// to a clock, which may be wrong.
    pub moves: u32,
    /// Whether the seed was asked for, and so goes on to the next game.
    pub keeps_seed: bool,
    /// Set in a try at a daily puzzle. It goes on to the next try.
    pub puzzle: Option<PuzzleDay>,
}

impl Identity {
    pub(crate) fn new(started_at: u64, nonce: u32) -> Self {
        Self { started_at, nonce, day: day_of(started_at), ..Self::default() }
    }

    pub(super) fn setup_of(self, record: &Record) -> Setup {
        Setup { rules: record.rules.clone(), seed: self.keeps_seed.then_some(record.seed) }
    }

    pub(crate) fn ending(self, run: &Run, at: u64) -> Ending<'_> {
        let Self { started_at, day, keeps_seed, puzzle, .. } = self;
        Ending { run, leg: self.leg(), started_at, day, at, keeps_seed, puzzle }
    }

    pub(crate) fn leg(self) -> Leg {
        Leg { game: self.started_at + u64::from(self.nonce), number: self.leg }
    }

    /// What all copies of one game share.
    pub(crate) fn name(self) -> (u64, u32) {
        (self.started_at, self.nonce)
    }

    /// Of two copies of a game, the later has more.
    pub(crate) fn progress(self) -> (u32, u32) {
        (self.leg, self.moves)
    }

    pub(super) fn note_move(&mut self) {
        self.moves = self.moves.saturating_add(1);
    }
}
