//! A game from phase to phase and from step to step. The other files here add to `Session`.

use super::events::Event;
use super::ghost::Ghost;
use super::next_game::FIRST_TO;
use super::ready_check::ReadyCheck;
use super::step_timer::StepTimer;
use super::{Effects, Events, Happening, Identity, Live};
use crate::level::Level;
use crate::named::named;
use crate::records::TitleProgress;
use crate::replay::{Playback, Record, ReplayError, Run};
use crate::world::Board;

/// Steps that one call of `load` checks: a few milliseconds' worth.
const LOAD_STEPS: u32 = 20_000;

named! {
    pub(crate) enum Phase {
        Ready = "ready",
        Running = "running",
        Paused = "paused",
        Over = "over",
    }
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    Live(Box<Live>),
    Replay(Box<Playback>),
}

impl Source {
    fn board(&self) -> &Board {
        match self {
            Self::Live(live) => live.board(),
            Self::Replay(playback) => playback.board(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Session {
    pub(super) source: Source,
    pub(super) step_timer: StepTimer,
    /// The run that is raced, or played beside a replay.
    pub(super) ghost: Option<Ghost>,
    /// Where the replay of a challenge ends.
    pub(super) ending: Option<Box<Board>>,
    /// Whether the run that is watched or raced came from someone else.
    pub is_challenge: bool,
    /// Whether a challenge still waits to be raced or watched.
    pub(super) is_inviting: bool,
    pub identity: Identity,
    pub phase: Phase,
    pub events: Events,
    pub effects: Effects,
    pub boost: bool,
    pub fast_forward: bool,
    /// How many times its own speed a replay is shown at.
    pub replay_rate: f64,
    /// Rounds won by each snake, this one included once it is over.
    pub wins: Vec<u32>,
    /// The rounds that win the match.
    pub first_to: u32,
    pub(super) ready_check: ReadyCheck,
    /// The game as it stood when help first came, until the keeper has entered it.
    pub earned_part: Option<Box<Run>>,
}

impl Session {
    pub(crate) fn new(run: Run, identity: Identity) -> Self {
        Self::playing(Live::new(run), identity)
    }

    pub(super) fn playing(live: Live, identity: Identity) -> Self {
        let moves = identity.moves.max(live.board().steps);
        Self::of(Source::Live(Box::new(live)), Identity { moves, ..identity })
    }

    pub(crate) fn watching(record: Record) -> Self {
        Self::of(Source::Replay(Box::new(Playback::new(record))), Identity::default())
    }

    fn of(source: Source, identity: Identity) -> Self {
        let mut session = Self {
            wins: vec![0; source.board().rules.players.into()],
            first_to: FIRST_TO,
            ready_check: ReadyCheck::default(),
            source,
            step_timer: StepTimer::settled(),
            ghost: None,
            ending: None,
            is_challenge: false,
            is_inviting: false,
            identity,
            phase: Phase::Paused,
            events: Events::default(),
            effects: Effects::default(),
            boost: false,
            fast_forward: false,
            replay_rate: 1.0,
            earned_part: None,
        };
        session.settle();
        session
    }

    /// Comes to rest at a step that was jumped to.
    pub(super) fn settle(&mut self) {
        self.step_timer = StepTimer::settled();
        self.effects = Effects::default();
        self.is_inviting = false;
        self.ready_check.count_ms = 0.0;
        if self.live().is_some() {
            self.move_ghost(self.board().steps);
        }
        self.phase = match self.board() {
            _ if self.has_ended() => Phase::Over,
            Board { steps: 0, .. } if self.live().is_some() => Phase::Ready,
            _ => Phase::Paused,
        };
    }

    pub(crate) fn board(&self) -> &Board {
        self.source.board()
    }

    pub(crate) fn level(&self) -> Option<Level> {
        Level::in_rules(&self.board().rules)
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

    pub(crate) fn pause(&mut self) {
        self.boost = false;
        self.break_count();
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
            // The key that resumes turns the head in the cell that it has, so it is shown there.
            self.step_timer.settled = true;
            self.step_timer.falling = None;
            self.events.emit(Happening::Paused);
        }
    }

    fn is_at_end_of_replay(&self) -> bool {
        matches!(&self.source, Source::Replay(playback) if playback.is_at_end())
            && self.position() == self.length()
    }

    fn has_ended(&self) -> bool {
        self.board().outcome.is_some()
            && (self.live().is_some() || self.ghost.is_none() || self.is_at_end_of_replay())
    }

    pub(crate) fn resume(&mut self) {
        if self.is_at_end_of_replay() {
            self.seek(0).expect("the start is always there");
        }
        match self.phase {
            Phase::Over | Phase::Running => return,
            Phase::Paused => self.events.emit(Happening::Resumed),
            Phase::Ready => {
                self.step_timer = StepTimer::before_first_step(self.step_ms());
                self.events.emit(Happening::Started);
            }
        }
        self.is_inviting = false;
        self.ready_check.count_ms = 0.0;
        self.phase = Phase::Running;
    }

    /// Exactly one step, with no clock and no grace.
    pub(crate) fn step(&mut self) {
        if self.phase != Phase::Over && !self.is_at_end_of_replay() {
            self.resume();
            self.take_step();
            self.end_fall();
            self.step_timer = StepTimer::settled();
            self.effects = Effects::default();
        }
    }

    pub(super) fn take_step(&mut self) {
        let title = TitleProgress::title_of(self.board());
        let step = self.position() + 1;
        let has_failed = match &mut self.source {
            Source::Live(live) => {
                let was_helped = live.run.record.helped;
                live.step();
                self.identity.note_move();
                if live.run.record.helped && !was_helped {
                    self.events.emit(Happening::Helped);
                }
                false
            }
            Source::Replay(playback) => playback.seek(step).is_err(),
        };
        self.move_ghost(step);
        self.step_timer = StepTimer::default();
        if self.board().steps == step {
            self.show_step();
        }
        if TitleProgress::title_of(self.board()) > title {
            self.events.emit(Happening::Promoted);
        }
        if self.has_ended() {
            self.end();
        } else if has_failed || self.is_at_end_of_replay() {
            self.pause();
        }
    }

    /// Starts the effects of the step just taken, and gives people time to follow a jump.
    fn show_step(&mut self) {
        let (step_ms, is_steered) = (self.step_ms(), self.live().is_some_and(Live::has_people));
        let board = self.source.board();
        self.effects.start(board, step_ms);
        for (player, snake) in board.snakes.iter().enumerate() {
            if let Some(meal) = snake.last_step.meal {
                self.events.emit(Event::Ate(meal.food.kind));
            }
            if snake.last_step.knocked_out {
                self.effects.flare(player);
                self.events.emit(Happening::KnockedOut);
            }
            let is_watched = is_steered && player < board.rules.people();
            self.step_timer.is_delayed |= is_watched && snake.last_step.jumped();
        }
        self.events.emit_pieces(board);
        self.start_fall();
    }

    fn end(&mut self) {
        self.phase = Phase::Over;
        self.events.emit(Happening::Ended);
        if let Some(winner) = self.round_winner() {
            self.wins[winner] = self.wins[winner].saturating_add(1);
        }
    }

    /// Whose tally a finished round counts for. One with help counts for nobody.
    fn round_winner(&self) -> Option<usize> {
        let counts = self.live().is_some() && !self.record().helped;
        self.board().winner().filter(|_| counts && !self.board().rules.is_duel())
    }

    /// Checks the next part of a replay, and says whether that was the last.
    pub(crate) fn load(&mut self) -> Result<bool, ReplayError> {
        self.seek(self.board().steps + LOAD_STEPS)?;
        Ok(self.board().steps == self.record().steps)
    }

    /// Moves a replay to a step, and pauses it there.
    pub(crate) fn seek(&mut self, step: u32) -> Result<(), ReplayError> {
        if let Source::Replay(playback) = &mut self.source {
            playback.seek(step)?;
            self.move_ghost(step);
            self.settle();
        }
        Ok(())
    }
}
