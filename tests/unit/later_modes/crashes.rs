//! `zen` and `mirror`, which change what a crash is and whose it is.

use crate::replay::Run;
use crate::tests::kit::bots::{rambler, steer};
use crate::tests::kit::levels::play as play_level;
use crate::tests::kit::{Sketch, cells, directions, outcome, play, run};
use crate::world::Direction;

#[test]
fn in_zen_a_snake_waits_until_it_is_turned() {
    let board = play("modes=zen", "RRR", ". > > A | . > > A");
    assert_eq!((outcome(&board), board.steps), (None, 3));
    let picture = "
        . > > A | . . > v
        . . . . | . . . A";
    play("modes=zen", "RRD", picture);
}

#[test]
fn a_waiting_snake_faces_aside_and_can_turn_about_but_not_back() {
    let mut run = run("modes=zen&size=6");
    directions("UUUR").for_each(|way| run.step(&[way]));
    let waiting = cells(run.board(), 0);
    directions("UL").for_each(|way| run.step(&[way]));
    assert_eq!((cells(run.board(), 0), run.board().snakes[0].heading), (waiting, Direction::Up));
    directions("DDDDDDRDU").for_each(|way| run.step(&[way]));
    assert_eq!(cells(run.board(), 0)[0], (5, 4));
    assert_eq!(Run::from_replay(&run.replay()), Ok(run));
}

#[test]
fn with_no_way_out_it_gives_up_its_tail_until_there_is_one() {
    let picture = "
        A < . . | A < . .
        > ^ . . | > ^ . .
        ^ < < . | . . . .";
    play("modes=zen", "LLL", picture);
    assert_eq!(cells(&Sketch::new("modes=zen", picture).step("LLLD", 1), 0)[0], (0, 1));
}

#[test]
fn in_a_dead_end_it_shrinks_to_its_head_and_turns_round() {
    let picture = "
        > > A # | . A . #
        # # # # | # # # #";
    play("modes=zen", "RRL", picture);
}

#[test]
fn an_arrow_at_a_wall_lets_a_waiting_snake_go() {
    let picture = "
        @ ^ . . | o o A .
        . . . . | . . . .";
    play_level("modes: zen; facing: right", "RRR", picture);
}

#[test]
fn a_tail_that_waits_holds_up_the_snake_behind_it() {
    let board = play("modes=zen", "R R", "> B > A | > B > A");
    assert_eq!(outcome(&board), None);
}

#[test]
fn a_head_that_waits_eats_nothing() {
    let board = play("modes=zen", "R L", "> A o B < | > A o B <");
    assert_eq!(board.snakes[0].score + board.snakes[1].score, 0);
}

#[test]
fn the_image_starts_across_the_centre_and_stays_there() {
    for text in ["size=6", "size=7&length=5", "preset=pocket", "size=15&maze=court&modes=big"] {
        let text = text.replace("modes=", "modes=mirror,");
        let text = if text.contains("modes") { text } else { text + "&modes=mirror" };
        let mut bot = rambler(1);
        steer(run(&text), 200, |board, player| {
            let across = |cell: crate::world::Cell| cell.mirrored(board.size());
            assert_eq!(across(board.snakes[0].head()), board.snakes[1].head(), "{text}");
            assert!(board.walls().all(|wall| board.is_wall(across(wall))), "{text}");
            bot(board, player)
        });
    }
}

#[test]
fn the_image_eats_for_its_player_and_both_grow() {
    let picture = "
        @ . . . . . | . o A . . .
        . . . . . . | . . . . . .
        . . . . * @ | . . . B o .";
    let board = play_level("modes: mirror; length: 1; goal: none", "RR", picture);
    let tallies: Vec<_> = board.snakes.iter().map(|snake| (snake.score, snake.apples)).collect();
    assert_eq!(tallies, [(1, 1), (0, 0)]);
}

#[test]
fn either_can_crash_and_nobody_wins() {
    let board = play_level("modes: mirror; facing: right", "R", "@ . . . # @ | A . . . # B");
    assert_eq!((outcome(&board), board.winner()), (Some("wall"), None));
    let board = play_level("modes: mirror", "RRR", ". @ . . . . @ . | . o o A B o o .");
    assert_eq!((outcome(&board), board.winner()), (Some("mirror"), None));
}

#[test]
fn in_zen_the_two_wait_together() {
    play_level("modes: mirror, zen; facing: right", "R", "@ . . . # @ | A . . . # B");
}

#[test]
fn the_image_can_win_a_level() {
    let board = play_level("modes: mirror; length: 1", "RR", "@ . . . E * @ | . o A . B o .");
    assert_eq!(outcome(&board), Some("won"));
}
