//! The daily game, its bests and its streak.

use super::kit::bots::{forager, is_connected, run_up, steer};
use super::kit::enter;
use crate::play::{Identity, Session};
use crate::records::{Records, daily_day, daily_setup, daily_targets};
use crate::replay::Run;

const DAY_MS: u64 = 86_400_000;
const TODAY: u32 = 20_812;

fn daily(day: u32, steps: u32) -> Run {
    let setup = daily_setup(day);
    steer(Run::start(setup.rules, setup.seed.unwrap()), steps, forager)
}

fn add(records: &mut Records, run: &Run, day: u32) {
    enter(records, run, u64::from(day) * DAY_MS, 0);
}

fn played_on(days: &[u32]) -> Records {
    let mut records = Records::default();
    days.iter().for_each(|&day| add(&mut records, &daily(day, 1), day));
    records
}

#[test]
fn past_days_never_change() {
    for (day, setup) in [
        (20_000, "size=14&modes=cheese&seed=644403399"),
        (20_800, "size=16&modes=big&seed=109891152"),
        (20_801, "edges=wrap&modes=blocks&seed=845609817"),
        (20_802, "size=16&speed=7&modes=portal&seed=217588431"),
        (20_803, "maze=cross&modes=big,pace&seed=4010008768"),
        (20_804, "size=14&speed=7&edges=wrap&modes=twin&seed=2551779084"),
        (20_805, "apples=3&modes=drift&seed=2943799369"),
        (20_806, "size=14&modes=cheese&seed=3735063395"),
        (20_807, "edges=wrap&maze=court&modes=pace&seed=2148828936"),
        (20_808, "size=12&speed=7&apples=3&seed=2719064854"),
        (20_809, "speed=7&apples=2&maze=pillars&seed=1472561123"),
        (20_810, "speed=10&edges=wrap&modes=big,drift&seed=2033682565"),
        (20_811, "maze=star&modes=big,cheese&seed=3497427225"),
        (20_812, "speed=7&edges=wrap&maze=lanes&modes=portal&seed=1943505874"),
    ] {
        assert_eq!(daily_setup(day).to_string(), setup);
    }
}

#[test]
fn every_daily_has_a_run_up_and_lets_a_simple_bot_eat_ten_apples() {
    for day in TODAY..TODAY + 5 * 13 {
        let mut run = daily(day, 0);
        assert!(run_up(&run) >= 5 && is_connected(run.board()), "day {day}");
        while run.board().snakes[0].apples < 10 {
            assert!(run.board().outcome.is_none() && run.board().steps < 400, "day {day}");
            run = steer(run, 1, forager);
        }
    }
}

#[test]
fn a_game_is_a_dates_daily_from_the_day_before_it_and_long_after() {
    let record = daily(TODAY, 0).record;
    let days = [TODAY - 2, TODAY - 1, TODAY, TODAY + 400].map(|day| daily_day(&record, day));
    assert_eq!(days, [None, Some(TODAY), Some(TODAY), Some(TODAY)]);
    assert_eq!(daily_day(&Run::start(record.rules, 1).record, TODAY), None);
}

#[test]
fn a_past_day_earns_its_medal_outside_the_streak() {
    let mut records = played_on(&[TODAY - 2, TODAY]);
    add(&mut records, &daily(TODAY - 1, 600), TODAY);
    assert!(records.daily_best(TODAY - 1).unwrap().medal() > 0);
    assert_eq!(records.streak(TODAY), 1);
    records.merge(played_on(&[TODAY - 1]));
    assert_eq!(records.streak(TODAY), 3);
}

#[test]
fn a_day_counts_from_its_first_step_so_finishing_it_later_changes_no_streak() {
    let mut keeper = super::kit::Memory::default().keeper();
    let mut game = Session::new(daily(TODAY, 50), Identity::new(u64::from(TODAY) * DAY_MS, 0));
    let streaks = |days: Records| [0, 1, 2].map(|later| days.streak(TODAY + later));
    keeper.keep(&mut game, 0);
    assert_eq!(streaks(keeper.days()), [1, 1, 0]);
    keeper.end(&mut game, u64::from(TODAY + 2) * DAY_MS);
    assert_eq!(streaks(keeper.days()), [1, 1, 0]);
}

#[test]
fn the_second_rotation_begins_on_1_march_2027() {
    let first_of_march = 1_803_859_200_000 / DAY_MS;
    let rules = |day| daily_setup(day as u32).rules.to_string();
    assert_eq!(rules(first_of_march - 1), rules(first_of_march - 14));
    assert_eq!(
        [0, 13].map(|later| rules(first_of_march + later)),
        ["size=16&speed=7&modes=ramp"; 2]
    );
}

#[test]
fn every_day_has_three_rising_targets_and_a_run_up() {
    for [bronze, silver, gold] in (TODAY..TODAY + 200).map(daily_targets) {
        assert!(0 < bronze && bronze < silver && silver < gold);
    }
    for day in TODAY..TODAY + 200 {
        assert!(run_up(&daily(day, 0)) >= 5, "day {day}");
    }
}

#[test]
fn a_day_keeps_its_best_earned_score() {
    let mut helped = daily(TODAY, 200);
    helped.record.helped = true;
    let mut records = Records::default();
    add(&mut records, &helped, TODAY);
    assert_eq!((records.daily_best(TODAY), records.streak(TODAY)), (None, 0));
    for steps in [20, 100, 50] {
        add(&mut records, &daily(TODAY, steps), TODAY);
    }
    let (best, run) = (records.daily_best(TODAY).unwrap(), daily(TODAY, 100));
    assert_eq!((best.score, &best.replay), (run.board().snakes[0].score, &Some(run.replay())));
}

#[test]
fn a_day_played_under_a_wrong_clock_takes_no_later_replay_away() {
    let records = played_on(&[TODAY + 365, TODAY]);
    assert_eq!(records.daily_best(TODAY).unwrap().replay, Some(daily(TODAY, 1).replay()));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let records = played_on(&[12, 7, 10, 11, 8]);
    assert_eq!([6, 8, 9, 10, 12, 13, 14].map(|today| records.streak(today)), [0, 2, 2, 1, 3, 3, 0]);
}

#[test]
fn days_played_in_two_browsers_make_one_streak() {
    let mut records = played_on(&[1, 3]);
    records.merge(played_on(&[2, 3, 4]));
    assert_eq!(records.streak(4), 4);
}
