//! The game's own clock: its steps, each at the speed that the rules gave it.

use super::Board;
use super::modes::{pace, ramp};
use crate::rules::Rules;

/// The steps a second at which a `manual` game counts, and is shown.
const MANUAL_SPEED: u8 = 8;
/// A tempo is in thousandths of a step a second.
const TEMPO_UNIT: u32 = 1000;
const PICOSECONDS_PER_MS: u64 = 1_000_000_000;

/// In picoseconds, so that rounding comes to no millisecond in the longest game. Each step is
/// rounded up, so that three steps at three a second do make a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(crate) struct Clock {
    elapsed: u64,
    /// The last step's tempo and length, which save a division.
    tempo: u32,
    step: u64,
}

impl Rules {
    /// The speed, while no mode changes it.
    pub(crate) fn steps_per_second(&self) -> u32 {
        self.speed.unwrap_or(MANUAL_SPEED).into()
    }

    /// The time of so many steps, if nothing changes their speed.
    pub(crate) fn steady_time_ms(&self, steps: u32) -> u64 {
        u64::from(steps) * 1000 / u64::from(self.steps_per_second())
    }
}

impl Board {
    /// The speed of the next step, in thousandths of a step a second.
    fn tempo(&self) -> u32 {
        let steady = self.rules.steps_per_second() * TEMPO_UNIT;
        pace::tempo(self, ramp::tempo(self, steady))
    }

    /// The same in steps a second, for those who time the steps.
    pub(crate) fn speed(&self) -> f64 {
        f64::from(self.tempo()) / f64::from(TEMPO_UNIT)
    }

    /// Milliseconds on the game's clock. Boost, pause and grace make no difference to it.
    pub fn time_ms(&self) -> u64 {
        (self.clock.elapsed / PICOSECONDS_PER_MS).min(self.time_limit_ms().unwrap_or(u64::MAX))
    }

    fn time_limit_ms(&self) -> Option<u64> {
        self.rules.time.map(|seconds| u64::from(seconds) * 1000)
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.time_limit_ms().is_some_and(|limit| self.time_ms() == limit)
    }

    pub(super) fn tick(&mut self) {
        let (tempo, clock) = (self.tempo(), &mut self.clock);
        if tempo != clock.tempo {
            let at_unit_tempo = 1000 * PICOSECONDS_PER_MS * u64::from(TEMPO_UNIT);
            (clock.tempo, clock.step) = (tempo, at_unit_tempo.div_ceil(tempo.into()));
        }
        clock.elapsed += clock.step;
    }
}
