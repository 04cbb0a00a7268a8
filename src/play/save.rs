//! An unfinished game as JSON: its record, and the little that the record leaves out.

use miniserde::ser::Fragment;
use miniserde::{Deserialize, Serialize};

use super::ghost::Ghost;
use super::next_game::FIRST_TO;
use super::step_timer::StepTimer;
use super::{Identity, Live, Session};
use crate::records::{Mark, PuzzleDay, Sitting, daily_day, day_of};
use crate::replay::{Record, Run};
use crate::rules::Setup;
use crate::stored::{self, END_OF_TIME, Reader, Stored, StoredError};
use crate::world::Direction;

const THOUSANDTHS: f64 = 1000.0;

/// docs/formats.md describes each.
#[derive(Clone, Serialize, Deserialize)]
struct Fields {
    version: u32,
    record: String,
    ghost: Option<String>,
    score: u32,
    #[serde(rename = "startedAt")]
    started_at: u64,
    #[serde(rename = "savedAt")]
    saved_at: u64,
    elapsed: u64,
    slide: Option<u32>,
    turns: Vec<Vec<String>>,
    address: Option<String>,
    nonce: Option<u32>,
    day: Option<u32>,
    leg: Option<u32>,
    moves: Option<u32>,
    #[serde(rename = "ghostScore")]
    ghost_score: Option<u32>,
    #[serde(rename = "ghostTime")]
    ghost_time: Option<u64>,
    #[serde(rename = "ghostFinish")]
    ghost_finish: Option<u64>,
    challenge: Option<bool>,
    autopilot: Option<bool>,
    wins: Option<Vec<u32>>,
    #[serde(rename = "firstTo")]
    first_to: Option<u32>,
    sittings: Option<Vec<Sitting>>,
    puzzle: Option<u32>,
    late: Option<bool>,
}

/// Its record has been read, but not played.
#[derive(Clone)]
pub(crate) struct Save {
    fields: Fields,
    record: Record,
}

impl Serialize for Save {
    fn begin(&self) -> Fragment<'_> {
        self.fields.begin()
    }
}

impl Stored for Save {
    const READERS: &[Reader<Self>] = &[Self::from_version_1];
    const OPTIONAL: &[&str] = &[
        "address",
        "nonce",
        "day",
        "leg",
        "moves",
        "ghostScore",
        "ghostTime",
        "ghostFinish",
        "challenge",
        "autopilot",
        "wins",
        "firstTo",
        "sittings",
        "puzzle",
        "late",
    ];
}

impl Identity {
    /// Where the game's save is stored.
    pub(crate) fn key(self) -> String {
        format!("{}{}-{}", Save::PREFIX, self.started_at, self.nonce)
    }
}

impl Save {
    pub(crate) const PREFIX: &str = "save.";

    fn from_version_1(text: &str) -> Result<Self, StoredError> {
        let fields: Fields = stored::parse(text)?;
        if fields.started_at.max(fields.saved_at).max(fields.elapsed) > END_OF_TIME
            || fields.puzzle > Some(day_of(END_OF_TIME))
        {
            return Err(StoredError::Damaged);
        }
        Ok(Self { record: Record::from_text(&fields.record)?, fields })
    }

    /// Nothing for a replay.
    pub(crate) fn of(session: &Session, now: u64) -> Option<Self> {
        let (live, identity) = (session.live()?, session.identity);
        let queues = live.queues.iter().take(live.board().snakes.len());
        let slide = (session.step_timer.progress * THOUSANDTHS) as u32;
        let target = session.ghost.as_ref().and_then(Ghost::known_mark);
        let fields = Fields {
            version: Self::VERSION,
            record: live.run.replay(),
            ghost: session.ghost_replay(),
            score: live.board().leader().score,
            started_at: identity.started_at,
            saved_at: now,
            elapsed: live.board().time_ms(),
            slide: (slide > 0).then_some(slide),
            turns: queues
                .map(|queue| queue.waiting().iter().map(|turn| turn.name().into()).collect())
                .collect(),
            address: Some(session.setup().to_string()),
            nonce: Some(identity.nonce),
            day: Some(identity.day),
            leg: Some(identity.leg),
            moves: Some(identity.moves),
            ghost_score: target.map(|mark| mark.score),
            ghost_time: target.map(|mark| mark.time),
            ghost_finish: target.and_then(|mark| mark.finish),
            challenge: session.is_challenge.then_some(true),
            autopilot: live.autopilot.then_some(true),
            wins: Some(session.wins.clone()).filter(|wins| wins.len() > 1),
            first_to: Some(session.first_to).filter(|&rounds| rounds != FIRST_TO),
            sittings: None,
            puzzle: identity.puzzle.map(|puzzle| puzzle.day),
            late: identity.puzzle.and_then(|puzzle| puzzle.is_late.then_some(true)),
        };
        Some(Self { fields, record: live.run.record.clone() })
    }

    pub(crate) fn resume_json(json: &str) -> Result<Session, StoredError> {
        Self::from_json(json)?.resume()
    }

    /// Plays the record through, and leaves the game paused where it was.
    pub(crate) fn resume(&self) -> Result<Session, StoredError> {
        let Self { fields, record } = self;
        let ghost = fields.ghost.as_deref().map(Record::from_text).transpose()?;
        if ghost.as_ref().is_some_and(|ghost| ghost.setup() != record.setup()) {
            return Err(StoredError::Damaged);
        }
        let target = fields.ghost_score.zip(fields.ghost_time);
        let target = target.map(|(score, time)| Mark { finish: fields.ghost_finish, score, time });
        let ghost = ghost.map(|ghost| Ghost::saved(ghost, target));
        let mut live = Live::new(Run::from_record(record.clone())?);
        if fields.autopilot == Some(true) {
            live.set_autopilot(true);
        }
        for (player, turns) in fields.turns.iter().enumerate().take(record.rules.people()) {
            for turn in turns {
                live.queue(player, Direction::from_name(turn).ok_or(StoredError::Damaged)?);
            }
        }
        let mut session = Session::playing(live, self.identity()).with_ghost(ghost);
        session.is_challenge = fields.challenge == Some(true);
        let progress = (f64::from(fields.slide.unwrap_or(0)) / THOUSANDTHS).min(1.0);
        session.step_timer = StepTimer::resting_at(progress);
        session.set_first_to(fields.first_to.unwrap_or(FIRST_TO));
        for (wins, &saved) in session.wins.iter_mut().zip(fields.wins.iter().flatten()) {
            *wins = saved;
        }
        Ok(session)
    }

    pub(crate) fn identity(&self) -> Identity {
        let Self { fields, record } = self;
        let (started_at, nonce) = (fields.started_at, fields.nonce.unwrap_or(record.seed));
        Identity {
            started_at,
            nonce,
            day: fields.day.unwrap_or(day_of(started_at)).min(day_of(END_OF_TIME)),
            leg: fields.leg.unwrap_or(0),
            moves: fields
                .moves
                .unwrap_or(u32::from(record.helped) + record.steps)
                .max(record.steps),
            keeps_seed: fields.address == Some(record.setup().to_string()),
            puzzle: fields.puzzle.map(|day| PuzzleDay { day, is_late: fields.late == Some(true) }),
        }
    }

    pub(crate) fn key(&self) -> String {
        self.identity().key()
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// What a new game like this one is set up from.
    pub(crate) fn setup(&self) -> Setup {
        self.identity().setup_of(&self.record)
    }

    /// For lists of saves. The game itself recomputes it.
    pub(crate) fn score(&self) -> u32 {
        self.fields.score
    }

    pub(crate) fn saved_at(&self) -> u64 {
        self.fields.saved_at
    }

    /// Whether its score is above the one that it started with.
    pub(crate) fn has_scored(&self) -> bool {
        self.score() > Run::start(self.record.rules.clone(), 0).board().starting_score
    }

    /// Whether it is under rules that the player chose: not a race, a level or a daily.
    pub(crate) fn is_own_game(&self) -> bool {
        self.fields.ghost.is_none()
            && self.record.rules.level.is_none()
            && daily_day(&self.record, self.identity().day).is_none()
    }

    /// Empty in a save from before they were noted.
    pub(crate) fn sittings(&self) -> &[Sitting] {
        self.fields.sittings.as_deref().unwrap_or_default()
    }

    pub(crate) fn set_sittings(&mut self, sittings: Vec<Sitting>) {
        self.fields.sittings = Some(sittings).filter(|sittings| !sittings.is_empty());
    }

    /// Makes it the save of another game.
    pub(crate) fn set_nonce(&mut self, nonce: u32) {
        self.fields.nonce = Some(nonce);
    }
}
