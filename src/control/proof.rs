//! A win on one of the player's own levels becomes that level's solution.

use super::{Controller, Kind};
use crate::editor::Editor;
use crate::level::Draft;
use crate::world::Outcome;

impl Controller {
    pub(super) fn prove_level(&mut self) {
        let (board, record) = (self.session.board(), self.session.record());
        let Some(played) = self.session.level() else { return };
        let candidates = match &self.kind {
            _ if board.outcome != Some(Outcome::Won) => return,
            Kind::Test { draft } => Vec::from_iter(self.keeper.level(draft)),
            Kind::Level | Kind::Race if !record.helped => self.keeper.levels(self.host.now()),
            _ => return,
        };
        let (moves, map) = (record.moves(), Draft::of(&board.rules).map);
        for stored in candidates.into_iter().filter(|level| !level.received && !level.deleted) {
            let Ok(draft) = Draft::parse(&stored.text) else { continue };
            if draft.map != map {
                continue;
            }
            let mut editor = Editor::new(draft);
            editor.prove(&moves);
            let Some(proved) = editor.draft().level().ok().filter(|it| *it == played) else {
                continue;
            };
            let text = editor.draft().to_string();
            if text != stored.text {
                self.keeper.revise(stored, text, self.stamp());
            }
            // The link that the win card shares then has the par. A copy that came without the
            // original's solution must not lend it a longer one.
            if proved.name() == played.name() && proved.par() < played.par() {
                self.session.relabel(&proved.setup().rules);
            }
        }
    }
}
