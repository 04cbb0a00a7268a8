//! The modes that change the board or the snake, alone and in the pairs that interact.

use super::kit::bots::is_connected;
use super::kit::{Sketch, cells, draw, outcome, play, run};
use crate::world::{Board, Cell, Direction, Drift, Ground, Item};

fn blocks(board: &Board) -> Vec<Cell> {
    board.walls().filter(|&cell| board.grid.ground(cell) == Ground::Block).collect()
}

/// Every cell where the second apple, eaten by a step to the right, can put a block.
fn block_places(rules: &str, picture: &str) -> Vec<(u8, u8)> {
    let mut sketch = Sketch::new(rules, picture);
    sketch.board.snakes[0].apples = 1;
    let boards = (0..300).map(|seed| sketch.step("R", seed));
    let boards = boards.inspect(|board| assert!(is_connected(board)));
    let mut places: Vec<_> =
        boards.flat_map(|board| blocks(&board)).map(|at| (at.x, at.y)).collect();
    places.sort();
    places.dedup();
    places
}

fn drifting(rules: &str, heading: Direction, picture: &str) -> Sketch {
    let mut sketch = Sketch::new(rules, picture);
    for food in &mut sketch.board.food {
        if let Item::Apple(apple) = &mut food.item {
            apple.drift = Some(Drift { heading, moved: false });
        }
    }
    sketch
}

#[test]
fn every_second_apple_adds_a_block() {
    let sketch = Sketch::new("modes=blocks", "A o o o o o . . . .");
    let counts = [1, 2, 3, 4, 5].map(|apples| blocks(&sketch.step(&"R".repeat(apples), 1)).len());
    assert_eq!(counts, [0, 1, 1, 2, 2]);
}

#[test]
fn a_block_keeps_clear_of_the_head_and_makes_no_dead_end() {
    let picture = "
        A o . . .
        . . . . .
        . . . . .
        . . . . .
        . . . . .";
    let places = block_places("modes=blocks", picture);
    // A block beside a corner would leave that corner one way out.
    assert_eq!(places, [(0, 4), (2, 3), (2, 4), (3, 2), (3, 3), (4, 2), (4, 4)]);
}

#[test]
fn a_block_never_closes_the_only_way_through() {
    let picture = "
        A o . . . . .
        . . . . . . .
        . . . . . . .
        # # # # . # #
        . . . . . . .
        . . . . . . .
        . . . . . . .";
    let places = block_places("modes=blocks", picture);
    assert!(!places.is_empty());
    assert!([(4, 2), (4, 3), (4, 4)].iter().all(|gate| !places.contains(gate)), "{places:?}");
}

#[test]
fn there_is_no_block_where_none_is_fair() {
    assert_eq!(block_places("modes=blocks", "A o ."), []);
}

#[test]
fn a_portal_takes_the_head_to_its_other_end_for_one_apple() {
    let picture = "
        > A 0 . . | . > . . .
        . . . . . | . . . . .
        . 0 . . . | . > A . .";
    let board = play("modes=portal", "RR", picture);
    assert_eq!((board.snakes[0].score, board.snakes[0].apples), (1, 1));
}

#[test]
fn the_body_follows_through_a_portal_and_other_pairs_stay() {
    let picture = "
        > A 0 . 1 | . . . . 1
        . . . . . | . . . . .
        0 . . . . | . > > A .
        . . 1 . . | . . 1 . .";
    play("modes=portal", "RRRR", picture);
}

#[test]
fn portals_come_in_pairs() {
    let run = run("modes=portal&apples=3");
    let pairs: Vec<_> = run.board().food.iter().map(|food| food.pair()).collect();
    assert_eq!(pairs, [0, 0, 1, 1, 2, 2].map(Some));
}

#[test]
fn with_room_for_one_end_a_portal_is_a_plain_apple() {
    let picture = "
        > A 0 | > > A
        # # 0 | # # ^
        # # # | # # #";
    let board = play("modes=portal&apples=1", "RU", picture);
    assert_eq!(outcome(&board), Some("won"));
}

#[test]
fn twin_swaps_head_and_tail_at_an_apple() {
    let picture = "
        . . . . . | . . . . .
        . v . . . | . A . . .
        . > A o . | . ^ < < .";
    let board = play("modes=twin", "R", picture);
    assert_eq!(board.snakes[0].heading, Direction::Up);
}

#[test]
fn twin_goes_on_from_the_old_tail() {
    play("modes=twin", "RLL", ". . > A o . | A < < . . .");
    play("modes=twin&edges=wrap", "RL", "A o . . > | < . . A <");
}

#[test]
fn twin_does_not_swap_at_a_bonus() {
    play("modes=twin", "RR", "> A f $ . | . > > A .");
}

#[test]
fn twin_turns_back_through_a_portal() {
    let picture = "
        . > A 0 . | A < < . .
        . . . . . | . . . . .
        . . 0 . . | . . . . .";
    let board = play("modes=twin,portal", "RL", picture);
    assert_eq!(board.snakes[0].heading, Direction::Left);
}

#[test]
fn twin_faces_away_from_the_body_after_sprouting() {
    let picture = "
        . . . . . .
        . . . . . .
        . > > A o .";
    let sketch = Sketch::new("preset=go&modes=twin", picture);
    for seed in 0..20 {
        let board = sketch.step("R", seed);
        let snake = &board.snakes[0];
        assert_eq!(board.neighbour(snake.body[1].cell, snake.heading), Some(snake.head()));
        assert_eq!(cells(&board, 0)[1..], [(2, 2), (3, 2), (4, 2)]);
    }
}

#[test]
fn blocks_keep_clear_of_where_twin_or_a_portal_has_put_the_head() {
    let twin = block_places("modes=blocks,twin", "> > > > > > A o");
    assert!(twin.iter().all(|(x, y)| x + y > 3) && twin.contains(&(7, 2)), "{twin:?}");
    let portal = block_places("modes=blocks,portal", "0 . . . . . A 0");
    assert!(portal.iter().all(|(x, y)| x + y > 3) && portal.contains(&(7, 2)), "{portal:?}");
}

#[test]
fn apples_drift_a_cell_every_second_step() {
    for (moves, after) in
        [("R", "o . . . ."), ("RR", ". o . . ."), ("RRR", ". o . . ."), ("RRRR", ". . o . .")]
    {
        let board =
            drifting("modes=drift", Direction::Right, "o . . . .\nA . . . .").step(moves, 1);
        assert_eq!(draw(&board)[..5], after.replace(' ', ""));
    }
}

#[test]
fn a_drifting_apple_bounces_off_edges_walls_and_snakes() {
    let picture = "
        o . # . . | . . # . .
        . . o . . | o . . . .
        . . . . . | . . o . .
        . > > A . | . . . > v
        . . . . . | . . . . A";
    drifting("modes=drift", Direction::Up, picture).play("RD");
    let picture = "
        . . . . . | . . . o .
        . . . o . | . . . . .
        > > A . . | . . > > A";
    drifting("modes=drift", Direction::Down, picture).play("RR");
}

#[test]
fn a_cornered_apple_slips_out_sideways_or_stays() {
    let picture = "
        # o # o # | # . # o #
        . . . # . | . o . # .
        A . . . . | . . A . .";
    drifting("modes=drift", Direction::Right, picture).play("RR");
}

#[test]
fn a_drifting_apple_crosses_a_wrapped_edge() {
    let picture = "
        . . . o | o . . .
        A . . . | . . A .";
    drifting("modes=drift&edges=wrap", Direction::Right, picture).play("RR");
}

#[test]
fn a_drifting_portal_leads_to_where_its_other_end_is_now() {
    let picture = "
        . . . 0 . | . . . . .
        A . . . . | . . > . .
        0 . . . . | . . . . .
        . . . . . | A . . . .";
    drifting("modes=drift,portal", Direction::Down, picture).play("RRR");
}

#[test]
fn only_apples_drift() {
    let run = run("modes=drift&apples=10");
    assert!(run.board().food.iter().all(|food| food.drift().is_some()));
    play("modes=drift,big", "RR", "A . . . $ | . . A . $");
}

#[test]
fn cheese_lets_the_head_through_a_hole() {
    let picture = "
        . . . . . | . . A . .
        > > > v . | . . ^ v .
        . . A < . | . . ^ < .";
    play("modes=cheese", "UU", picture);
}

#[test]
fn cheese_is_solid_between_the_holes() {
    let picture = "
        > > > > v .
        . . . A < .";
    let mut sketch = Sketch::new("modes=cheese", picture);
    sketch.board.snakes[0].growth = 5;
    assert_eq!(outcome(&sketch.step("U", 1)), None);
    assert_eq!(outcome(&sketch.step("LU", 1)), Some("self"));
}

#[test]
fn holes_stay_on_alternate_cells_through_swaps_and_sprouts() {
    for rules in ["modes=cheese", "modes=cheese,twin", "preset=go&modes=cheese,twin"] {
        let board = Sketch::new(rules, ". . . . o . > > A o . .").step("RLLLLL", 2);
        let body = &board.snakes[0].body;
        assert!(body.len() > 3, "{rules}");
        assert!(body.iter().zip(body.iter().skip(1)).all(|(a, b)| a.hole != b.hole), "{rules}");
    }
}
