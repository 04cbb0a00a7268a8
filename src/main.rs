//! The wasm module: the library's exports, with their types, an allocator and a panic hook.

use snake as _;

/// A quarter of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The shapes of the plain objects, which wasm-bindgen copies into snake.d.ts.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = concat!(include_str!("web/game.d.ts"), "\n", include_str!("web/internal.d.ts"));

fn main() {
    console_error_panic_hook::set_once();
}
