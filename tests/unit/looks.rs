//! Themes, colours and ornaments, and what they cost.

use super::kit::{Picture, press, session, wait};
use crate::play::{Identity, Session};
use crate::render::{self, Hue, Look, LookPrefs, Painter, Theme};
use crate::rules::Mode;
use crate::world::{Cell, FoodKind, PieceKind};

fn lively(theme: Theme) -> Look {
    Look { theme, calm: false, overlay: false }
}

fn portrait(theme: Theme, prefs: LookPrefs, seat: usize) -> Picture {
    Picture::painted(3, |fills, pixels| {
        render::portrait(fills, pixels, seat, &theme.style(prefs)).unwrap()
    })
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
    for &theme in Theme::ALL {
        for hue in Hue::ALL.iter().copied().map(Some).chain([None]) {
            let seats =
                [0, 1, 2, 3].map(|seat| portrait(theme, LookPrefs { night: false, hue }, seat));
            let middle = Cell { x: 1, y: 1 };
            assert_all_differ(&seats.each_ref().map(|seat| seat.shape(middle)), (theme, hue));
            assert_all_differ(&seats.each_ref().map(|seat| seat.at(30, 25)), (theme, hue));
        }
    }
}

#[test]
fn a_chosen_colour_shows_in_every_theme_but_high_contrast() {
    for &theme in Theme::ALL {
        let palette = |&hue| portrait(theme, LookPrefs { night: true, hue: Some(hue) }, 0);
        let palettes: Vec<_> = Hue::ALL.iter().map(palette).collect();
        match theme {
            Theme::Contrast => assert!(palettes.iter().all(|palette| *palette == palettes[0])),
            _ => assert_all_differ(&palettes, theme),
        }
    }
}

#[test]
fn only_the_classic_theme_has_a_night() {
    for &theme in Theme::ALL {
        let [day, night] =
            [false, true].map(|night| portrait(theme, LookPrefs { night, hue: None }, 0));
        assert_eq!(day != night, theme == Theme::Classic, "{theme:?}");
    }
}

#[test]
fn each_mode_has_a_picture_of_its_own() {
    for &theme in Theme::ALL {
        let style = theme.style(LookPrefs::default());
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
        let style = theme.style(LookPrefs::default());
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
    let bulge = |theme| {
        Picture::in_look(&game, lively(theme), LookPrefs::default()) != Picture::of(&game, theme)
    };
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
            let style = theme.style(LookPrefs::default());
            render::frame(&mut Painter::new(&mut fills, 800, size), &game, lively(theme), &style);
            assert!(fills.len() <= most * cells, "{} in {theme:?} at {size}", fills.len());
        }
    }
}
