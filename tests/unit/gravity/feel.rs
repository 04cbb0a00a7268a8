//! A fall as a player sees it, and the keys that are pressed during it.

use super::super::kit::levels::level;
use super::super::kit::{Picture, directions, head, wait};
use crate::play::{Identity, Impact, Session};
use crate::render::Theme;
use crate::world::Cell;

/// Longer than any step, with its fall and all that follows.
const SETTLE_MS: u32 = 2000;
const GROUND: &str = "#######";
const WATER: &str = ".......";

/// A snake that has just been stepped off a ledge, five rows above the bottom one.
fn off_a_ledge(bottom: &str) -> Session {
    let text =
        format!("gravity: on;shape: L;.@....E;.#.....;.......;.......;.......;.......;{bottom}");
    let mut game = Session::new(level(&text).start(0), Identity::default());
    press(&mut game, "R");
    wait(&mut game, SETTLE_MS);
    press(&mut game, "R");
    game
}

fn press(game: &mut Session, keys: &str) {
    directions(keys).for_each(|key| game.press(0, key));
}

/// The highest pixel of the snake, in the middle of the column that its tail falls down.
fn top(picture: &Picture) -> usize {
    (0..140).find(|&y| picture.at(55, y) != 0).unwrap()
}

fn land(game: &mut Session) {
    while game.fall_progress().is_some() {
        wait(game, 1);
    }
}

#[test]
fn a_fall_speeds_up_and_is_heard_at_its_end() {
    let (mut game, mut tops) = (off_a_ledge(GROUND), Vec::new());
    while let Some(progress) = game.fall_progress() {
        assert!(game.events.take().iter().all(|event| event.name() != "landed"));
        tops.extend((progress > 0.0).then(|| top(&Picture::of(&game, Theme::Classic))));
        wait(&mut game, 60);
    }
    let drops: Vec<_> = tops.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(drops.len() > 3 && drops.is_sorted() && drops[0] < drops[drops.len() - 1], "{drops:?}");
    assert!(game.events.take().iter().any(|event| event.name() == "landed"));
    wait(&mut game, SETTLE_MS);
    assert!(!game.is_moving());
}

#[test]
fn a_landing_squashes_and_raises_dust_unless_motion_is_reduced() {
    let mut game = off_a_ledge(GROUND);
    land(&mut game);
    wait(&mut game, 100);
    assert!(game.effects.impacts().map(|(impact, ..)| impact).eq([Impact::Dust; 2]));
    let (lively, calm) = (Picture::lively(&game, Theme::Pocket), Picture::of(&game, Theme::Pocket));
    wait(&mut game, SETTLE_MS);
    assert!(calm == Picture::of(&game, Theme::Pocket));
    assert!(top(&lively) > top(&calm));
}

#[test]
fn a_fall_into_the_water_ends_in_a_splash() {
    let mut game = off_a_ledge(WATER);
    assert_eq!(game.effects.impacts().count(), 0);
    land(&mut game);
    wait(&mut game, 100);
    assert!(game.effects.impacts().map(|(impact, ..)| impact).eq([Impact::Splash; 2]));
}

#[test]
fn a_key_waits_for_the_landing_and_a_second_hurries_it() {
    let mut game = off_a_ledge(GROUND);
    press(&mut game, "R");
    assert_eq!(head(game.board()), (3, 5));
    land(&mut game);
    assert_eq!(head(game.board()), (4, 5));

    let mut game = off_a_ledge(GROUND);
    press(&mut game, "RU");
    assert_eq!(head(game.board()), (4, 4));
}

#[test]
fn undo_forgets_a_waiting_key() {
    let mut game = off_a_ledge(GROUND);
    press(&mut game, "R");
    game.undo();
    wait(&mut game, SETTLE_MS);
    assert_eq!(head(game.board()), (2, 0));
}

#[test]
fn a_program_never_waits_for_a_fall() {
    let mut game = off_a_ledge(GROUND);
    super::super::kit::press(&mut game, "R");
    assert_eq!(head(game.board()), (4, 5));
}

#[test]
fn a_crate_is_seen_on_its_way_down() {
    let text = "gravity: on;shape: L;.@C..E;###...;......;......;......;...#..";
    let mut game = Session::new(level(text).start(0), Identity::default());
    press(&mut game, "R");
    let shows = |game: &Session, y| !Picture::of(game, Theme::Classic).is_bare(Cell { x: 3, y });
    while game.fall_progress().is_some_and(|progress| progress < 0.6) {
        wait(&mut game, 1);
    }
    assert!(shows(&game, 1) && !shows(&game, 4));
    land(&mut game);
    assert!(!shows(&game, 1) && shows(&game, 4));
}

#[test]
fn the_face_knows_of_a_drop_and_of_an_apple() {
    let face = |rows: &str| {
        let level = level(&format!("gravity: on;shape: LL;.....E;{rows};......;......;......"));
        let game = Session::new(level.start(0), Identity::default());
        Picture::of(&game, Theme::Classic).tile(Cell { x: 2, y: 1 })
    };
    let (safe, hanging, hungry) =
        (face("..@...;##...."), face("..@...;#....."), face("..@.*.;##...."));
    assert!(safe != hanging && safe != hungry && hanging != hungry);
}
