//! Levels for JavaScript.

use js_sys::JsString;
use miniserde::Serialize;
use wasm_bindgen::prelude::*;

use super::Browser;
use super::game::Game;
use super::internal::Internal;
use super::plain::{text, to_js};
use crate::control::Host;
use crate::level::Level;
use crate::play::Session;

#[wasm_bindgen]
impl Game {
    /// A new game on a level, from its text, its link or the code of that link. A bad level throws
    /// an `Error` whose `code` starts with `level.`, and which has a `line` if there is one.
    #[wasm_bindgen(js_name = fromLevel)]
    pub fn from_level(level: &JsString) -> Result<Game, JsValue> {
        let setup = Level::parse(&text(level)?)?.setup();
        Ok(Self::of(Session::start(setup, Browser.random(), Browser.new_identity())))
    }

    /// The level as text, or nothing if the game is not on one.
    pub fn level(&self) -> Option<String> {
        self.session().level().map(|level| level.to_string())
    }

    /// The level as text to put after `#level=`, or nothing if the game is not on one.
    #[wasm_bindgen(js_name = levelCode)]
    pub fn level_code(&self) -> Option<String> {
        self.session().level().map(|level| level.code())
    }
}

#[derive(Serialize)]
struct Description {
    name: String,
    hint: String,
    nudge: String,
    par: Option<usize>,
    /// The most steps that earn two stars, and three.
    #[serde(rename = "starSteps")]
    star_steps: Option<[u32; 2]>,
    /// The text that names its records.
    rules: String,
}

#[wasm_bindgen]
impl Internal {
    /// What is written about a game's level, or `null` if it is not on one.
    #[wasm_bindgen(js_name = describeLevel, unchecked_return_type = "Internal.Level | null")]
    pub fn describe_level(game: &Game) -> JsValue {
        to_js(&game.session().level().map(|level| Description {
            name: level.name().into(),
            hint: level.hint().into(),
            nudge: level.nudge().into(),
            par: level.solution().map(<[_]>::len),
            star_steps: level.star_steps(),
            rules: level.setup().rules.to_string(),
        }))
    }
}
