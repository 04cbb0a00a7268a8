//! The time that a fall takes. The rules finish it within their step, and it is shown afterwards.

use super::{Happening, Session};
use crate::world::{Board, Cause, Cell, Direction, Outcome};

/// A fall speeds up, so four cells take twice as long as this.
const FIRST_CELL_MS: f64 = 170.0;

/// A fall that has yet to be seen to its end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Falling {
    /// From 0 to 1. It starts when the step's slide is over.
    progress: f64,
    waiting_key: Option<Direction>,
}

pub(super) fn fall_ms(cells: u8) -> f64 {
    FIRST_CELL_MS * f64::from(cells).sqrt()
}

impl Board {
    /// The most cells that anything fell in the last step. A lost crate goes one further, out of
    /// sight, and a snake that steps straight over water still takes a cell's time to sink.
    pub(crate) fn longest_fall(&self) -> u8 {
        let crates = self.fall.crates.iter().map(|it| it.to.y - it.from.y + u8::from(it.is_lost));
        let is_lost = matches!(self.outcome, Some(Outcome::Crashed(Cause::Fell | Cause::Thorn)));
        crates.fold(self.fall.depth.max(is_lost.into()), u8::max)
    }
}

impl Session {
    /// How much of the last step's fall to show, from 0 to 1, or `None` once all has landed.
    pub(crate) fn fall_progress(&self) -> Option<f32> {
        self.step_timer.falling.map(|falling| falling.progress as f32)
    }

    pub(super) fn start_fall(&mut self) {
        let is_shown = self.board().longest_fall() > 0 && !self.fast_forward;
        self.step_timer.falling = is_shown.then_some(Falling { progress: 0.0, waiting_key: None });
    }

    /// Spends time from `ms` on the fall, and says whether everything has landed.
    pub(super) fn run_fall(&mut self, ms: &mut f64) -> bool {
        let whole_ms = fall_ms(self.board().longest_fall()) / self.replay_rate;
        let Some(falling) = &mut self.step_timer.falling else { return true };
        falling.progress += std::mem::take(ms) / whole_ms;
        if falling.progress >= 1.0 {
            self.end_fall();
        }
        false
    }

    /// Says whether the key must wait for a fall. A second key cuts the fall short, so that none is
    /// lost and the snake never lags far behind quick fingers.
    pub(super) fn hold_key_for_fall(&mut self, key: Direction) -> bool {
        self.take_waiting_key();
        self.step_timer.falling.as_mut().map(|falling| falling.waiting_key = Some(key)).is_some()
    }

    /// If a key waits for a fall, cuts the fall short and takes that key's step.
    pub(crate) fn take_waiting_key(&mut self) {
        if self.step_timer.falling.is_some_and(|falling| falling.waiting_key.is_some()) {
            self.end_fall();
        }
    }

    pub(super) fn end_fall(&mut self) {
        if let Some(falling) = self.step_timer.falling.take() {
            self.events.emit(Happening::Landed);
            falling.waiting_key.into_iter().for_each(|key| self.turn(0, key));
        }
    }
}

/// What is thrown up where a fall ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Impact {
    Dust,
    Splash,
    /// Of a crate that broke on a thorn.
    Splinters,
}

/// Each impact of the last step, with its cell and the cells fallen before it.
pub(super) fn impacts(board: &Board) -> Vec<(Impact, Cell, u8)> {
    let (fall, bottom) = (&board.fall, board.size() - 1);
    let mut impacts = Vec::new();
    for cell in board.snakes[0].cells() {
        if board.outcome == Some(Outcome::Crashed(Cause::Fell)) && cell.y == bottom {
            impacts.push((Impact::Splash, cell, fall.depth));
        } else if fall.depth > 0 && board.is_grounded(cell) {
            impacts.push((Impact::Dust, cell, fall.depth));
        }
    }
    for fallen in &fall.crates {
        let impact = match fallen.is_lost {
            false => Impact::Dust,
            true if fallen.to.y == bottom => Impact::Splash,
            true => Impact::Splinters,
        };
        impacts.push((impact, fallen.to, fallen.to.y - fallen.from.y));
    }
    impacts
}
