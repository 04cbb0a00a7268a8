//! My levels for the page, and the editor's way to them.

use wasm_bindgen::prelude::*;

use super::Browser;
use super::editor::Editor;
use super::game::Game;
use super::internal::Internal;
use super::keeper::Keeper;
use super::plain::to_js;
use crate::control::Host;
use crate::editor;
use crate::keep::Stamp;
use crate::level::Draft;

impl Keeper {
    fn stamp(&self) -> Stamp {
        self.0.controller.borrow().stamp()
    }
}

#[wasm_bindgen]
impl Editor {
    /// Opens one of the player's levels, if it is there.
    pub fn open(keeper: &Keeper, id: &str) -> Result<Option<Editor>, JsValue> {
        let Some(stored) = keeper.with(|keeper| keeper.level(id)) else { return Ok(None) };
        Ok(Some(Self { model: editor::Editor::new(Draft::parse(&stored.text)?), stored }))
    }

    /// Stores the draft if it has changed or storage was cleared, and else takes over what was done
    /// to it elsewhere. Says whether storage has it.
    pub fn sync(&mut self, keeper: &Keeper) -> Result<bool, JsValue> {
        let stamp = keeper.stamp();
        keeper.with(|keeper| {
            let text = self.model.draft().to_string();
            match keeper.level(&self.stored.id).filter(|_| text == self.stored.text) {
                Some(latest) => {
                    if latest.text != text {
                        self.model.adopt(Draft::parse(&latest.text)?);
                    }
                    self.stored = latest;
                }
                None => self.stored = keeper.revise(self.stored.clone(), text, stamp),
            }
            Ok(keeper.has_stored(&self.stored))
        })
    }
}

#[wasm_bindgen]
impl Keeper {
    /// The player's own levels and those received, in no order.
    #[wasm_bindgen(unchecked_return_type = "Internal.StoredLevel[]")]
    pub fn levels(&self) -> JsValue {
        to_js(&self.with(|keeper| keeper.levels(Browser.now())))
    }

    /// Deletes one of the player's levels, or brings it back.
    #[wasm_bindgen(js_name = setDeleted)]
    pub fn set_deleted(&self, id: &str, deleted: bool) {
        let stamp = self.stamp();
        self.with(|keeper| keeper.set_deleted(id, deleted, stamp));
    }

    /// Makes a draft from a text or a link, and gives its id.
    #[wasm_bindgen(js_name = addDraft)]
    pub fn add_draft(&self, text: &str) -> Result<String, JsValue> {
        let (draft, stamp) = (Draft::parse(text)?, self.stamp());
        Ok(self.with(|keeper| keeper.add_draft(&draft, stamp)).id)
    }

    /// As `addDraft`, but it does not show how to win a level that the player has yet to win.
    #[wasm_bindgen(js_name = addCopy)]
    pub fn add_copy(&self, text: &str) -> Result<String, JsValue> {
        let (draft, stamp) = (Draft::parse(text)?, self.stamp());
        Ok(self.with(|keeper| keeper.add_copy(draft, stamp)).id)
    }
}

#[wasm_bindgen]
impl Internal {
    /// The level or the maze of a game, as the text of a draft.
    #[wasm_bindgen(js_name = boardText)]
    pub fn board_text(game: &Game) -> String {
        Draft::of(&game.session().board().rules).to_string()
    }
}
