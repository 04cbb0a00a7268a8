//! Ghosts, splits and the clock, for the page.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::internal::Internal;
use super::plain::to_js;
use crate::replay::Record;

#[wasm_bindgen]
impl Internal {
    /// The run that a game is up against.
    #[wasm_bindgen(js_name = ghostReplay)]
    pub fn ghost_replay(game: &Game) -> Option<String> {
        game.session().ghost_replay()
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
