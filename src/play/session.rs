//! A game's phases, and when its steps happen.

use super::clock::Clock;
use super::live::Ghost;
use super::{Effects, Live};
use crate::named::named;
use crate::replay::{Playback, Record, ReplayError, Run};
use crate::world::{Board, Direction, FoodKind};

/// A stalled page loses time, and never makes it up in a burst of steps.
const MAX_ADVANCE_MS: f64 = 100.0;
/// Steps a second of a `manual` game that no key steps, and the speed of its slides.
const MANUAL_SPEED: u8 = 8;
/// Steps a second that fill a 20×20 board in about ten seconds.
const FAST_FORWARD_SPEED: f64 = 1050.0;
const BREATHER_MS: f64 = 300.0;

named! {
    pub(crate) enum Phase {
        Ready = "ready",
        Running = "running",
        Paused = "paused",
        Over = "over",
    }
}

#[derive(Clone, Debug)]
enum Source {
    Live(Box<Live>),
    Replay(Box<Playback>),
}

#[derive(Clone, Debug)]
pub(crate) struct Session {
    source: Source,
    pub(super) clock: Clock,
    pub phase: Phase,
    pub effects: Effects,
    pub boost: bool,
    pub fast_forward: bool,
    /// How many times its own speed a replay is shown at.
    pub replay_rate: f64,
    pub elapsed_ms: f64,
    /// When the game was set up, in milliseconds since 1970.
    pub started_at: u64,
    /// How many pieces of food have been eaten in front of the player, and the last of them.
    pub meals: u32,
    pub last_meal: Option<FoodKind>,
}

impl Session {
    pub(crate) fn new(run: Run, started_at: u64) -> Self {
        Self::playing(Live::new(run, None), started_at)
    }

    pub(super) fn playing(live: Live, started_at: u64) -> Self {
        Self::of(Source::Live(Box::new(live)), started_at)
    }

    pub(crate) fn watching(record: Record) -> Self {
        Self::of(Source::Replay(Box::new(Playback::new(record))), 0)
    }

    fn of(source: Source, started_at: u64) -> Self {
        let mut session = Self {
            source,
            clock: Clock::settled(),
            phase: Phase::Paused,
            effects: Effects::default(),
            boost: false,
            fast_forward: false,
            replay_rate: 1.0,
            elapsed_ms: 0.0,
            started_at,
            meals: 0,
            last_meal: None,
        };
        session.settle();
        session
    }

    /// Comes to rest at a step that was jumped to.
    fn settle(&mut self) {
        self.clock = Clock::settled();
        self.effects = Effects::default();
        self.elapsed_ms = self.nominal_ms();
        self.phase = match self.board() {
            Board { outcome: Some(_), .. } => Phase::Over,
            Board { steps: 0, .. } if self.live().is_some() => Phase::Ready,
            _ => Phase::Paused,
        };
    }

    pub(crate) fn board(&self) -> &Board {
        match &self.source {
            Source::Live(live) => live.board(),
            Source::Replay(playback) => playback.board(),
        }
    }

    pub(crate) fn record(&self) -> &Record {
        match &self.source {
            Source::Live(live) => &live.run.record,
            Source::Replay(playback) => playback.record(),
        }
    }

    /// The game being played, unless this is a replay.
    pub(crate) fn live(&self) -> Option<&Live> {
        match &self.source {
            Source::Live(live) => Some(live),
            Source::Replay(_) => None,
        }
    }

    pub(crate) fn live_mut(&mut self) -> Option<&mut Live> {
        match &mut self.source {
            Source::Live(live) => Some(live),
            Source::Replay(_) => None,
        }
    }

    /// How much of the last step's slide to show, from 0 to 1.
    pub(crate) fn slide(&self) -> f64 {
        self.clock.slide()
    }

    /// Whether time changes the picture.
    pub(crate) fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Ready | Phase::Paused => false,
            Phase::Running if !self.waits_for_keys() => true,
            Phase::Running | Phase::Over => self.slide() < 1.0 || self.effects.are_playing(),
        }
    }

    pub(crate) fn waits_for_keys(&self) -> bool {
        self.board().rules.speed.is_none() && self.live().is_some_and(Live::has_people)
    }

    fn base_speed(&self) -> f64 {
        self.board().rules.speed.unwrap_or(MANUAL_SPEED).into()
    }

    /// How long the steps so far take at the game's own speed.
    fn nominal_ms(&self) -> f64 {
        f64::from(self.board().steps) * 1000.0 / self.base_speed()
    }

    fn step_ms(&self) -> f64 {
        if self.fast_forward {
            return 1000.0 / FAST_FORWARD_SPEED;
        }
        let pace = self.board().pace.map_or(1.0, |pace| if pace.fast { 1.5 } else { 0.6 });
        let boost = if self.boost { 2.0 } else { 1.0 };
        let breather = if self.clock.breather { BREATHER_MS } else { 0.0 };
        1000.0 / (self.base_speed() * pace * boost * self.replay_rate) + breather
    }

    pub(crate) fn pause(&mut self) {
        self.boost = false;
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
        }
    }

    fn is_at_end_of_replay(&self) -> bool {
        matches!(&self.source, Source::Replay(playback) if playback.is_at_end())
    }

    pub(crate) fn resume(&mut self) {
        if self.is_at_end_of_replay() {
            self.seek(0).expect("the start is always there");
        }
        match self.phase {
            Phase::Over => return,
            Phase::Ready => self.clock = Clock::before_first_step(self.step_ms()),
            Phase::Running | Phase::Paused => {}
        }
        self.phase = Phase::Running;
    }

    /// A direction key. It starts or resumes the game, and takes it back from the autopilot.
    pub(crate) fn turn(&mut self, player: usize, direction: Direction) {
        let is_steerable = self.live().is_some() && player < self.board().rules.people();
        if self.phase == Phase::Over || !is_steerable {
            return;
        }
        if player == 0 {
            self.set_autopilot(false);
        }
        let was_at_rest = self.phase != Phase::Running;
        self.resume();
        let (is_manual, is_held) = (self.waits_for_keys(), self.clock.is_due());
        let Some(live) = self.live_mut() else { return };
        let may_turn = live.board().may_turn(player, direction);

        let steps_now = if is_manual {
            let is_a_move = may_turn || live.board().steps == 0;
            if is_a_move {
                live.queue(player, direction);
            }
            is_a_move && live.has_everyone_chosen()
        } else if is_held && live.would_save(player, direction) {
            live.queues[player].clear();
            live.queue(player, direction);
            !live.is_someone_about_to_crash()
        } else {
            // After a pause, the key that resumes matters more than turns from before it.
            if was_at_rest && may_turn {
                live.queues[player].clear();
            }
            live.queue(player, direction);
            false
        };
        if steps_now {
            self.take_step();
        }
    }

    /// Lets real time pass, and takes the steps that fall due.
    pub(crate) fn advance(&mut self, ms: f64) {
        if ms.is_nan() || ms <= 0.0 || matches!(self.phase, Phase::Ready | Phase::Paused) {
            return;
        }
        let mut ms = ms.min(MAX_ADVANCE_MS);
        self.effects.age(ms);
        if self.phase == Phase::Running && self.live().is_some() {
            self.elapsed_ms += ms;
        }
        loop {
            let step_ms = self.step_ms();
            let is_due = self.clock.run(&mut ms, step_ms);
            if !is_due || self.phase != Phase::Running || self.waits_for_keys() {
                return;
            }
            let has_grace = self.board().rules.grace
                && self.live_mut().is_some_and(Live::is_someone_about_to_crash);
            if has_grace && !self.clock.hold(&mut ms, step_ms) {
                return;
            }
            self.take_step();
        }
    }

    /// Exactly one step, with no clock and no grace.
    pub(crate) fn step(&mut self) {
        if self.phase != Phase::Over && !self.is_at_end_of_replay() {
            self.resume();
            self.take_step();
            self.clock = Clock::settled();
            self.effects = Effects::default();
        }
    }

    fn take_step(&mut self) {
        let (has_stopped, is_steered) = match &mut self.source {
            Source::Live(live) => {
                live.step();
                (false, live.has_people())
            }
            Source::Replay(playback) => {
                let step = playback.seek(playback.board().steps + 1);
                (step.is_err() || playback.is_at_end(), false)
            }
        };
        if self.live().is_none() {
            self.elapsed_ms = self.nominal_ms();
        }
        self.clock = Clock::default();
        if self.board().outcome.is_some() {
            self.phase = Phase::Over;
        } else if has_stopped {
            (self.phase, self.clock) = (Phase::Paused, Clock::settled());
        }
        self.show_step(is_steered);
    }

    /// Starts the effects of the step just taken, and gives people time to follow a jump.
    fn show_step(&mut self, is_steered: bool) {
        let step_ms = self.step_ms();
        let board = match &self.source {
            Source::Live(live) => live.board(),
            Source::Replay(playback) => playback.board(),
        };
        self.effects.start(board, step_ms);
        for (player, snake) in board.snakes.iter().enumerate() {
            if let Some(meal) = snake.last_step.meal {
                self.meals += 1;
                self.last_meal = Some(meal.food.kind);
            }
            let is_watched = is_steered && player < board.rules.people();
            self.clock.breather |= is_watched && snake.last_step.jumped();
        }
    }

    pub(crate) fn set_autopilot(&mut self, on: bool) {
        let is_over = self.phase == Phase::Over;
        let Some(live) = self.live_mut().filter(|live| live.autopilot != on && !is_over) else {
            return;
        };
        live.set_autopilot(on);
        self.fast_forward = false;
        self.clock.breather = !on;
        if on {
            self.resume();
        }
    }

    pub(crate) fn set_fast_forward(&mut self, on: bool) {
        self.fast_forward = on && self.live().is_some_and(|live| !live.has_people());
    }

    pub(crate) fn set_hints(&mut self, on: bool) {
        if let Some(live) = self.live_mut() {
            live.set_hints(on);
        }
    }

    /// Moves a replay to a step, and pauses it there.
    pub(crate) fn seek(&mut self, step: u32) -> Result<(), ReplayError> {
        if let Source::Replay(playback) = &mut self.source {
            playback.seek(step)?;
            self.settle();
        }
        Ok(())
    }

    /// Goes back so many seconds of play at the game's own speed, to play on as practice.
    pub(crate) fn rewind(&mut self, seconds: u32) {
        let (now, speed) = (self.board().steps, self.board().rules.speed.unwrap_or(1));
        let step = now.saturating_sub(seconds.saturating_mul(speed.into()));
        let Some(live) = self.live_mut().filter(|_| step < now) else { return };
        live.rewind(step);
        let elapsed_ms = self.elapsed_ms * f64::from(step) / f64::from(now);
        self.fast_forward = false;
        self.settle();
        self.elapsed_ms = elapsed_ms;
    }

    /// A new game on the same seed, against this game's ghost, or else against this game.
    pub(crate) fn race(&self, started_at: u64) -> Result<Self, ReplayError> {
        let ghost = match &self.source {
            Source::Replay(playback) => Ghost::new(*playback.clone())?,
            Source::Live(live) => match &live.ghost {
                Some(ghost) => ghost.clone(),
                None => Ghost::new(Playback::new(live.run.record.clone()))?,
            },
        };
        let run = Run::start(ghost.record().rules.clone(), ghost.record().seed);
        Ok(Self::playing(Live::new(run, Some(ghost)), started_at))
    }
}
