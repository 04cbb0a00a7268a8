//! The `Records` class: records in memory, for programs that keep their own.

use js_sys::JsString;
use miniserde::Serialize;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::plain::{text, to_js};
use super::{now, today};
use crate::records::{self, DayBest, Targets, daily_setup, daily_targets};
use crate::stored::Stored;

/// Bests, titles and daily results.
#[wasm_bindgen]
pub(super) struct Records(records::Records);

#[wasm_bindgen]
impl Records {
    /// No records yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(records::Records::default())
    }

    /// Merges records in, or throws and changes nothing. The second argument has no effect.
    pub fn merge(&mut self, json: &JsString, _own: Option<bool>) -> Result<(), JsValue> {
        self.0.merge(records::Records::from_json(&text(json)?)?);
        Ok(())
    }

    /// Enters a game as it stands. A `sequel` was entered before, and is not counted again.
    pub fn add(&mut self, game: &Game, sequel: Option<bool>) {
        let session = game.session();
        if let Some(live) = session.live() {
            let ending = session.identity.ending(&live.run, now());
            self.0.add(&ending);
            self.0.note(&ending, false, sequel != Some(true));
        }
    }

    /// The best earned score under a game's rules.
    pub fn best(&self, game: &Game) -> Option<u32> {
        self.0.best(&game.session().board().rules)
    }

    /// A day's game, best and streak. Today's, unless a day is given.
    #[wasm_bindgen(unchecked_return_type = "Daily")]
    pub fn daily(&self, day: Option<u32>) -> JsValue {
        to_js(&Daily::of(&self.0, day))
    }

    /// How many replays are kept.
    pub fn replays(&self) -> usize {
        self.0.replays()
    }

    /// The records as JSON, without the replays of least worth past a limit.
    pub fn json(&self, max_replays: Option<usize>) -> String {
        self.0.with_replays(max_replays.unwrap_or(usize::MAX)).to_json()
    }
}

#[derive(Serialize)]
pub(super) struct Daily {
    day: u32,
    setup: String,
    best: Option<u32>,
    replay: Option<String>,
    streak: u32,
    today: u32,
    targets: Targets,
    /// Whether a game of that date was begun on it.
    #[serde(rename = "isOnTime")]
    is_on_time: bool,
}

impl Daily {
    pub(super) fn of(records: &records::Records, day: Option<u32>) -> Self {
        let day = day.unwrap_or(today());
        let best = records.daily_best(day);
        Self {
            day,
            setup: daily_setup(day).to_string(),
            best: best.map(|best| best.score),
            replay: best.and_then(|best| best.replay.clone()),
            streak: records.streak(day),
            today: today(),
            targets: daily_targets(day),
            is_on_time: best.is_some_and(DayBest::is_on_time),
        }
    }
}
