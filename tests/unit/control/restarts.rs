//! What follows an ending, and taking back a restart.

use super::*;

#[test]
fn only_a_score_that_beats_the_best_is_a_new_best() {
    let mut tab = paused_at(1);
    assert_eq!(tab.crash().report.save_status, "best");
    assert_eq!(tab.wait(5000).phase(), Phase::Over);
    tab.run(Confirm).press("U").crash();
    assert_eq!((tab.report.save_status, tab.report.best.score), ("entered", 1));
}

#[test]
fn a_score_that_a_snake_starts_with_is_no_new_best() {
    let mut tab = Tab::open("?preset=go&seed=1");
    assert_eq!(tab.press("D").crash().report.save_status, "entered");
    assert_eq!((tab.board().snakes[0].score, tab.report.has_scored), (3, false));
    assert!(paused_at(1).crash().report.has_scored);
}

#[test]
fn a_trail_scores_only_once_it_has_grown() {
    let mut tab = Tab::open("?modes=trail&seed=1");
    assert_eq!((tab.board().snakes[0].score, tab.report.has_scored), (3, false));
    assert!(tab.press("U").crash().report.has_scored);
}

#[test]
fn a_game_given_up_keeps_its_score() {
    assert_eq!(paused_at(2).run(Restart).reload().report.best.score, 2);
}

#[test]
fn confirming_twice_resumes_a_pause_and_readies_one_game_after_a_result() {
    let mut tab = paused_at(1);
    let steps = tab.board().steps;
    assert_eq!((tab.run(Confirm).run(Confirm).phase(), tab.board().steps), (Phase::Running, steps));
    assert_eq!(tab.crash().run(Confirm).run(Confirm).phase(), Phase::Ready);
}

#[test]
fn a_direction_straight_after_a_restart_is_obeyed() {
    for command in [Confirm, RestartByKey] {
        let mut tab = Tab::open("?seed=1");
        let head = tab.press("R").crash().run(command).press("D").steps(1).board().snakes[0].head();
        assert_eq!((head.x, head.y), (10, 11));
    }
}

#[test]
fn arcade_reports_a_crash_and_then_readies_a_new_game() {
    let mut tab = Tab::open("?preset=arcade&seed=1");
    tab.eat(1).events.clear();
    tab.crash();
    assert!(tab.events.ends_with(&["ended", "opened"]), "{:?}", tab.events);
    assert_eq!((tab.phase(), tab.summary()), (Phase::Ready, (1, vec![1])));
}

#[test]
fn arcade_stays_on_a_result_that_is_no_crash() {
    let mut tab = Tab::open("?preset=arcade&edges=wrap&time=5&seed=1");
    assert_eq!(tab.press("R").wait(6000).phase(), Phase::Over);
}

#[test]
fn a_stray_restart_can_be_undone_after_a_second_one_a_turn_and_a_reload() {
    let mut tab = Tab::open("?seed=1");
    let replay = tab.eat(3).replay();
    tab.run(RestartByKey).run(RestartByKey).press("U").steps(2).reload();
    assert_eq!(tab.report.undoes, Some("restart"));
    assert_eq!(tab.run(Undo).reload().replay(), replay);
    assert_eq!(tab.eat(4).crash().summary(), (1, vec![4]));
}

#[test]
fn the_next_games_first_apple_ends_the_offer_to_undo() {
    let mut tab = paused_at(2);
    let replay = tab.run(Restart).eat(1).replay();
    assert_eq!((tab.report.undoes, tab.run(Undo).replay()), (None, replay));
}

#[test]
fn with_no_apples_five_seconds_end_the_offer_to_undo() {
    let mut tab = Tab::open("?modes=trail&size=50&speed=2&seed=1");
    tab.press("U").steps(2).run(Restart).press("U").wait(4000);
    assert_eq!(tab.report.undoes, Some("restart"));
    assert_eq!((tab.wait(2000).report.undoes, tab.phase()), (None, Phase::Running));
}

#[test]
fn a_new_best_is_still_one_after_a_restart_that_was_undone() {
    let mut tab = paused_at(3);
    assert_eq!(tab.run(Restart).run(Undo).reload().crash().report.save_status, "best");
    assert_eq!(
        tab.run(Restart).eat(1).run(Restart).run(Undo).crash().report.save_status,
        "entered"
    );
}
