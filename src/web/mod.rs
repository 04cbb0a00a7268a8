//! The border with JavaScript: the exported classes, the canvas, entropy and the date.

mod canvas;
mod controller;
mod daily_puzzle;
mod describe;
mod editor;
mod errors;
mod game;
mod internal;
mod keeper;
mod level;
mod library;
mod look;
mod plain;
mod race;
mod solver;
mod state;
mod views;
mod vocabulary;

use crate::control::Host;
use crate::records::day_of;

struct Browser;

impl Host for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> u32 {
        let now = js_sys::Date::now();
        let minutes_behind = js_sys::Date::new(&now.into()).get_timezone_offset();
        day_of((now - minutes_behind * 60_000.0) as u64)
    }

    fn random(&self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| panic!("the platform has no entropy"))
    }
}
