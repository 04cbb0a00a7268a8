//! Levels for JavaScript, and the solver for the page.

use std::cell::RefCell;

use js_sys::JsString;
use miniserde::Serialize;
use wasm_bindgen::prelude::*;

use super::errors::misuse;
use super::game::Game;
use super::internal::Internal;
use super::plain::{count, text, to_js};
use super::{new_identity, random};
use crate::level::{Level, Solver, Verdict};
use crate::play::Session;

thread_local! {
    /// One at a time, since each may take 150 MB.
    static SOLVER: RefCell<Option<Solver>> = const { RefCell::new(None) };
}

impl Game {
    pub(super) fn own_level(&self) -> Option<Level> {
        Level::in_rules(&self.session().board().rules)
    }
}

#[wasm_bindgen]
impl Game {
    /// A new game on a level, from its text, its link or the code of that link. A bad level throws
    /// an `Error` whose `code` starts with `level.`, and which has a `line` if there is one.
    #[wasm_bindgen(js_name = fromLevel)]
    pub fn from_level(level: &JsString) -> Result<Game, JsValue> {
        let setup = Level::parse(&text(level)?)?.setup();
        Ok(Self::of(Session::start(setup, random(), new_identity())))
    }

    /// The level as text, or nothing if the game is not on one.
    pub fn level(&self) -> Option<String> {
        self.own_level().map(|level| level.to_string())
    }

    /// The level as text to put after `#level=`, or nothing if the game is not on one.
    #[wasm_bindgen(js_name = levelCode)]
    pub fn level_code(&self) -> Option<String> {
        self.own_level().map(|level| level.code())
    }
}

#[derive(Serialize)]
struct Description {
    name: String,
    hint: String,
    nudge: String,
    par: Option<usize>,
    /// The most steps that earn two stars, and three.
    #[serde(rename = "starSteps")]
    star_steps: Option<[u32; 2]>,
    /// The text that names its records.
    rules: String,
}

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

#[wasm_bindgen]
impl Internal {
    /// What is written about a game's level, or `null` if it is not on one.
    #[wasm_bindgen(js_name = describeLevel, unchecked_return_type = "Internal.Level | null")]
    pub fn describe_level(game: &Game) -> JsValue {
        to_js(&game.own_level().map(|level| Description {
            name: level.name().into(),
            hint: level.hint().into(),
            nudge: level.nudge().into(),
            par: level.solution().map(<[_]>::len),
            star_steps: level.star_steps(),
            rules: level.setup().rules.to_string(),
        }))
    }

    /// Begins a search from where a game stands, in place of any other. If it `mayUndo`, it takes
    /// steps back until there is a win.
    #[wasm_bindgen(js_name = startSolving)]
    pub fn start_solving(game: &Game, may_undo: bool) -> Result<(), JsValue> {
        let live = game.session().live().ok_or_else(|| misuse("a watched replay is not solved"))?;
        let solver = Solver::new(&live.run);
        SOLVER.set(Some(if may_undo { solver.undoing() } else { solver }));
        Ok(())
    }

    /// Searches on for so much work, and says how the search stands. A verdict ends it.
    #[wasm_bindgen(unchecked_return_type = "Internal.Search")]
    pub fn solve(work: f64) -> Result<JsValue, JsValue> {
        let work = count(work, "work")?;
        let mut solver = SOLVER.take().ok_or_else(|| misuse("no search is under way"))?;
        let (verdict, undo, moves) = match solver.search(work).cloned() {
            None => ("searching", 0, Vec::new()),
            Some(Verdict::Solved { undo, moves }) => ("solved", undo, moves),
            Some(Verdict::Impossible) => ("impossible", 0, Vec::new()),
            Some(Verdict::GaveUp) => ("gave-up", 0, Vec::new()),
        };
        let (states, solution) = (solver.states(), Level::spell(&moves));
        SOLVER.set((verdict == "searching").then_some(solver));
        let moves = moves.iter().map(|way| way.name()).collect();
        Ok(to_js(&Progress { verdict, states, undo, moves, solution }))
    }
}
