//! The player's standing.

use super::frozen::EXPORT;
use super::kit::bots::{forager, steer};
use super::kit::{enter, helped, run, scoring};
use crate::records::{Records, Standing};
use crate::stored::Stored;
use crate::world::Direction;

fn medals(records: &Records) -> Vec<(&'static str, u32)> {
    let earned = Standing::of(records).grid.into_iter().filter(|feat| feat.medal > 0);
    earned.map(|feat| (feat.value, feat.medal)).collect()
}

#[test]
fn earned_games_add_up_however_often_they_are_merged() {
    let mut records = Records::default();
    let runs =
        [scoring("modes=drift", 10), scoring("maze=cross", 25), helped(scoring("modes=twin", 10))];
    (0..).zip(&runs).for_each(|(at, run)| enter(&mut records, run, at, 0));
    records.merge(records.clone());
    let Standing { title, games, apples, .. } = Standing::of(&records);
    assert_eq!((title, games, apples), (2, 3, 35));
    assert_eq!(medals(&records), [("drift", 1), ("cross", 2)]);
}

#[test]
fn a_rivals_medal_is_for_wins() {
    let crashing = |loser| {
        let bot = move |board: &_, seat| {
            if seat == loser { Direction::Right } else { forager(board, seat) }
        };
        steer(run("rival=easy"), 100, bot)
    };
    let mut records = Records::default();
    for (at, loser) in (0..).zip([1, 0, 1, 0, 0]) {
        enter(&mut records, &crashing(loser), at, 0);
    }
    assert_eq!(medals(&records), [("easy", 1)]);
    enter(&mut records, &crashing(1), 9, 0);
    assert_eq!(medals(&records), [("easy", 2)]);
}

#[test]
fn released_records_give_what_they_can_and_newer_games_take_none_of_it_away() {
    let mut records = Records::from_json(EXPORT).unwrap();
    let before = Standing::of(&records);
    assert!(before.title == 6 && before.apples >= 23 + 12 + 8 + 27 + 35, "{before:?}");
    assert!(medals(&records).contains(&("star", 1)));
    let run = scoring("", 30);
    (0..20).for_each(|game| enter(&mut records, &run, 1 << 42, game));
    let stored = Records::from_json(&records.to_json()).unwrap();
    assert_eq!(Standing::of(&stored).apples, before.apples + 20 * 30);
}
