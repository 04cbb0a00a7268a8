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
    ("size=16&modes=big", [10, 37, 71]),
    ("edges=wrap&modes=blocks", [22, 48, 65]),
    ("size=16&speed=7&modes=portal", [5, 25, 61]),
    ("maze=cross&modes=big,pace", [6, 35, 80]),
    ("size=14&speed=7&edges=wrap&modes=twin", [39, 63, 87]),
    ("apples=3&modes=drift", [17, 51, 74]),
    ("size=14&modes=cheese", [9, 24, 58]),
    ("edges=wrap&maze=court&modes=pace", [18, 40, 65]),
    ("size=12&speed=7&apples=3", [8, 24, 51]),
    ("speed=7&maze=pillars&apples=2", [6, 22, 54]),
    ("speed=10&edges=wrap&modes=big,drift", [50, 80, 115]),
    ("maze=star&modes=big,cheese", [6, 24, 72]),
    ("speed=7&edges=wrap&maze=lanes&modes=portal", [8, 40, 66]),
];

/// 1 March 2027.
const SECOND_BEGINS: u32 = 20_878;
const SECOND: [(&str, Targets); 13] = [
    ("size=16&speed=7&modes=ramp", [9, 44, 146]),
    ("size=14&speed=7&modes=shields", [4, 22, 40]),
    ("size=16&edges=wrap&modes=shed", [29, 48, 71]),
    ("size=14&speed=7&edges=wrap&modes=arrows,shields", [23, 68, 122]),
    ("maze=cross&modes=big,pace", [6, 35, 80]),
    ("size=16&speed=7&modes=dark", [8, 24, 46]),
    ("size=16&speed=6&edges=wrap&modes=mirror", [19, 34, 48]),
    ("size=16&speed=7&modes=portal", [5, 25, 61]),
    ("size=16&speed=7&apples=2&modes=arrows", [14, 38, 86]),
    ("size=24&apples=3&modes=squeeze", [18, 52, 86]),
    ("size=14&speed=7&edges=wrap&modes=twin", [39, 63, 87]),
    ("speed=7&apples=2&maze=pillars&modes=big,ramp", [15, 79, 206]),
    ("size=14&edges=wrap&modes=drift,cheese", [35, 60, 88]),
];

fn entry(day: u32) -> (&'static str, Targets) {
    match day.checked_sub(SECOND_BEGINS) {
        Some(days) => SECOND[days as usize % SECOND.len()],
        None => FIRST[day as usize % FIRST.len()],
    }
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
