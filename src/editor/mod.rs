//! The editor's model: a draft, its edits and their undoing. docs/editor.md describes it.

mod brush;
mod mistakes;
mod proof;
mod resize;

pub(crate) use brush::{Brush, Mirror, Stroke};
pub(crate) use mistakes::mistakes;
pub(crate) use proof::moves_of;

use std::slice;

use crate::level::{Draft, LevelError};
use crate::world::Direction;

/// How many edits can be undone.
const MAX_PAST: usize = 200;

pub(crate) struct Editor {
    draft: Draft,
    /// The draft before the edit under way. Each revision of that edit starts from here, so a
    /// stroke can be called off, and a map that is shrunk and grown again has lost nothing.
    settled: Draft,
    /// What the edit under way is about.
    topic: String,
    past: Vec<Draft>,
    future: Vec<Draft>,
}

impl Editor {
    pub(crate) fn new(mut draft: Draft) -> Self {
        proof::recheck(&mut draft);
        let settled = draft.clone();
        Self { draft, settled, topic: String::new(), past: Vec::new(), future: Vec::new() }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Shows a stroke as far as it has come. One with no points is called off.
    pub(crate) fn paint(&mut self, stroke: &Stroke) {
        let mut draft = self.basis("stroke");
        let snakes = draft.keys().snake_count();
        stroke.apply(&mut draft.map, snakes);
        self.revise(draft);
    }

    pub(crate) fn resize(&mut self, width: u8, height: u8) {
        let mut draft = self.basis("size");
        resize::resize(&mut draft.map, width, height);
        self.revise(draft);
    }

    /// Sets keys of the text, such as `name` or `speed`, as one edit.
    pub(crate) fn set(&mut self, keys: &[(&str, &str)]) -> Result<(), LevelError> {
        let mut draft = self.basis(keys.first().map_or("", |(name, _)| name));
        keys.iter().try_for_each(|(name, value)| draft.set(name, value))?;
        self.revise(draft);
        Ok(())
    }

    /// Takes a whole text or link in place of the draft.
    pub(crate) fn replace(&mut self, text: &str) -> Result<(), LevelError> {
        let draft = Draft::parse(text)?;
        self.basis("text");
        self.revise(draft);
        Ok(())
    }

    /// Makes some moves the solution, if they win in fewer steps than it does.
    pub(crate) fn prove(&mut self, moves: &[Direction]) {
        let best = self.draft.label.solution.len();
        let solution = proof::proof(&self.draft, moves);
        if !solution.is_empty() && (best == 0 || solution.len() < best) {
            // It is no edit, so Undo passes over it.
            self.settle();
            self.draft.label.solution = solution;
            self.settled = self.draft.clone();
        }
    }

    /// Ends the edit under way.
    pub(crate) fn settle(&mut self) {
        if self.is_changing() {
            self.past.push(std::mem::replace(&mut self.settled, self.draft.clone()));
            self.future.clear();
        }
        if self.past.len() > MAX_PAST {
            self.past.remove(0);
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_changing() || !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.is_changing() && !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.settle();
        travel(&mut self.past, &mut self.draft, &mut self.future);
        self.settled = self.draft.clone();
    }

    pub(crate) fn redo(&mut self) {
        self.settle();
        travel(&mut self.future, &mut self.draft, &mut self.past);
        self.settled = self.draft.clone();
    }

    /// The drafts up to this one, oldest first; or those that were undone, the furthest first.
    pub(crate) fn history(&self, is_future: bool) -> Vec<String> {
        let drafts = match (is_future, self.is_changing()) {
            (false, false) => [&self.past, slice::from_ref(&self.draft), &[]],
            (false, true) => {
                [&self.past, slice::from_ref(&self.settled), slice::from_ref(&self.draft)]
            }
            (true, false) => [&self.future[..], &[], &[]],
            (true, true) => return Vec::new(),
        };
        drafts.into_iter().flatten().map(Draft::to_string).collect()
    }

    /// Takes up another editor's history, unless it has its own. Whatever has changed the draft
    /// since then is one more edit.
    pub(crate) fn recall(&mut self, past: &[String], future: &[String]) {
        let read =
            |texts: &[String]| texts.iter().filter_map(|text| Draft::parse(text).ok()).collect();
        if !self.can_undo() && !self.can_redo() {
            (self.past, self.future) = (read(past), read(future));
            self.settled = self.past.pop().unwrap_or_else(|| self.draft.clone());
            self.settle();
        }
    }

    fn is_changing(&self) -> bool {
        self.draft != self.settled
    }

    /// What an edit starts from. It revises the one under way if that is about the same thing.
    fn basis(&mut self, topic: &str) -> Draft {
        if self.topic != topic {
            self.settle();
            self.topic = topic.into();
        }
        self.settled.clone()
    }

    fn revise(&mut self, mut draft: Draft) {
        proof::recheck(&mut draft);
        // Its text is all that is kept, so it must be no more than that says.
        self.draft = Draft::parse(&draft.to_string()).expect("a draft's own text reads");
    }
}

fn travel(from: &mut Vec<Draft>, present: &mut Draft, to: &mut Vec<Draft>) {
    to.extend(from.pop().map(|draft| std::mem::replace(present, draft)));
}
