//! Getting ready, the count, and the tally of a match.

use super::kit::{Picture, session, wait};
use crate::play::{Identity, Phase, Save, Session};
use crate::render::Theme;
use crate::stored::Stored;
use crate::world::Direction::{Down, Left, Right, Up};

fn awaited(game: &Session) -> Vec<usize> {
    (0..4).filter(|&player| game.awaits(player)).collect()
}

fn counting(rules: &str) -> Session {
    let mut game = session(rules);
    (0..4).for_each(|player| game.press(player, Up));
    game
}

/// The second player wins, since the first goes up into the wall.
fn lose_round(game: &mut Session) {
    game.turn(0, Up);
    wait(game, 1500);
    assert_eq!(game.board().winner(), Some(1));
}

fn next(game: &Session) -> Session {
    game.again(game.setup(), 2, Identity::default())
}

#[test]
fn a_round_waits_for_every_person_and_no_computer_and_then_counts() {
    let mut game = session("players=4&people=3");
    for player in [0, 0, 2, 3] {
        game.press(player, Up);
    }
    wait(&mut game, 5000);
    assert_eq!((awaited(&game), game.count(), game.is_moving()), (vec![1], 0, false));
    game.press(1, Up);
    for count in [3, 2, 1] {
        assert_eq!((game.count(), game.phase, game.is_moving()), (count, Phase::Ready, true));
        wait(&mut game, 600);
    }
    let headings = game.board().headings();
    wait(&mut game, 1);
    assert_eq!((game.phase, game.board().steps), (Phase::Running, 1));
    assert_eq!(game.board().headings()[..3], headings[..3], "a key to be ready is no turn");
}

#[test]
fn being_ready_shows_on_the_board_until_the_start() {
    let mut game = session("players=2");
    let before = Picture::of(&game, Theme::Classic);
    game.press(1, Up);
    wait(&mut game, 2000);
    assert!(Picture::of(&game, Theme::Classic) != before);
}

#[test]
fn in_the_count_the_last_key_that_is_safe_is_the_first_move() {
    let mut game = counting("players=2&size=6&length=2");
    for (player, way) in [(0, Up), (0, Down), (0, Left), (1, Down), (1, Right)] {
        game.press(player, way);
    }
    wait(&mut game, 1801);
    assert_eq!(*game.board().headings(), [Down, Right]);
}

#[test]
fn a_pause_in_the_count_asks_everyone_again() {
    let mut game = counting("players=2");
    wait(&mut game, 1700);
    game.pause();
    wait(&mut game, 5000);
    assert_eq!((game.phase, game.count(), awaited(&game)), (Phase::Ready, 0, vec![0, 1]));
}

#[test]
fn a_paused_round_goes_on_after_a_count() {
    let mut game = counting("players=2");
    wait(&mut game, 2000);
    game.pause();
    let steps = game.board().steps;
    game.press(1, Down);
    wait(&mut game, 1799);
    assert_eq!((game.phase, game.board().steps), (Phase::Paused, steps));
    wait(&mut game, 126);
    assert_eq!(*game.board().headings(), [Right, Down]);
}

#[test]
fn turn_and_step_start_at_once_and_so_does_one_person() {
    let starts: [fn(&mut Session); 2] = [|game| game.turn(0, Up), Session::step];
    for start in starts {
        let mut game = counting("players=2");
        start(&mut game);
        assert_eq!((game.phase, game.count()), (Phase::Running, 0));
    }
    assert_eq!(counting("players=4&rival=easy").phase, Phase::Running);
}

#[test]
fn step_by_step_has_no_count_and_says_whom_it_waits_for() {
    let mut game = counting("players=2&speed=manual");
    assert_eq!((game.phase, game.board().steps, awaited(&game)), (Phase::Running, 0, vec![0, 1]));
    game.press(1, Down);
    assert_eq!(awaited(&game), [0]);
    game.press(0, Up);
    assert_eq!((game.board().steps, awaited(&game)), (1, vec![0, 1]));
}

#[test]
fn a_first_press_backward_is_no_move() {
    let mut game = session("speed=manual");
    game.press(0, Left);
    assert_eq!((game.phase, game.board().steps), (Phase::Ready, 0));
    assert!(game.events.take().iter().map(|event| event.name()).eq(["refused"]));
}

#[test]
fn the_first_to_three_wins_and_a_rematch_starts_from_nothing() {
    let mut game = session("players=2");
    for round in 1..=3 {
        assert_eq!(game.match_winner(), None);
        game = next(&game);
        lose_round(&mut game);
        assert_eq!(game.wins, [0, round]);
    }
    assert_eq!(game.match_winner(), Some(1));
    assert_eq!(next(&game).wins, [0, 0]);
}

#[test]
fn another_length_outlasts_a_save_and_changes_no_link() {
    let (mut game, mut usual) = (session("players=2"), session("players=2"));
    game.set_first_to(5);
    game.wins = vec![0, 3];
    lose_round(&mut game);
    lose_round(&mut usual);
    assert_eq!(game.record(), usual.record());
    let saved = Save::from_json(&Save::of(&game, 0).unwrap().to_json()).unwrap();
    let mut game = next(&saved.resume().unwrap());
    assert_eq!((game.first_to, &game.wins[..]), (5, &[0, 4][..]));
    game.set_first_to(2);
    assert_eq!(game.wins, [0, 0]);
}
