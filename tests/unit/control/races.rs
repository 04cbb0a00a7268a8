//! A challenge, the race against it and the reply.

use super::*;

fn challenge(apples: u32) -> String {
    Tab::open("?size=8&seed=1").eat(apples).run(Pause).link()
}

fn verdict(tab: &Tab) -> Option<&'static str> {
    tab.controller.session.standing_in_race().unwrap().verdict
}

#[test]
fn an_invitation_waits_and_a_direction_or_enter_takes_it_up() {
    let link = challenge(2);
    assert_eq!(Tab::open(&link).wait(1000).reload().controller.kind, Kind::Invitation);
    assert_eq!(Tab::open(&link).press("U").controller.kind, Kind::Race);
    assert_eq!(Tab::open(&link).run(Confirm).controller.kind, Kind::Race);
    assert_eq!(Tab::open(&link).run(Resume).controller.kind, Kind::Replay);
}

#[test]
fn a_race_has_the_same_apples_and_a_verdict() {
    let mut tab = Tab::open(&challenge(2));
    let food = tab.board().food.clone();
    assert_eq!(tab.run(Confirm).board().food, food);
    assert_eq!(verdict(tab.eat(3).reload().crash()), Some("won"));
    assert_eq!(verdict(tab.run(Confirm).press("U").crash()), Some("lost"));
    assert_eq!(
        verdict(tab.run(Confirm).run(AutopilotByKey).steps(1).eat(3).crash()),
        Some("practice")
    );
}

#[test]
fn a_lost_race_can_be_a_new_best_and_stays_on_its_result_in_arcade_too() {
    for preset in ["classic", "arcade"] {
        let link = Tab::open(&format!("?preset={preset}&size=8&seed=1")).eat(6).link();
        let mut tab = Tab::open(&link);
        assert_eq!(verdict(tab.run(Confirm).eat(1).crash()), Some("lost"));
        assert_eq!((tab.phase(), tab.report.save_status), (Phase::Over, "best"));
    }
}

#[test]
fn the_ghost_outlasts_a_reload_before_the_first_step_and_after_the_last() {
    let mut tab = Tab::open(&challenge(2));
    assert_eq!(tab.run(Confirm).reload().controller.session.lead(), Some(0));
    let reply = tab.press("U").crash().link();
    assert_eq!((tab.reload().link(), tab.phase()), (reply, Phase::Over));
    assert_eq!((tab.run(RestartByKey).controller.session.lead(), tab.summary().0), (Some(0), 1));
}

#[test]
fn a_races_save_has_its_ghosts_score_so_opening_it_plays_no_ghost_through() {
    let mut tab = Tab::open(&challenge(2));
    tab.press("U").steps(1).run(Pause);
    assert!(tab.memory.texts().values().any(|text| text.contains(r#""ghostScore":2"#)));
}

#[test]
fn a_race_from_a_reply_is_against_the_better_of_its_two_runs() {
    let sent = challenge(2);
    for apples in [0, 4] {
        let mut friend = Tab::open(&sent);
        friend.press("U").eat(apples).crash();
        let mut tab = Tab::open(&friend.link());
        assert_eq!((tab.link(), &tab.controller.kind), (friend.link(), &Kind::Replay));
        let better = if apples > 2 { friend.replay() } else { sent["#replay=".len()..].into() };
        assert_eq!(tab.ask(Request::RaceThis).controller.session.ghost_replay(), Some(better));
    }
}

#[test]
fn a_reply_that_is_cut_anywhere_after_its_first_run_says_so() {
    let (sent, mut tab) = (challenge(2), Tab::open(""));
    let reply = Tab::open(&sent).press("U").crash().link();
    for end in reply.find('&').unwrap() + 2..reply.len() {
        let progress = tab.visit(&reply[..end]).unwrap();
        assert!(matches!(progress, Progress::SecondRunFailed(_)), "{}", &reply[..end]);
        assert_eq!(tab.controller.kind, Kind::Invitation);
    }
    assert_eq!(tab.visit(&format!("{sent}&utm_source=a")).unwrap(), Progress::Done);
}

#[test]
fn a_second_run_of_another_game_leaves_the_first() {
    let link = format!("{}&against={}", challenge(2), paused_at(1).replay());
    let mut tab = Tab::open("");
    assert_eq!(tab.visit(&link).unwrap(), Progress::SecondRunDiffers);
    assert_eq!(tab.link(), challenge(2));
}

#[test]
fn a_run_of_ones_own_is_a_replay_even_after_a_reload_and_sets_no_record() {
    let mut tab = paused_at(2);
    let replay = tab.replay();
    tab.run(Restart).ask(Request::Watch(&replay)).reload();
    assert_eq!(tab.controller.kind, Kind::Replay);
    assert_eq!(tab.press("RRRL").board().steps, 2);
    assert_eq!(tab.run(Resume).steps(1000).summary(), (1, vec![2]));
    assert!(!tab.ask(Request::Race(&replay)).controller.session.is_challenge);
}

#[test]
fn a_split_is_found_however_late_it_comes() {
    let mut run = crate::tests::kit::run("edges=wrap");
    while run.board().steps < 25_000 {
        run.step(&[run.board().snakes[0].heading]);
    }
    while run.board().snakes[0].apples < 10 {
        run.step(&[crate::tests::kit::bots::forager(run.board(), 0)]);
    }
    assert!(run.board().steps > 25_000);
    assert_eq!(run.record.clone().splits()[0].time, Some(run.board().time_ms()));
}
