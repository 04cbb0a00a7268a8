//! Puts rectangles on a canvas.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::errors::misuse;
use super::plain;
use crate::play::Session;
use crate::render::{self, Appearance, Color, Fill, Painter};
use crate::rules::{Look, Preset};
use crate::world::{Board, Ground};

/// More colours than any theme has. It bounds the cache when themes are switched.
const MAX_CACHED_COLORS: usize = 1024;

#[wasm_bindgen]
extern "C" {
    /// Whatever was passed as a context.
    type Unknown;

    #[wasm_bindgen(method, getter, catch, js_name = fillRect)]
    fn fill_rect(this: &Unknown) -> Result<JsValue, JsValue>;
}

/// Draws one game, and keeps what can be used again in the next frame.
#[derive(Default)]
pub(super) struct Renderer {
    pub appearance: Appearance,
    floor: Option<Floor>,
    brush: Brush,
}

/// A canvas with the floor on it.
struct Floor {
    canvas: HtmlCanvasElement,
    context: Context,
    setting: Option<Setting>,
    /// The revision of the ground that it shows, and that ground, cell by cell.
    revision: u64,
    ground: Vec<Ground>,
}

/// What a floor depends on besides the appearance and the ground.
#[derive(PartialEq)]
struct Setting {
    pixels: u32,
    size: u8,
    preset: Preset,
    look: Look,
    gravity: bool,
}

#[derive(Default)]
struct Brush {
    fills: Vec<Fill>,
    /// Sorted. Making a JavaScript string costs more than filling a rectangle.
    styles: Vec<(Color, JsValue)>,
}

/// Puts a picture into a list of fills, for a canvas so many pixels wide.
type Picture<'a> = &'a dyn Fn(&mut Vec<Fill>, u32) -> Result<(), JsValue>;

impl Renderer {
    /// It draws the floor afresh, as it must after the browser has dropped its canvases.
    pub(super) fn new(appearance: Appearance) -> Self {
        Self { appearance, ..Self::default() }
    }

    pub(super) fn draw(&mut self, context: &Context, session: &Session) -> Result<(), JsValue> {
        let (pixels, board) = (width(context)?, session.board());
        let floor = match &mut self.floor {
            Some(floor) => floor,
            None => self.floor.insert(Floor::new()?),
        };
        floor.show(board, pixels, &self.appearance, &mut self.brush);
        context.draw_image_with_html_canvas_element(&floor.canvas, 0.0, 0.0)?;
        let painter = &mut Painter::new(&mut self.brush.fills, pixels, board.size());
        render::frame(painter, session, &self.appearance);
        self.brush.paint(context);
        Ok(())
    }
}

pub(super) fn draw_picture(context: &Context, picture: Picture) -> Result<(), JsValue> {
    let mut brush = Brush::default();
    picture(&mut brush.fills, width(context)?)?;
    brush.paint(context);
    Ok(())
}

/// Also checks the context. An exception from a call on anything else would pass through Rust
/// without releasing what it had borrowed, and the game could never be used again.
fn width(context: &Context) -> Result<u32, JsValue> {
    // Not `instanceof`, which would refuse an offscreen context or another frame's.
    let is_2d = context.unchecked_ref::<Unknown>().fill_rect().is_ok_and(|call| call.is_function());
    let canvas = is_2d.then(|| context.canvas()).flatten();
    Ok(canvas.ok_or_else(|| misuse("draw needs a canvas's 2D context"))?.width().max(1))
}

impl Floor {
    fn new() -> Result<Self, JsValue> {
        let no_canvas = || misuse("draw needs a browser");
        let document =
            web_sys::window().and_then(|window| window.document()).ok_or_else(no_canvas)?;
        let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
        // An opaque layer is copied, where any other would be blended pixel by pixel.
        let options = js_sys::Object::new();
        plain::set(&options, "alpha", &JsValue::FALSE);
        let context = canvas
            .get_context_with_context_options("2d", &options)?
            .ok_or_else(no_canvas)?
            .unchecked_into();
        Ok(Self { canvas, context, setting: None, revision: 0, ground: Vec::new() })
    }

    fn show(&mut self, board: &Board, pixels: u32, appearance: &Appearance, brush: &mut Brush) {
        let rules = &board.rules;
        let (size, preset, gravity) = (rules.size, rules.preset, rules.gravity);
        let setting = Some(Setting { pixels, size, preset, look: rules.look(), gravity });
        if self.setting == setting && self.revision == board.grid.revision() {
            return;
        }
        let (painter, style) =
            (&mut Painter::new(&mut brush.fills, pixels, size), &appearance.style(rules));
        if self.setting == setting {
            render::update_floor(painter, &self.ground, board, style);
        } else {
            self.canvas.set_width(pixels);
            self.canvas.set_height(pixels);
            render::floor(painter, board, style);
        }
        brush.paint(&self.context);
        (self.setting, self.revision) = (setting, board.grid.revision());
        self.ground = board.grid.cells().map(|cell| board.grid.ground(cell)).collect();
    }
}

impl Drop for Floor {
    /// Safari limits the memory of all canvases, and counts those that await collection.
    fn drop(&mut self) {
        self.canvas.set_width(0);
    }
}

impl Brush {
    fn paint(&mut self, context: &Context) {
        if self.styles.len() > MAX_CACHED_COLORS {
            self.styles.clear();
        }
        let mut current = None;
        for &Fill { rect, color } in &self.fills {
            if current.replace(color) != Some(color) {
                let cached = self.styles.binary_search_by_key(&color, |(color, _)| *color);
                let index = cached.unwrap_or_else(|gap| {
                    self.styles.insert(gap, (color, format!("#{:08x}", color.0).into()));
                    gap
                });
                #[expect(deprecated, reason = "its successor decodes a Rust string on every call")]
                context.set_fill_style(&self.styles[index].1);
            }
            let (width, height) = (rect.right - rect.left, rect.bottom - rect.top);
            context.fill_rect(rect.left.into(), rect.top.into(), width.into(), height.into());
        }
    }
}
