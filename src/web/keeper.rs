//! The page's keeper, over the storage that the page hands it.

use std::cell::RefCell;

use miniserde::Serialize;
use wasm_bindgen::prelude::*;

use super::errors::misuse;
use super::game::Game;
use super::internal::Internal;
use super::plain::to_js;
use super::records::Daily;
use super::{now, today};
use crate::keep::{Keeper, ReleasedLevel, Store};
use crate::records::{PuzzleResult, Standing};
use crate::stored;

thread_local! {
    static KEEPER: RefCell<Option<Keeper>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// None of its methods may throw.
    #[wasm_bindgen(typescript_type = "object")]
    pub type PageStore;
    #[wasm_bindgen(method, js_name = read)]
    fn get(this: &PageStore, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = write)]
    fn set(this: &PageStore, key: &str, text: &str) -> bool;
    #[wasm_bindgen(method, js_name = remove)]
    fn delete(this: &PageStore, key: &str);
    #[wasm_bindgen(method, js_name = keys)]
    fn list(this: &PageStore, prefix: &str) -> Vec<String>;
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

pub(super) fn with_keeper<T>(ask: impl FnOnce(&mut Keeper) -> T) -> T {
    KEEPER.with_borrow_mut(|keeper| ask(keeper.as_mut().expect("the page opens the keeper first")))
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
    eaten: bool,
    visit: bool,
}

#[derive(Serialize)]
struct Puzzles {
    today: u32,
    streak: u32,
    results: Vec<PuzzleResult>,
}

#[wasm_bindgen]
impl Internal {
    /// Comes before any other call about what is kept.
    #[wasm_bindgen(js_name = openKeeper)]
    pub fn open_keeper(store: PageStore) {
        KEEPER.set(Some(Keeper::open(Box::new(store))));
    }

    /// Saves a game, or enters it if it is over, and gives the verdict.
    #[wasm_bindgen(unchecked_return_type = "Internal.Verdict")]
    pub fn keep(game: &mut Game) -> JsValue {
        let identity = &mut game.session_mut().identity;
        if identity.moves == 0 {
            identity.day = today();
        }
        with_keeper(|keeper| keeper.keep(game.session_mut(), now())).name().into()
    }

    /// Ends a game as it stands, and gives the verdict.
    #[wasm_bindgen(js_name = giveUp, unchecked_return_type = "Internal.Verdict")]
    pub fn give_up(game: &mut Game) -> JsValue {
        with_keeper(|keeper| keeper.end(game.session_mut(), now())).name().into()
    }

    /// The verdict on a game, with nothing written.
    #[wasm_bindgen(unchecked_return_type = "Internal.Verdict")]
    pub fn check(game: &Game) -> JsValue {
        with_keeper(|keeper| keeper.check(game.session())).name().into()
    }

    /// The score that a game has to beat, and the finish if one was reached.
    #[wasm_bindgen(unchecked_return_type = "Mark")]
    pub fn best(game: &Game) -> JsValue {
        to_js(&with_keeper(|keeper| keeper.best(game.session())))
    }

    /// The most stars earned on a game's level, or on those of released.json that are listed.
    #[wasm_bindgen(unchecked_return_type = "{ count: number, helped: boolean }")]
    pub fn stars(game: &Game, released: &str) -> Result<JsValue, JsValue> {
        let released: Vec<ReleasedLevel> = stored::parse(released)?;
        let level = game.own_level().ok_or_else(|| misuse("only a level has stars"))?;
        Ok(to_js(&with_keeper(|keeper| keeper.stars(&level, &released))))
    }

    /// The player's date, their streak of daily puzzles, and each day's result.
    #[wasm_bindgen(unchecked_return_type = "Internal.Puzzles")]
    pub fn puzzles() -> JsValue {
        let records = with_keeper(Keeper::puzzles);
        let (today, results) = (today(), records.puzzles().to_vec());
        to_js(&Puzzles { today, streak: records.puzzle_streak(today), results })
    }

    /// The unfinished games, the one last played first.
    #[wasm_bindgen(unchecked_return_type = "Internal.Save[]")]
    pub fn saves() -> JsValue {
        let saves = with_keeper(|keeper| keeper.saves(now()));
        let listed = saves.iter().map(|save| Listed {
            key: save.key(),
            setup: save.setup().to_string(),
            score: save.score(),
            steps: save.record().steps,
            saved_at: save.saved_at(),
            eaten: save.has_scored(),
            visit: save.is_visit(),
        });
        to_js(&listed.collect::<Vec<_>>())
    }

    /// The latest copy of a saved game, unless it has ended.
    pub fn resume(key: &str) -> Option<Game> {
        with_keeper(|keeper| keeper.resume(key)).map(Game::of)
    }

    /// The player's standing, and every set-up and day.
    #[wasm_bindgen(unchecked_return_type = "[Internal.Standing, { setups: Internal.Table[] }]")]
    pub fn records() -> JsValue {
        let records = with_keeper(Keeper::records);
        to_js(&(Standing::of(&records), records.worth_showing()))
    }

    /// The highest title that has been earned under a game's rules.
    pub fn title(game: &Game) -> u32 {
        with_keeper(|keeper| keeper.title(&game.session().board().rules))
    }

    /// Each date that has been played, with its medal.
    #[wasm_bindgen(unchecked_return_type = "[day: number, medal: number][]")]
    pub fn medals() -> JsValue {
        let records = with_keeper(Keeper::days);
        to_js(&records.days().iter().map(|best| (best.day, best.medal())).collect::<Vec<_>>())
    }

    /// A day's game, best and streak. Today's, unless a day is given.
    #[wasm_bindgen(unchecked_return_type = "Daily")]
    pub fn daily(day: Option<u32>) -> JsValue {
        to_js(&Daily::of(&with_keeper(Keeper::days), day))
    }

    /// Records and saves, as JSON.
    #[wasm_bindgen(js_name = exportFile)]
    pub fn export_file() -> String {
        with_keeper(|keeper| keeper.export(now()))
    }

    /// Merges an export in, and says what storage had no room for.
    #[wasm_bindgen(js_name = importFile, unchecked_return_type = "Internal.Loss")]
    pub fn import_file(file: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&with_keeper(|keeper| keeper.import(file))?))
    }

    /// What the player has yet to be told about storage.
    pub fn troubles() -> Vec<String> {
        with_keeper(Keeper::take_troubles).iter().map(|trouble| trouble.name().into()).collect()
    }
}
