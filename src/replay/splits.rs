//! When a run reached its round numbers of apples.

use miniserde::Serialize;

use super::{Playback, Record};

const APPLES: [u32; 4] = [10, 25, 50, 100];

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Split {
    pub apples: u32,
    /// Milliseconds on the game's clock, if the run got that far.
    pub time: Option<u64>,
}

impl Record {
    pub(crate) fn splits(self) -> Vec<Split> {
        let last = self.steps;
        let mut playback = Playback::new(self);
        let split = |&apples: &u32| {
            while playback.board().leader().apples < apples {
                let next = playback.board().steps + 1;
                if next > last || playback.seek(next).is_err() {
                    return Split { apples, time: None };
                }
            }
            Split { apples, time: Some(playback.board().time_ms()) }
        };
        APPLES.iter().map(split).collect()
    }
}
