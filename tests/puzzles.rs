//! What the pack of daily puzzles must be. `scripts/bench puzzles` proves every par.

#[path = "../examples/common/pack.rs"]
mod pack;

use std::collections::HashSet;
use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use snake::{Level, Outcome, PieceKind, Solver, Verdict};

/// It shares no factor with 7, so the sample has every day of the week.
const SAMPLE_EVERY: usize = 10;

static PACK: LazyLock<Vec<Level>> = LazyLock::new(|| pack::read(pack::FOLDER).unwrap());

fn days() -> impl Iterator<Item = (String, &'static Level)> {
    pack::dates().zip(&*PACK)
}

#[test]
fn it_has_three_years_in_whole_weeks() {
    assert!(PACK.len() > 3 * 365 && PACK.len().is_multiple_of(7), "{} days", PACK.len());
    let files: HashSet<_> = days().map(|(date, _)| pack::path(pack::FOLDER, &date)).collect();
    assert_eq!(std::fs::read_dir(pack::FOLDER).unwrap().count(), files.len());
}

#[test]
fn a_released_day_never_changes() {
    for line in include_str!("frozen/puzzles.txt").lines() {
        let (last, expected) = line.split_once(' ').unwrap();
        let released = days().take_while(|(date, _)| date.as_str() <= last);
        let text: String =
            released.map(|(date, level)| format!("{date} {}\n", level.code())).collect();
        let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes());
        assert_eq!(format!("{checksum:08x}"), expected, "up to {last}");
    }
}

#[test]
fn the_snake_hides_nothing_at_the_start() {
    for (date, level) in days() {
        let run = level.start(0);
        let body: HashSet<_> = run.board().snakes()[0].cells().collect();
        assert!(run.board().pieces().all(|piece| !body.contains(&piece.cell)), "{date}");
    }
}

#[test]
fn every_solution_wins_on_a_small_board_with_gravity() {
    for (date, level) in days() {
        let mut run = level.start(0);
        level.solution().unwrap().iter().for_each(|&way| run.step(&[way]));
        let board = run.board();
        assert_eq!(board.outcome(), Some(Outcome::Won), "{date}");
        assert!(board.has_gravity() && board.size() <= 12, "{date}");
    }
}

#[test]
fn a_sample_of_the_pars_is_proved() {
    for (date, level) in days().step_by(SAMPLE_EVERY) {
        let Verdict::Solved { moves, .. } = Solver::new(&level.start(0)).finish() else {
            panic!("{date} has no solution");
        };
        assert_eq!(moves.len(), pack::par(level), "{date}");
    }
}

#[test]
fn each_week_gets_longer_and_has_four_plain_days() {
    let is_plain = |level: &&Level| {
        let run = level.start(0);
        run.board().pieces().all(|piece| matches!(piece.kind, PieceKind::Exit | PieceKind::Thorn))
    };
    for (monday, week) in pack::dates().step_by(7).zip(PACK.chunks(7)) {
        assert!(week.iter().map(pack::par).is_sorted_by(|a, b| a < b), "{monday}");
        assert!(week.iter().filter(is_plain).count() >= 4, "{monday}");
    }
}

#[test]
fn no_two_are_alike() {
    let mut seen = HashSet::new();
    for (date, level) in days() {
        assert!(
            pack::likenesses(level).into_iter().all(|likeness| seen.insert(likeness)),
            "{date}"
        );
    }
}

#[test]
fn a_mirrored_and_shifted_puzzle_is_alike() {
    let likenesses = |text: &str| {
        pack::likenesses(&Level::parse(&format!("gravity: on;{text}").replace(';', "\n")).unwrap())
    };
    let puzzle = likenesses("shape: L;solution: RRR;.@*.E;###..");
    assert_eq!(puzzle, likenesses("shape: R;solution: LLL;...E.*@.;.....###;.....###"));
    let other = likenesses("shape: L;solution: RRU;...E;.@*.;###.");
    assert!(puzzle[0] != other[0] && puzzle[1] != other[1]);
}
