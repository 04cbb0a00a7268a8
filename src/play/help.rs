//! Rewind, hints and the autopilot, which mark a game as helped.

use super::ready_check::ReadyCheck;
use super::step_timer::StepTimer;
use super::{Happening, Live, Phase, Session};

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
            self.step_timer = StepTimer::settled();
            self.step_timer.is_delayed = true;
            self.events.emit(Happening::TakenOver);
        }
    }

    pub(crate) fn set_fast_forward(&mut self, on: bool) {
        self.fast_forward = on && self.live().is_some_and(|live| !live.has_people());
    }

    pub(crate) fn set_hints(&mut self, on: bool) {
        // A puzzle has hints of its own, which are exact.
        let on = on && !self.board().is_puzzle();
        self.help(|live| live.set_hints(on));
    }

    /// Goes back so many seconds of play at the game's own speed, to play on as a helped game.
    pub(crate) fn rewind(&mut self, seconds: u32) {
        let (now, speed) = (self.board().steps, self.board().rules.speed.unwrap_or(1));
        let step = now.saturating_sub(seconds.saturating_mul(speed.into()));
        if step == now || self.live().is_none() {
            return;
        }
        self.go_back(|session| session.help(|live| live.rewind(step)));
        self.events.emit(Happening::Rewound);
    }

    /// Stops the game where `take_back` leaves it. That counts as a move, or else the keeper would
    /// prefer a save with more steps. A round that has ended keeps its winner.
    pub(super) fn go_back(&mut self, take_back: impl FnOnce(&mut Self)) {
        if self.phase == Phase::Over {
            self.play_on();
        }
        self.ready_check = ReadyCheck::default();
        take_back(self);
        self.identity.note_move();
        self.fast_forward = false;
        self.settle();
    }

    /// Every kind of help goes through here, so that what was earned before it is set aside.
    pub(super) fn help(&mut self, give: impl FnOnce(&mut Live)) {
        let is_over = self.phase == Phase::Over;
        let Some(live) = self.live_mut() else { return };
        let earned = (!live.run.record.helped).then(|| live.run.clone());
        give(live);
        if let Some(run) = earned.filter(|_| live.run.record.helped) {
            // A game that is over has been entered as it ended.
            self.earned_part = (!is_over).then(|| Box::new(run));
            self.identity.note_move();
            self.events.emit(Happening::Helped);
        }
    }
}
