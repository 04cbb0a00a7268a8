//! The step and the solver, against the plain implementation on random maps.

use std::collections::{BTreeSet, HashSet};

use super::plain::{Point, Position};
use crate::level::{Level, Solver, Verdict};
use crate::replay::Run;
use crate::tests::kit::levels::cliff_text;
use crate::tests::kit::{Chance, assert_sound, outcome};
use crate::world::{Cell, Direction};

/// A random level in both implementations, which must agree on the maps that have a fault.
fn start(case: u32, chance: &mut Chance) -> (Level, Position) {
    let pieces = ["", "CCC", "CCKD_=1"][case as usize % 3];
    loop {
        let (shape, rows) = chance.cliff(pieces);
        let text = cliff_text(&shape, &rows);
        // The plain implementation knows only levels that can be finished.
        let level = Level::parse(&text).ok().filter(|_| text.contains(['E', '*']));
        match (level, Position::new(&shape, &rows)) {
            (Some(level), Some(position)) => return (level, position),
            (level, position) => assert!(level.is_none() && position.is_none(), "{text}"),
        }
    }
}

/// Takes up to so many random steps in both, and compares them after each.
fn wander(run: &mut Run, position: &mut Position, steps: usize, chance: &mut Chance) {
    let point = |cell: Cell| -> Point { (cell.x.into(), cell.y.into()) };
    for _ in 0..steps {
        let way = chance.pick(Direction::ALL);
        let next = position.after(Level::spell(&[way]).remove(0));
        let context = |run: &Run| format!("{way:?} after {}", run.replay());
        assert_eq!(run.board().is_clear(0, way), next.is_some(), "{}", context(run));
        let Some(next) = next else { continue };
        let is_safe = matches!(next.outcome, None | Some("won"));
        assert_eq!(run.board().is_safe(0, way), is_safe, "{}", context(run));
        run.step(&[way]);
        *position = next;

        let (board, snake) = (run.board(), &run.board().snakes[0]);
        assert_sound(board);
        let body: Vec<_> = snake.cells().map(point).collect();
        let crates: BTreeSet<_> = board.pieces.crates.iter().copied().map(point).collect();
        let found = (&body, &crates, snake.keys, board.food.len(), outcome(board));
        let Position { body, crates, keys, outcome, .. } = &*position;
        let expected = (body, crates, *keys, position.all(b'*').len(), *outcome);
        assert_eq!(found, expected, "{}", context(run));
        if outcome.is_some() {
            return;
        }
    }
}

#[test]
fn every_step_agrees() {
    let mut outcomes = HashSet::new();
    for case in 0..3_000 {
        let chance = &mut Chance::new(case);
        let (level, mut position) = start(case, chance);
        let mut run = level.start(0);
        wander(&mut run, &mut position, 40, chance);
        assert_eq!(Run::from_replay(&run.replay()).as_ref(), Ok(&run));
        outcomes.insert(position.outcome);
    }
    assert_eq!(outcomes, [None, Some("won"), Some("thorn"), Some("fell")].into());
}

#[test]
fn every_par_agrees_from_any_position() {
    let mut counts = [0; 2];
    for case in 0..2_000 {
        let chance = &mut Chance::new(case);
        let (level, mut position) = start(case, chance);
        let mut run = level.start(0);
        wander(&mut run, &mut position, chance.below(6), chance);
        let Some(par) = position.par(300).filter(|_| position.outcome.is_none()) else { continue };
        match Solver::new(&run).finish() {
            Verdict::Solved { moves, .. } => {
                moves.iter().for_each(|&way| run.step(&[way]));
                assert_eq!(
                    (Some(moves.len()), outcome(run.board())),
                    (par, Some("won")),
                    "{level}"
                );
            }
            verdict => assert_eq!((verdict, par), (Verdict::Impossible, None), "{level}"),
        }
        counts[usize::from(par.is_some())] += 1;
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}
