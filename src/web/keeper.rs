//! What the page asks of the keeper, and the storage that it hands it.

use miniserde::Serialize;
use wasm_bindgen::prelude::*;

use super::Browser;
use super::controller::Shared;
use super::errors::misuse;
use super::game::Game;
use super::plain::to_js;
use crate::control::Host;
use crate::keep::{self, ReleasedLevel, Store};
use crate::records::{DayBest, Standing, Targets, daily_setup, daily_targets};
use crate::stored;

#[wasm_bindgen]
extern "C" {
    /// None of its methods may throw.
    #[wasm_bindgen(typescript_type = "object")]
    #[derive(Clone)]
    pub type PageStore;
    #[wasm_bindgen(method, js_name = read)]
    fn get(this: &PageStore, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = write)]
    fn set(this: &PageStore, key: &str, text: &str) -> bool;
    #[wasm_bindgen(method, js_name = remove)]
    fn delete(this: &PageStore, key: &str);
    #[wasm_bindgen(method, js_name = keys)]
    fn list(this: &PageStore, prefix: &str) -> Vec<String>;
    #[wasm_bindgen(method)]
    pub(super) fn report(this: &PageStore, trouble: &str);
}

impl Store for PageStore {
    fn read(&self, key: &str) -> Option<String> {
        self.get(key)
    }

    fn write(&mut self, key: &str, text: &str) -> bool {
        self.set(key, text)
    }

    fn remove(&mut self, key: &str) {
        self.delete(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.list(prefix)
    }
}

/// What is kept, for the menus. Like `Internal`, it is for the page alone.
#[wasm_bindgen]
pub(super) struct Keeper(pub(super) Shared);

impl Keeper {
    /// `ask` must not read the game on the board, which is borrowed meanwhile.
    pub(super) fn with<T>(&self, ask: impl FnOnce(&mut keep::Keeper) -> T) -> T {
        self.0.with(|controller| ask(&mut controller.keeper))
    }
}

/// A line in a list of saves.
#[derive(Serialize)]
struct Listed {
    key: String,
    setup: String,
    score: u32,
    steps: u32,
    #[serde(rename = "savedAt")]
    saved_at: u64,
    #[serde(rename = "puzzleDay")]
    puzzle_day: Option<u32>,
}

#[derive(Serialize)]
struct Daily {
    day: u32,
    setup: String,
    best: Option<u32>,
    medal: u32,
    replay: Option<String>,
    streak: u32,
    today: u32,
    targets: Targets,
    #[serde(rename = "isOnTime")]
    is_on_time: bool,
}

#[wasm_bindgen]
impl Keeper {
    /// The best run under a game's rules, if its replay is kept.
    #[wasm_bindgen(js_name = bestReplay)]
    pub fn best_replay(&self, game: &Game) -> Option<String> {
        let rules = game.session().board().rules.clone();
        self.with(|keeper| keeper.best_replay(&rules))
    }

    /// The most stars earned on a game's level, or on those of released.json that are listed.
    #[wasm_bindgen(unchecked_return_type = "{ count: number, helped: boolean }")]
    pub fn stars(&self, game: &Game, released: &str) -> Result<JsValue, JsValue> {
        let released: Vec<ReleasedLevel> = stored::parse(released)?;
        let level = game.session().level().ok_or_else(|| misuse("only a level has stars"))?;
        Ok(to_js(&self.with(|keeper| keeper.stars(&level, &released))))
    }

    /// The unfinished games, the one last played first.
    #[wasm_bindgen(unchecked_return_type = "Internal.Save[]")]
    pub fn saves(&self) -> JsValue {
        let saves = self.with(|keeper| keeper.saves(Browser.now()));
        let listed = saves.iter().map(|save| Listed {
            key: save.key(),
            setup: save.setup().to_string(),
            score: save.score(),
            steps: save.record().steps,
            saved_at: save.saved_at(),
            puzzle_day: save.identity().puzzle.map(|puzzle| puzzle.day),
        });
        to_js(&listed.collect::<Vec<_>>())
    }

    /// The player's standing, and every set-up and day.
    #[wasm_bindgen(unchecked_return_type = "[Internal.Standing, { setups: Internal.Table[] }]")]
    pub fn records(&self) -> JsValue {
        let records = self.with(keep::Keeper::records);
        to_js(&(Standing::of(&records), records.worth_showing()))
    }

    /// The highest title that has been earned under a game's rules.
    pub fn title(&self, game: &Game) -> u32 {
        let rules = game.session().board().rules.clone();
        self.with(|keeper| keeper.title(&rules))
    }

    /// Each date that has been played, with its medal.
    #[wasm_bindgen(unchecked_return_type = "[day: number, medal: number][]")]
    pub fn medals(&self) -> JsValue {
        let records = self.with(keep::Keeper::days);
        to_js(&records.days().iter().map(|best| (best.day, best.medal())).collect::<Vec<_>>())
    }

    /// A day's game and best, or today's, with the streak as it stands today.
    #[wasm_bindgen(unchecked_return_type = "Internal.Daily")]
    pub fn daily(&self, day: Option<u32>) -> JsValue {
        let (records, today) = (self.with(keep::Keeper::days), Browser.today());
        let day = day.unwrap_or(today);
        let best = records.daily_best(day);
        to_js(&Daily {
            day,
            setup: daily_setup(day).to_string(),
            best: best.map(|best| best.score),
            medal: best.map_or(0, DayBest::medal),
            replay: best.and_then(|best| best.replay.clone()),
            streak: records.streak(today),
            today,
            targets: daily_targets(day),
            is_on_time: best.is_some_and(DayBest::is_on_time),
        })
    }

    /// Records and saves, as JSON.
    #[wasm_bindgen(js_name = export)]
    pub fn export_file(&self) -> String {
        self.with(|keeper| keeper.export(Browser.now()))
    }

    /// Merges an export in, and says what storage had no room for.
    #[wasm_bindgen(js_name = import, unchecked_return_type = "Internal.Loss")]
    pub fn import_file(&self, file: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.with(|keeper| keeper.import(file))?))
    }
}
