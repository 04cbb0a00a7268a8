//! The border with JavaScript: the exported classes, the canvas, entropy and the date.

mod canvas;
mod describe;
mod editor;
mod errors;
mod game;
mod internal;
mod keeper;
mod level;
mod look;
mod plain;
mod race;
mod records;
mod session;
mod state;
mod views;
mod vocabulary;

use wasm_bindgen::prelude::*;

use crate::play::Identity;
use crate::records::day_of;

/// A quarter of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The shapes of the plain objects, which wasm-bindgen copies into snake.d.ts.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = concat!(include_str!("game.d.ts"), "\n", include_str!("internal.d.ts"));

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn random() -> u32 {
    getrandom::u32().unwrap_or_else(|_| panic!("the platform has no entropy"))
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The date on the player's own calendar.
fn today() -> u32 {
    let now = js_sys::Date::now();
    let minutes_behind = js_sys::Date::new(&now.into()).get_timezone_offset();
    day_of((now - minutes_behind * 60_000.0) as u64)
}

fn new_identity() -> Identity {
    Identity { day: today(), ..Identity::new(now(), random()) }
}
