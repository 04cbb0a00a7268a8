use std::fmt;

use crate::link::LinkError;
use crate::stored::StoredError;

/// Why a replay was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// It was cut short or altered.
    Damaged,
    /// A newer version of the game wrote it.
    Newer,
    /// Its text is over 1 MB.
    TooLarge,
    /// It has more than 5,000,000 steps.
    TooManySteps,
    /// The text is no replay link, nor any part of one.
    NotAReplay,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the replay is damaged: it was cut short or altered",
            Self::Newer => "the replay is from a newer version of the game",
            Self::TooLarge => "the replay is over the limit of 1 MB",
            Self::TooManySteps => "the replay is over the limit of 5,000,000 steps",
            Self::NotAReplay => "the text is no replay link, or one damaged past knowing",
        })
    }
}

impl std::error::Error for ReplayError {}

impl From<LinkError> for ReplayError {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Absent => Self::NotAReplay,
            LinkError::Damaged => Self::Damaged,
            LinkError::Newer => Self::Newer,
        }
    }
}

impl From<ReplayError> for StoredError {
    fn from(error: ReplayError) -> Self {
        if error == ReplayError::Newer { Self::Newer } else { Self::Damaged }
    }
}
