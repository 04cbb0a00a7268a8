use super::fall::Falling;

/// The longest that a fatal step is held back.
const GRACE_MS: f64 = 100.0;
/// The first step comes at once, but not at zero, so that a second holds a second's steps.
const FIRST_STEP_MS: f64 = 0.25;
/// A step that falls due exactly on a frame belongs to that frame, however the frames before it
/// were rounded. Otherwise its order with a key would depend on the frame rate.
const ROUNDING_MS: f64 = 1e-6;

/// How far the game is from one step to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StepTimer {
    /// From 0 to 1. A fraction, so that a change of speed does not move the snake.
    pub progress: f64,
    /// The last step is shown whole and does not slide: it was jumped to, or paused in.
    pub settled: bool,
    /// The next step waits a little longer, for the player to find the head.
    pub is_delayed: bool,
    pub falling: Option<Falling>,
    held_ms: f64,
}

impl StepTimer {
    pub(super) fn before_first_step(step_ms: f64) -> Self {
        Self { progress: 1.0 - FIRST_STEP_MS / step_ms, ..Self::default() }
    }

    pub(super) fn resting_at(progress: f64) -> Self {
        Self { progress, ..Self::settled() }
    }

    pub(super) fn settled() -> Self {
        Self { settled: true, ..Self::default() }
    }

    /// How much of the last step's slide to show, from 0 to 1.
    pub(super) fn slide(&self) -> f64 {
        if self.settled { 1.0 } else { self.progress }
    }

    /// Spends time from `ms` on the way to the next step, and says whether it is due.
    pub(super) fn run(&mut self, ms: &mut f64, step_ms: f64) -> bool {
        let needed = (1.0 - self.progress) * step_ms;
        let is_due = *ms + ROUNDING_MS >= needed;
        self.progress = if is_due { 1.0 } else { self.progress + *ms / step_ms };
        *ms = (*ms - needed).max(0.0);
        is_due
    }

    /// Spends time from `ms` on holding a fatal step back, and says whether the grace is used up.
    pub(super) fn hold(&mut self, ms: &mut f64, step_ms: f64) -> bool {
        let needed = (GRACE_MS.min(step_ms) - self.held_ms).max(0.0);
        let is_used_up = *ms + ROUNDING_MS >= needed;
        self.held_ms += *ms;
        *ms = (*ms - needed).max(0.0);
        is_used_up
    }

    /// A timed step that is due and not yet taken is being held back.
    pub(super) fn is_due(&self) -> bool {
        self.progress >= 1.0
    }
}
