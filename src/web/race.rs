//! Challenges and splits, for the page.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::internal::Internal;
use super::keeper::with_keeper;
use super::plain::to_js;
use crate::play::Session;
use crate::replay::Record;

#[wasm_bindgen]
impl Internal {
    /// Makes a loaded replay a challenge, which waits to be raced or watched.
    pub fn invite(replay: &mut Game) -> Result<(), JsValue> {
        Ok(replay.session_mut().invite()?)
    }

    /// The run after a link's `against=`, to load like any replay, if it has one.
    pub fn against(link: &str) -> Result<Option<Game>, JsValue> {
        Ok(Record::answered_in(link)?.map(Session::watching).map(Game::of))
    }

    /// Plays one loaded replay beside another, if they are of the same game. Says whether they are.
    pub fn pair(replay: &mut Game, other: &Game) -> Result<bool, JsValue> {
        Ok(replay.session_mut().pair(other.session())?)
    }

    /// The run that a game is up against.
    #[wasm_bindgen(js_name = ghostReplay)]
    pub fn ghost_replay(game: &Game) -> Option<String> {
        game.session().ghost_replay()
    }

    /// The best run under a game's rules, if its replay is kept.
    #[wasm_bindgen(js_name = bestReplay)]
    pub fn best_replay(game: &Game) -> Option<String> {
        with_keeper(|keeper| keeper.best_replay(&game.session().board().rules))
    }

    /// When a stored run reached its round numbers of apples. A damaged one has no splits.
    #[wasm_bindgen(unchecked_return_type = "Internal.Split[]")]
    pub fn splits(replay: &str) -> JsValue {
        to_js(&Record::from_text(replay).map(Record::splits).unwrap_or_default())
    }

    /// Milliseconds on the game's clock, cheap enough for every frame.
    pub fn time(game: &Game) -> f64 {
        game.session().board().time_ms() as f64
    }
}
