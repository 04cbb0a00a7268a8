//! Which game each date has, and the scores that earn its medals.

use crate::replay::Record;
use crate::rules::Setup;
use crate::world::{Dice, Purpose};

/// A game is known as a past day's for so many days. The calendar goes back one year.
const DAYS_KNOWN: u32 = 800;

/// The scores for bronze, silver and gold. `scripts/bench daily` shows where they come from.
pub(crate) type Targets = [u32; 3];

/// The days go round this list. Its length is prime, so no weekday is stuck with one game.
/// Changing its rules would change past days: docs/formats.md says what to do instead.
const FIRST: [(&str, Targets); 13] = [
    ("size=16&modes=big", [10, 20, 40]),
    ("edges=wrap&modes=blocks", [10, 20, 40]),
    ("size=16&speed=7&modes=portal", [10, 20, 40]),
    ("maze=cross&modes=big,pace", [10, 20, 40]),
    ("size=14&speed=7&edges=wrap&modes=twin", [10, 20, 40]),
    ("apples=3&modes=drift", [10, 20, 40]),
    ("size=14&modes=cheese", [10, 20, 40]),
    ("edges=wrap&maze=court&modes=pace", [10, 20, 40]),
    ("size=12&speed=7&apples=3", [10, 20, 40]),
    ("speed=7&maze=pillars&apples=2", [10, 20, 40]),
    ("speed=10&edges=wrap&modes=big,drift", [10, 20, 40]),
    ("maze=star&modes=big,cheese", [10, 20, 40]),
    ("speed=7&edges=wrap&maze=lanes&modes=portal", [10, 20, 40]),
];

fn entry(day: u32) -> (&'static str, Targets) {
    FIRST[day as usize % FIRST.len()]
}

fn seed(day: u32) -> u32 {
    Dice::new(day).roll(Purpose::Daily, 0)
}

pub(crate) fn daily_setup(day: u32) -> Setup {
    let setup = Setup::parse(entry(day).0);
    Setup {
        seed: Some(seed(day)),
        ..setup.unwrap_or_else(|_| unreachable!("the rotation holds playable rules"))
    }
}

pub(crate) fn daily_targets(day: u32) -> Targets {
    entry(day).1
}

/// The date whose game this is. No flag is needed, so racing a friend's daily counts too, even if
/// their date is a day ahead.
pub(crate) fn daily_day(record: &Record, today: u32) -> Option<u32> {
    let mut days = today.saturating_sub(DAYS_KNOWN)..=today.saturating_add(1);
    days.rfind(|&day| seed(day) == record.seed && daily_setup(day) == record.setup())
}
