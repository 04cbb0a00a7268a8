//! The timers of the animations that outlast a step. `render/` draws them, and no rule reads them.

use super::fall::{self, Impact, fall_ms};
use crate::rules::MAX_SNAKES;
use crate::world::{Board, Cell, Direction, Food, Outcome};

const CRUMBS_MS: f64 = 320.0;
/// With steps shorter than this, as in fast-forward, the effects of meals would only pile up.
const LEAST_STEP_MS: f64 = 15.0;
/// Steps after which a meal no longer shows in the body.
const SWALLOW_STEPS: u32 = 40;
const BUMP_MS: f64 = 150.0;
const FLARE_MS: f64 = 600.0;
const IMPACT_MS: f64 = 520.0;
const CRASH_MS: f64 = 420.0;
const WIN_MS: f64 = 2200.0;

#[derive(Clone, Copy, Debug)]
struct Timer {
    /// Negative until it starts.
    age_ms: f64,
    length_ms: f64,
}

impl Timer {
    /// From 0 to 1, once it has started.
    fn progress(self) -> Option<f32> {
        (self.age_ms >= 0.0).then_some((self.age_ms / self.length_ms) as f32)
    }

    /// Lets time pass, and says whether there is any left.
    fn age(&mut self, ms: f64) -> bool {
        self.age_ms += ms;
        self.age_ms < self.length_ms
    }
}

/// The bulge of a meal on its way down a snake. It moves with the steps, so it needs no frames of its own.
#[derive(Clone, Copy, Debug)]
struct Swallow {
    player: usize,
    /// Cells back from the head.
    place: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Effects {
    crumbs: Vec<(Food, Timer)>,
    impacts: Vec<(Impact, Cell, Timer)>,
    /// The squash of a snake whose fall has just ended.
    landing: Option<Timer>,
    swallows: Vec<Swallow>,
    /// A head's nudge toward a move that was refused.
    bump: Option<(usize, Direction, Timer)>,
    /// The sparks round a head whose player has got ready, or has been knocked out.
    flares: [Option<Timer>; MAX_SNAKES],
    /// The sparks of a crash, or the confetti of a win.
    ending: Option<Timer>,
}

impl Effects {
    /// Starts whatever the last step calls for.
    pub(super) fn start(&mut self, board: &Board, step_ms: f64) {
        self.bump = None;
        self.swallows.retain_mut(|swallow| {
            let step = board.snakes[swallow.player].last_step;
            swallow.place += u32::from(step.moved);
            !step.swapped && swallow.place < SWALLOW_STEPS
        });
        for (player, snake) in board.snakes.iter().enumerate() {
            if let Some(meal) = snake.last_step.meal.filter(|_| step_ms >= LEAST_STEP_MS) {
                // Crumbs fly when the head is halfway over the food.
                let timer = Timer { age_ms: -step_ms / 2.0, length_ms: CRUMBS_MS };
                self.crumbs.push((meal.food, timer));
                self.swallows.push(Swallow { player, place: 0 });
            }
        }
        // It starts once the step has slid into place, and a fall of so many cells has been shown.
        let after_fall = |cells| Timer { age_ms: -step_ms - fall_ms(cells), length_ms: IMPACT_MS };
        if board.rules.gravity {
            // If this step has cut the last one's fall short, that fall raises no dust.
            self.impacts.retain(|(.., timer)| timer.progress().is_some());
            for (impact, cell, cells) in fall::impacts(board) {
                self.impacts.push((impact, cell, after_fall(cells)));
            }
        }
        let has_fallen = board.longest_fall() > 0;
        if board.fall.depth > 0 || (has_fallen && board.outcome.is_some()) {
            self.landing = Some(after_fall(board.fall.depth));
        } else {
            self.landing.take_if(|timer| timer.progress().is_none());
        }
        self.ending = board.outcome.map(|outcome| Timer {
            age_ms: if has_fallen { after_fall(board.longest_fall()).age_ms } else { 0.0 },
            length_ms: if outcome == Outcome::Won { WIN_MS } else { CRASH_MS },
        });
    }

    pub(super) fn bump(&mut self, player: usize, way: Direction) {
        self.bump = Some((player, way, Timer { age_ms: 0.0, length_ms: BUMP_MS }));
    }

    pub(super) fn flare(&mut self, player: usize) {
        self.flares[player] = Some(Timer { age_ms: 0.0, length_ms: FLARE_MS });
    }

    pub(super) fn age(&mut self, ms: f64) {
        for flare in &mut self.flares {
            flare.take_if(|timer| !timer.age(ms));
        }
        self.bump.take_if(|(_, _, timer)| !timer.age(ms));
        self.crumbs.retain_mut(|(_, timer)| timer.age(ms));
        self.impacts.retain_mut(|(.., timer)| timer.age(ms));
        self.landing.take_if(|timer| !timer.age(ms));
        self.ending.take_if(|timer| !timer.age(ms));
    }

    pub(super) fn are_playing(&self) -> bool {
        !self.crumbs.is_empty()
            || !self.impacts.is_empty()
            || self.landing.is_some()
            || self.bump.is_some()
            || self.ending.is_some()
            || self.flares.iter().any(Option::is_some)
    }

    /// Food just eaten, with how far its crumbs have flown, from 0 to 1.
    pub(crate) fn crumbs(&self) -> impl Iterator<Item = (Food, f32)> {
        self.crumbs.iter().filter_map(|&(food, timer)| Some((food, timer.progress()?)))
    }

    /// Where falls have just ended, with how far each impact has played, from 0 to 1.
    pub(crate) fn impacts(&self) -> impl Iterator<Item = (Impact, Cell, f32)> {
        self.impacts.iter().filter_map(|&(kind, cell, timer)| Some((kind, cell, timer.progress()?)))
    }

    /// How far the snake's landing has played, from 0 to 1.
    pub(crate) fn landing(&self) -> Option<f32> {
        self.landing?.progress()
    }

    /// How many cells back from a player's head each of its last meals lies.
    pub(crate) fn swallows(&self, player: usize) -> impl Iterator<Item = u32> {
        self.swallows
            .iter()
            .filter(move |swallow| swallow.player == player)
            .map(|swallow| swallow.place)
    }

    /// The way that a player's head is bumping, and how far through it is, from 0 to 1.
    pub(crate) fn bump_of(&self, player: usize) -> Option<(Direction, f32)> {
        let (_, way, timer) = self.bump.filter(|&(owner, ..)| owner == player)?;
        Some((way, timer.progress()?))
    }

    /// How far a player's sparks have flown, from 0 to 1.
    pub(crate) fn flare_of(&self, player: usize) -> Option<f32> {
        self.flares[player]?.progress()
    }

    /// How far the animation of a crash or a win has played, from 0 to 1.
    pub(crate) fn ending(&self) -> Option<f32> {
        self.ending?.progress()
    }
}
