//! `speed=manual`: one step for each key.

use super::kit::{head, outcome, press, session, wait};
use crate::world::Direction;

#[test]
fn each_key_takes_one_step_at_once() {
    let mut game = session("speed=manual");
    press(&mut game, "RRUUL");
    assert_eq!((game.board().steps, head(game.board())), (5, (11, 8)));
}

#[test]
fn time_finishes_the_slide_and_takes_no_step() {
    let mut game = session("speed=manual");
    press(&mut game, "U");
    assert!(game.is_moving());
    wait(&mut game, 5_000);
    assert_eq!((game.board().steps, game.slide(), game.is_moving()), (1, 1.0, false));
}

#[test]
fn the_reverse_key_starts_the_game_and_then_does_nothing() {
    let mut game = session("speed=manual");
    press(&mut game, "LLL");
    assert_eq!((game.board().steps, head(game.board())), (1, (11, 10)));
}

#[test]
fn a_fatal_key_has_no_grace() {
    let mut game = session("speed=manual&size=6");
    press(&mut game, "RRR");
    assert_eq!(outcome(game.board()), Some("wall"));
}

#[test]
fn two_people_step_when_both_have_chosen() {
    let mut game = session("speed=manual&players=2");
    press(&mut game, "DU");
    assert_eq!(game.board().steps, 0);
    game.turn(1, Direction::Right);
    assert_eq!(
        (game.board().steps, &*game.board().headings()),
        (1, &[Direction::Up, Direction::Right][..])
    );
}

#[test]
fn a_rival_moves_when_the_person_does() {
    let mut game = session("speed=manual&rival=easy");
    press(&mut game, "RR");
    wait(&mut game, 1_000);
    assert_eq!(game.board().steps, 2);
}

#[test]
fn the_autopilot_needs_no_keys() {
    let mut game = session("speed=manual");
    game.set_autopilot(true);
    wait(&mut game, 500);
    assert_eq!(game.board().steps, 4);
}
