//! The campaign's files, and how the bot fares on a level.

use std::error::Error;
use std::fs::read_to_string;

use snake::{Level, Outcome, Rival};

use crate::person::Person;

pub(crate) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/levels");

/// Each level's path in the folder, in the order of play.
pub(crate) fn paths() -> Result<Vec<String>, Box<dyn Error>> {
    Ok(miniserde::json::from_str(&read_to_string(format!("{FOLDER}/index.json"))?)?)
}

pub(crate) fn is_puzzle(level: &Level) -> bool {
    level.to_string().lines().any(|line| matches!(line, "speed: manual" | "gravity: on"))
}

/// The computer's strength, if the level is a duel.
pub(crate) fn rival(level: &Level) -> Option<Rival> {
    let text = level.to_string();
    let name = text.lines().find_map(|line| line.strip_prefix("rival: "))?;
    Rival::ALL.iter().copied().find(|rival| rival.name() == name)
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
        let is_won = if let Some(strength) = rival(level) {
            person.duel(&mut run, strength, seed);
            run.board().winner() == Some(0)
        } else {
            person.play(&mut run, seed);
            run.board().outcome() == Some(Outcome::Won)
        };
        let board = run.board();
        let finish = Finish { steps: board.steps(), seconds: board.time_ms() as f64 / 1000.0 };
        is_won.then_some(finish)
    };
    (0..tries).filter_map(finish).collect()
}
