use std::fmt;

/// Why a text of rules was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// A key has a value that it cannot take.
    BadValue {
        /// The key.
        key: &'static str,
        /// What it may be, such as `1–50, manual`.
        allowed: String,
    },
    /// A key stands twice, with different values.
    Conflict {
        /// The key.
        key: &'static str,
    },
    /// Digits follow a number after a space or a line break, and may or may not be part of it.
    Broken {
        /// The number's key.
        key: &'static str,
    },
    /// The board is too small for the maze.
    MazeTooLarge {
        /// The maze's name.
        maze: &'static str,
        /// The smallest size that holds it.
        min_size: u8,
    },
    /// There is a rival, but no second snake for it.
    RivalAlone,
    /// A mode makes no sense with another, or with several players.
    Clash {
        /// The mode's name.
        mode: &'static str,
        /// The other mode's, or `players`.
        other: &'static str,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadValue { key, allowed } => write!(f, "{key} may be: {allowed}"),
            Self::Conflict { key } => write!(f, "{key} is given twice, with different values"),
            Self::Broken { key } => {
                write!(f, "the link is broken in {key}: join the digits, or remove what follows")
            }
            Self::MazeTooLarge { maze, min_size } => {
                write!(f, "maze={maze} needs a size of {min_size} or more")
            }
            Self::RivalAlone => f.write_str("rival needs players=2 or more"),
            Self::Clash { mode, other } => write!(f, "{mode} cannot be played with {other}"),
        }
    }
}

impl std::error::Error for RulesError {}
