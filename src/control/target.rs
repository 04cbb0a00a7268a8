//! What a link points to, going by its marker alone.

use crate::level::pack::{self, PuzzleFault};

pub(super) const PUZZLE_MARKER: &str = "#puzzle";

#[derive(PartialEq)]
pub(super) enum Target {
    Replay,
    Level,
    /// With the day that it names. One that names none is to today's.
    Puzzle(Result<Option<u32>, PuzzleFault>),
}

impl Target {
    /// Of a replay's marker and a level's the first counts, since the code after it may spell anything.
    pub(super) fn in_text(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase().replace("%23", "#").replace("%20", " ");
        let find = |marker: &str| {
            let is_all = text.strip_prefix('#') == Some(marker);
            let mut places = text.match_indices(marker).map(|(place, _)| place);
            places.find(|place| is_all || after_equals(&text[place + marker.len()..]).is_some())
        };
        match (find("replay"), find("level")) {
            (Some(replay), Some(level)) if level < replay => Some(Self::Level),
            (Some(_), _) => Some(Self::Replay),
            (None, Some(_)) => Some(Self::Level),
            (None, None) => {
                let (_, rest) = text.split_once(PUZZLE_MARKER)?;
                Some(Self::Puzzle(after_equals(rest).map(pack::day_at_start).transpose()))
            }
        }
    }
}

/// What follows the `=` that a text begins with. Redirectors escape it, some of them twice.
fn after_equals(text: &str) -> Option<&str> {
    let escaped = || text.strip_prefix('%')?.trim_start_matches("25").strip_prefix("3d");
    text.strip_prefix('=').or_else(escaped)
}
