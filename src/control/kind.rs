//! What kind of game is on the board, which decides what is kept of it and what follows it.

use crate::play::Session;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// No game has been opened yet.
    Blank,
    /// Under rules that the player chose.
    Own,
    /// `is_todays` if it was opened as the game of the day, and so must not outlast the day unplayed.
    Daily {
        day: u32,
        is_todays: bool,
    },
    Level,
    /// A try at a daily puzzle.
    Puzzle,
    /// A try of the editor's draft with this id, or a replay of one.
    Test {
        draft: String,
    },
    /// Against a ghost.
    Race,
    Replay,
    /// Someone else's run, which waits to be raced or watched.
    Invitation,
}

impl Kind {
    /// The kind of a game that follows one of kind `before`. All but a test can be told from the
    /// session, so a game is of the same kind when it comes back from a save.
    pub(super) fn of(session: &Session, draft: Option<String>, before: &Self) -> Self {
        if let Some(draft) = draft {
            Self::Test { draft }
        } else if session.invitation().is_some() {
            Self::Invitation
        } else if session.live().is_none() {
            Self::Replay
        } else if session.has_ghost() {
            Self::Race
        } else if session.identity.puzzle.is_some() {
            Self::Puzzle
        } else if session.board().rules.level.is_some() {
            Self::Level
        } else if let Some(day) = session.daily() {
            let was_todays = *before == Self::Daily { day, is_todays: true };
            Self::Daily { day, is_todays: day == session.identity.day || was_todays }
        } else {
            Self::Own
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Own => "own",
            Self::Daily { .. } => "daily",
            Self::Level => "level",
            Self::Puzzle => "puzzle",
            Self::Test { .. } => "test",
            Self::Race => "race",
            Self::Replay => "replay",
            Self::Invitation => "invitation",
        }
    }

    /// Whether it is saved and recorded.
    pub(super) fn is_kept(&self) -> bool {
        match self {
            Self::Own | Self::Daily { .. } | Self::Level | Self::Puzzle | Self::Race => true,
            Self::Blank | Self::Test { .. } | Self::Replay | Self::Invitation => false,
        }
    }

    pub(super) fn draft(&self) -> Option<&str> {
        match self {
            Self::Test { draft } => Some(draft),
            _ => None,
        }
    }
}
