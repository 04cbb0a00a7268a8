//! The game's clock, and the `goal` and `time` keys.

use super::kit::bots::{forager, steer};
use super::kit::{outcome, play, run};

#[test]
fn a_goal_is_won_at_that_many_apples() {
    let game = steer(run("goal=5"), 1_000, forager);
    assert_eq!((outcome(game.board()), game.board().snakes[0].apples), (Some("won"), 5));
}

#[test]
fn of_two_the_first_to_the_goal_wins_and_both_at_once_draw() {
    let board = play("goal=1", "R R", "A $ . B o . | > A . > B .");
    assert_eq!((outcome(&board), board.winner()), (Some("won"), Some(1)));
    assert_eq!(outcome(&play("goal=1", "R R", "A o . B o . | > A . > B .")), Some("draw"));
}

#[test]
fn time_is_up_after_exactly_its_steps_at_any_speed() {
    for speed in 1..=50 {
        let rules = format!("edges=wrap&time=60&speed={speed}");
        let game = steer(run(&rules), 9_000, |board, _| board.snakes[0].heading);
        let board = game.board();
        assert_eq!(
            (outcome(board), board.steps, board.time_ms()),
            (Some("time"), 60 * speed, 60_000)
        );
    }
}

#[test]
fn a_pickup_changes_the_clock_for_the_forty_steps_after_it() {
    for (pickup, ms) in [('f', 100 + 2_666 + 900), ('s', 100 + 6_666 + 900)] {
        let picture = format!("A {pickup} . . . . | . . A . . .");
        assert_eq!(play("speed=10&edges=wrap", &"R".repeat(50), &picture).time_ms(), ms);
    }
}
