//! What the page is told of a game. game.d.ts says what each field means.

use miniserde::Serialize;

use crate::level::Level;
use crate::play::{Phase, Race, Session};
use crate::records::{Mark, Targets, TitleProgress};
use crate::world::{Board, Cause, Outcome};

/// What the page shows around the board.
#[derive(Serialize)]
pub(super) struct Status {
    phase: &'static str,
    outcome: Option<&'static str>,
    winner: Option<u32>,
    scores: Vec<u32>,
    score: u32,
    apples: u32,
    rank: TitleProgress,
    steps: u32,
    people: usize,
    wins: Vec<u32>,
    #[serde(rename = "firstTo")]
    first_to: u32,
    champion: Option<u32>,
    crashes: Vec<Option<&'static str>>,
    gone: Vec<u32>,
    awaited: Vec<u32>,
    count: u32,
    watching: bool,
    length: Option<u32>,
    position: u32,
    elapsed: u64,
    helped: bool,
    autopilot: bool,
    #[serde(rename = "fastForward")]
    fast_forward: bool,
    lead: Option<i32>,
    race: Option<Race>,
    challenge: bool,
    invitation: Option<Mark>,
    goal: Option<Goal>,
    puzzle: bool,
    stuck: bool,
    #[serde(rename = "isFalling")]
    is_falling: bool,
    stars: u32,
}

#[derive(Serialize)]
struct Goal {
    eaten: u32,
    of: u32,
    #[serde(rename = "hasExit")]
    has_exit: bool,
    #[serde(rename = "isReached")]
    is_reached: bool,
}

impl Goal {
    fn of(board: &Board) -> Self {
        let leader = board.leader();
        let (eaten, wanted) = (leader.apples, board.apples_wanted(leader).unwrap_or(0));
        let is_reached = board.snakes.iter().any(|snake| board.may_exit(snake));
        Self { eaten, of: eaten + wanted, has_exit: !board.pieces.exits.is_empty(), is_reached }
    }
}

impl Status {
    pub(super) fn of(session: &Session) -> Self {
        let (board, live) = (session.board(), session.live());
        Self {
            phase: session.phase.name(),
            outcome: board.outcome.map(Outcome::name),
            winner: board.winner().map(|player| player as u32),
            scores: board
                .snakes
                .iter()
                .take(board.rules.players.into())
                .map(|snake| snake.score)
                .collect(),
            score: board.leader().score,
            apples: board.leader().apples,
            rank: TitleProgress::of(board),
            steps: board.steps,
            people: board.rules.people(),
            wins: session.wins.clone(),
            first_to: session.first_to,
            champion: session.match_winner().map(|player| player as u32),
            crashes: board.snakes.iter().map(|snake| snake.crash.map(Cause::name)).collect(),
            gone: players_where(board, &|player| board.snakes[player].has_left()),
            awaited: players_where(board, &|player| session.awaits(player)),
            count: session.count(),
            watching: live.is_none(),
            length: live.is_none().then_some(session.length()),
            position: session.position(),
            elapsed: board.time_ms(),
            helped: session.record().helped,
            autopilot: live.is_some_and(|live| live.autopilot),
            fast_forward: session.fast_forward,
            lead: session.lead(),
            race: session.standing_in_race(),
            challenge: session.is_challenge,
            invitation: session.invitation().map(Mark::of),
            goal: board.has_aim().then(|| Goal::of(board)),
            puzzle: session.is_solving(),
            stuck: session.is_stuck(),
            is_falling: session.fall_progress().is_some(),
            stars: Level::stars_earned(board, session.record().helped),
        }
    }
}

fn players_where(board: &Board, holds: &dyn Fn(usize) -> bool) -> Vec<u32> {
    (0..board.snakes.len() as u32).filter(|&player| holds(player as usize)).collect()
}

/// The parts of a status that the page must not miss a change of. Comparing them in each frame
/// is far cheaper than building one.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct News {
    phase: Phase,
    events: u32,
    lead: Option<i32>,
    /// Only where the page follows single steps.
    steps: Option<u32>,
}

impl News {
    pub(super) fn of(session: &Session) -> Self {
        let follows_steps = session.live().is_none()
            || session.waits_for_keys()
            || session.board().rules.level.is_some()
            || session.board().rules.traits().leaves_trail;
        Self {
            phase: session.phase,
            events: session.events.count,
            lead: session.lead(),
            steps: follows_steps.then_some(session.position()),
        }
    }
}

/// Which game this is.
#[derive(Serialize)]
pub(super) struct Identity {
    setup: String,
    address: String,
    key: String,
    #[serde(rename = "startedAt")]
    started_at: u64,
    daily: Option<u32>,
    #[serde(rename = "isOnTime")]
    is_on_time: bool,
    targets: Option<Targets>,
}

impl Identity {
    pub(super) fn of(session: &Session) -> Self {
        let daily = session.daily();
        Self {
            setup: session.record().setup().to_string(),
            address: session.setup().to_string(),
            key: session.identity.key(),
            started_at: session.identity.started_at,
            daily,
            targets: session.targets(),
            is_on_time: daily == Some(session.identity.day),
        }
    }
}
