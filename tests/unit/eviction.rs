//! What gives way when storage is full.

use super::kit::bots::steer;
use super::kit::{Chance, Memory, enter, helped, run, scoring, tables};
use crate::keep::{Keeper, SaveStatus, Trouble};
use crate::play::{Identity, Save, Session};
use crate::records::Records;
use crate::replay::Run;
use crate::stored::Stored;
use crate::world::Board;

fn game(run: Run, nonce: u32) -> Session {
    Session::new(run, Identity::new(1000, nonce))
}

/// Three set-ups, each with three earned runs and a helped one, and a save of each kind.
fn stocked() -> (Memory, Keeper) {
    let mut records = Records::default();
    for (at, text) in (0..).zip(["", "size=15", "edges=wrap"].repeat(4)) {
        let run = scoring(text, 8 + at / 3);
        enter(&mut records, &if at < 9 { run } else { helped(run) }, at.into(), 0);
    }
    let store = Memory::default();
    let mut keeper = store.keeper();
    keeper.import(&records.to_json()).unwrap();
    keeper.keep(&mut game(scoring("size=16", 5), 1), 20);
    keeper.keep(&mut game(helped(scoring("size=17", 5)), 2), 20);
    (store, keeper)
}

/// How many are stored of helped saves and replays, of lesser replays, and of bests' replays.
fn tiers(store: &Memory) -> [usize; 3] {
    let mut keeper = store.keeper();
    let mut tiers = [keeper.saves(0).iter().filter(|save| save.record().helped).count(), 0, 0];
    for table in tables(&keeper.records()).iter().filter(|table| !table.rules.contains("speed")) {
        tiers[0] += table.helped.iter().filter(|row| row.replay.is_some()).count();
        for (place, _) in table.top.iter().enumerate().filter(|(_, row)| row.replay.is_some()) {
            tiers[if place == 0 { 2 } else { 1 }] += 1;
        }
    }
    tiers
}

#[test]
fn helped_games_go_first_then_lesser_replays_then_the_bests() {
    let (full, runs) = (stocked().0.texts(), [1, 2, 3, 4].map(|score| scoring("speed=9", score)));
    for case in 0..8 {
        let (store, mut chance) = (Memory::holding(full.clone()), Chance::new(case));
        let mut keeper = store.keeper();
        assert_eq!(tiers(&store), [4, 6, 3]);
        store.leave_room(Some(chance.below(300)));
        for nonce in 10.. {
            let mut earned = game(runs[chance.below(runs.len())].clone(), nonce);
            if keeper.keep(&mut earned, 30) != SaveStatus::Saved {
                break;
            }
            let [helped, lesser, bests] = tiers(&store);
            assert!((lesser == 6 || helped == 0) && (bests == 3 || lesser == 0), "case {case}");
        }
        assert!(tiers(&store)[1] < 6, "the store should have run out");
        assert!(tables(&store.keeper().records()).iter().all(|table| table.scores() == [10, 9, 8]));
    }
}

fn long_game() -> Session {
    let circling = |board: &Board, _| board.snakes[0].heading.turned(1);
    game(steer(run(""), 4000, circling), 3)
}

#[test]
fn a_helped_game_too_large_to_fit_costs_nothing_and_can_still_be_exported() {
    let (store, mut keeper) = stocked();
    store.leave_room(Some(50));
    let (before, mut helped) = (store.texts(), long_game());
    helped.set_hints(true);
    helped.earned_part = None;
    assert_eq!(keeper.keep(&mut helped, 30), SaveStatus::Unsaved);
    assert_eq!(store.texts(), before);
    assert!(keeper.export(30).contains(&helped.record().to_text()));

    let file = keeper.export(30);
    assert_eq!(store.keeper().import(&file).unwrap().helped, 1);
    assert_eq!(store.texts(), before);
}

#[test]
fn nothing_is_evicted_in_vain() {
    let (store, mut keeper) = stocked();
    store.leave_room(Some(0));
    let (before, mut earned) = (store.texts(), long_game());
    assert!(Save::of(&earned, 0).unwrap().to_json().len() > 2000);
    assert_eq!(keeper.keep(&mut earned, 30), SaveStatus::Unsaved);
    assert_eq!((store.texts(), keeper.take_troubles()), (before, vec![Trouble::Unavailable]));
}

#[test]
fn a_score_that_found_no_room_is_written_with_the_next() {
    let store = Memory::default();
    let mut keeper = store.keeper();
    store.leave_room(Some(0));
    keeper.end(&mut game(scoring("", 2), 1), 1);
    assert_eq!((store.used(), tables(&keeper.records())[0].scores()), (0, vec![2]));
    store.leave_room(None);
    keeper.end(&mut game(scoring("size=9", 1), 2), 2);
    assert_eq!(tables(&store.keeper().records()).len(), 2);
}
