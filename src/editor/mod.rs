//! The editor's model: a draft, its edits and their undoing. docs/editor.md describes it.

mod brush;
mod faults;
mod proof;
mod resize;

pub(crate) use brush::{Brush, Mirror, Stroke};
pub(crate) use faults::faults;

use std::mem;

use crate::level::{Draft, LevelError};
use crate::world::Direction;

/// How many edits can be undone.
const MAX_PAST: usize = 200;

pub(crate) struct Editor {
    draft: Draft,
    /// The draft before the edit under way. Each revision of that edit starts from here, so a
    /// stroke can be cancelled, and a map that is shrunk and grown again has lost nothing.
    committed: Draft,
    /// What the edit under way changes, such as `stroke` or `name`.
    subject: String,
    past: Vec<Draft>,
    future: Vec<Draft>,
    /// Whether the text that was read last had a solution that does not win on its last step.
    had_wrong_solution: bool,
}

impl Editor {
    pub(crate) fn new(mut draft: Draft) -> Self {
        let had_wrong_solution = !proof::recheck(&mut draft);
        let (committed, subject) = (draft.clone(), String::new());
        Self { draft, committed, subject, past: Vec::new(), future: Vec::new(), had_wrong_solution }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(crate) fn had_wrong_solution(&self) -> bool {
        self.had_wrong_solution
    }

    /// Shows a stroke as far as it has come.
    pub(crate) fn paint(&mut self, stroke: &Stroke) {
        let mut draft = self.begin("stroke");
        stroke.apply(&mut draft);
        self.revise(draft);
    }

    pub(crate) fn resize(&mut self, width: u8, height: u8) {
        let mut draft = self.begin("size");
        resize::resize(&mut draft.map, width, height);
        self.revise(draft);
    }

    pub(crate) fn switch_gravity(&mut self) {
        self.commit();
        let mut draft = self.begin("gravity");
        draft.switch_gravity();
        self.revise(draft);
    }

    /// Sets keys of the text, such as `name` or `speed`, as one edit. A drawn body gives way to
    /// a key that it would clash with, such as another length.
    pub(crate) fn set(&mut self, keys: &[(&str, &str)]) -> Result<(), LevelError> {
        let mut draft = self.begin(keys.first().map_or("", |(name, _)| name));
        let has_sound_shape = |draft: &Draft| draft.keys().check_shape(&draft.map).is_ok();
        let had_sound_shape = has_sound_shape(&draft);
        keys.iter().try_for_each(|(name, value)| draft.set(name, value))?;
        if had_sound_shape && !has_sound_shape(&draft) {
            draft.map.shape.clear();
        }
        self.revise(draft);
        Ok(())
    }

    /// Takes a whole text or link in place of the draft.
    pub(crate) fn replace(&mut self, text: &str) -> Result<(), LevelError> {
        let mut draft = Draft::parse(text)?;
        let is_solution_right = proof::recheck(&mut draft);
        self.begin("text");
        self.revise(draft);
        self.had_wrong_solution = !is_solution_right;
        Ok(())
    }

    /// Takes over what was done to the draft elsewhere, such as in another tab. That can be undone
    /// as one edit, unless it only found a solution.
    pub(crate) fn adopt(&mut self, draft: Draft) {
        self.commit();
        if !proof::is_same_but_for_solution(&self.draft, &draft) {
            self.past.push(self.draft.clone());
            self.future.clear();
        }
        self.revise(draft);
        self.committed = self.draft.clone();
    }

    /// Makes some moves the solution, if they win in fewer steps than it does. Undo passes over it.
    pub(crate) fn prove(&mut self, moves: &[Direction]) {
        self.commit();
        proof::offer(&mut self.draft, moves);
        self.committed = self.draft.clone();
    }

    /// Ends the edit under way, so that the next is undone apart from it.
    pub(crate) fn commit(&mut self) {
        if self.is_changing() {
            self.past.push(mem::replace(&mut self.committed, self.draft.clone()));
            self.future.clear();
        }
        self.past.drain(..self.past.len().saturating_sub(MAX_PAST));
    }

    /// Drops the edit under way, and leaves Undo and Redo as they were before it.
    pub(crate) fn cancel(&mut self) {
        self.draft = self.committed.clone();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_changing() || !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.is_changing() && !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.commit();
        let left = self.past.pop().map(|draft| self.switch_to(draft));
        self.future.extend(left);
    }

    pub(crate) fn redo(&mut self) {
        self.commit();
        let left = self.future.pop().map(|draft| self.switch_to(draft));
        self.past.extend(left);
    }

    /// The texts of the drafts up to this one, oldest first, and of those that were undone.
    pub(crate) fn history(&self) -> [Vec<String>; 2] {
        let mut past: Vec<_> = self.past.iter().chain([&self.committed]).collect();
        let mut future: Vec<_> = self.future.iter().collect();
        if self.is_changing() {
            past.push(&self.draft);
            future.clear();
        }
        [past, future].map(|drafts| drafts.into_iter().map(Draft::to_string).collect())
    }

    /// Gives a new editor the history of an earlier one. Whatever has changed the draft since then
    /// is one more edit.
    pub(crate) fn restore(&mut self, past: &[String], future: &[String]) {
        let read =
            |texts: &[String]| texts.iter().filter_map(|text| Draft::parse(text).ok()).collect();
        (self.past, self.future) = (read(past), read(future));
        if let Some(last) = self.past.pop().filter(|last| *last != self.draft) {
            self.committed = last.clone();
            let present = mem::replace(&mut self.draft, last);
            self.adopt(present);
        }
    }

    fn is_changing(&self) -> bool {
        self.draft != self.committed
    }

    /// The draft that an edit starts from. One with the same subject revises the edit under way.
    fn begin(&mut self, subject: &str) -> Draft {
        if self.subject != subject {
            self.commit();
            self.subject = subject.into();
        }
        self.committed.clone()
    }

    fn revise(&mut self, mut draft: Draft) {
        proof::recheck(&mut draft);
        // Only the text is stored, so the draft must hold nothing that its text leaves out.
        self.draft = Draft::parse(&draft.to_string()).expect("a draft's own text reads");
        self.had_wrong_solution = false;
    }

    /// Shows a draft from the history, and returns the one that it replaces. The solution goes
    /// along if it wins there too, or undoing a rename would lose a win that came after it.
    fn switch_to(&mut self, mut draft: Draft) -> Draft {
        if !proof::is_same_but_for_solution(&self.draft, &draft) {
            proof::offer(&mut draft, &self.draft.label.solution);
        }
        self.had_wrong_solution = false;
        self.committed = draft.clone();
        mem::replace(&mut self.draft, draft)
    }
}
