//! When steps happen: speed, frame rates, stalls, pause and boost.

use super::kit::bots::{choices, forager, rambler, steer};
use super::kit::{Chance, press, run, session, wait};
use crate::play::{Identity, Phase, Session};
use crate::replay::Run;
use crate::rules::Rules;
use crate::world::Direction;

const FRAME_RATES: [u32; 4] = [30, 60, 144, 240];

/// A snake that goes round a wrapping board for ever, and never meets the apple.
fn cruising(text: &str) -> Session {
    let mut game = session(&format!("edges=wrap&{text}"));
    press(&mut game, "R");
    game
}

/// Steps and the slide as one number: how far the head is seen to have come.
fn travelled(game: &Session) -> f64 {
    f64::from(game.board().steps) + game.slide()
}

#[test]
fn ten_seconds_hold_the_same_steps_at_every_frame_rate() {
    for speed in 1..=50 {
        for hertz in FRAME_RATES {
            let mut game = cruising(&format!("speed={speed}"));
            (0..10 * hertz).for_each(|_| game.advance(1000.0 / f64::from(hertz)));
            assert_eq!(game.board().steps, 10 * speed, "{speed} a second at {hertz} Hz");
        }
    }
}

/// Plays for five seconds, pressing what the bot wants six times a second.
fn play_at(hertz: u32, rules: &Rules, seed: u32) -> Run {
    let (mut game, mut bot) =
        (Session::new(Run::start(rules.clone(), seed), Identity::default()), rambler(1));
    for _ in 0..30 {
        for (player, way) in choices(game.board(), &mut bot).into_iter().enumerate() {
            game.turn(player, way);
        }
        (0..hertz / 6).for_each(|_| game.advance(1000.0 / f64::from(hertz)));
    }
    game.live().unwrap().run.clone()
}

#[test]
fn the_same_keys_give_the_same_game_at_every_frame_rate() {
    for case in 0..200 {
        let rules = Chance::new(case).rules(16);
        let rules = Rules { speed: rules.speed.map(|speed| 1 + speed % 9), ..rules };
        let games = FRAME_RATES.map(|hertz| play_at(hertz, &rules, case));
        assert!(games.iter().all(|game| *game == games[0]), "case {case}: {rules}");
    }
}

#[test]
fn that_comparison_notices_another_seed_or_lost_time() {
    let rules = run("speed=5&edges=wrap").record.rules;
    assert_ne!(play_at(60, &rules, 1).board(), play_at(60, &rules, 2).board());
    assert_ne!(play_at(60, &rules, 1).board(), play_at(6, &rules, 1).board());
}

#[test]
fn the_snake_moves_in_every_frame_of_a_slow_game() {
    let mut game = cruising("speed=2");
    for _ in 0..240 {
        let before = travelled(&game);
        game.advance(1000.0 / 60.0);
        assert!((travelled(&game) - before - 2.0 / 60.0).abs() < 1e-9 && game.is_moving());
    }
}

#[test]
fn a_pause_makes_up_no_steps() {
    let mut game = cruising("");
    wait(&mut game, 300);
    let mut unpaused = game.clone();
    game.pause();
    wait(&mut game, 5_000);
    assert!(game.phase == Phase::Paused && !game.is_moving());
    game.resume();
    wait(&mut game, 100);
    wait(&mut unpaused, 100);
    assert_eq!(travelled(&game), travelled(&unpaused));
}

#[test]
fn a_frozen_page_counts_as_a_tenth_of_a_second() {
    for stall in [100.0, 5_000.0, f64::INFINITY] {
        let mut game = cruising("speed=50");
        game.advance(stall);
        assert_eq!((game.board().steps, game.board().time_ms()), (5, 100));
    }
}

#[test]
fn nonsense_counts_as_no_time() {
    let mut game = cruising("");
    let before = travelled(&game);
    [f64::NAN, -5.0, 0.0, f64::NEG_INFINITY].into_iter().for_each(|ms| game.advance(ms));
    assert_eq!(travelled(&game), before);
}

#[test]
fn boost_doubles_the_speed_with_no_jump_in_the_slide() {
    let mut game = cruising("");
    for frame in 0..300 {
        let before = travelled(&game);
        game.boost = frame % 7 < 3;
        assert_eq!(travelled(&game), before);
        game.advance(10.0);
        let expected = if game.boost { 0.16 } else { 0.08 };
        assert!((travelled(&game) - before - expected).abs() < 1e-9, "frame {frame}");
    }
}

#[test]
fn a_pause_lets_go_of_boost() {
    let mut game = cruising("");
    game.boost = true;
    game.pause();
    game.resume();
    wait(&mut game, 1_000);
    assert_eq!(game.board().steps, 8);
}

#[test]
fn a_pickup_changes_the_speed() {
    for (fast, steps_a_second) in [(true, 12.0), (false, 4.8)] {
        let mut run = run("modes=pace&body=pass&edges=wrap&size=16");
        while run.board().pace.is_none_or(|pace| pace.fast != fast) {
            assert_eq!(run.board().outcome, None);
            run = steer(run, 1, forager);
        }
        let mut game = Session::new(run, Identity::default());
        game.resume();
        wait(&mut game, 500);
        let before = travelled(&game);
        wait(&mut game, 1_000);
        assert!((travelled(&game) - before - steps_a_second).abs() < 1e-6);
    }
}

#[test]
fn the_picture_comes_to_rest_after_a_crash() {
    let mut game = session("");
    assert!(!game.is_moving());
    game.turn(0, Direction::Up);
    while game.phase != Phase::Over {
        wait(&mut game, 1);
    }
    let elapsed = game.board().time_ms();
    assert!(game.is_moving() && game.effects.ending().is_some());
    wait(&mut game, 500);
    assert_eq!((game.is_moving(), game.board().time_ms()), (false, elapsed));
}

#[test]
fn a_single_step_needs_no_clock_and_is_shown_whole() {
    let mut game = session("");
    game.step();
    assert_eq!((game.phase, game.board().steps, game.slide()), (Phase::Running, 1, 1.0));
}

#[test]
fn the_clock_is_the_same_at_any_frame_rate_with_or_without_boost_live_or_replayed() {
    let times = [(30.0, false), (144.0, false), (60.0, true)].map(|(hertz, boost)| {
        let mut game = Session::new(run("modes=pace&apples=5&seed=3"), Identity::default());
        let mut has_changed_pace = false;
        while game.board().steps < 200 {
            let steps = game.board().steps;
            game.turn(0, super::kit::bots::forager(game.board(), 0));
            game.boost = boost;
            while game.board().steps == steps {
                game.advance(1000.0 / hertz);
            }
            has_changed_pace |= game.board().pace.is_some();
        }
        let replayed = Run::from_replay(&game.record().to_text()).unwrap();
        assert!(has_changed_pace && replayed.board().time_ms() == game.board().time_ms());
        game.board().time_ms()
    });
    assert!(times[0] != 25_000 && times == [times[0]; 3], "{times:?}");
}
