//! How several people set off together: each says that they are ready, and then comes a count.

use super::{Happening, Phase, Session};
use crate::rules::MAX_SNAKES;

const BEATS: f64 = 3.0;
const BEAT_MS: f64 = 600.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ReadyCheck {
    ready: [bool; MAX_SNAKES],
    /// What is left of the count, or 0.
    pub count_ms: f64,
}

impl Session {
    /// Whether several people are at rest, before a round or in the middle of one.
    pub(super) fn is_in_ready_check(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Paused)
            && self.board().rules.people() > 1
            && self.live().is_some_and(|live| !live.autopilot)
    }

    /// Whether a person has said that they are ready for a round that has not begun.
    pub(crate) fn is_ready(&self, player: usize) -> bool {
        self.phase == Phase::Ready && self.ready_check.ready[player]
    }

    /// Whether the game waits for one of several people: to be ready, or to move step by step.
    pub(crate) fn awaits(&self, player: usize) -> bool {
        let people = self.board().rules.people();
        let Some(live) = self.live().filter(|_| people > 1 && player < people) else {
            return false;
        };
        match self.phase {
            Phase::Ready if !self.ready_check.ready[player] => self.is_in_ready_check(),
            Phase::Running => self.waits_for_keys() && live.has_yet_to_choose(player),
            _ => false,
        }
    }

    pub(super) fn is_anyone_unready(&self) -> bool {
        self.phase == Phase::Ready && (0..MAX_SNAKES).any(|player| self.awaits(player))
    }

    /// The number that the count shows, or 0.
    pub(crate) fn count(&self) -> u32 {
        (self.ready_check.count_ms / BEAT_MS).ceil() as u32
    }

    /// Shows a person their snake, and goes on once that was the last of them.
    pub(crate) fn get_ready(&mut self, player: usize) {
        if self.is_anyone_unready() && player < self.board().rules.people() {
            self.ready_check.ready[player] = true;
            self.effects.flare(player);
            self.events.emit(Happening::Waiting);
            if !self.is_anyone_unready() {
                self.go_on();
            }
        }
    }

    /// Resumes, after a count if several people must be on their marks.
    pub(crate) fn go_on(&mut self) {
        if !self.is_in_ready_check() || self.waits_for_keys() {
            self.resume();
        } else if self.count() == 0 && !self.is_anyone_unready() {
            self.ready_check.count_ms = BEATS * BEAT_MS;
            self.events.emit(Happening::Counted);
        }
    }

    pub(super) fn count_down(&mut self, ms: f64) {
        let before = self.count();
        self.ready_check.count_ms = (self.ready_check.count_ms - ms).max(0.0);
        match self.count() {
            now if now == before => {}
            0 => self.resume(),
            _ => self.events.emit(Happening::Counted),
        }
    }

    /// Whatever broke the count may have taken anyone away, so everyone is asked again.
    pub(super) fn break_count(&mut self) {
        if self.count() > 0 {
            self.ready_check = ReadyCheck::default();
            self.events.emit(Happening::Waiting);
        }
    }
}
