//! A level with a rival and a time limit is one game, whose stars go by its time.

use super::kit::{Memory, press};
use crate::level::Level;
use crate::play::{Identity, Phase, Save, Session};
use crate::render::Appearance;
use crate::replay::Run;
use crate::stored::Stored;

/// Each snake has a corridor of its own, and crashes on the step after it has run that far.
fn corridors(keys: &str, own: usize, rivals: usize) -> Level {
    let text = format!("{:#<20}\n{:#<20}\n{:#>20}", row(own), "", reversed(&row(rivals)));
    Level::parse(&format!("speed: 2\napples: 0\nshape: L\n{keys}\n{text}")).unwrap()
}

fn row(steps: usize) -> String {
    format!(".@{}", ".".repeat(steps))
}

fn reversed(row: &str) -> String {
    row.chars().rev().collect()
}

fn started(level: &Level) -> Session {
    let mut game = Session::new(level.start(0), Identity::new(1, 0));
    press(&mut game, "R");
    game
}

fn ended(mut game: Session) -> Session {
    while game.phase != Phase::Over {
        game.step();
    }
    game
}

fn stars(game: &Session) -> u32 {
    Level::stars_earned(game.board(), false)
}

#[test]
fn a_win_earns_two_stars_in_three_quarters_of_the_time_and_three_in_half() {
    let stars_for = |own, rivals| stars(&ended(started(&corridors(DUEL, own, rivals))));
    assert_eq!([7, 8, 11, 12].map(|rivals| stars_for(18, rivals)), [3, 2, 2, 1]);
    assert_eq!([stars_for(3, 7), stars_for(3, 3), stars_for(18, 18)], [0; 3]);
}

const DUEL: &str = "rival: hard\ntime: 8";

#[test]
fn its_stars_come_through_a_link_a_save_a_replay_and_the_records() {
    let level = Level::parse(&corridors(DUEL, 18, 9).code()).unwrap();
    let save = Save::of(&started(&level), 1).unwrap().to_json();
    let mut game = ended(Save::from_json(&save).unwrap().resume().unwrap());
    let replayed = Run::from_replay(&game.record().to_text()).unwrap();
    assert_eq!([stars(&game), Level::stars_earned(replayed.board(), false)], [2, 2]);
    let mut keeper = Memory::default().keeper();
    keeper.end(&mut game, 2);
    assert_eq!(keeper.stars(&level, &[]).count, 2);
}

#[test]
fn only_without_a_time_limit_is_it_a_round_of_a_match() {
    let wins = |keys| ended(started(&corridors(keys, 18, 3))).wins;
    assert_eq!([wins(DUEL), wins("rival: hard")], [[0, 0], [1, 0]]);
}

#[test]
fn each_strength_has_an_outfit_of_its_own() {
    let outfit = |strength: &str| {
        let rules = corridors(&format!("rival: {strength}"), 3, 3).setup().rules;
        Appearance::default().style(&rules).outfits[1].map(|outfit| outfit.name())
    };
    assert_eq!(["easy", "medium", "hard"].map(outfit), ["bandit", "pirate", "pharaoh"].map(Some));
}
