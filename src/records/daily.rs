//! One game a day, the same for everyone.

use miniserde::{Deserialize, Serialize};

use super::{ReplaySlot, Tier, order};
use crate::replay::{Record, Run};
use crate::rules::Setup;
use crate::world::{Dice, Purpose};

const DAY_MS: u64 = 86_400_000;

/// The days go round this list. Its length is prime, so no weekday is stuck with one game.
/// Changing it would change past days: docs/formats.md says what to do instead.
const ROTATION: [&str; 13] = [
    "size=16&modes=big",
    "edges=wrap&modes=blocks",
    "size=16&speed=7&modes=portal",
    "maze=cross&modes=big,pace",
    "size=14&speed=7&edges=wrap&modes=twin",
    "apples=3&modes=drift",
    "size=14&modes=cheese",
    "edges=wrap&maze=court&modes=pace",
    "size=12&speed=7&apples=3",
    "speed=7&maze=pillars&apples=2",
    "speed=10&edges=wrap&modes=big,drift",
    "maze=star&modes=big,cheese",
    "speed=7&edges=wrap&maze=lanes&modes=portal",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DayBest {
    /// UTC days since 1970.
    pub day: u32,
    pub score: u32,
    pub replay: Option<String>,
}

impl DayBest {
    /// A day's run is also in its set-up's table, if it is a best there.
    pub(super) fn replay_slot(&mut self) -> ReplaySlot<'_> {
        ((Tier::Lesser, u64::from(self.day) * DAY_MS), &mut self.replay)
    }
}

pub(crate) fn day_of(ms_since_1970: u64) -> u32 {
    (ms_since_1970 / DAY_MS) as u32
}

pub(crate) fn daily_setup(day: u32) -> Setup {
    let setup = Setup::parse(ROTATION[day as usize % ROTATION.len()]);
    Setup {
        seed: Some(Dice::new(day).roll(Purpose::Daily, 0)),
        ..setup.unwrap_or_else(|_| unreachable!("the rotation holds playable rules"))
    }
}

/// The day whose game this is, if it was started on that day. No flag is needed, so racing a
/// friend's daily counts too.
pub(crate) fn daily_day(record: &Record, started_at: u64) -> Option<u32> {
    let day = day_of(started_at);
    (daily_setup(day) == record.setup()).then_some(day)
}

pub(super) fn add(days: &mut Vec<DayBest>, day: u32, run: &Run) {
    days.push(DayBest { day, score: run.board().leader().score, replay: Some(run.replay()) });
}

/// Leaves the best of each day, in order.
pub(super) fn tidy(days: &mut Vec<DayBest>) {
    order::tidy(
        days,
        |a, b| a.day.cmp(&b.day),
        |kept, twin| {
            if (twin.score, &twin.replay) > (kept.score, &kept.replay) {
                (kept.score, kept.replay) = (twin.score, twin.replay.take());
            }
        },
    );
}

/// Days played in a row. Today, while it lasts, does not break the row.
pub(super) fn streak(days: &[DayBest], today: u32) -> u32 {
    let past = &days[..days.partition_point(|best| best.day <= today)];
    let Some(last) = past.last().filter(|last| today - last.day <= 1) else {
        return 0;
    };
    let in_a_row = past.iter().rev().zip(0..).take_while(|(best, ago)| last.day - best.day == *ago);
    in_a_row.count() as u32
}
