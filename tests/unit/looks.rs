//! Themes, colours and ornaments, and what they cost.

use super::kit::{Picture, press, session, wait};
use crate::play::{Identity, Session};
use crate::render::{self, Appearance, Outfit, Painter, Theme};
use crate::rules::{Look, Mode};
use crate::world::{Cell, FoodKind, PieceKind};

fn portrait(words: &str, player: usize) -> Picture {
    let style = Appearance::parse(words).menu_style();
    Picture::painted(3, |fills, pixels| render::portrait(fills, pixels, player, &style).unwrap())
}

fn assert_all_differ<T: PartialEq>(things: &[T], context: impl std::fmt::Debug) {
    for (place, thing) in things.iter().enumerate() {
        assert!(!things[..place].contains(thing), "number {place} of {context:?}");
    }
}

/// So many milliseconds after the head has set off for the first apple, at (5, 5), from beside it.
fn eating(ms: u32) -> Session {
    let mut game = session("length=5");
    for key in "UUUUULLLL".split_inclusive(|_| true) {
        press(&mut game, key);
        game.step();
    }
    wait(&mut game, ms);
    game
}

#[test]
fn four_snakes_differ_in_pattern_and_in_colour_whatever_is_chosen() {
    for theme in Theme::NAMES {
        for outfit in Outfit::NAMES.iter().chain(&[""]) {
            let words = format!("{theme} 0:{outfit}");
            let snakes = [0, 1, 2, 3].map(|player| portrait(&words, player));
            let middle = Cell { x: 1, y: 1 };
            assert_all_differ(&snakes.each_ref().map(|snake| snake.shape(middle)), &words);
            assert_all_differ(&snakes.each_ref().map(|snake| snake.at(35, 26)), &words);
        }
    }
}

#[test]
fn an_outfit_shows_on_any_player_in_every_theme_but_high_contrast() {
    for &theme in Theme::NAMES {
        for player in [0, 3] {
            let dressed = |outfit| portrait(&format!("{theme} night {player}:{outfit}"), player);
            let snakes: Vec<_> = Outfit::NAMES.iter().map(dressed).collect();
            match theme {
                "contrast" => assert!(snakes.iter().all(|snake| *snake == snakes[0])),
                _ => assert_all_differ(&snakes, theme),
            }
        }
    }
}

#[test]
fn costumes_are_told_apart_by_their_bodies_without_colour() {
    let body = |outfit| portrait(&format!("0:{outfit}"), 0).shape(Cell { x: 1, y: 1 });
    let bodies: Vec<_> = Outfit::NAMES[Outfit::COLOURS - 1..].iter().map(body).collect();
    assert_all_differ(&bodies, Outfit::NAMES);
}

#[test]
fn unknown_words_of_an_appearance_are_skipped() {
    let known = Appearance::parse("neon night 1:bee");
    assert_eq!(Appearance::parse("0: 0:later neon é:é 9:bee : night 1:bee dusk"), known);
    assert_eq!((known.theme, known.outfits[1]), (Some(Theme::Neon), Some(Outfit::Bee)));
}

#[test]
fn only_the_classic_theme_has_looks_and_a_night() {
    let game = session("maze=court");
    for &theme in Theme::NAMES {
        let lights = |look| ["day", "night"].map(|light| format!("{theme} {look} {light}"));
        let floors: Vec<_> = Look::NAMES
            .iter()
            .flat_map(lights)
            .map(|words| Picture::of_floor(&game, &words))
            .collect();
        match theme {
            "classic" => assert_all_differ(&floors, theme),
            _ => assert!(floors.iter().all(|floor| *floor == floors[0]), "{theme}"),
        }
    }
}

#[test]
fn a_floor_that_is_updated_equals_one_that_is_drawn_afresh() {
    for words in Look::NAMES.iter().chain(Theme::NAMES) {
        let mut game = session("size=14&maze=court&modes=blocks,shed");
        game.set_autopilot(true);
        let style = Appearance::parse(words).style(&game.board().rules);
        for _ in 0..4 {
            let before = game.board().clone();
            while game.board().grid.revision() == before.grid.revision() {
                game.step();
            }
            let shown: Vec<_> = before.grid.cells().map(|cell| before.grid.ground(cell)).collect();
            let updated = Picture::painted(14, |fills, pixels| {
                let mut update = Vec::new();
                render::floor(&mut Painter::new(fills, pixels, 14), &before, &style);
                let painter = &mut Painter::new(&mut update, pixels, 14);
                render::update_floor(painter, &shown, game.board(), &style);
                fills.extend(update);
            });
            assert!(updated == Picture::of_floor(&game, words), "{words}");
        }
    }
}

#[test]
fn each_mode_has_a_picture_of_its_own() {
    for &theme in Theme::ALL {
        let style = Appearance::parse(theme.name()).menu_style();
        let mode_icon = |&mode| {
            Picture::painted(2, |fills, pixels| render::mode_icon(fills, pixels, mode, &style))
        };
        let shapes: Vec<_> = Mode::ALL.iter().map(|mode| mode_icon(mode).whole_shape()).collect();
        assert_all_differ(&shapes, theme);
    }
}

#[test]
fn every_name_of_a_food_or_a_piece_has_a_picture_of_its_own() {
    let kinds = [FoodKind::NAMES, PieceKind::NAMES, &["floor", "wall", "start"]].concat();
    let mut names: Vec<_> = kinds.into_iter().map(String::from).collect();
    // The plain names stand for the arrow to the right and the first tunnel.
    names.extend(["up", "down", "left"].map(|way| format!("arrow-{way}")));
    names.extend((2..=9).map(|number| format!("tunnel-{number}")));
    for &theme in Theme::ALL {
        let style = Appearance::parse(theme.name()).menu_style();
        let shape = |name: &String| {
            let paint =
                |fills: &mut _, pixels| render::specimen(fills, pixels, name, &style).expect(name);
            Picture::painted(1, paint).whole_shape()
        };
        assert_all_differ(&names.iter().map(shape).collect::<Vec<_>>(), (theme, &names));
        for name in ["", "tunnel-0", "tunnel-10", "arrow-north", "key-1"] {
            assert_eq!(render::specimen(&mut Vec::new(), 20, name, &style), None);
        }
    }
}

#[test]
fn the_mouth_opens_before_food() {
    let mut game = eating(0);
    let hungry = Picture::of(&game, Theme::Classic);
    let mut run = game.live().unwrap().run.clone();
    run.world.board.food.clear();
    game = Session::new(run, Identity::default());
    let head = Cell { x: 6, y: 5 };
    assert!(hungry.tile(head) != Picture::of(&game, Theme::Classic).tile(head));
}

#[test]
fn a_swallow_travels_down_the_body_unless_the_look_is_calm() {
    for (steps, ms) in [(1, 370), (2, 495)] {
        let game = eating(ms);
        assert_eq!(game.effects.swallows(0).collect::<Vec<_>>(), [steps]);
    }
    // The crumbs are gone by now, so all that differs is the bulge.
    let game = eating(520);
    let body = |picture: Picture| [4, 5, 6].map(|x| picture.tile(Cell { x, y: 5 }));
    let bulge = |theme| body(Picture::lively(&game, theme)) != body(Picture::of(&game, theme));
    assert!(bulge(Theme::Classic));
    assert!(!bulge(Theme::Contrast));
}

#[test]
fn meals_leave_no_effects_in_fast_forward() {
    let mut game = session("size=10");
    game.set_autopilot(true);
    game.set_fast_forward(true);
    for _ in 0..20 {
        game.advance(16.0);
        assert_eq!(game.effects.crumbs().count() + game.effects.swallows(0).count(), 0);
    }
    assert!(game.board().snakes[0].score > 10);
}

/// The time that a frame takes follows the number of its rectangles.
#[test]
fn a_nearly_full_board_takes_few_rectangles_for_each_cell() {
    for (size, most) in [(16, 7), (20, 4), (34, 1)] {
        let mut game = session(&format!("size={size}&apples=10"));
        let cells = usize::from(size).pow(2);
        game.set_autopilot(true);
        while game.board().snakes[0].body.len() < cells * 9 / 10 {
            game.step();
        }
        for &theme in Theme::ALL {
            let mut fills = Vec::new();
            let appearance = &Appearance::parse(theme.name());
            render::frame(&mut Painter::new(&mut fills, 800, size), &game, appearance);
            assert!(fills.len() <= most * cells, "{} in {theme:?} at {size}", fills.len());
        }
    }
}
