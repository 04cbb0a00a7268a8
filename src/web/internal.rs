//! The one export that is the page's alone. Each file of this folder adds its own calls to it.

use wasm_bindgen::prelude::*;

/// What only the game's own page needs. It is promised to nobody, and any release may change it.
/// @internal
#[wasm_bindgen]
pub(super) struct Internal;
