//! The files of the daily puzzles.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs::read_to_string;
use std::io::ErrorKind;

use snake::Level;

pub(crate) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/puzzles");
/// A Monday.
const FIRST_DATE: (u32, u32, u32) = (2026, 12, 28);

/// Each puzzle's date as `YYYY-MM-DD`, without end.
pub(crate) fn dates() -> impl Iterator<Item = String> {
    let next = |&(year, month, day): &(u32, u32, u32)| {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let lengths = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        Some(match (month, day == lengths[month as usize - 1]) {
            (12, true) => (year + 1, 1, 1),
            (_, true) => (year, month + 1, 1),
            (_, false) => (year, month, day + 1),
        })
    };
    let dates = std::iter::successors(Some(FIRST_DATE), next);
    dates.map(|(year, month, day)| format!("{year}-{month:02}-{day:02}"))
}

/// The file that holds a date.
pub(crate) fn path(folder: &str, date: &str) -> String {
    format!("{folder}/{}.txt", &date[.."YYYY-MM".len()])
}

/// The puzzles in a folder, from the first day on. Reading a level plays its solution.
pub(crate) fn read(folder: &str) -> Result<Vec<Level>, Box<dyn Error>> {
    let (mut levels, mut dates) = (Vec::new(), dates().peekable());
    let mut last_path = String::new();
    while let Some(path) = dates.peek().map(|date| path(folder, date)).filter(|it| *it != last_path)
    {
        let text = match read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => break,
            text => text?,
        };
        for (line, date) in text.lines().zip(&mut dates) {
            let code =
                line.strip_prefix(&format!("{date} ")).ok_or(format!("{path} lacks {date}"))?;
            levels.push(Level::parse(code).map_err(|error| format!("{path}, {date}: {error}"))?);
        }
        last_path = path;
    }
    Ok(levels)
}

pub(crate) fn par(level: &Level) -> usize {
    level.solution().unwrap_or_default().len()
}

/// Two texts, of which a puzzle shares one with any that is alike, mirrored or shifted: its
/// solution, and where its apples, thorns and pieces are from its start.
pub(crate) fn likenesses(level: &Level) -> [String; 2] {
    let run = level.start(0);
    let (board, moves) = (run.board(), Level::spell(level.solution().unwrap_or_default()));
    let mirrored = moves.replace('L', "r").replace('R', "L").to_uppercase();
    let head = board.snakes()[0].head();
    let layout = |side: i32| {
        let apples = board.food().iter().map(|food| (food.cell, b'*'));
        let things = apples.chain(board.pieces().map(|piece| (piece.cell, piece.kind.mark())));
        let offset = |from: u8, to: u8| i32::from(to) - i32::from(from);
        let things =
            things.map(|(at, mark)| (side * offset(head.x, at.x), offset(head.y, at.y), mark));
        format!("{:?}", things.collect::<BTreeSet<_>>())
    };
    [moves.min(mirrored), layout(1).min(layout(-1))]
}
