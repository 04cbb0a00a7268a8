//! Rust values as plain JavaScript ones, and arguments checked on their way in.

use js_sys::{JSON, JsString, Reflect};
use miniserde::{Serialize, json};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use super::errors::misuse;
pub(super) use crate::stored::Object;

pub(super) fn to_js(value: &dyn Serialize) -> JsValue {
    JSON::parse(&json::to_string(value)).unwrap_throw()
}

pub(super) fn set(object: &JsValue, name: &str, value: &JsValue) {
    // Only a frozen object refuses, and these are all new.
    _ = Reflect::set(object, &name.into(), value);
}

/// A string argument. Taken as `&str`, a value of another type would corrupt the module's memory.
pub(super) fn text(argument: &JsString) -> Result<String, JsValue> {
    argument.as_string().ok_or_else(|| misuse("expected a string"))
}

/// A count. Taken as `u32`, NaN and infinity would be 0, and −1 would be huge.
pub(super) fn count(argument: f64, name: &str) -> Result<u32, JsValue> {
    let is_a_count = argument >= 0.0;
    is_a_count
        .then_some(argument as u32)
        .ok_or_else(|| misuse(&format!("{name} must be 0 or more")))
}
