//! What the tests share.

pub(super) mod bots;
mod chance;
pub(super) mod damage;
pub(super) mod levels;
mod memory;
mod picture;
mod sketch;
mod sound;
pub(super) mod stored;
pub(super) mod tab;

pub(super) use chance::Chance;
pub(super) use memory::Memory;
pub(super) use picture::Picture;
pub(super) use sketch::{Sketch, draw, play};
pub(super) use sound::assert_sound;
pub(super) use stored::{Table, enter, helped, scoring, tables};

use crate::play::{Identity, Session};
use crate::replay::Run;
use crate::rules::{Rules, Setup};
use crate::world::{Board, Direction, Outcome};

pub(super) fn rules(text: &str) -> Rules {
    Setup::parse(text).unwrap().rules
}

/// A new game, on seed 1 unless the text has another.
pub(super) fn run(text: &str) -> Run {
    Run::new(text, 1).unwrap()
}

pub(super) fn session(text: &str) -> Session {
    Session::new(run(text), Identity::default())
}

/// Directions from their initials, as in `"UULD"`.
pub(super) fn directions(initials: &str) -> impl Iterator<Item = Direction> {
    initials.chars().map(|initial| Direction::ALL["URDL".find(initial).expect("a direction")])
}

/// Presses the first player's keys, with no time between them.
pub(super) fn press(session: &mut Session, keys: &str) {
    directions(keys).for_each(|direction| session.turn(0, direction));
}

/// Lets so many milliseconds pass, one at a time.
pub(super) fn wait(session: &mut Session, ms: u32) {
    (0..ms).for_each(|_| session.advance(1.0));
}

/// The first snake's head.
pub(super) fn head(board: &Board) -> (u8, u8) {
    cells(board, 0)[0]
}

pub(super) fn cells(board: &Board, player: usize) -> Vec<(u8, u8)> {
    board.snakes[player].cells().map(|cell| (cell.x, cell.y)).collect()
}

pub(super) fn outcome(board: &Board) -> Option<&'static str> {
    board.outcome.map(Outcome::name)
}
