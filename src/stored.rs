//! The versioned JSON that players keep.

use std::fmt;

use miniserde::{Deserialize, Serialize, json};

pub(crate) const MAX_BYTES: usize = 20_000_000;
/// The last millisecond that a JavaScript date can show.
pub(crate) const END_OF_TIME: u64 = 8_640_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StoredError {
    Damaged,
    Newer,
    TooLarge,
}

impl fmt::Display for StoredError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the data is damaged, or is not this game's",
            Self::Newer => "the data is from a newer version of the game",
            Self::TooLarge => "the data is over the limit of 20 MB",
        })
    }
}

/// Turns the text of one version of a format into today's form.
pub(crate) type Reader<T> = fn(&str) -> Result<T, StoredError>;

/// A format with a `version` field.
pub(crate) trait Stored: Serialize + Sized + 'static {
    /// One for each released version, from 1. The last is the version that is written.
    const READERS: &[Reader<Self>];
    const VERSION: u32 = Self::READERS.len() as u32;
    /// Fields that are left out while they are empty, so that old data is written as it was read.
    const OPTIONAL: &[&str] = &[];

    /// Reads the version before the rest, which another version may have shaped otherwise.
    fn from_json(text: &str) -> Result<Self, StoredError> {
        if text.len() > MAX_BYTES {
            return Err(StoredError::TooLarge);
        }
        let index = parse::<Header>(text)?.version.checked_sub(1).ok_or(StoredError::Damaged)?;
        Self::READERS.get(index as usize).ok_or(StoredError::Newer)?(text)
    }

    fn to_json(&self) -> String {
        // A quote inside a string is escaped, so these match only the fields themselves.
        let leave_out = |text: String, name| text.replace(&format!(",\"{name}\":null"), "");
        Self::OPTIONAL.iter().fold(json::to_string(self), leave_out)
    }
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub(crate) fn parse<T: Deserialize>(text: &str) -> Result<T, StoredError> {
    json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| StoredError::Damaged)
}
