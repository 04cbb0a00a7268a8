//! The page's say in how games look, and the pictures that its menus show.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use super::errors::misuse;
use super::internal::Internal;
use super::plain::{text, to_js};
use crate::render::{self, Hue, LookPrefs, Theme};

pub(super) fn theme(name: &JsString) -> Result<Theme, JsValue> {
    Theme::from_name(&text(name)?).ok_or_else(|| misuse("no such theme"))
}

#[wasm_bindgen]
impl Internal {
    /// Sets night or day, and the first snake's colour, for all that is drawn from now on. A
    /// colour that is not listed leaves each theme its own.
    #[wasm_bindgen(js_name = setLookPrefs)]
    pub fn set_look_prefs(night: bool, colour: &JsString) -> Result<(), JsValue> {
        canvas::LOOK_PREFS.set(LookPrefs { night, hue: Hue::from_name(&text(colour)?) });
        Ok(())
    }

    /// The names of the themes.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn themes() -> JsValue {
        to_js(&Theme::NAMES)
    }

    /// The names of the colours that a player can choose.
    #[wasm_bindgen(js_name = snakeColours, unchecked_return_type = "string[]")]
    pub fn snake_colours() -> JsValue {
        to_js(&Hue::NAMES)
    }

    /// Draws a seat's snake over a square canvas, as it is or as it would be in another colour.
    #[wasm_bindgen(js_name = drawSnake)]
    pub fn draw_snake(
        context: &CanvasRenderingContext2d,
        theme_name: &JsString,
        seat: usize,
        colour: Option<JsString>,
    ) -> Result<(), JsValue> {
        let mut prefs = canvas::LOOK_PREFS.get();
        if let Some(colour) = colour {
            prefs.hue = Hue::from_name(&text(&colour)?);
        }
        let style = theme(theme_name)?.style(prefs);
        canvas::draw_picture(context, &|fills, pixels| {
            render::portrait(fills, pixels, seat, &style).ok_or_else(|| misuse("no such seat"))
        })
    }

    /// Draws one thing over a square canvas.
    #[wasm_bindgen(js_name = drawPiece)]
    pub fn draw_piece(
        context: &CanvasRenderingContext2d,
        theme_name: &JsString,
        name: &JsString,
    ) -> Result<(), JsValue> {
        let (style, name) = (theme(theme_name)?.style(canvas::LOOK_PREFS.get()), text(name)?);
        canvas::draw_picture(context, &|fills, pixels| {
            render::specimen(fills, pixels, &name, &style).ok_or_else(|| misuse("no such piece"))
        })
    }
}
