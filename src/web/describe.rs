//! What the page's menus ask about things other than the game in play.

use js_sys::JsString;
use miniserde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use super::errors::misuse;
use super::plain::{text, to_js};
use crate::render::{self, Appearance};
use crate::rules::{Key, Mode, Setup};

/// Checks rules as text, and gives their shortest form and the value of every key.
#[wasm_bindgen(js_name = describeRules, unchecked_return_type = "RulesDescription")]
pub fn describe_rules(rules: &JsString) -> Result<JsValue, JsValue> {
    #[derive(Serialize)]
    struct Description {
        setup: String,
        rules: String,
        seed: Option<u32>,
        values: Vec<Vec<String>>,
        /// Whether the text gave any key, and is not just words.
        named: bool,
    }

    let rules = text(rules)?;
    let setup = Setup::parse(&rules)?;
    let values = Key::ALL.iter().map(|&key| vec![key.name().into(), setup.rules.word(key)]);
    Ok(to_js(&Description {
        setup: setup.to_string(),
        rules: setup.rules.to_string(),
        seed: setup.seed,
        values: values.collect(),
        named: Setup::is_named_in(&rules),
    }))
}

/// Draws a mode's picture over the whole of a square canvas.
#[wasm_bindgen(js_name = drawMode)]
pub fn draw_mode(
    context: &CanvasRenderingContext2d,
    mode: &JsString,
    theme: &JsString,
) -> Result<(), JsValue> {
    let appearance = Appearance::parse(&text(theme)?);
    let mode = Mode::from_name(&text(mode)?).filter(|_| appearance.theme.is_some());
    let mode = mode.ok_or_else(|| misuse("no such mode or theme"))?;
    canvas::draw_picture(context, &|fills, pixels| {
        render::mode_icon(fills, pixels, mode, &appearance.menu_style());
        Ok(())
    })
}
