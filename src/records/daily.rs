//! The best of each day, its medal, and the streak.

use miniserde::{Deserialize, Serialize};

use super::rotation::daily_targets;
use super::{ReplaySlot, Tier, order};

const DAY_MS: u64 = 86_400_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DayBest {
    /// The date, as days since 1 January 1970.
    pub day: u32,
    pub score: u32,
    pub replay: Option<String>,
    /// Set while no game of this date was begun on it, which leaves it outside the streak.
    pub late: Option<bool>,
}

impl DayBest {
    /// From 0 for none to 3 for gold.
    pub(crate) fn medal(&self) -> u32 {
        medal(self.score, daily_targets(self.day))
    }

    pub(crate) fn is_on_time(&self) -> bool {
        self.late != Some(true)
    }

    /// A day's run is also in its set-up's table, if it is a best there.
    pub(super) fn replay_slot(&mut self) -> ReplaySlot<'_> {
        ((Tier::Lesser, u64::from(self.day) * DAY_MS), &mut self.replay)
    }
}

/// How many of the targets a figure has reached: from 0 for no medal to 3 for gold.
pub(crate) fn medal(figure: u32, targets: [u32; 3]) -> u32 {
    targets.partition_point(|&target| target <= figure) as u32
}

pub(crate) fn day_of(ms_since_1970: u64) -> u32 {
    (ms_since_1970 / DAY_MS) as u32
}

/// Leaves the best of each day, in order.
pub(super) fn tidy(days: &mut Vec<DayBest>) {
    order::tidy(
        days,
        |a, b| a.day.cmp(&b.day),
        |kept, copy| {
            kept.late = kept.late.min(copy.late);
            if (copy.score, &copy.replay) > (kept.score, &kept.replay) {
                (kept.score, kept.replay) = (copy.score, copy.replay.take());
            }
        },
    );
}

/// How many of the sorted `days` run up to today. Today, while it lasts, does not break the row.
pub(super) fn streak(mut days: Vec<u32>, today: u32) -> u32 {
    days.retain(|&day| day <= today);
    let Some(last) = days.last().filter(|&last| today - last <= 1) else { return 0 };
    days.iter().rev().zip(0..).take_while(|&(day, ago)| last - day == ago).count() as u32
}
