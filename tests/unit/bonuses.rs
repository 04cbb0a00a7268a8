//! The `big` and `pace` modes.

use super::kit::bots::{forager, steer};
use super::kit::{Sketch, outcome, play, run};
use crate::world::{Board, FoodKind, World};

/// A wrapping board on which the snake's next step eats its `nth` apple.
fn before_apple(modes: &str, nth: u32) -> Sketch {
    let mut sketch = Sketch::new(&format!("edges=wrap&modes={modes}"), "> A o . . . . .");
    sketch.board.snakes[0].apples = nth - 1;
    sketch
}

fn kinds(board: &Board) -> Vec<&'static str> {
    board.food.iter().map(|food| food.kind.name()).collect()
}

#[test]
fn every_fifth_apple_brings_big_food_and_every_seventh_a_pickup() {
    let bringing = |modes| -> Vec<_> {
        (1..=21).filter(|&nth| !before_apple(modes, nth).step("R", 1).food.is_empty()).collect()
    };
    assert_eq!(bringing("big"), [5, 10, 15, 20]);
    assert_eq!(bringing("pace"), [7, 14, 21]);
    assert_eq!(bringing(""), []);
}

#[test]
fn pickups_come_in_both_kinds() {
    let fast = (0..100).filter(|&seed| kinds(&before_apple("pace", 7).step("R", seed)) == ["fast"]);
    assert!((35..=65).contains(&fast.count()));
}

#[test]
fn a_bonus_stays_for_twice_the_size_in_steps() {
    for (modes, nth) in [("big", 5), ("pace", 7)] {
        let after = |steps: usize| before_apple(modes, nth).step(&"R".repeat(1 + steps), 1);
        assert_eq!(after(0).food[0].steps_left(), Some(16));
        assert_eq!(after(15).food[0].steps_left(), Some(1));
        assert!(after(16).food.is_empty());
    }
}

#[test]
fn big_food_grows_by_three_and_scores_as_five_apples() {
    for (rules, score) in [("", 5), ("preset=neon", 50), ("preset=pocket", 3)] {
        let board = play(rules, "RRRR", "> A $ . . . | . > > > > A");
        assert_eq!((board.snakes[0].score, board.snakes[0].apples), (score, 0), "{rules}");
    }
}

#[test]
fn a_pickup_neither_grows_nor_scores() {
    let board = play("", "RR", "> A f s . | . . > A .");
    assert_eq!(board.snakes[0].score, 0);
    assert_eq!(board.pace.map(|pace| (pace.fast, pace.steps_left)), Some((false, 40)));
}

#[test]
fn only_the_fast_pace_doubles_points() {
    assert_eq!(play("", "RRR", "A f o $ . | . > > A .").snakes[0].score, 12);
    assert_eq!(play("", "RRR", "A s o $ . | . > > A .").snakes[0].score, 6);
}

#[test]
fn a_pace_lasts_forty_steps() {
    let score_after = |steps: usize| {
        let picture = format!("A f {} o", ". ".repeat(steps - 1));
        Sketch::new("", &picture).step(&"R".repeat(1 + steps), 1).snakes[0].score
    };
    assert_eq!([score_after(40), score_after(41)], [2, 1]);
}

#[test]
fn a_new_bonus_replaces_only_the_last_of_its_own_mode() {
    let after = |nth: u32| {
        let mut sketch = Sketch::new("modes=big,pace", "A o . $ s .");
        sketch.board.snakes[0].apples = nth - 1;
        let board = sketch.step("R", 1);
        board
            .food
            .iter()
            .map(|food| (food.kind == FoodKind::Big, food.steps_left()))
            .collect::<Vec<_>>()
    };
    assert_eq!(after(5), [(false, Some(11)), (true, Some(12))]);
    assert_eq!(after(7), [(true, Some(11)), (false, Some(12))]);
    assert_eq!(after(35), [(true, Some(12)), (false, Some(12))]);
}

#[test]
fn the_last_free_cell_goes_to_the_apple() {
    let picture = "
        > A o | > > A
        # # . | # # o
        # # # | # # #";
    let mut sketch = Sketch::new("apples=1&modes=big", picture);
    sketch.board.snakes[0].apples = 4;
    assert_eq!(kinds(&sketch.play("R")), ["apple"]);
}

#[test]
fn bonuses_do_not_move_the_apples() {
    let mut plain = run("seed=3");
    let mut with_bonuses = World::new(run("modes=big,pace").board().rules.clone(), 3);
    while plain.board().snakes[0].apples < 8 {
        plain = steer(plain, 1, forager);
        with_bonuses.step(&plain.board().headings());
        assert!(with_bonuses.board.food.contains(&plain.board().food[0]));
    }
}

#[test]
fn growth_waits_for_the_head_to_enter_the_last_free_cell() {
    let picture = "
        > v # # # #
        A < . # # #
        # # # # # #
        # # # # # #
        # # # # # #
        # # # # # #";
    let mut sketch = Sketch::new("", picture);
    sketch.board.snakes[0].growth = 2;
    let circling = sketch.step("URD", 1);
    assert_eq!((outcome(&circling), circling.snakes[0].body.len()), (None, 4));
    assert_eq!(outcome(&sketch.step("URDR", 1)), Some("won"));
}
