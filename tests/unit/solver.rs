//! The solver, against a plain breadth-first search.

use std::collections::HashSet;

use super::kit::levels::{after, level};
use super::kit::{Chance, outcome};
use crate::level::{Level, Solver, Verdict};
use crate::replay::Run;
use crate::world::{Direction, Outcome, World};

/// The steps of the shortest win, `Some(None)` if there is none, and `None` if it took too long.
/// It tells boards apart by all that they hold, and shares nothing with the solver but the step.
fn breadth_first(start: &World) -> Option<Option<usize>> {
    let (mut layer, mut seen) = (vec![start.clone()], HashSet::new());
    for steps in 1.. {
        let mut next = Vec::new();
        for (mut world, way) in
            layer.iter().flat_map(|world| Direction::ALL.iter().map(|&way| (world.clone(), way)))
        {
            world.step(&[way]);
            let board = &world.board;
            let clock = (board.steps % 2, board.rules.time.map(|_| board.clock), board.pace);
            let pieces: Vec<_> = board.pieces().collect();
            let state =
                || format!("{:?}", (&board.snakes, &board.food, pieces, board.grid.open(), clock));
            match board.outcome {
                Some(Outcome::Won) => return Some(Some(steps)),
                None if seen.insert(state()) => next.push(world),
                _ => {}
            }
        }
        if next.is_empty() || seen.len() > 1_000 {
            return next.is_empty().then_some(None);
        }
        layer = next;
    }
    None
}

fn wins(mut run: Run, moves: &[Direction]) -> bool {
    moves.iter().for_each(|&way| run.step(&[way]));
    outcome(run.board()) == Some("won")
}

#[test]
fn it_agrees_with_a_plain_search_from_any_position() {
    let mut counts = [0; 2];
    for case in 0..600 {
        let chance = &mut Chance::new(case);
        let level = chance.level(6, 1);
        let mut run = level.start(0);
        (0..chance.below(3)).for_each(|_| run.step(&[chance.pick(Direction::ALL)]));
        let expected = breadth_first(&run.world).filter(|_| run.board().outcome.is_none());
        let Some(expected) = expected else { continue };
        match Solver::new(&run).finish() {
            Verdict::Solved { moves, .. } => {
                assert!(Some(moves.len()) == expected && wins(run, &moves), "case {case}\n{level}");
            }
            verdict => {
                assert_eq!((verdict, expected), (Verdict::Impossible, None), "case {case}\n{level}")
            }
        }
        counts[usize::from(expected.is_some())] += 1;
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn it_takes_back_as_few_steps_as_it_must() {
    let level = level("length: 1;@.C.E;#.##.;#....");
    let verdict = |moves| match Solver::new(&after(&level, moves)).undoing().finish() {
        Verdict::Solved { undo, moves } => (undo, Level::spell(&moves)),
        verdict => panic!("{verdict:?}"),
    };
    assert_eq!(verdict("RD"), (0, "DRRRUU".into()));
    assert_eq!([verdict("RR"), verdict("RRR")], [1, 2].map(|undo| (undo, "DDRRRUU".into())));
    assert_eq!(verdict("RDDRRRUU"), (0, String::new()));
    assert_eq!(Solver::new(&after(&level, "RR")).finish(), Verdict::Impossible);
}

#[test]
fn slices_come_to_the_same_verdict_and_a_limit_is_kept() {
    let run = level("length: 5;@.....#.;.C..C.=E;......#.;._.._.#.;*.....#.").start(0);
    let (mut whole, mut sliced) = (Solver::new(&run), Solver::new(&run));
    let verdict = whole.finish();
    let slices = (1..).find(|_| sliced.search(50).is_some()).unwrap();
    assert!(matches!(verdict, Verdict::Solved { .. }) && slices > 10);
    assert_eq!((sliced.finish(), sliced.states()), (verdict, whole.states()));

    let mut short = Solver::new(&run).with_limit(100);
    assert!(short.finish() == Verdict::GaveUp && short.states() < 104);
    assert_eq!(Solver::new(&level("@.E;@..").start(0)).finish(), Verdict::GaveUp);
}
