//! What holds under any rules: moving, eating, crashing and winning.

use super::kit::bots::{steer, tourist};
use super::kit::{Sketch, outcome, play, run};
use crate::replay::Run;
use crate::world::Direction;

#[test]
fn a_step_adds_a_head_and_drops_the_tail() {
    let picture = "
        > > A . . | . . > v .
        . . . . . | . . . A .";
    play("", "RD", picture);
}

#[test]
fn an_apple_keeps_the_tail_and_scores() {
    let board = play("", "R", "> > A o . | > > > A .");
    assert_eq!((board.snakes[0].score, board.snakes[0].apples), (1, 1));
}

#[test]
fn a_reversal_goes_straight_on() {
    play("", "L", "> > A . . | . > > A .");
}

#[test]
fn a_lone_cell_may_leave_backward_but_only_at_the_start() {
    play("", "L", ". . A . . | . A . . .");
    play("", "RL", ". . A . . | . . . . A");
}

#[test]
fn a_snake_of_four_circles_a_square_for_ever() {
    let picture = "
        > v . . | > v . .
        A < . . | A < . .";
    let board = play("", &"URDL".repeat(25), picture);
    assert_eq!((outcome(&board), board.steps), (None, 100));
}

#[test]
fn a_tail_that_is_growing_does_not_give_way() {
    let picture = "
        > v . . | > v . .
        A < . . | A < . .";
    let mut sketch = Sketch::new("", picture);
    sketch.board.snakes[0].growth = 1;
    assert_eq!(outcome(&sketch.play("U")), Some("self"));
}

#[test]
fn a_crash_into_an_edge_leaves_the_head_inside_and_facing_it() {
    let board = play("", "RU", "> > A . | . > > A");
    assert_eq!((outcome(&board), board.steps), (Some("wall"), 2));
    assert_eq!(board.snakes[0].heading, Direction::Up);
}

#[test]
fn every_edge_and_wall_is_fatal() {
    let picture = "
        . . .
        . A .
        . . .";
    let sketch = Sketch::new("", picture);
    for moves in ["UU", "RR", "DD", "LL"] {
        assert_eq!(outcome(&sketch.step(moves, 1)), Some("wall"), "{moves}");
    }
    assert_eq!(outcome(&play("", "R", "> A # . | > A # .")), Some("wall"));
}

#[test]
fn a_crash_into_the_body_leaves_the_snake_where_it_was() {
    let picture = "
        > > v . | > > v .
        . A < . | . A < .";
    let board = play("", "U", picture);
    assert_eq!(outcome(&board), Some("self"));
}

#[test]
fn nothing_moves_after_the_end() {
    let board = play("", "RDD", ". > > A | . > > A");
    assert_eq!(board.steps, 1);
}

#[test]
fn filling_the_last_open_cell_wins() {
    let picture = "
        v < < | v < <
        v # ^ | v # ^
        > A o | > > A";
    let board = play("apples=1", "R", picture);
    assert_eq!(outcome(&board), Some("won"));
}

#[test]
fn a_whole_game_ends_in_a_win_with_its_score() {
    let run = steer(run("size=8&length=1"), 10_000, tourist);
    assert_eq!((outcome(run.board()), run.board().snakes[0].score), (Some("won"), 63));
}

#[test]
fn with_too_few_free_cells_there_is_less_food() {
    let picture = "
        v < < | v < <
        > A o | > > A
        # . . | # o o";
    let board = play("apples=5", "R", picture);
    assert_eq!(outcome(&board), None);
}

#[test]
fn food_falls_evenly_on_the_free_half_of_a_board() {
    let picture = "
        . . . . . .
        . . . . . .
        . . . . . .
        o A < < < <
        > > > > > ^
        ^ < < < < <";
    let sketch = Sketch::new("apples=1", picture);
    let mut falls = [0.0_f64; 36];
    for seed in 0..9_000 {
        let board = sketch.step("L", seed);
        falls[board.grid.index(board.food[0].cell)] += 1.0;
    }
    let (free, taken) = falls.split_at(18);
    assert_eq!(taken.iter().sum::<f64>(), 0.0);
    // With 17 degrees of freedom, fair dice pass 41 once in a thousand tries.
    let chi_squared: f64 = free.iter().map(|count| (count - 500.0).powi(2) / 500.0).sum();
    assert!(chi_squared < 41.0, "{free:?}");
}

#[test]
fn one_apple_says_nothing_about_the_next() {
    let mut pairs = [0.0_f64; 4];
    for seed in 0..4_000 {
        let run = Run::new("size=30&length=1&apples=2", seed).unwrap();
        let is_low = |apple: usize| usize::from(run.board().food[apple].cell.y >= 15);
        pairs[2 * is_low(0) + is_low(1)] += 1.0;
    }
    assert!(pairs.iter().all(|count| (count - 1000.0).abs() < 100.0), "{pairs:?}");
}

#[test]
fn an_apple_falls_on_the_same_cell_for_everyone_unless_it_is_taken() {
    let short = Sketch::new("apples=1", "A o . . . .");
    let picture = "
        A o . . . .
        ^ < < < < <
        > > > > > ^";
    let long = Sketch::new("apples=1", picture);
    let mut moved = 0;
    for seed in 0..200 {
        let (wanted, board) = (short.step("R", seed).food[0].cell, long.step("R", seed));
        let is_taken = board.grid.is_covered(wanted);
        assert_eq!(board.food[0].cell != wanted, is_taken);
        moved += u32::from(is_taken);
    }
    assert!((1..200).contains(&moved));
}
