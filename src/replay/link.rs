//! A record as the text of a link.

use super::Record;
use super::ReplayError::{self, Damaged, TooLarge};
use crate::link::{Kind, LinkError, unwrap, wrap};

pub(crate) const MAX_LINK_BYTES: usize = 1_000_000;
/// The openings are those of versions 1 and 2.
const REPLAY: Kind = Kind { marker: "replay=", openings: &["AQ", "Aiw"] };
const AGAINST: Kind = Kind { marker: "against=", openings: &[] };

impl Record {
    pub(crate) fn to_text(&self) -> String {
        wrap(&self.to_bytes())
    }

    /// Reads text that the game stored itself, of any length.
    pub(crate) fn from_text(text: &str) -> Result<Self, ReplayError> {
        Self::from_bytes(&unwrap(text).ok_or(Damaged)?)
    }

    /// Whether a text is as some version of the game wrote it.
    pub(crate) fn is_whole(text: &str) -> bool {
        unwrap(text).is_some()
    }

    /// Reads a link, or just its text, as chat and mail leave it.
    pub(crate) fn from_link(link: &str) -> Result<Self, ReplayError> {
        if link.len() > MAX_LINK_BYTES {
            return Err(TooLarge);
        }
        Self::from_bytes(&REPLAY.find(link)?)
    }

    /// The run that a link's own is the reply to, if it is one.
    pub(crate) fn answered_in(link: &str) -> Result<Option<Self>, ReplayError> {
        match AGAINST.find(link) {
            Err(LinkError::Absent) => Ok(None),
            found => Self::from_bytes(&found?).map(Some),
        }
    }
}
