//! The solver, for the page.

use miniserde::Serialize;
use wasm_bindgen::prelude::*;

use super::errors::misuse;
use super::game::Game;
use super::plain::to_js;
use crate::level::{self, Level, Verdict};

#[derive(Serialize)]
struct Progress {
    /// `searching`, `solved`, `impossible` or `gave-up`.
    verdict: &'static str,
    states: u32,
    undo: u32,
    moves: Vec<&'static str>,
    /// The moves, as a level's `solution` key spells them.
    solution: String,
}

/// A search for the shortest win. Like `Internal`, it is for the page alone.
#[wasm_bindgen]
pub(super) struct Solver(level::Solver);

#[wasm_bindgen]
impl Solver {
    /// Begins from where a game stands. If it `mayUndo`, it takes steps back until there is a win.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, may_undo: bool) -> Result<Solver, JsValue> {
        let session = game.session();
        let live = session.live().ok_or_else(|| misuse("a watched replay is not solved"))?;
        let solver = level::Solver::new(&live.run);
        Ok(Self(if may_undo { solver.undoing() } else { solver }))
    }

    /// Searches on for so much work, and says how the search stands.
    #[wasm_bindgen(unchecked_return_type = "Internal.Search")]
    pub fn search(&mut self, work: u32) -> JsValue {
        let (verdict, undo, moves) = match self.0.search(work).cloned() {
            None => ("searching", 0, Vec::new()),
            Some(Verdict::Solved { undo, moves }) => ("solved", undo, moves),
            Some(Verdict::Impossible) => ("impossible", 0, Vec::new()),
            Some(Verdict::GaveUp) => ("gave-up", 0, Vec::new()),
        };
        let (states, solution) = (self.0.states(), Level::spell(&moves));
        let moves = moves.iter().map(|way| way.name()).collect();
        to_js(&Progress { verdict, states, undo, moves, solution })
    }
}
