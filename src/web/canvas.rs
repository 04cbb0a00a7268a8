//! Puts rectangles on a canvas.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::errors::misuse;
use super::plain;
use crate::play::Session;
use crate::render::{self, Color, Fill, Look, LookPrefs, Painter, Theme};

/// More colours than any theme has. It bounds the cache when themes are switched.
const MAX_CACHED_COLORS: usize = 1024;

thread_local! {
    /// Shared by all games, so that starting one allocates no canvas.
    static FLOOR: RefCell<Option<Layer>> = RefCell::default();
    static BRUSH: RefCell<Brush> = RefCell::default();
    pub(super) static LOOK_PREFS: Cell<LookPrefs> = Cell::default();
}

#[wasm_bindgen]
extern "C" {
    /// Whatever was passed as a context.
    type Unknown;

    #[wasm_bindgen(method, getter, catch, js_name = fillRect)]
    fn fill_rect(this: &Unknown) -> Result<JsValue, JsValue>;
}

/// The floor, kept between frames.
struct Layer {
    canvas: HtmlCanvasElement,
    context: Context,
    shows: Option<Floor>,
}

/// All that the floor depends on.
#[derive(PartialEq)]
struct Floor {
    revision: u64,
    theme: Theme,
    night: bool,
    pixels: u32,
}

#[derive(Default)]
struct Brush {
    fills: Vec<Fill>,
    /// Sorted. Making a JavaScript string costs more than filling a rectangle.
    styles: Vec<(Color, JsValue)>,
}

/// Puts a picture into a list of fills, for a canvas so many pixels wide.
type Picture<'a> = &'a dyn Fn(&mut Vec<Fill>, u32) -> Result<(), JsValue>;

pub(super) fn draw(context: &Context, session: &Session, look: Look) -> Result<(), JsValue> {
    let (pixels, board, prefs) = (width(context)?, session.board(), LOOK_PREFS.get());
    let style = &look.theme.style(prefs);
    let floor = Some(Floor {
        revision: board.grid.revision(),
        theme: look.theme,
        night: prefs.night,
        pixels,
    });
    FLOOR.with_borrow_mut(|layer| {
        let layer = match layer {
            Some(layer) => layer,
            None => layer.insert(Layer::new()?),
        };
        if layer.shows != floor {
            layer.canvas.set_width(pixels);
            layer.canvas.set_height(pixels);
            BRUSH.with_borrow_mut(|brush| {
                render::floor(
                    &mut Painter::new(&mut brush.fills, pixels, board.size()),
                    board,
                    style,
                );
                brush.paint(&layer.context);
            });
            layer.shows = floor;
        }
        context.draw_image_with_html_canvas_element(&layer.canvas, 0.0, 0.0)
    })?;
    BRUSH.with_borrow_mut(|brush| {
        render::frame(
            &mut Painter::new(&mut brush.fills, pixels, board.size()),
            session,
            look,
            style,
        );
        brush.paint(context);
    });
    Ok(())
}

pub(super) fn draw_picture(context: &Context, picture: Picture) -> Result<(), JsValue> {
    let pixels = width(context)?;
    BRUSH.with_borrow_mut(|brush| {
        picture(&mut brush.fills, pixels)?;
        brush.paint(context);
        Ok(())
    })
}

/// Has the floor drawn afresh, as it must be after the browser has dropped its canvases.
pub(super) fn forget_floor() {
    FLOOR.with_borrow_mut(|layer| layer.iter_mut().for_each(|layer| layer.shows = None));
}

/// Also checks the context. An exception from a call on anything else would pass through Rust
/// without releasing what it had borrowed, and the game could never be used again.
fn width(context: &Context) -> Result<u32, JsValue> {
    // Not `instanceof`, which would refuse an offscreen context or another frame's.
    let is_2d = context.unchecked_ref::<Unknown>().fill_rect().is_ok_and(|call| call.is_function());
    let canvas = is_2d.then(|| context.canvas()).flatten();
    Ok(canvas.ok_or_else(|| misuse("draw needs a canvas's 2D context"))?.width().max(1))
}

impl Layer {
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
        Ok(Self { canvas, context, shows: None })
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
