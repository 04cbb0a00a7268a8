//! The daily puzzle's results: what a solution earns, the streak, and merging.

use super::kit::{Chance, Memory, press};
use crate::keep::Keeper;
use crate::level::Level;
use crate::play::{Identity, Session};
use crate::records::{PuzzleDay, PuzzleResult, Records};
use crate::stored::{Stored, StoredError};

const MONDAY: u32 = 20_815;
const FROZEN: &str = include_str!("../frozen/export-puzzles.json");
/// Ways through `open`'s level, for three stars, two and one.
const WAYS: [&str; 3] = ["RRR", "RRDRU", "RRDDRUU"];

fn open(day: u32, is_late: bool, nonce: u32) -> Session {
    let level = Level::parse("speed: manual\nsolution: RRR\n\n@.*E\n....\n....\n").unwrap();
    let puzzle = Some(PuzzleDay { day, is_late });
    Session::new(level.start(0), Identity { puzzle, ..Identity::new(0, nonce) })
}

fn play(keeper: &mut Keeper, mut game: Session, keys: &str) -> Session {
    press(&mut game, keys);
    keeper.keep(&mut game, 1);
    game
}

fn results(keeper: &mut Keeper) -> Vec<PuzzleResult> {
    keeper.puzzles().puzzles().to_vec()
}

#[test]
fn a_day_keeps_its_best_solution_and_help_earns_one_star() {
    let mut keeper = Memory::default().keeper();
    let result =
        |steps, stars, helped| [PuzzleResult { day: MONDAY, steps, stars, helped, late: false }];
    play(&mut keeper, open(MONDAY, false, 1), "RR");
    assert_eq!(results(&mut keeper), []);

    let mut hinted = open(MONDAY, false, 2);
    hinted.take_hint(None);
    play(&mut keeper, hinted, WAYS[0]);
    assert_eq!(results(&mut keeper), result(3, 1, true));
    play(&mut keeper, open(MONDAY, false, 3), WAYS[1]);
    play(&mut keeper, open(MONDAY, false, 4), WAYS[2]);
    assert_eq!(results(&mut keeper), result(5, 2, false));
    // A better solution on a later day does not take the day out of the streak.
    play(&mut keeper, open(MONDAY, true, 5), WAYS[0]);
    assert_eq!(results(&mut keeper), result(3, 3, false));
}

#[test]
fn a_try_stays_on_time_through_a_save_and_a_restart() {
    let store = Memory::default();
    let key = play(&mut store.keeper(), open(MONDAY, false, 1), "R").identity.key();
    let resumed = store.keeper().resume(&key).unwrap();
    let next =
        resumed.again(resumed.setup(), 0, Identity::new(u64::from(MONDAY + 1) * 86_400_000, 2));
    play(&mut store.keeper(), next, WAYS[0]);
    assert_eq!(store.keeper().puzzles().puzzle_streak(MONDAY + 1), 1);
}

#[test]
fn the_streak_leaves_out_late_days_and_days_to_come() {
    let mut keeper = Memory::default().keeper();
    for (day, is_late) in [(0, false), (1, true), (2, false), (3, false), (400, false)] {
        play(&mut keeper, open(MONDAY + day, is_late, day), WAYS[0]);
    }
    let streaks = [0, 1, 2, 3, 4, 5].map(|day| keeper.puzzles().puzzle_streak(MONDAY + day));
    assert_eq!(streaks, [1, 1, 1, 2, 2, 0]);
    assert_eq!(keeper.records().worth_showing(), keeper.puzzles());
}

#[test]
fn results_merge_alike_across_tabs_and_exports_in_any_order() {
    let mut chance = Chance::new(1);
    let [shared, one, other] = [(); 3].map(|()| Memory::default());
    for nonce in 0..40 {
        let game = open(MONDAY + chance.below(6) as u32, chance.one_in(2), nonce);
        let way = chance.pick(&WAYS);
        let copy =
            open(game.identity.puzzle.unwrap().day, game.identity.puzzle.unwrap().is_late, nonce);
        play(&mut shared.keeper(), game, way);
        play(&mut if chance.one_in(2) { &one } else { &other }.keeper(), copy, way);
    }
    let files = [&one, &other].map(|store| store.keeper().export(1));
    for (store, file) in [(&one, &files[1]), (&other, &files[0]), (&one, &files[0])] {
        store.keeper().import(file).unwrap();
        assert_eq!(results(&mut store.keeper()), results(&mut shared.keeper()));
    }
}

#[test]
fn the_frozen_export_opens_with_its_results_and_its_unfinished_try() {
    let mut keeper = Memory::default().keeper();
    keeper.import(FROZEN).unwrap();
    let found =
        results(&mut keeper).into_iter().map(|it| (it.day, it.steps, it.stars, it.helped, it.late));
    let expected = [
        (MONDAY, 5, 2, false, true),
        (MONDAY + 1, 3, 1, true, false),
        (MONDAY + 2, 3, 3, false, false),
    ];
    assert_eq!(found.collect::<Vec<_>>(), expected);
    assert_eq!(
        keeper.saves(1)[0].identity().puzzle,
        Some(PuzzleDay { day: MONDAY - 1, is_late: true })
    );

    let damaged = FROZEN.replace("\"stars\":3", "\"stars\":4");
    assert_eq!(Records::from_json(&damaged), Err(StoredError::Damaged));
}
