//! What the page's menus and cards ask about the daily puzzles.

use miniserde::Serialize;
use wasm_bindgen::prelude::*;

use super::Browser;
use super::internal::Internal;
use super::keeper::Keeper;
use super::plain::to_js;
use crate::control::Host;
use crate::keep;
use crate::level::pack::{self, FIRST_DAY};
use crate::records::PuzzleResult;

#[derive(Serialize)]
struct Puzzles {
    first: u32,
    today: u32,
    streak: u32,
    results: Vec<PuzzleResult>,
}

#[wasm_bindgen]
impl Keeper {
    /// The player's date, their streak of daily puzzles, and each day's result.
    #[wasm_bindgen(unchecked_return_type = "Internal.Puzzles")]
    pub fn puzzles(&self) -> JsValue {
        let (records, today) = (self.with(keep::Keeper::puzzles), Browser.today());
        let (streak, results) = (records.puzzle_streak(today), records.puzzles().to_vec());
        to_js(&Puzzles { first: FIRST_DAY, today, streak, results })
    }
}

#[wasm_bindgen]
impl Internal {
    /// The name of the pack's file that holds a day's puzzle.
    #[wasm_bindgen(js_name = puzzleMonth)]
    pub fn puzzle_month(day: u32) -> Result<String, JsValue> {
        Ok(pack::month_of(day)?)
    }

    /// The code of a day's puzzle, from the text of that file.
    #[wasm_bindgen(js_name = puzzleIn)]
    pub fn puzzle_in(month: &str, day: u32) -> Result<String, JsValue> {
        Ok(pack::puzzle_in(month, day)?.code())
    }
}
