//! Puzzles, tests of a draft, and proving a level of one's own.

use super::*;
use crate::level::{Draft, Level};
use crate::replay::Record;
use crate::world::Direction;

const CORNER: &str = "name: Corner\nspeed: manual\n@..#\n..E.\n#.##\n#.##";

fn at_corner() -> Tab {
    let mut tab = Tab::open("");
    tab.ask(Request::Level(CORNER));
    tab
}

/// A tab whose player has drawn a level, and that draft's id.
fn with_draft(text: &str) -> (Tab, String) {
    let mut tab = Tab::open("");
    let stamp = tab.controller.stamp();
    let id = tab.controller.keeper.add_draft(&Draft::parse(text).unwrap(), stamp).id;
    (tab, id)
}

fn par(level: &Level) -> Option<usize> {
    level.solution().map(<[_]>::len)
}

fn stored_par(tab: &mut Tab, id: &str) -> Option<usize> {
    par(&Level::parse(&tab.controller.keeper.level(id).unwrap().text).unwrap())
}

fn on_board(tab: &Tab) -> Level {
    Level::in_rules(&tab.board().rules).unwrap()
}

#[test]
fn undone_steps_can_be_redone_until_another_way_is_taken() {
    let mut tab = at_corner();
    let replay = tab.press("RDD").replay();
    assert_eq!(tab.run(Undo).run(Undo).run(Undo).run(Undo).board().steps, 0);
    assert_eq!(tab.run(Redo).press("D").run(Redo).run(Redo).replay(), replay);
    assert_eq!(tab.run(Undo).run(Undo).press("U").run(Redo).board().steps, 2, "U is refused");
    assert_eq!((tab.run(Undo).press("R").run(Redo).board().steps, tab.is_helped()), (2, false));
}

#[test]
fn redo_keeps_its_place_when_keys_come_during_a_fall() {
    let ledge = "gravity: on\nshape: L\n.@....E\n.#.....\n.......\n.......\n#######";
    let mut tab = Tab::open("");
    let replay = tab.ask(Request::Level(ledge)).press("RRRUU").wait(2000).replay();
    for pause_ms in [0, 30, 2000] {
        (0..5).for_each(|_| _ = tab.run(Undo));
        (0..6).for_each(|_| _ = tab.run(Redo).wait(pause_ms));
        assert_eq!(tab.wait(2000).replay(), replay, "{pause_ms} ms between presses");
    }
    (0..4).for_each(|_| _ = tab.run(Undo));
    assert_eq!(tab.press("RU").wait(2000).run(Redo).board().steps, 3, "U is another way");
}

#[test]
fn redo_follows_a_rewind() {
    let mut tab = at_corner();
    let replay = tab.press("RDD").replay();
    assert_eq!(tab.run(Undo).run(Rewind).run(Redo).run(Redo).run(Redo).board().steps, 3);
    assert!(tab.controller.session.record().holds(&Record::from_text(&replay).unwrap()));
}

#[test]
fn a_puzzle_outlasts_a_reload_halfway_and_undo_is_free() {
    let mut tab = at_corner();
    tab.press("RD").run(Undo).reload().press("RD");
    assert_eq!((tab.report.save_status, tab.report.best.finish), ("best", Some(3)));
}

/// A tab in which the second step has just been fatal.
fn after_a_fall() -> Tab {
    let mut tab = Tab::open("");
    tab.ask(Request::Level("gravity: on\nlength: 1\n.....\n@...E\n##..#\n.....\n....."));
    assert!(tab.press("R").wait(2000).press("R").wait(2000).report.is_after_fatal_step);
    tab
}

#[test]
fn confirm_takes_back_a_fatal_step() {
    assert_eq!(after_a_fall().run(Confirm).board().steps, 1);
}

#[test]
fn a_try_that_is_left_after_a_fatal_step_comes_back_at_the_step_before() {
    let mut tab = after_a_fall();
    assert_eq!((tab.reload().board().steps, tab.phase()), (1, Phase::Paused));
    tab.press("R").wait(2000).run(Undo).press("R").wait(2000);
    let address = tab.entry.address.clone();
    tab.ask(Request::Home).visit(&address).unwrap();
    assert_eq!((tab.board().steps, tab.summary().0), (1, 1));
    assert_eq!(tab.controller.keeper.saves(u64::MAX / 2).len(), 1);
}

#[test]
fn a_restart_after_a_fatal_step_gives_the_try_up() {
    let mut tab = after_a_fall();
    assert_eq!(tab.run(Restart).report.undoes, None);
    assert_eq!((tab.reload().board().steps, tab.summary().0), (0, 1));
    assert!(tab.controller.keeper.saves(u64::MAX / 2).is_empty());
}

#[test]
fn a_puzzle_has_no_autopilot() {
    let mut tab = at_corner();
    tab.press("R").run(AutopilotByKey).run(StartAutopilot).wait(1000);
    assert_eq!((tab.board().steps, tab.is_helped(), tab.report.undoes), (1, false, None));
}

#[test]
fn a_helped_try_that_is_restarted_before_its_first_step_is_gone_for_good() {
    let mut tab = at_corner();
    tab.press("R").run(Undo).controller.session.take_hint(Some(Direction::Right));
    assert!(tab.refresh().is_helped());
    assert!(!tab.run(RestartByKey).reload().is_helped());
}

#[test]
fn a_test_is_neither_saved_nor_recorded_and_outlasts_a_reload_and_a_restart() {
    let (mut tab, id) = with_draft(CORNER);
    let stored = tab.memory.texts();
    tab.ask(Request::Test { link: CORNER, draft: &id }).press("R").reload().press("R").run(Restart);
    assert_eq!((tab.report.draft.clone(), tab.memory.texts()), (Some(id), stored));
}

#[test]
fn a_win_in_a_test_or_in_play_proves_the_level_and_the_shared_link_has_the_par() {
    for is_test in [true, false] {
        let (mut tab, id) = with_draft(CORNER);
        let test = Request::Test { link: CORNER, draft: &id };
        tab.ask(if is_test { test } else { Request::Level(CORNER) }).press("RRD");
        assert_eq!(stored_par(&mut tab, &id), Some(3));
        assert_eq!(par(&on_board(&tab.elsewhere(&tab.link()))), Some(3));
    }
}

#[test]
fn a_longer_win_or_one_with_help_leaves_the_proof_as_it_is() {
    let (mut tab, id) = with_draft(CORNER);
    tab.ask(Request::Level(CORNER)).controller.session.take_hint(None);
    assert_eq!(stored_par(tab.press("RRD"), &id), None);
    assert_eq!(stored_par(tab.run(Confirm).press("RRD"), &id), Some(3));
    assert_eq!(stored_par(tab.run(Confirm).press("DRURD"), &id), Some(3));
}

#[test]
fn a_level_from_a_link_is_kept_in_my_levels() {
    let levels = Tab::open(&at_corner().entry.address).controller.keeper.levels(0);
    assert!(matches!(&levels[..], [level] if level.received));
}

#[test]
fn a_renamed_copy_of_a_level_goes_on_under_its_own_name() {
    let mut tab = at_corner();
    tab.press("R").ask(Request::Level(&CORNER.replace("Corner", "Mine")));
    assert_eq!((tab.board().steps, on_board(&tab).name()), (1, "Mine"));
    assert_eq!(on_board(tab.reload().run(Restart)).name(), "Mine");
}

#[test]
fn a_levels_link_that_was_cut_short_says_so() {
    let mut tab = at_corner();
    let address = tab.entry.address.clone();
    assert!(matches!(tab.visit(&address[..address.len() - 3]), Err(OpenError::Level(_))));
}

const PROVED: &str = "nudge: Go right\nspeed: manual\nsolution: RR\n@.E\n...";

#[test]
fn a_copy_shows_how_to_win_only_once_the_level_is_won() {
    let mut tab = Tab::open(&format!("#level={}", Level::parse(PROVED).unwrap().code()));
    let unwon = tab.press("R").copy_board();
    assert_eq!((par(&unwon), unwon.nudge()), (None, ""));
    assert_eq!((&unwon, par(&on_board(&tab))), (&on_board(&tab), Some(2)));
    assert_eq!(par(&tab.copy_board()), None, "the first copy does not make it the player's own");
    let won = tab.press("DRU").copy_board();
    assert_eq!((par(&won), won.nudge()), (Some(2), "Go right"));
    assert_eq!(par(&on_board(&tab)), Some(2), "the first copy's longer proof stays its own");
}

#[test]
fn a_copy_of_ones_own_level_keeps_its_proof() {
    let (mut tab, _) = with_draft(PROVED);
    assert_eq!(par(&tab.ask(Request::Level(PROVED)).copy_board()), Some(2));
}
