//! The editor and My levels, for the page.

use std::cell::{LazyCell, RefCell};

use js_sys::JsString;
use miniserde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::errors::misuse;
use super::game::Game;
use super::internal::Internal;
use super::keeper::with_keeper;
use super::plain::{text, to_js};
use super::{canvas, look, now, random};
use crate::editor::{Brush, Editor, Mirror, Stroke, mistakes, moves_of};
use crate::keep::{Stamp, StoredLevel};
use crate::level::{Draft, Level};
use crate::render;
use crate::rules::Key;
use crate::world::{Cell, Direction};

thread_local! {
    /// The draft that is open, and what storage had of it when last asked.
    static OPEN: RefCell<Option<(Editor, StoredLevel)>> = const { RefCell::new(None) };
    static VISIT: LazyCell<u32> = const { LazyCell::new(random) };
}

fn stamp() -> Stamp {
    Stamp { by: VISIT.with(|visit| **visit), at: now() }
}

/// Changes the open draft, and stores it.
fn edit<T>(change: impl FnOnce(&mut Editor) -> T) -> T {
    let (mut editor, sheet) = take_open();
    let result = change(&mut editor);
    store(editor, sheet);
    result
}

fn take_open() -> (Editor, StoredLevel) {
    OPEN.take().expect("the page opens a draft first")
}

fn store(editor: Editor, mut sheet: StoredLevel) {
    let text = editor.draft().to_string();
    if text != sheet.text {
        sheet = with_keeper(|keeper| keeper.revise(sheet, text, stamp()));
    }
    OPEN.set(Some((editor, sheet)));
}

#[derive(Serialize)]
struct Description {
    text: String,
    name: String,
    hint: String,
    width: u8,
    height: u8,
    marks: String,
    /// Each key that a level can have, and its value.
    values: Vec<Vec<String>>,
    facing: Option<&'static str>,
    par: usize,
    /// Whether it can be finished, and is no arena.
    aim: bool,
    /// That of its link, if it makes a game.
    code: Option<String>,
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    kind: &'static str,
    cells: Vec<usize>,
}

#[derive(Serialize)]
struct Desk {
    draft: Description,
    undo: bool,
    redo: bool,
    stored: bool,
}

impl Description {
    fn of(draft: &Draft) -> Self {
        let (keys, Draft { map, label, .. }) = (draft.keys(), draft);
        let values = Key::ALL.iter().filter(|key| key.level_domain().is_some());
        let mistakes = mistakes(draft).into_iter();
        Self {
            text: draft.to_string(),
            name: label.name.clone(),
            hint: label.hint.clone(),
            width: map.width,
            height: map.height,
            marks: letters(&map.marks),
            values: values.map(|&key| vec![key.name().into(), keys.word(key)]).collect(),
            facing: map.facing.map(Direction::name),
            par: label.solution.len(),
            aim: keys.implied_seed(map).is_some(),
            code: draft.level().ok().map(|level| level.code()),
            mistakes: mistakes
                .map(|it| Mistake { kind: it.kind.name(), cells: it.cells })
                .collect(),
        }
    }
}

fn letters(marks: &[u8]) -> String {
    String::from_utf8_lossy(marks).into()
}

#[wasm_bindgen]
impl Internal {
    /// The player's levels, in no order.
    #[wasm_bindgen(unchecked_return_type = "Internal.StoredLevel[]")]
    pub fn levels() -> JsValue {
        to_js(&with_keeper(|keeper| keeper.levels(now())))
    }

    /// Keeps the level of a game that came by a link.
    pub fn receive(game: &Game) {
        if let Some(level) = game.own_level() {
            with_keeper(|keeper| keeper.receive(&level, stamp()));
        }
    }

    /// Deletes one of the player's levels, or brings it back.
    #[wasm_bindgen(js_name = setDeleted)]
    pub fn set_deleted(id: &str, deleted: bool) {
        with_keeper(|keeper| keeper.set_deleted(id, deleted, stamp()));
    }

    /// Makes a draft from a text or a link, and gives its id.
    #[wasm_bindgen(js_name = addDraft)]
    pub fn add_draft(text: &str) -> Result<String, JsValue> {
        let draft = Editor::new(Draft::parse(text)?);
        Ok(with_keeper(|keeper| keeper.add_draft(draft.draft(), stamp())).id)
    }

    /// The level or the maze of a game, as the text of a draft.
    #[wasm_bindgen(js_name = boardText)]
    pub fn board_text(game: &Game) -> String {
        Draft::of(&game.session().board().rules).to_string()
    }

    /// Opens a draft as storage has it, and says whether it is there. If it was open already, its
    /// edits can still be undone, and so can what another tab has done.
    #[wasm_bindgen(js_name = openDraft)]
    pub fn open_draft(id: &str) -> Result<bool, JsValue> {
        let Some(sheet) = with_keeper(|keeper| keeper.level(id)) else { return Ok(false) };
        let editor = match OPEN.take() {
            Some((mut editor, known)) if known.id == id => {
                if known.text != sheet.text {
                    editor.settle();
                    editor.replace(&sheet.text)?;
                    editor.settle();
                }
                editor
            }
            _ => Editor::new(Draft::parse(&sheet.text)?),
        };
        OPEN.set(Some((editor, sheet)));
        Ok(true)
    }

    /// The open draft, whether it has edits to undo and to redo, and whether storage has it.
    #[wasm_bindgen(unchecked_return_type = "Internal.Desk")]
    pub fn desk() -> JsValue {
        let (editor, sheet) = take_open();
        let desk = Desk {
            draft: Description::of(editor.draft()),
            undo: editor.can_undo(),
            redo: editor.can_redo(),
            stored: with_keeper(|keeper| keeper.has_stored(&sheet)),
        };
        OPEN.set(Some((editor, sheet)));
        to_js(&desk)
    }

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

    /// Shows a stroke through some cells, given as column and row in turn, until it is settled.
    pub fn paint(brush: &str, mirror: &str, cells: &[u8]) -> Result<(), JsValue> {
        let named = Brush::from_name(brush).zip(Mirror::from_name(mirror));
        let (brush, mirror) = named.ok_or_else(|| misuse("no such brush or mirror"))?;
        let points = cells.as_chunks().0.iter().map(|&[x, y]| Cell { x, y }).collect();
        edit(|editor| editor.paint(&Stroke { brush, mirror, points }));
        Ok(())
    }

    /// Ends the edit under way, so that the next is undone apart from it.
    #[wasm_bindgen(js_name = settleDraft)]
    pub fn settle_draft() {
        edit(Editor::settle);
    }

    /// Undoes an edit, or redoes one.
    #[wasm_bindgen(js_name = undoEdit)]
    pub fn undo_edit(is_redo: bool) {
        edit(if is_redo { Editor::redo } else { Editor::undo });
    }

    /// The open draft's texts up to now, or those that were undone, for `recallDraft`.
    #[wasm_bindgen(js_name = draftHistory)]
    pub fn draft_history(is_future: bool) -> Vec<String> {
        edit(|editor| editor.history(is_future))
    }

    /// Gives a draft that was just opened the edits of an earlier visit, to undo and to redo.
    #[wasm_bindgen(js_name = recallDraft)]
    pub fn recall_draft(past: Vec<String>, future: Vec<String>) {
        edit(|editor| editor.recall(&past, &future));
    }

    /// Gives the open draft's map another size.
    #[wasm_bindgen(js_name = resizeDraft)]
    pub fn resize_draft(width: u8, height: u8) {
        edit(|editor| editor.resize(width, height));
    }

    /// Sets keys of the open draft, given as name and value in turn.
    #[wasm_bindgen(js_name = setDraftKeys)]
    pub fn set_draft_keys(words: Vec<String>) -> Result<(), JsValue> {
        let keys: Vec<_> =
            words.as_chunks().0.iter().map(|[key, word]| (&**key, &**word)).collect();
        Ok(edit(|editor| editor.set(&keys))?)
    }

    /// Takes a text or a link in place of the open draft.
    #[wasm_bindgen(js_name = replaceDraft)]
    pub fn replace_draft(text: &str) -> Result<(), JsValue> {
        Ok(edit(|editor| editor.replace(text))?)
    }

    /// Makes a game the open draft's solution, if it is a win and the shortest so far.
    #[wasm_bindgen(js_name = proveDraft)]
    pub fn prove_draft(game: &Game) {
        edit(|editor| editor.prove(&moves_of(game.session().record())));
    }

    /// The replay of a level's solution.
    #[wasm_bindgen(js_name = solutionReplay)]
    pub fn solution_replay(level: &str) -> Result<String, JsValue> {
        let level = Level::parse(level)?;
        let mut run = level.start(0);
        level.solution().unwrap_or_default().iter().for_each(|&way| run.step(&[way]));
        Ok(run.replay())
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
        let style = look::theme(theme_name)?.style(canvas::LOOK_PREFS.get());
        let (left, top) = draft.map.corner();
        let rules = draft.keys().sketched(draft.map);
        canvas::draw_picture(context, &|fills, _| {
            render::plan(fills, cell * u32::from(rules.size), &rules, &style);
            let [left, top] = [left, top].map(|cells| -((cell * u32::from(cells)) as i32));
            fills.iter_mut().for_each(|fill| fill.rect = fill.rect.moved(left, top));
            Ok(())
        })
    }
}
