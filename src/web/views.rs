//! The plain objects that JavaScript is handed. www/js/base/types.js describes them for the page.

use miniserde::Serialize;

use crate::level::Level;
use crate::play::{Phase, Race, Session};
use crate::records::{Mark, Rank, Targets, daily_day, daily_targets, trail_targets};
use crate::rules::Mode;
use crate::world::{Board, Cause, Cell, FoodKind, Outcome};

type Point = Vec<u32>;

fn point(cell: Cell) -> Point {
    vec![cell.x.into(), cell.y.into()]
}

/// The whole board, for tests and bots.
#[derive(Serialize)]
pub(super) struct State {
    phase: &'static str,
    outcome: Option<&'static str>,
    winner: Option<u32>,
    /// Milliseconds on the game's clock.
    time: u64,
    steps: u32,
    size: u32,
    snakes: Vec<SnakeState>,
    food: Vec<Thing>,
    walls: Vec<Point>,
    pieces: Vec<Thing>,
}

#[derive(Serialize)]
struct SnakeState {
    cells: Vec<Point>,
    score: u32,
    alive: bool,
}

/// A piece of food, or of a level.
#[derive(Serialize)]
struct Thing {
    kind: &'static str,
    cell: Point,
}

impl State {
    pub(super) fn of(session: &Session) -> Self {
        let board = session.board();
        let snakes = board.snakes.iter().map(|snake| SnakeState {
            cells: snake.cells().map(point).collect(),
            score: snake.score,
            alive: snake.crash.is_none(),
        });
        let food =
            board.food.iter().map(|food| Thing { kind: food.kind.name(), cell: point(food.cell) });
        let pieces =
            board.pieces().map(|piece| Thing { kind: piece.kind.name(), cell: point(piece.cell) });
        Self {
            phase: session.phase.name(),
            outcome: board.outcome.map(Outcome::name),
            winner: board.winner().map(|player| player as u32),
            time: board.time_ms(),
            steps: board.steps,
            size: board.size().into(),
            snakes: snakes.collect(),
            food: food.collect(),
            walls: board.walls().map(point).collect(),
            pieces: pieces.collect(),
        }
    }
}

/// What the page shows around the board.
#[derive(Serialize)]
pub(super) struct Status {
    phase: &'static str,
    outcome: Option<&'static str>,
    winner: Option<u32>,
    scores: Vec<u32>,
    /// The higher of the people's scores.
    score: u32,
    apples: u32,
    rank: Rank,
    steps: u32,
    people: usize,
    wins: Vec<u32>,
    #[serde(rename = "firstTo")]
    first_to: u32,
    /// Who has won the match.
    champion: Option<u32>,
    /// What each player's snake has crashed into.
    crashes: Vec<Option<&'static str>>,
    /// Those whose snakes have left the board.
    gone: Vec<u32>,
    /// Those of several people for whom the game waits.
    awaited: Vec<u32>,
    count: u32,
    watching: bool,
    /// The steps of the whole replay, when one is being watched.
    length: Option<u32>,
    /// The step that its player is at.
    position: u32,
    elapsed: u64,
    /// The rows that a card or a prompt should not cover.
    rows: Vec<u32>,
    meals: u32,
    #[serde(rename = "lastMeal")]
    last_meal: Option<&'static str>,
    helped: bool,
    autopilot: bool,
    #[serde(rename = "fastForward")]
    fast_forward: bool,
    lead: Option<i32>,
    race: Option<Race>,
    challenge: bool,
    /// What there is to beat, while a challenge waits to be raced or watched.
    invitation: Option<Mark>,
    goal: Option<Goal>,
    /// Whether a person is solving a puzzle, and whether they have no move left.
    puzzle: bool,
    stuck: bool,
    /// Those of a level that has been won.
    stars: u32,
}

#[derive(Serialize)]
struct Goal {
    eaten: u32,
    of: u32,
    #[serde(rename = "hasExit")]
    has_exit: bool,
}

impl Goal {
    fn of(board: &Board) -> Self {
        let leader = board.leader();
        let (eaten, wanted) = (leader.apples, board.apples_wanted(leader).unwrap_or(0));
        Self { eaten, of: eaten + wanted, has_exit: !board.pieces.exits.is_empty() }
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
            rank: Rank::of(board),
            steps: board.steps,
            people: board.rules.people(),
            wins: session.wins.clone(),
            first_to: session.first_to,
            champion: session.match_winner().map(|player| player as u32),
            crashes: board.snakes.iter().map(|snake| snake.crash.map(Cause::name)).collect(),
            gone: seats_where(board, &|player| board.snakes[player].has_left()),
            awaited: seats_where(board, &|player| session.awaits(player)),
            count: session.count(),
            watching: live.is_none(),
            length: live.is_none().then_some(session.length()),
            position: session.position(),
            elapsed: board.time_ms(),
            rows: rows_to_show(board),
            meals: session.meals,
            last_meal: session.last_meal.map(FoodKind::name),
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
            stars: Mark::of(board)
                .finish
                .and_then(|_| Level::in_rules(&board.rules))
                .map_or(0, |level| level.stars(board.steps)),
        }
    }
}

fn seats_where(board: &Board, holds: &dyn Fn(usize) -> bool) -> Vec<u32> {
    (0..board.snakes.len() as u32).filter(|&player| holds(player as usize)).collect()
}

/// Those of the heads, but after a crash only the heads that crashed, and at the start the food too.
fn rows_to_show(board: &Board) -> Vec<u32> {
    let has_crashed = matches!(board.outcome, Some(Outcome::Crashed(_)));
    let snakes = board.on_board().filter(|(_, snake)| !has_crashed || snake.crash.is_some());
    let mut rows: Vec<u32> = snakes.map(|(_, snake)| snake.head().y.into()).collect();
    if board.steps == 0 {
        rows.extend(board.food.iter().map(|food| u32::from(food.cell.y)));
    }
    rows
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
            || session.board().rules.has(Mode::Trail);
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
    /// The rules and the seed, as text.
    setup: String,
    /// The same, with the seed only if it was asked for.
    address: String,
    /// Its save's.
    key: String,
    #[serde(rename = "startedAt")]
    started_at: u64,
    /// The date whose daily game it is, and whether it was begun on that date.
    daily: Option<u32>,
    #[serde(rename = "isOnTime")]
    is_on_time: bool,
    /// The scores for bronze, silver and gold, if it has medals of its own.
    targets: Option<Targets>,
}

impl Identity {
    pub(super) fn of(session: &Session) -> Self {
        let (record, started_at) = (session.record(), session.identity.started_at);
        let daily = daily_day(record, session.identity.day).filter(|_| session.live().is_some());
        Self {
            setup: record.setup().to_string(),
            address: session.setup().to_string(),
            key: session.identity.key(),
            started_at,
            daily,
            targets: daily.map(daily_targets).or_else(|| trail_targets(&record.rules)),
            is_on_time: daily == Some(session.identity.day),
        }
    }
}
