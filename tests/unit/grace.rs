//! A fatal step is held back, for a late key to save the snake.

use super::kit::{head, outcome, press, session, wait};
use crate::play::Session;
use crate::world::Direction;

/// A game whose head has just been given the last cell before the right-hand wall.
fn at_the_wall(text: &str) -> Session {
    let mut game = session(text);
    press(&mut game, "R");
    while head(game.board()).0 < 19 {
        wait(&mut game, 1);
    }
    game
}

fn ms_to_the_crash(mut game: Session) -> Option<u32> {
    (1..2_000).find(|_| {
        wait(&mut game, 1);
        game.board().outcome.is_some()
    })
}

#[test]
fn a_crash_waits_a_tenth_of_a_second_and_never_more_than_a_step() {
    for (text, ms) in
        [("", 125 + 100), ("speed=2", 500 + 100), ("speed=50", 20 + 20), ("grace=off", 125)]
    {
        assert_eq!(ms_to_the_crash(at_the_wall(text)), Some(ms), "{text}");
    }
}

#[test]
fn a_saving_turn_is_taken_at_once() {
    for late in [125, 180, 224] {
        let mut game = at_the_wall("");
        wait(&mut game, late);
        press(&mut game, "U");
        assert_eq!((head(game.board()), outcome(game.board())), ((19, 9), None));
    }
}

#[test]
fn keys_that_save_nothing_buy_no_time() {
    let mut game = at_the_wall("");
    wait(&mut game, 200);
    press(&mut game, "RLRL");
    assert_eq!(ms_to_the_crash(game), Some(25));
}

#[test]
fn a_fatal_turn_can_be_taken_back() {
    for (key, cell) in [("U", (19, 8)), ("L", (18, 9))] {
        let mut game = at_the_wall("");
        press(&mut game, "UR");
        wait(&mut game, 300);
        assert_eq!(head(game.board()), (19, 9));
        press(&mut game, key);
        assert_eq!(head(game.board()), cell);
    }
}

#[test]
fn a_pause_keeps_the_grace_for_the_key_that_resumes() {
    let mut game = at_the_wall("");
    wait(&mut game, 200);
    game.pause();
    wait(&mut game, 1_000);
    press(&mut game, "D");
    assert_eq!(head(game.board()), (19, 11));
}

#[test]
fn a_single_step_has_no_grace() {
    let mut game = at_the_wall("");
    game.step();
    assert_eq!(outcome(game.board()), Some("wall"));
}

#[test]
fn one_players_escape_does_not_cut_the_others_grace_short() {
    let mut game = at_the_wall("players=2");
    wait(&mut game, 150);
    press(&mut game, "U");
    let mut too_late = game.clone();
    wait(&mut too_late, 100);
    assert_eq!(too_late.board().winner(), Some(0));

    wait(&mut game, 50);
    game.turn(1, Direction::Down);
    assert_eq!(
        (&*game.board().headings(), outcome(game.board())),
        (&[Direction::Up, Direction::Down][..], None)
    );
}
