//! My levels for the page, and the editor's way to them.

use std::cell::LazyCell;

use wasm_bindgen::prelude::*;

use super::editor::Editor;
use super::game::Game;
use super::internal::Internal;
use super::keeper::with_keeper;
use super::plain::to_js;
use super::{now, random};
use crate::editor::{self, moves_of};
use crate::keep::Stamp;
use crate::level::Draft;

thread_local! {
    static VISIT: LazyCell<u32> = const { LazyCell::new(random) };
}

fn stamp() -> Stamp {
    Stamp { by: VISIT.with(|visit| **visit), at: now() }
}

#[wasm_bindgen]
impl Editor {
    /// Opens one of the player's levels, if it is there.
    pub fn open(id: &str) -> Result<Option<Editor>, JsValue> {
        let Some(stored) = with_keeper(|keeper| keeper.level(id)) else { return Ok(None) };
        Ok(Some(Self { model: editor::Editor::new(Draft::parse(&stored.text)?), stored }))
    }

    /// Stores the draft if it has changed or storage was cleared, and else takes over what was done
    /// to it elsewhere. Says whether storage has it.
    pub fn sync(&mut self) -> Result<bool, JsValue> {
        with_keeper(|keeper| {
            let text = self.model.draft().to_string();
            match keeper.level(&self.stored.id).filter(|_| text == self.stored.text) {
                Some(latest) => {
                    if latest.text != text {
                        self.model.adopt(Draft::parse(&latest.text)?);
                    }
                    self.stored = latest;
                }
                None => self.stored = keeper.revise(self.stored.clone(), text, stamp()),
            }
            Ok(keeper.has_stored(&self.stored))
        })
    }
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
        let draft = Draft::parse(text)?;
        Ok(with_keeper(|keeper| keeper.add_draft(&draft, stamp())).id)
    }

    /// The level or the maze of a game, as the text of a draft.
    #[wasm_bindgen(js_name = boardText)]
    pub fn board_text(game: &Game) -> String {
        Draft::of(&game.session().board().rules).to_string()
    }

    /// Makes a game a draft's solution, if it is a win and the shortest so far.
    #[wasm_bindgen(js_name = proveDraft)]
    pub fn prove_draft(id: &str, game: &Game) -> Result<(), JsValue> {
        let Some(mut editor) = Editor::open(id)? else { return Ok(()) };
        editor.model.prove(&moves_of(game.session().record()));
        editor.sync().map(drop)
    }
}
