//! The pack of daily puzzles in www/puzzles/: which file and line hold a day's.
//!
//! A day is a number of days since 1 January 1970, and a date is its text, as in `2027-01-05`.

use super::Level;
use crate::named::named;

/// Monday, 28 December 2026.
pub(crate) const FIRST_DAY: u32 = 20_815;
/// Whole weeks, so that the pack comes round again weekday for weekday.
pub(crate) const PACK_DAYS: u32 = 157 * 7;
const DATE_LENGTH: usize = "YYYY-MM-DD".len();
const MONTH_LENGTH: usize = "YYYY-MM".len();

named! {
    /// Why a daily puzzle cannot be played.
    pub(crate) enum PuzzleFault {
        NotADate = "puzzle.date",
        BeforeFirst = "puzzle.early",
        ToCome = "puzzle.future",
        /// The player's own date is before the first puzzle's.
        WrongClock = "puzzle.clock",
        NotLoaded = "puzzle.load",
        Damaged = "puzzle.damaged",
    }
}

/// The name of the file that holds a day's puzzle, without its `.txt`.
pub(crate) fn month_of(day: u32) -> Result<String, PuzzleFault> {
    Ok(date_in_pack(day)?[..MONTH_LENGTH].into())
}

/// A day's puzzle, from the text of that file. Damage to another line does not matter.
pub(crate) fn puzzle_in(month: &str, day: u32) -> Result<Level, PuzzleFault> {
    let date = date_in_pack(day)?;
    let code = month.lines().find_map(|line| Some(line.split_once(&date)?.1));
    let level = code.and_then(|code| Level::parse(code).ok());
    level.filter(|level| level.solution().is_some()).ok_or(PuzzleFault::Damaged)
}

fn date_in_pack(day: u32) -> Result<String, PuzzleFault> {
    let since_first = day.checked_sub(FIRST_DAY).ok_or(PuzzleFault::BeforeFirst)?;
    Ok(date_of(FIRST_DAY + since_first % PACK_DAYS))
}

/// Each month's year, number and days, from January 1970 on.
fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    (0..).map(|count: u32| {
        let (year, month) = (1970 + count / 12, count % 12);
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let lengths = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        (year, month + 1, lengths[month as usize])
    })
}

pub(crate) fn date_of(mut day: u32) -> String {
    for (year, month, length) in months() {
        if day < length {
            return format!("{year}-{month:02}-{:02}", day + 1);
        }
        day -= length;
    }
    unreachable!("the months have no end")
}

/// The day whose date a text begins with. A mail may have wrapped and quoted it.
pub(crate) fn day_at_start(text: &str) -> Result<u32, PuzzleFault> {
    let mut letters = text.chars().filter(|&it| !it.is_whitespace() && it != '>');
    let date: String = letters.by_ref().take(DATE_LENGTH).collect();
    let number = |places| date.get(places).and_then(|it: &str| it.parse::<u32>().ok());
    let (Some(year), Some(month), Some(day)) = (number(0..4), number(5..7), number(8..10)) else {
        return Err(PuzzleFault::NotADate);
    };
    let earlier = months().take_while(|&(each_year, each, _)| (each_year, each) < (year, month));
    let day = (earlier.map(|(.., length)| length).sum::<u32>() + day).saturating_sub(1);
    // 30 February is spelled differently on its way back.
    if date_of(day) == date { Ok(day) } else { Err(PuzzleFault::NotADate) }
}
