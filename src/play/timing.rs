//! When a session's steps fall due.

use super::{Live, Phase, Session};

/// A stalled page loses time, and never makes it up in a burst of steps.
const MAX_ADVANCE_MS: f64 = 100.0;
/// Steps a second that fill a 20×20 board in about ten seconds.
const FAST_FORWARD_SPEED: f64 = 1050.0;
/// The thinking after which a frame of fast-forward stops, in the autopilot's units: about 5 ms.
const FRAME_WORK: u32 = 1_500_000;
/// How much longer a delayed step takes.
const DELAY_MS: f64 = 300.0;

impl Session {
    /// How much of the last step's slide to show, from 0 to 1.
    pub(crate) fn slide(&self) -> f64 {
        self.step_timer.slide()
    }

    /// Whether time changes the picture.
    pub(crate) fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Ready => self.count() > 0 || self.effects.are_playing(),
            Phase::Paused => self.count() > 0,
            Phase::Running if !self.waits_for_keys() => true,
            Phase::Running | Phase::Over => {
                self.slide() < 1.0
                    || self.step_timer.falling.is_some()
                    || self.effects.are_playing()
            }
        }
    }

    pub(crate) fn waits_for_keys(&self) -> bool {
        self.board().rules.speed.is_none() && self.live().is_some_and(Live::has_people)
    }

    pub(super) fn step_ms(&self) -> f64 {
        if self.fast_forward {
            return 1000.0 / FAST_FORWARD_SPEED;
        }
        let speed = self.board().speed();
        let boost = if self.boost { 2.0 } else { 1.0 };
        let delay = if self.step_timer.is_delayed { DELAY_MS } else { 0.0 };
        1000.0 / (speed * boost * self.replay_rate) + delay
    }

    /// Lets real time pass, and takes the steps that fall due.
    pub(crate) fn advance(&mut self, ms: f64) {
        if ms.is_nan() || ms <= 0.0 || (self.phase == Phase::Paused && self.count() == 0) {
            return;
        }
        let mut ms = ms.min(MAX_ADVANCE_MS);
        self.effects.age(ms);
        if matches!(self.phase, Phase::Ready | Phase::Paused) {
            return self.count_down(ms);
        }
        let mut work = 0_u32;
        // Fast-forward slows down, where it would otherwise make frames long.
        while !self.fast_forward || work < FRAME_WORK {
            let step_ms = self.step_ms();
            let is_due = self.step_timer.run(&mut ms, step_ms) && self.run_fall(&mut ms);
            if !is_due || self.phase != Phase::Running || self.waits_for_keys() {
                return;
            }
            if !self.may_leave_start()
                || (self.has_grace() && !self.step_timer.hold(&mut ms, step_ms))
            {
                return;
            }
            self.take_step();
            work = work.saturating_add(self.live_mut().map_or(0, Live::take_work));
        }
    }

    fn has_grace(&mut self) -> bool {
        let rules = &self.board().rules;
        rules.grace
            && !rules.traits().waits
            && self.live_mut().is_some_and(Live::is_someone_about_to_crash)
    }
}
