//! The stars that a player has on a level, or on a place in the campaign.

use miniserde::{Deserialize, Serialize};

use super::Keeper;
use crate::level::Level;
use crate::records::Records;

/// A campaign level as a release had it, from www/levels/released.json.
#[derive(Deserialize)]
pub(crate) struct ReleasedLevel {
    /// The last eight letters of the key of its records, which are a CRC-32 of its map and rules.
    checksum: String,
    /// The most steps that earned two stars, and three.
    #[serde(rename = "starSteps")]
    star_steps: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Stars {
    pub count: u32,
    /// Whether it is the one star of a finish with help.
    pub helped: bool,
}

impl Keeper {
    /// The most stars earned on a level, or on any of the `released` levels that it has replaced.
    pub(crate) fn stars(&mut self, level: &Level, released: &[ReleasedLevel]) -> Stars {
        let (mut earned, mut has_helped_finish) = (0, false);
        let mut add = |records: Records, star_steps| {
            let (steps, is_helped) = records.finishes();
            earned = earned.max(steps.map_or(0, |steps| Level::stars_within(star_steps, steps)));
            has_helped_finish |= is_helped;
        };
        add(self.storage.table(&level.setup().rules), level.star_steps());
        for old in released {
            add(self.storage.level_tables(&old.checksum), Some(old.star_steps));
        }
        let helped = earned == 0 && has_helped_finish;
        Stars { count: earned + u32::from(helped), helped }
    }
}
