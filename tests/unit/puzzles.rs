//! Playing a level: refused moves, undo, hints, stars and how its runs rank.

use super::kit::{Memory, enter, head, press, run, tables};
use crate::keep::SaveStatus;
use crate::level::Level;
use crate::play::{Identity, Phase, Save, Session};
use crate::records::{Mark, Records};
use crate::world::Direction;

const PUZZLE: &str = "name: Corner\nspeed: manual\nsolution: RRD\n\n@..#\n..E.\n#...\n.###";

fn game(text: &str, nonce: u32) -> Session {
    Session::start(Level::parse(text).unwrap().setup(), 0, Identity::new(0, nonce))
}

fn played(keys: &str, nonce: u32) -> Session {
    let mut game = game(PUZZLE, nonce);
    press(&mut game, keys);
    game
}

#[test]
fn a_key_that_would_crash_takes_no_step() {
    let mut game = played("URR", 0);
    game.events.take();
    press(&mut game, "RU");
    assert_eq!((game.board().steps, game.board().outcome), (2, None));
    assert!(game.events.take().iter().map(|event| event.name()).eq(["refused"]));
    assert_eq!(played("U", 0).phase, Phase::Ready);
}

#[test]
fn undo_is_free_and_a_later_copy_for_all_that_it_has_fewer_steps() {
    let mut game = played("RD", 0);
    let before = Save::of(&game, 0).unwrap();
    game.undo();
    assert_eq!((game.board(), game.record().helped), (played("R", 0).board(), false));
    assert!(game.identity.progress() > before.identity().progress());
    (0..5).for_each(|_| game.undo());
    assert_eq!((game.phase, game.board().steps), (Phase::Ready, 0));
}

#[test]
fn only_a_puzzle_has_undo() {
    let mut game = super::kit::session("speed=manual");
    press(&mut game, "RR");
    game.undo();
    assert_eq!(head(game.board()), (12, 10));
}

#[test]
fn a_dead_end_is_stuck_and_not_over() {
    let mut game = game("speed: manual\nfacing: right\nE@.", 0);
    assert!(!game.is_stuck());
    press(&mut game, "R");
    assert_eq!((game.is_stuck(), game.phase), (true, Phase::Running));
}

#[test]
fn a_hint_shows_one_cell_and_marks_the_try_as_helped() {
    let mut game = played("", 0);
    game.take_hint(Some(Direction::Right));
    assert_eq!(
        game.live().unwrap().hinted_cell(),
        game.board().neighbour(game.board().snakes[0].head(), Direction::Right)
    );
    press(&mut game, "R");
    assert!(game.record().helped && game.live().unwrap().hinted_cell().is_none());
}

#[test]
fn a_levels_runs_rank_by_steps_and_the_next_try_keeps_its_name() {
    let mut keeper = Memory::default().keeper();
    let tries = [("DRDRU", 1), ("RRD", 2), ("RDDRU", 3)];
    let statuses = tries.map(|(keys, nonce)| keeper.keep(&mut played(keys, nonce), 1));
    assert_eq!(statuses, [SaveStatus::NewBest, SaveStatus::NewBest, SaveStatus::Entered]);
    let game = played("", 4);
    assert_eq!(keeper.best(&game).finish, Some(3));
    let unlabelled = crate::rules::Setup::parse(&game.setup().to_string()).unwrap();
    let next = game.again(unlabelled, 0, Identity::default());
    assert_eq!(Level::in_rules(&next.board().rules).unwrap().name(), "Corner");
}

#[test]
fn stars_come_with_nearing_par() {
    let puzzle = Level::parse(PUZZLE).unwrap();
    assert_eq!([3, 4, 5, 6].map(|steps| puzzle.stars(steps)), [3, 2, 2, 1]);
    let dash =
        Level::parse(&format!("solution: {}\n@{}E", "R".repeat(20), ".".repeat(19))).unwrap();
    assert_eq!([25, 26, 32, 33].map(|steps| dash.stars(steps)), [3, 2, 2, 1]);
    assert_eq!(Level::parse("@.E").unwrap().stars(2), 1);
}

#[test]
fn a_goal_ranks_by_time_and_so_do_equal_scores() {
    for rules in ["speed=manual&goal=1", "speed=manual"] {
        let mut records = Records::default();
        let runs = ["RUUUUULLLLLL", "UUUUULLLLL", "UU"].map(|keys| {
            let mut run = run(rules);
            super::kit::directions(keys).for_each(|way| run.step(&[way]));
            run
        });
        (0..).zip(&runs).for_each(|(at, run)| enter(&mut records, run, at, 0));
        assert!(tables(&records)[0].top.iter().map(|row| row.at).eq([1, 0, 2]));
        let [slow, fast, _] = runs.each_ref().map(|run| Mark::of(run.board()));
        assert_eq!(fast.beats(&slow), rules.contains("goal"));
    }
}
