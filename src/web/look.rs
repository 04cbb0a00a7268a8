//! The pictures that the page's menus show. Each call is told the whole appearance, in the words
//! that `Appearance::parse` reads.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use super::errors::misuse;
use super::game::Game;
use super::internal::Internal;
use super::plain::{text, to_js};
use crate::render::{self, Appearance, Outfit, Theme};
use crate::world::Direction;

/// Reads words of which one must be a theme.
pub(super) fn appearance(words: &JsString) -> Result<Appearance, JsValue> {
    let appearance = Appearance::parse(&text(words)?);
    appearance.theme.map(|_| appearance).ok_or_else(|| misuse("no such theme"))
}

#[wasm_bindgen]
impl Internal {
    /// The names of the themes.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn themes() -> JsValue {
        to_js(&Theme::NAMES)
    }

    /// The names of the outfits that are only a colour.
    #[wasm_bindgen(js_name = snakeColours, unchecked_return_type = "string[]")]
    pub fn snake_colours() -> JsValue {
        to_js(&&Outfit::NAMES[..Outfit::COLOURS])
    }

    /// The names of the outfits that are more than a colour, less those of the rivals.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn costumes() -> JsValue {
        to_js(&&Outfit::NAMES[Outfit::COLOURS..Outfit::RIVALS[0] as usize])
    }

    /// The name of the look that a game has.
    #[wasm_bindgen(js_name = lookOf)]
    pub fn look_of(game: &Game) -> String {
        game.session().board().rules.look().name().into()
    }

    /// Draws a game as it stands, in the middle of a canvas of any shape.
    #[wasm_bindgen(js_name = drawScene)]
    pub fn draw_scene(
        context: &CanvasRenderingContext2d,
        words: &JsString,
        game: &Game,
    ) -> Result<(), JsValue> {
        let session = game.session();
        let style = appearance(words)?.style(&session.board().rules);
        canvas::draw_picture(context, &|fills, width| {
            let height = context.canvas().map_or(width, |canvas| canvas.height());
            render::scene(fills, [width as i32, height as i32], session.board(), &style);
            Ok(())
        })
    }

    /// Draws a world's map over a square canvas. `trail` is directions' names, with spaces between.
    #[wasm_bindgen(js_name = drawWorldMap)]
    pub fn draw_world_map(
        context: &CanvasRenderingContext2d,
        words: &JsString,
        game: &Game,
        trail: &JsString,
        travelled: usize,
    ) -> Result<(), JsValue> {
        let session = game.session();
        let style = appearance(words)?.style(&session.board().rules);
        let trail: Vec<_> =
            text(trail)?.split_ascii_whitespace().filter_map(Direction::from_name).collect();
        canvas::draw_picture(context, &|fills, pixels| {
            render::world_map(fills, pixels, session.board(), &trail, travelled, &style);
            Ok(())
        })
    }

    /// Draws a player's snake over a square canvas.
    #[wasm_bindgen(js_name = drawSnake)]
    pub fn draw_snake(
        context: &CanvasRenderingContext2d,
        words: &JsString,
        player: usize,
    ) -> Result<(), JsValue> {
        let style = appearance(words)?.menu_style();
        canvas::draw_picture(context, &|fills, pixels| {
            render::portrait(fills, pixels, player, &style).ok_or_else(|| misuse("no such player"))
        })
    }

    /// Draws one thing over a square canvas.
    #[wasm_bindgen(js_name = drawPiece)]
    pub fn draw_piece(
        context: &CanvasRenderingContext2d,
        words: &JsString,
        name: &JsString,
    ) -> Result<(), JsValue> {
        let (style, name) = (appearance(words)?.menu_style(), text(name)?);
        canvas::draw_picture(context, &|fills, pixels| {
            render::specimen(fills, pixels, &name, &style).ok_or_else(|| misuse("no such piece"))
        })
    }
}
