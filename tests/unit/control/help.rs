//! Hints, rewind and the autopilot mark a game as helped, and cost nothing that was earned.

use super::*;
use crate::world::Outcome;

fn turn_hints_on(tab: &mut Tab) -> &mut Tab {
    tab.prefer(|it| it.hints = true).run(ApplyHints)
}

#[test]
fn what_was_earned_before_help_stands_and_is_one_game() {
    for command in [StartAutopilot, ApplyHints] {
        let mut tab = paused_at(2);
        tab.prefer(|it| it.hints = command == ApplyHints).run(command).eat(4).run(Restart);
        assert_eq!((tab.summary(), tab.table().helped[0].score), ((1, vec![2]), 4));
    }
}

#[test]
fn hints_and_nine_reloads_leave_three_games() {
    let mut tab = paused_at(1);
    turn_hints_on(tab.run(Restart).eat(2).run(Restart).eat(4));
    (0..9).for_each(|_| _ = tab.reload());
    assert_eq!((tab.summary(), tab.is_helped()), ((3, vec![4, 2, 1]), true));
}

#[test]
fn hints_from_another_tab_wait_for_the_next_game() {
    let mut tab = paused_at(2);
    tab.prefer(|it| it.hints = true).run(OfferHints).reload();
    assert_eq!(tab.eat(3).crash().report.save_status, "best");
    assert!(tab.run(Confirm).eat(1).is_helped());
}

#[test]
fn a_crash_a_rewind_and_a_reload_are_one_game_which_sets_no_best() {
    let mut tab = Tab::open("?size=50&seed=1");
    tab.press("R").crash().run(Rewind).reload();
    assert_eq!((tab.phase(), tab.board().steps, tab.is_helped()), (Phase::Paused, 1, true));
    assert_eq!(tab.eat(1).crash().summary(), (1, vec![0]));
}

#[test]
fn the_autopilot_outlasts_a_reload_and_its_game_is_one_game() {
    let mut tab = Tab::open("?size=6&seed=1");
    tab.eat(2).run(AutopilotByKey).steps(3).reload().run(Resume).steps(1000);
    assert_eq!((tab.board().outcome, tab.summary()), (Some(Outcome::Won), (1, vec![2])));
}

#[test]
fn a_stray_key_for_the_autopilot_can_be_undone() {
    let mut tab = paused_at(2);
    let replay = tab.replay();
    assert_eq!(tab.run(AutopilotByKey).steps(2).report.undoes, Some("autopilot"));
    assert_eq!((tab.run(Undo).replay(), tab.is_helped()), (replay, false));
    assert_eq!(tab.eat(3).crash().report.save_status, "best");
    assert_eq!(tab.summary(), (1, vec![3]));
}

#[test]
fn the_autopilots_apples_end_the_offer_to_undo_only_after_five_seconds() {
    let mut tab = paused_at(2);
    assert!(tab.run(AutopilotByKey).steps(39).board().snakes[0].apples > 2);
    assert_eq!(tab.report.undoes, Some("autopilot"));
    assert_eq!(tab.steps(60).report.undoes, None);
}

#[test]
fn a_board_whose_free_cells_are_all_arrows_says_so() {
    let mut tab = Tab::open("?size=6&modes=arrows&seed=4");
    tab.run(StartAutopilot);
    while !tab.board().food.is_empty() && tab.phase() == Phase::Running {
        assert!(!tab.events.contains(&"filledByArrows"));
        tab.steps(1);
    }
    assert!(tab.events.contains(&"filledByArrows"));
}
