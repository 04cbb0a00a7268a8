//! Racing a ghost.

use super::kit::bots::{forager, steer};
use super::kit::run;
use crate::play::{Identity, Phase, Save, Session};
use crate::records::Mark;
use crate::replay::{Record, ReplayError, Run};
use crate::stored::Stored;
use crate::world::Board;

fn friend(steps: u32) -> Run {
    steer(run("modes=big&seed=9"), steps, forager)
}

fn race(against: &Run) -> Session {
    Session::watching(against.record.clone()).race(Identity::default()).unwrap()
}

fn ghost(game: &Session) -> &Board {
    game.ghost_board().unwrap()
}

fn lead(game: &Session) -> Option<i32> {
    game.lead()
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

fn side_by_side(ours: &Run, theirs: &Run) -> Option<Session> {
    let mut both = Session::watching(ours.record.clone());
    both.pair(&Session::watching(theirs.record.clone())).unwrap().then_some(both)
}

fn verdict(ours: &Run, theirs: &Run) -> &'static str {
    side_by_side(ours, theirs).unwrap().standing_in_race().unwrap().verdict.unwrap()
}

#[test]
fn the_higher_score_wins_then_the_shorter_time_and_help_wins_nothing() {
    let score = |steps| friend(steps).board().leader().score;
    let idle = (40..).find(|&steps| score(steps) == score(steps + 1)).unwrap();
    let mut helped = friend(200);
    helped.record.helped = true;
    assert_eq!(verdict(&friend(200), &friend(40)), "won");
    assert_eq!(verdict(&friend(40), &friend(200)), "lost");
    assert_eq!(verdict(&friend(idle), &friend(idle + 1)), "won");
    assert_eq!(verdict(&friend(40), &friend(40)), "tied");
    assert_eq!(verdict(&helped, &friend(40)), "practice");
}

#[test]
fn the_sooner_finish_wins_a_race_to_a_goal() {
    let start = || run("goal=3&edges=wrap&seed=9");
    let quick = steer(start(), 500, forager);
    let slow = steer(steer(start(), 20, |board, _| board.snakes[0].heading), 500, forager);
    assert_eq!(quick.board().leader().score, slow.board().leader().score);
    assert_eq!([verdict(&quick, &slow), verdict(&slow, &quick)], ["won", "lost"]);
}

#[test]
fn side_by_side_the_longer_run_plays_to_its_end() {
    let crashed = steer(friend(0), 100, |board, _| board.snakes[0].heading);
    let mut both = side_by_side(&crashed, &friend(60)).unwrap();
    (0..59).for_each(|_| both.step());
    assert_eq!((both.phase, both.board()), (Phase::Running, crashed.board()));
    both.step();
    assert_eq!((both.phase, ghost(&both)), (Phase::Over, friend(60).board()));
    both.seek(30).unwrap();
    assert_eq!((both.phase, ghost(&both)), (Phase::Paused, friend(30).board()));
}

#[test]
fn runs_of_different_games_do_not_pair() {
    assert!(side_by_side(&friend(10), &run("modes=big&seed=8")).is_none());
}

#[test]
fn a_challenge_shows_its_end_until_it_is_watched_and_its_race_saves_the_target() {
    let mut link = Session::watching(friend(100).record);
    link.invite().unwrap();
    assert_eq!((link.board().steps, link.invitation()), (0, Some(friend(100).board())));
    let save = Save::of(&link.race(Identity::default()).unwrap(), 0).unwrap().to_json();
    let back = Save::from_json(&save).unwrap().resume().unwrap();
    let race = back.standing_in_race().unwrap();
    assert_eq!((race.theirs, race.verdict), (Some(Mark::of(friend(100).board())), None));
    assert!(back.is_challenge);
    link.resume();
    assert_eq!(link.ghost_board(), None);
}

#[test]
fn a_reply_holds_both_runs_however_mail_leaves_it() {
    let (ours, theirs) = (friend(80), friend(40));
    let (first, second) = (ours.replay(), theirs.replay());
    for joint in ["&against=", "&amp;against=", "%26against%3D", "&agai\r\n> nst=", "\n&AGAINST="] {
        let link = format!("See <https://example.org/#replay={first}{joint}{second}>. Your go");
        assert_eq!(Record::from_link(&link).as_ref(), Ok(&ours.record), "{joint}");
        assert_eq!(Record::answered_in(&link), Ok(Some(theirs.record.clone())), "{joint}");
    }
    assert_eq!(Record::answered_in(&first), Ok(None));
    let cut = format!("#replay={first}&against={}", &second[..20]);
    assert_eq!(Record::answered_in(&cut), Err(ReplayError::Damaged));
}

#[test]
fn a_split_is_the_clock_at_the_step_that_ate_the_apple() {
    let step = (0..).find(|&steps| friend(steps).board().leader().apples == 10).unwrap();
    let times: Vec<_> = friend(step + 5).record.splits().iter().map(|split| split.time).collect();
    assert_eq!(times, [Some(friend(step).board().time_ms()), None, None, None]);
}

#[test]
fn the_frozen_reply_and_the_frozen_race_keep_their_figures() {
    let link = include_str!("../frozen/reply.txt");
    let mut both = Session::watching(Record::from_link(link).unwrap());
    both.pair(&Session::watching(Record::answered_in(link).unwrap().unwrap())).unwrap();
    let race = both.standing_in_race().unwrap();
    let theirs = Some(Mark { finish: Some(4625), score: 5, time: 4625 });
    assert_eq!((race.verdict, race.ours.finish, race.theirs), (Some("won"), Some(2875), theirs));

    let saved =
        Save::from_json(include_str!("../frozen/race-save.json")).unwrap().resume().unwrap();
    assert_eq!((saved.is_challenge, saved.standing_in_race().unwrap().theirs), (true, theirs));
}
