//! The search over packed positions.

use crate::level::{Level, Positions, Solver, Verdict};
use crate::tests::kit::levels::{after, cliff_text, level};
use crate::tests::kit::{Chance, outcome};
use crate::world::Direction;

#[test]
fn the_step_on_bits_meets_the_same_positions_as_the_games_own() {
    let mut compared = 0;
    for case in 0..6_000 {
        let chance = &mut Chance::new(case);
        let (shape, rows) = chance.cliff("");
        let text = match case % 5 {
            0 => cliff_text(&shape, &rows) + chance.pick(&["\ngoal: 1", "\ngoal: none"]),
            1 => cliff_text(&shape, &rows).replace('E', "."),
            2 => cliff_text("", &rows[1..]) + "\nlength: 1",
            _ => cliff_text(&shape, &rows),
        };
        let Ok(level) = Level::parse(&text) else { continue };
        let [mut fast, own] = [(); 2].map(|()| Positions::new(&level.start(0)).unwrap());
        let Some(mut own) = own.without_bit_step() else { continue };
        for from in 0..500 {
            if from < fast.count() {
                assert_eq!(fast.leads(from), own.leads(from), "{level}");
                compared += 1;
            }
        }
    }
    assert!(compared > 20_000, "{compared}");
}

#[test]
fn both_searches_take_back_as_few_steps_and_find_as_short_a_win() {
    let mut undone = 0;
    for case in 0..400 {
        let chance = &mut Chance::new(case);
        let text = chance.cliff_level("CCKD_=1").to_string();
        // Without its shape, the snake unrolls.
        let text = if case % 2 == 0 { text.replace("shape", "name") } else { text };
        let Ok(level) = Level::parse(&text) else { continue };
        let mut run = level.start(0);
        for way in (0..12).map(|_| chance.pick(Direction::ALL)) {
            if run.board().is_clear(0, way) {
                run.step(&[way]);
            }
        }
        let solvers = [Solver::new(&run), Solver::a_star(&run)];
        let [packed, unpacked] =
            solvers.map(|solver| match solver.undoing().with_limit(2_000).finish() {
                Verdict::Solved { undo, moves } => {
                    let mut run = run.at(run.board().steps - undo);
                    moves.iter().for_each(|&way| run.step(&[way]));
                    assert_eq!(outcome(run.board()), Some("won"), "{level}");
                    Some(Some((undo, moves.len())))
                }
                verdict => (verdict == Verdict::Impossible).then_some(None),
            });
        if let Some((packed, unpacked)) = packed.zip(unpacked) {
            assert_eq!(packed, unpacked, "{level}");
            undone += u32::from(packed.is_some_and(|(undo, _)| undo > 0));
        }
    }
    assert!(undone > 10, "{undone}");
}

#[test]
fn a_hint_takes_back_a_fatal_step() {
    let run = after(&level("gravity: on;shape: L;.E....;.@....;##...."), "RR");
    let Verdict::Solved { undo, moves } = Solver::new(&run).undoing().finish() else { panic!() };
    assert_eq!((outcome(run.board()), undo, &*Level::spell(&moves)), (Some("fell"), 2, "U"));
}

#[test]
fn slices_come_to_the_same_verdict_and_a_limit_is_kept() {
    let run = level("gravity: on;shape: LL;E.......;..*.*...;........;..@..*..;########").start(0);
    let (mut whole, mut sliced) = (Solver::new(&run), Solver::new(&run));
    let verdict = whole.finish();
    let slices = (1..).find(|_| sliced.search(20).is_some()).unwrap();
    assert!(matches!(verdict, Verdict::Solved { .. }) && slices > 10);
    assert_eq!((sliced.finish(), sliced.states()), (verdict, whole.states()));
    assert_eq!(Solver::new(&run).with_limit(100).finish(), Verdict::GaveUp);
}

#[test]
fn a_level_is_solved_however_many_bits_its_positions_need() {
    // Up to 64 bits, up to 128, and more.
    for (length, is_packed) in [(20, true), (40, true), (48, false)] {
        let (shape, floor) = ("L".repeat(length - 1), "#".repeat(length + 2));
        let crates = "C".repeat(length / 16 * 2 - 2);
        let rows = format!("{crates:.<0$};{1:.>length$}.E;{floor}", length + 2, "@");
        let run = level(&format!("gravity: on;shape: {shape};{rows}")).start(0);
        assert_eq!(Positions::new(&run).is_some(), is_packed);
        let moves = vec![Direction::Right; 2];
        assert_eq!(Solver::new(&run).finish(), Verdict::Solved { undo: 0, moves });
    }
}

#[test]
fn a_level_of_two_million_positions_is_solved() {
    let mut solver =
        Solver::new(&level(include_str!("../../large-levels/seven-apples.txt")).start(0));
    let Verdict::Solved { moves, .. } = solver.finish() else { panic!("it gave up") };
    assert_eq!((moves.len(), solver.states() / 1_000_000), (43, 2));
}
