//! How a level's pieces are drawn as they change.

use super::kit::levels::level;
use super::kit::{Chance, Picture, press, run, wait};
use crate::play::{Identity, Session};
use crate::render::Theme;
use crate::world::{Cell, Direction, Ground};

/// Longer than any step's slide.
const SETTLE_MS: u32 = 600;

/// A puzzle of one row, which lies in row 2 of the board, after so many steps to the right.
fn along(row: &str, steps: usize) -> Session {
    let level = level(&format!("speed: manual;facing: right;length: 2;apples: 0;{row}"));
    let mut game = Session::new(level.start(0), Identity::default());
    for _ in 0..steps {
        press(&mut game, "R");
        wait(&mut game, SETTLE_MS);
    }
    game
}

fn tile(game: &Session, x: u8, theme: Theme) -> Vec<u32> {
    Picture::of(game, theme).tile(Cell { x, y: 2 })
}

/// How many pixels of a cell are covered before the next step, halfway through it, and after it.
fn cover_through_a_step(mut game: Session, x: u8) -> [usize; 3] {
    let cover =
        |game: &Session| tile(game, x, Theme::Classic).iter().filter(|&&at| at != 0).count();
    let before = cover(&game);
    press(&mut game, "R");
    wait(&mut game, 60);
    let halfway = cover(&game);
    wait(&mut game, SETTLE_MS);
    [before, halfway, cover(&game)]
}

#[test]
fn a_crate_slides_and_a_gate_sinks() {
    let [before, halfway, after] = cover_through_a_step(along("@C....", 0), 2);
    assert!(before == 0 && 0 < halfway && halfway < after);
    let [before, halfway, after] = cover_through_a_step(along("@C_.=.", 0), 4);
    assert!(before > halfway && halfway > 0 && after == 0);
}

#[test]
fn an_exit_a_plate_and_a_snake_with_a_key_show_their_state_in_every_theme() {
    for &theme in Theme::ALL {
        let at = |row, steps, x| tile(&along(row, steps), x, theme);
        assert!(at("@*...E", 0, 5) != at("@*...E", 1, 5), "{theme:?}");
        assert!(at("@C_.=.", 1, 2) != at("@C....", 1, 2), "{theme:?}");
        assert!(at("@K...D", 2, 1) != at("@.....", 2, 1), "{theme:?}");
    }
}

#[test]
fn an_exit_and_a_plate_outgrow_their_cells_only_on_a_large_board() {
    for (piece, padding) in [('E', 0), ('E', 14), ('_', 0), ('_', 14)] {
        let game = along(&format!("@*..{piece}.{}", ".".repeat(padding)), 0);
        let beside = Cell { x: 3, ..game.board().snakes[0].head() };
        let spills = Picture::of(&game, Theme::Classic).tile(beside).iter().any(|&at| at != 0);
        assert_eq!(spills, padding > 0, "{piece}");
    }
}

#[test]
fn nothing_is_drawn_between_the_ends_of_a_tunnel() {
    for &theme in Theme::ALL {
        let mut game = along("@1..1.", 0);
        press(&mut game, "R");
        for _ in 0..10 {
            wait(&mut game, 50);
            for x in 2..=3 {
                assert!(Picture::of(&game, theme).is_bare(Cell { x, y: 2 }), "{theme:?}");
            }
        }
    }
}

#[test]
fn the_padding_is_dimmed_but_for_one_course_of_wall() {
    let floor = Picture::of_floor(&along("@.....", 0), "classic");
    let is_dimmed = |y| floor.tile(Cell { x: 3, y }).iter().all(|color| color & 0xff < 0xff);
    assert_eq!([0, 1, 3, 4, 5].map(is_dimmed), [true, false, false, true, true]);
}

#[test]
fn a_refused_move_bumps_and_then_all_is_still() {
    let picture = |game: &Session| Picture::lively(game, Theme::Classic);
    let mut game = along("@.....", 2);
    let (at_rest, calm_at_rest) = (picture(&game), Picture::of(&game, Theme::Classic));
    press(&mut game, "L");
    wait(&mut game, 70);
    assert!(game.is_moving() && picture(&game) != at_rest);
    assert!(Picture::of(&game, Theme::Classic) == calm_at_rest);
    wait(&mut game, 100);
    assert!(!game.is_moving() && picture(&game) == at_rest);
}

#[test]
fn any_level_can_be_drawn_at_any_moment() {
    for seed in 0..60 {
        let mut chance = Chance::new(seed);
        let (level, theme) = (chance.level(7, 1 + seed as usize % 2), chance.pick(Theme::ALL));
        let mut game = Session::new(level.start(seed), Identity::default());
        for _ in 0..30 {
            let (board, way) = (game.board(), chance.pick(Direction::ALL));
            if board.outcome.is_none() && board.is_safe(0, way) {
                game.turn(0, way);
            }
            game.advance(70.0);
            let head = Picture::of(&game, theme).tile(game.board().snakes[0].head());
            assert!(game.slide() < 0.5 || head.iter().any(|&color| color != 0), "seed {seed}");
        }
    }
}

#[test]
fn an_arrow_is_tagged_only_when_it_pays_more_and_can_be_seen() {
    let picture = |modes: &str, rides: Option<u8>| {
        let mut run = run(&format!("size=50&modes={modes}"));
        let board = &mut run.world.board;
        // In the dark, this is just outside the light, and a tag would reach into it.
        let lit = (0..50).find(|&x| board.is_lit(Cell { x, y: 0 })).unwrap();
        let cell = Cell { x: lit.saturating_sub(1), y: 0 };
        board.grid.set_ground(cell, Ground::Arrow(Direction::Right));
        board.mode_state.arrows.extend(rides.map(|_| cell));
        board.mode_state.rides[0] = rides.unwrap_or(0);
        Picture::of(&Session::new(run, Identity::default()), Theme::Classic)
    };
    assert!(picture("arrows", Some(0)) == picture("arrows", None));
    assert!(picture("arrows", Some(1)) != picture("arrows", None));
    assert!(picture("arrows,dark", Some(1)) == picture("arrows,dark", None));
}
