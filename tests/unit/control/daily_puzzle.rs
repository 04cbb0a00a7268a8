//! The daily puzzle: which day an address opens, what midnight does, and a pack that fails.

use super::*;
use crate::level::Level;
use crate::level::pack::{self, FIRST_DAY, PACK_DAYS, PuzzleFault};
use crate::records::PuzzleResult;

/// Thursday, 31 December 2026.
const DAY: u32 = FIRST_DAY + 3;
const SHORTEST: &str = "RRR";
const LONGER: &str = "RRDRU";

/// The same puzzle for every day of the pack's first three months, but for its seed.
fn month() -> String {
    let line = |day| {
        let text =
            format!("speed: manual\nseed: {day}\nsolution: {SHORTEST}\n\n@.*E\n....\n....\n");
        format!("{} {}\n", pack::date_of(day), Level::parse(&text).unwrap().code())
    };
    (FIRST_DAY..FIRST_DAY + 63).map(line).collect()
}

fn tab_on(day: u32, address: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.month = Some(month());
    tab.sleep(u64::from(day - TODAY) * DAY_MS).visit(address).unwrap();
    tab
}

fn results(tab: &mut Tab) -> Vec<(u32, u32, bool)> {
    let brief = |result: &PuzzleResult| (result.day, result.stars, result.late);
    tab.controller.keeper.puzzles().puzzles().iter().map(brief).collect()
}

fn fault(opened: Result<Progress, OpenError>) -> PuzzleFault {
    let Err(OpenError::Puzzle(fault)) = opened else { panic!("{opened:?}") };
    fault
}

#[test]
fn dates_and_days_agree() {
    for (day, date) in [(0, "1970-01-01"), (FIRST_DAY, "2026-12-28"), (21_243, "2028-02-29")] {
        assert_eq!((pack::date_of(day).as_str(), pack::day_at_start(date)), (date, Ok(day)));
    }
    for text in ["2027-02-29", "2027-13-01", "2027-00-00", "2027-1-5", "5 Jan 2027", "", "２０２７"]
    {
        assert_eq!(pack::day_at_start(text), Err(PuzzleFault::NotADate), "{text}");
    }
}

#[test]
fn a_link_as_people_paste_it_opens_its_day() {
    let mut tab = tab_on(DAY, "");
    for (text, day) in [
        ("#puzzle", DAY),
        ("Try https://example.org/#puzzle!", DAY),
        ("Snake puzzle #2 ★★☆\n24 steps\nhttps://example.org/?lang=ru#puzzle=2026-12-29", DAY - 2),
        ("<https://example.org/%23Puzzle%3D2026-12-29>.", DAY - 2),
        ("> https://example.org/#puzzle=2026-12-2\r\n> 9", DAY - 2),
        ("#puzzle=2027-01-01", DAY + 1),
    ] {
        assert_eq!(tab.ask(Request::Pasted(text)).report.puzzle_day, Some(day), "{text}");
    }
}

#[test]
fn whatever_stops_a_puzzle_is_named_and_leaves_the_saved_game() {
    let cut = month()[..month().find("2027-01-01").unwrap() - 9].to_owned();
    for (address, month, expected) in [
        ("#puzzle=2027-01-02", Some(month()), PuzzleFault::ToCome),
        ("#puzzle=2026-12-27", Some(month()), PuzzleFault::BeforeFirst),
        ("#puzzle=tomorrow", Some(month()), PuzzleFault::NotADate),
        ("#puzzle", None, PuzzleFault::NotLoaded),
        ("#puzzle", Some(cut), PuzzleFault::Damaged),
        ("#puzzle", Some("<!doctype html>".into()), PuzzleFault::Damaged),
    ] {
        let mut tab = tab_on(DAY, "?seed=1");
        tab.month = month;
        let saved = tab.eat(1).replay();
        assert_eq!((fault(tab.visit(address)), tab.replay()), (expected, saved));
    }
    assert_eq!(fault(Tab::open("").visit("#puzzle")), PuzzleFault::WrongClock);
}

#[test]
fn a_month_saved_by_another_system_reads_the_same() {
    let saved = format!("\u{feff}{}", month().replace('\n', "\r\n"));
    let clean = pack::puzzle_in(&month(), FIRST_DAY).unwrap();
    assert_eq!(pack::puzzle_in(&saved, FIRST_DAY), Ok(clean));
}

#[test]
fn a_month_that_comes_after_another_game_was_opened_is_ignored() {
    let mut tab = tab_on(DAY, "");
    tab.controller.open(Request::Puzzle(None)).unwrap();
    tab.ask(Request::Setup("size=9")).controller.open_month("2026-12", Some(&month())).unwrap();
    assert_eq!(tab.refresh().entry.address, "?size=9");
}

#[test]
fn a_try_resumes_past_midnight_with_no_network_and_is_on_time() {
    for way_back in ["reload", "", "#puzzle=2026-12-31"] {
        let mut tab = tab_on(DAY, "#puzzle");
        assert_eq!(tab.entry.address, "#puzzle");
        tab.press("RR").sleep(DAY_MS).month = None;
        match way_back {
            "reload" => _ = tab.reload(),
            address => _ = tab.visit(address).unwrap(),
        }
        assert_eq!((tab.board().steps, tab.entry.address.as_str()), (2, "#puzzle=2026-12-31"));
        assert_eq!(results(tab.run(Restart).press(SHORTEST)), [(DAY, 3, false)]);
    }
}

#[test]
fn a_restart_past_midnight_is_on_time_and_can_be_undone_after_a_reload() {
    let mut tab = tab_on(DAY, "#puzzle");
    tab.press("RR").sleep(DAY_MS).run(Restart).reload();
    assert_eq!((tab.board().steps, tab.run(Undo).board().steps), (0, 2));
    assert_eq!(results(tab.run(Restart).reload().press(SHORTEST)), [(DAY, 3, false)]);
}

#[test]
fn a_day_solved_with_a_hint_opens_on_its_result_too() {
    let mut tab = tab_on(DAY, "#puzzle");
    tab.press("R").controller.session.take_hint(None);
    tab.refresh().press("RR").reload();
    assert_eq!((tab.phase(), tab.is_helped()), (Phase::Over, true));
    assert_eq!(results(&mut tab), [(DAY, 1, false)]);
}

#[test]
fn the_next_day_has_its_own_puzzle_and_a_missed_one_is_late() {
    let mut tab = tab_on(DAY, "#puzzle");
    tab.press(LONGER).sleep(2 * DAY_MS).reload().press(SHORTEST);
    tab.ask(Request::Puzzle(Some(DAY + 1))).press(SHORTEST);
    assert_eq!(results(&mut tab), [(DAY, 2, false), (DAY + 1, 3, true), (DAY + 2, 3, false)]);
}

#[test]
fn a_puzzle_left_for_days_is_late_whether_or_not_it_was_begun() {
    for steps in 0..SHORTEST.len() {
        let (mut tab, (before, after)) = (tab_on(DAY, "#puzzle"), SHORTEST.split_at(steps));
        assert_eq!(results(tab.press(before).sleep(2 * DAY_MS).press(after)), [(DAY, 3, true)]);
    }
}

#[test]
fn a_solved_day_opens_on_its_result_and_can_be_bettered() {
    let mut tab = tab_on(DAY, "#puzzle");
    tab.press(LONGER).reload();
    assert_eq!((tab.phase(), tab.board().steps, tab.summary().0), (Phase::Over, 5, 1));
    tab.run(Undo).run(Undo).run(Undo).reload().press("R");
    assert_eq!(results(&mut tab), [(DAY, 3, false)]);
    assert_eq!(tab.reload().run(Restart).controller.kind, Kind::Puzzle);
}

#[test]
fn a_try_that_another_tab_finishes_gives_way_to_the_result() {
    let mut tab = tab_on(DAY, "#puzzle");
    tab.press("R").run(Pause).beside("#puzzle").press("RR");
    assert_eq!((tab.run(FollowStorage).phase(), tab.board().steps), (Phase::Over, 3));
    assert_eq!(tab.summary().0, 1);
}

#[test]
fn a_try_that_another_tab_gives_up_after_midnight_starts_again_on_time() {
    let mut tab = tab_on(DAY, "#puzzle");
    tab.press("R").run(Pause).sleep(DAY_MS).beside("").run(Restart);
    assert_eq!(results(tab.run(FollowStorage).press(SHORTEST)), [(DAY, 3, false)]);
}

#[test]
fn the_shortest_way_is_for_whoever_has_solved_it_and_stays_out_of_the_address() {
    let mut tab = tab_on(DAY, "#puzzle");
    assert_eq!(tab.ask(Request::ShortestWay).controller.kind, Kind::Puzzle);
    tab.press(LONGER).ask(Request::ShortestWay).run(Resume).wait(2000);
    assert_eq!((&tab.controller.kind, tab.board().steps), (&Kind::Replay, 3));
    assert_eq!(tab.entry.address, "#puzzle");
    assert_eq!(results(&mut tab), [(DAY, 2, false)]);
    assert_eq!(tab.ask(Request::Home).board().steps, 5);
    assert_eq!(tab.ask(Request::Home).controller.kind, Kind::Own);
}

#[test]
fn after_its_last_day_the_pack_comes_round_as_new_days() {
    let mut tab = tab_on(DAY, "#puzzle");
    let first_time = tab.press(SHORTEST).board().rules.clone();
    tab.sleep(u64::from(PACK_DAYS) * DAY_MS).visit("#puzzle").unwrap();
    assert_eq!((&tab.board().rules, tab.phase()), (&first_time, Phase::Ready));
    assert_eq!(results(tab.press(LONGER)), [(DAY, 3, false), (DAY + PACK_DAYS, 2, false)]);
}

#[test]
fn the_real_pack_ends_where_it_comes_round() {
    let line_of = |day| {
        let date = pack::date_of(day);
        let path = format!("{}/www/puzzles/{}.txt", env!("CARGO_MANIFEST_DIR"), &date[..7]);
        let month = std::fs::read_to_string(path).unwrap_or_default();
        month.lines().find(|line| line.starts_with(&date)).unwrap_or_default().to_owned()
    };
    let end = FIRST_DAY + PACK_DAYS;
    assert!(pack::puzzle_in(&line_of(FIRST_DAY), end).is_ok());
    assert!(pack::puzzle_in(&line_of(end - 1), end - 1).is_ok());
    assert_eq!(line_of(end), "");
}

#[test]
fn a_copy_has_the_solution_only_once_the_day_is_solved() {
    let mut tab = tab_on(DAY, "#puzzle");
    assert_eq!(tab.copy_board().solution(), None);
    assert_eq!(tab.press(LONGER).copy_board().solution().map(Level::spell).unwrap(), SHORTEST);
}
