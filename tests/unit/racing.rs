//! Racing a ghost.

use super::kit::bots::{forager, steer};
use super::kit::run;
use crate::play::{Identity, Phase, Session};
use crate::replay::Run;
use crate::world::Board;

fn friend(steps: u32) -> Run {
    steer(run("modes=big&seed=9"), steps, forager)
}

fn race(against: &Run) -> Session {
    Session::watching(against.record.clone()).race(Identity::default()).unwrap()
}

fn ghost(game: &Session) -> &Board {
    game.live().unwrap().ghost_board().unwrap()
}

fn lead(game: &Session) -> Option<i32> {
    game.live().unwrap().lead()
}

fn forage(game: &mut Session, steps: u32) {
    for _ in 0..steps {
        game.turn(0, forager(game.board(), 0));
        game.step();
    }
}

#[test]
fn a_race_starts_level_on_the_same_seed() {
    let game = race(&friend(100));
    assert_eq!((game.phase, lead(&game)), (Phase::Ready, Some(0)));
    assert_eq!([game.board(), ghost(&game)], [friend(0).board(); 2]);
}

#[test]
fn the_ghost_keeps_step_and_then_stays_where_it_ended() {
    let mut game = race(&friend(40));
    for step in 1..=100 {
        forage(&mut game, 1);
        assert_eq!(ghost(&game), friend(step.min(40)).board());
    }
    let score = |steps| friend(steps).board().snakes[0].score as i32;
    assert!(score(100) > score(40));
    assert_eq!(lead(&game), Some(score(100) - score(40)));
}

#[test]
fn the_lead_is_step_for_step_in_play_and_against_the_whole_run_at_the_end() {
    let mut game = race(&friend(200));
    (0..9).for_each(|_| game.step());
    assert_eq!(lead(&game), Some(0));
    game.step();
    assert_eq!(lead(&game), Some(-(friend(200).board().snakes[0].score as i32)));
}

#[test]
fn a_rewind_takes_the_ghost_back_too() {
    let mut game = race(&friend(100));
    forage(&mut game, 50);
    game.rewind(2);
    assert_eq!(ghost(&game), friend(34).board());
}

#[test]
fn racing_again_keeps_the_same_ghost() {
    let mut first =
        Session::new(friend(100), Identity::default()).race(Identity::default()).unwrap();
    (0..10).for_each(|_| first.step());
    let mut again = first.race(Identity::default()).unwrap();
    forage(&mut again, 60);
    assert_eq!(ghost(&again), friend(60).board());
}

#[test]
fn racing_a_helped_run_is_not_help() {
    let mut helped = friend(50);
    helped.record.helped = true;
    assert!(!race(&helped).record().helped);
}
