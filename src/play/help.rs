//! Rewind, hints and the autopilot, which make a game practice.

use super::clock::Clock;
use super::{Happening, Live, Phase, Session};
use crate::replay::Run;

/// A game up to the moment that help came.
#[derive(Clone, Debug)]
pub(crate) struct EarnedPart {
    pub run: Run,
    pub elapsed_ms: f64,
}

impl Session {
    pub(crate) fn set_autopilot(&mut self, on: bool) {
        if self.phase == Phase::Over || self.live().is_none_or(|live| live.autopilot == on) {
            return;
        }
        self.help(|live| live.set_autopilot(on));
        self.fast_forward = false;
        if on {
            self.resume();
        } else {
            // However far the step had come, whoever takes over has the same time to react.
            self.clock = Clock::settled();
            self.clock.breather = true;
            self.events.emit(Happening::TakenOver);
        }
    }

    pub(crate) fn set_fast_forward(&mut self, on: bool) {
        self.fast_forward = on && self.live().is_some_and(|live| !live.has_people());
    }

    pub(crate) fn set_hints(&mut self, on: bool) {
        self.help(|live| live.set_hints(on));
    }

    /// Goes back so many seconds of play at the game's own speed, to play on as practice.
    pub(crate) fn rewind(&mut self, seconds: u32) {
        let (now, speed) = (self.board().steps, self.board().rules.speed.unwrap_or(1));
        let step = now.saturating_sub(seconds.saturating_mul(speed.into()));
        if step == now || self.live().is_none() {
            return;
        }
        if self.phase == Phase::Over {
            self.play_on();
        }
        self.help(|live| live.rewind(step));
        self.identity.note_move();
        let elapsed_ms = self.elapsed_ms * f64::from(step) / f64::from(now);
        self.fast_forward = false;
        self.settle();
        self.elapsed_ms = elapsed_ms;
        self.events.emit(Happening::Rewound);
    }

    /// Every kind of help goes through here, so that what was earned before it is set aside.
    fn help(&mut self, give: impl FnOnce(&mut Live)) {
        let (elapsed_ms, is_over) = (self.elapsed_ms, self.phase == Phase::Over);
        let Some(live) = self.live_mut() else { return };
        let earned = (!live.run.record.helped).then(|| live.run.clone());
        give(live);
        if let Some(run) = earned.filter(|_| live.run.record.helped) {
            // A game that is over has been entered as it ended.
            self.earned_part = (!is_over).then(|| Box::new(EarnedPart { run, elapsed_ms }));
            self.identity.note_move();
            self.events.emit(Happening::Helped);
        }
    }
}
