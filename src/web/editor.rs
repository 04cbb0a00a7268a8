//! The editor that the page owns while a draft is open, and the pictures of drafts.

use js_sys::JsString;
use miniserde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::errors::misuse;
use super::internal::Internal;
use super::plain::{text, to_js};
use super::{canvas, look};
use crate::editor::{self, Brush, Mirror, Stroke, faults};
use crate::keep::StoredLevel;
use crate::level::{Draft, Level};
use crate::render;
use crate::rules::{Key, Look};
use crate::world::{Cell, Direction};

/// A draft that is open, with what can be undone. Like `Internal`, it is for the page alone.
#[wasm_bindgen]
pub(super) struct Editor {
    pub(super) model: editor::Editor,
    /// The draft as it was last read from storage or written to it, by `sync` in library.rs.
    pub(super) stored: StoredLevel,
}

#[wasm_bindgen]
impl Editor {
    /// The draft, and what can be done with it.
    #[wasm_bindgen(unchecked_return_type = "Internal.EditorStatus")]
    pub fn status(&self) -> JsValue {
        to_js(&Status {
            draft: Description::of(self.model.draft()),
            undo: self.model.can_undo(),
            redo: self.model.can_redo(),
            wrong_solution: self.model.had_wrong_solution(),
        })
    }

    /// Paints a stroke through `cells`, which are `[x, y, x, y, …]`. Until `commit`, each call
    /// replaces the stroke of the last, so a drag passes all of its cells each time.
    pub fn paint(&mut self, brush: &str, mirror: &str, cells: &[u8]) -> Result<(), JsValue> {
        let named = Brush::from_name(brush).zip(Mirror::from_name(mirror));
        let (brush, mirror) = named.ok_or_else(|| misuse("no such brush or mirror"))?;
        let points = cells.as_chunks().0.iter().map(|&[x, y]| Cell { x, y }).collect();
        self.model.paint(&Stroke { brush, mirror, points });
        Ok(())
    }

    /// Gives the map another size.
    pub fn resize(&mut self, width: u8, height: u8) {
        self.model.resize(width, height);
    }

    /// Turns gravity on or off.
    #[wasm_bindgen(js_name = switchGravity)]
    pub fn switch_gravity(&mut self) {
        self.model.switch_gravity();
    }

    /// Sets keys of the level's text as one edit. `words` are `[name, value, name, value, …]`.
    pub fn set(&mut self, words: Vec<String>) -> Result<(), JsValue> {
        let keys: Vec<_> =
            words.as_chunks().0.iter().map(|[key, word]| (&**key, &**word)).collect();
        Ok(self.model.set(&keys)?)
    }

    /// Takes a text or a link in place of the draft.
    pub fn replace(&mut self, text: &str) -> Result<(), JsValue> {
        Ok(self.model.replace(text)?)
    }

    /// Makes some moves the solution, if they are the shortest win so far.
    pub fn prove(&mut self, moves: Vec<String>) {
        let moves: Vec<_> = moves.iter().filter_map(|way| Direction::from_name(way)).collect();
        self.model.prove(&moves);
    }

    /// Ends the edit under way, so that the next is undone apart from it.
    pub fn commit(&mut self) {
        self.model.commit();
    }

    /// Drops the edit under way.
    pub fn cancel(&mut self) {
        self.model.cancel();
    }

    /// Takes back an edit.
    pub fn undo(&mut self) {
        self.model.undo();
    }

    /// Makes an edit again that was undone.
    pub fn redo(&mut self) {
        self.model.redo();
    }

    /// The texts that can be undone and redone, for `restore` after a reload.
    #[wasm_bindgen(unchecked_return_type = "[past: string[], future: string[]]")]
    pub fn history(&self) -> JsValue {
        to_js(&self.model.history())
    }

    /// Gives an editor that was just opened the `history` of an earlier one.
    pub fn restore(&mut self, past: Vec<String>, future: Vec<String>) {
        self.model.restore(&past, &future);
    }
}

#[derive(Serialize)]
struct Status {
    draft: Description,
    undo: bool,
    redo: bool,
    #[serde(rename = "wrongSolution")]
    wrong_solution: bool,
}

/// `Internal.Draft` in internal.d.ts explains the fields.
#[derive(Serialize)]
struct Description {
    text: String,
    name: String,
    hint: String,
    width: u8,
    height: u8,
    marks: String,
    values: Vec<Vec<String>>,
    fixed: Vec<&'static str>,
    facing: Option<&'static str>,
    gravity: bool,
    body: Vec<usize>,
    look: &'static str,
    par: usize,
    #[serde(rename = "hasGoal")]
    has_goal: bool,
    code: Option<String>,
    faults: Vec<Fault>,
}

#[derive(Serialize)]
struct Fault {
    kind: &'static str,
    cells: Vec<usize>,
    keys: Vec<&'static str>,
}

impl Description {
    fn of(draft: &Draft) -> Self {
        let (keys, Draft { map, label, .. }) = (draft.keys(), draft);
        let values = Key::ALL.iter().filter(|key| key.level_domain().is_some());
        let fixed = Draft::FIXED_BY_GRAVITY.iter().filter(|_| map.gravity);
        let faults = faults(draft).into_iter();
        Self {
            text: draft.to_string(),
            name: label.name.clone(),
            hint: label.hint.clone(),
            width: map.width,
            height: map.height,
            marks: letters(&map.marks),
            values: values.map(|&key| vec![key.name().into(), keys.word(key)]).collect(),
            facing: map.facing.map(Direction::name),
            fixed: fixed.map(|key| key.name()).collect(),
            gravity: map.gravity,
            body: map.body(),
            look: label.look.unwrap_or(map.implied_look()).name(),
            par: label.solution.len(),
            has_goal: keys.implied_seed(map).is_some(),
            code: draft.level().ok().map(|level| level.code()),
            faults: faults
                .map(|it| Fault { kind: it.kind.name(), cells: it.cells, keys: it.keys })
                .collect(),
        }
    }
}

/// Marks are ASCII, so each is one letter.
fn letters(marks: &[u8]) -> String {
    String::from_utf8_lossy(marks).into()
}

#[wasm_bindgen]
impl Internal {
    /// What a list shows of a draft's text.
    #[wasm_bindgen(js_name = describeDraft, unchecked_return_type = "Internal.Draft")]
    pub fn describe_draft(text: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&Description::of(&Draft::parse(text)?)))
    }

    /// The name of each brush, and the marks that it paints.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn brushes() -> JsValue {
        let named =
            Brush::all().into_iter().map(|brush| vec![brush.name(), letters(brush.marks())]);
        to_js(&named.collect::<Vec<Vec<String>>>())
    }

    /// The looks that a level can have.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn looks() -> JsValue {
        to_js(&Look::NAMES)
    }

    /// The replay of a level's solution.
    #[wasm_bindgen(js_name = solutionReplay)]
    pub fn solution_replay(level: &str) -> Result<String, JsValue> {
        Ok(Level::parse(level)?.solution_replay())
    }

    /// Draws a draft's map from the context's origin, with cells so many pixels wide. The wall
    /// that pads it to a square is drawn too, for the page to clip.
    #[wasm_bindgen(js_name = drawDraft)]
    pub fn draw_draft(
        context: &CanvasRenderingContext2d,
        draft: &JsString,
        theme_name: &JsString,
        cell: u32,
    ) -> Result<(), JsValue> {
        let draft = Draft::parse(&text(draft)?)?;
        let (left, top) = draft.map.corner();
        let rules = draft.unchecked_rules();
        let style = look::appearance(theme_name)?.style(&rules);
        canvas::draw_picture(context, &|fills, _| {
            render::plan(fills, cell * u32::from(rules.size), &rules, &style);
            let [left, top] = [left, top].map(|cells| -((cell * u32::from(cells)) as i32));
            fills.iter_mut().for_each(|fill| fill.rect = fill.rect.moved(left, top));
            Ok(())
        })
    }
}
