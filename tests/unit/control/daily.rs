//! Today's game, and what midnight does to it.

use super::*;

fn todays_game() -> Tab {
    let mut tab = Tab::open("");
    tab.ask(Request::Day(None));
    tab
}

fn day(tab: &Tab) -> u32 {
    let Kind::Daily { day, .. } = tab.controller.kind else { panic!("no daily is on the board") };
    day
}

fn streak(tab: &mut Tab, today: u32) -> u32 {
    tab.controller.keeper.days().streak(today)
}

#[test]
fn a_daily_left_waiting_past_midnight_gives_way_at_the_first_key() {
    let mut tab = todays_game();
    tab.sleep(DAY_MS).press("U");
    assert_eq!((day(&tab), tab.phase()), (TODAY + 1, Phase::Ready));
    assert_eq!(tab.report.events.last(), Some(&"newDay"));
    assert_eq!(streak(&mut tab, TODAY + 1), 0);
}

#[test]
fn yesterdays_daily_is_finished_and_then_gives_way_to_todays() {
    let mut tab = todays_game();
    tab.eat(1).run(Pause).sleep(DAY_MS).visit("").unwrap();
    assert_eq!((day(&tab), tab.phase()), (TODAY, Phase::Paused));
    assert_eq!((day(tab.run(Restart).reload()), tab.report.best.score), (TODAY + 1, 0));
}

#[test]
fn a_past_day_stays_on_the_board_and_earns_no_streak() {
    let mut tab = todays_game();
    tab.ask(Request::Day(Some(TODAY - 1))).eat(1).run(Restart);
    assert_eq!((day(&tab), tab.report.best.score > 0), (TODAY - 1, true));
    assert_eq!(streak(&mut tab, TODAY), 0);
}

#[test]
fn a_past_day_that_was_begun_on_time_stays_on_the_board_too() {
    let mut tab = todays_game();
    tab.eat(1).run(Pause).sleep(DAY_MS).ask(Request::Day(Some(TODAY)));
    assert_eq!(day(tab.run(Restart)), TODAY);
}

#[test]
fn a_first_step_on_each_day_makes_a_streak() {
    let mut tab = todays_game();
    tab.eat(1).run(Pause).sleep(DAY_MS).ask(Request::Day(None)).eat(1).run(Pause);
    assert_eq!(streak(&mut tab, TODAY + 1), 2);
}

#[test]
fn the_medal_on_the_board_is_the_one_that_the_day_keeps() {
    let mut tab = todays_game();
    let [bronze, ..] = tab.controller.session.targets().unwrap();
    for apples in 1..=bronze {
        assert_eq!(tab.report.medal, 0);
        if tab.eat(apples).board().leader().score >= bronze {
            break;
        }
    }
    assert_eq!((tab.report.medal, tab.run(Restart).report.medal), (1, 0));
    assert_eq!(tab.controller.keeper.days().daily_best(TODAY).unwrap().medal(), 1);
}
