//! Nobody loses a point to a stray key, a reload or a change of rules.

use super::*;

/// The first of two players has lost a round.
fn one_down() -> Tab {
    let mut tab = Tab::open("?players=2&seed=1");
    assert_eq!(wins(tab.set_off().crash()), [0, 1]);
    tab
}

fn wins(tab: &Tab) -> &[u32] {
    &tab.controller.session.wins
}

#[test]
fn among_people_the_keys_for_restart_hints_and_the_autopilot_do_nothing() {
    let mut tab = Tab::open("?players=2&seed=1");
    tab.prefer(|it| it.hints = true);
    assert_eq!(tab.run(AutopilotByKey).run(ApplyHints).phase(), Phase::Ready);
    tab.set_off().steps(1).run(RestartByKey).run(AutopilotByKey).run(ApplyHints);
    assert_eq!((tab.phase(), tab.board().steps, tab.is_helped()), (Phase::Running, 2, false));
    assert_eq!(wins(tab.crash()), [0, 1]);
}

#[test]
fn boost_is_for_a_person_who_plays_alone() {
    for (address, boosts) in [("?players=2", false), ("?rival=easy", true)] {
        assert_eq!(Tab::open(address).run(StartBoost).controller.session.boost, boosts);
    }
}

#[test]
fn a_rewind_leaves_the_winner_their_point_and_gives_no_second_one() {
    let mut tab = one_down();
    assert_eq!(wins(tab.run(Rewind)), [0, 1]);
    assert_eq!(wins(tab.set_off().crash()), [0, 1]);
    assert_eq!(wins(tab.run(Confirm)), [0, 1]);
}

#[test]
fn the_tally_outlasts_a_change_of_speed_and_not_one_of_players() {
    let mut tab = one_down();
    assert_eq!(wins(tab.choose("players=2&speed=12").reload()), [0, 1]);
    assert_eq!(wins(tab.choose("rival=easy")), [0, 0]);
}

#[test]
fn the_tally_outlasts_a_reload_between_rounds_and_in_one() {
    let mut tab = one_down();
    assert_eq!((tab.reload().reload().phase(), wins(&tab)), (Phase::Ready, &[0, 1][..]));
    tab.set_off().steps(1).visit("").unwrap();
    assert_eq!((tab.phase(), wins(&tab)), (Phase::Paused, &[0, 1][..]));
}

#[test]
fn a_match_has_a_length_a_winner_and_a_rematch() {
    let mut tab = Tab::open("?preset=arcade&players=2&seed=1");
    tab.prefer(|it| it.first_to = 2);
    assert_eq!(tab.set_off().crash().phase(), Phase::Ready);
    assert_eq!(tab.reload().set_off().crash().phase(), Phase::Over);
    assert_eq!(tab.controller.session.match_winner(), Some(1));
    assert_eq!(wins(tab.run(Confirm)), [0, 0]);
}

#[test]
fn a_paused_round_is_counted_back_in_after_a_reload() {
    let mut tab = Tab::open("?players=2&seed=1");
    tab.set_off().steps(1).reload().run(Resume);
    assert_eq!(tab.controller.session.count(), 3);
    assert_eq!(tab.run(TogglePause).wait(3000).phase(), Phase::Paused);
    assert_eq!((tab.run(TogglePause).wait(1801).phase(), tab.board().steps), (Phase::Running, 2));
}

#[test]
fn an_entry_of_the_history_whose_tally_cannot_be_read_still_opens_its_rules() {
    let mut tab = Tab::open("?size=12&players=2");
    tab.entry.last = Some(r#"{"version":99}"#.into());
    assert_eq!(tab.reload().entry.address, "?size=12&players=2");
}
