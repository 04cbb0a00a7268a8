//! The campaign's files, and how the bot fares on a level.

use std::error::Error;
use std::fs::read_to_string;

use snake::{Level, Outcome};

use crate::person::Person;

pub(crate) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/levels");

/// Each level's path in the folder, in the order of play.
pub(crate) fn paths() -> Result<Vec<String>, Box<dyn Error>> {
    Ok(miniserde::json::from_str(&read_to_string(format!("{FOLDER}/index.json"))?)?)
}

pub(crate) fn is_puzzle(level: &Level) -> bool {
    level.to_string().lines().any(|line| matches!(line, "speed: manual" | "gravity: on"))
}

/// A game that was won.
pub(crate) struct Finish {
    pub steps: u32,
    pub seconds: f64,
}

/// Those of so many tries that win.
pub(crate) fn finishes(level: &Level, person: Person, tries: u64) -> Vec<Finish> {
    let finish = |seed| {
        let mut run = level.start(0);
        person.play(&mut run, seed);
        let board = run.board();
        let finish = Finish { steps: board.steps(), seconds: board.time_ms() as f64 / 1000.0 };
        (board.outcome() == Some(Outcome::Won)).then_some(finish)
    };
    (0..tries).filter_map(finish).collect()
}
