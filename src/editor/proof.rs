//! A draft's solution, which is kept only while it wins.

use crate::level::Draft;
use crate::replay::Run;
use crate::rules::Label;
use crate::world::{Direction, Outcome};

/// As many of the moves as win a draft, or none if they do not.
fn proof(draft: &Draft, moves: &[Direction]) -> Vec<Direction> {
    let run = replayed(draft, &moves[..moves.len().min(Label::MAX_SOLUTION)]);
    let won = run.filter(|run| run.board().outcome == Some(Outcome::Won));
    won.map_or(Vec::new(), |run| moves[..run.board().steps as usize].to_vec())
}

/// Only a game for one, which is the same for everyone, can have a solution.
fn replayed(draft: &Draft, moves: &[Direction]) -> Option<Run> {
    let mut unsolved = draft.clone();
    unsolved.label.solution.clear();
    let level = unsolved.level().ok()?;
    let mut run = level.start(level.setup().seed?);
    run.take_steps(moves);
    (run.board().rules.players == 1).then_some(run)
}

/// Cuts a solution down to the moves that win, and says whether it was right as it stood.
pub(super) fn recheck(draft: &mut Draft) -> bool {
    let steps = draft.label.solution.len();
    if steps > 0 {
        draft.label.solution = proof(draft, &draft.label.solution);
    }
    draft.label.solution.len() == steps
}

/// Makes some moves the solution, if they win in fewer steps than it does.
pub(super) fn offer(draft: &mut Draft, moves: &[Direction]) {
    let (best, solution) = (draft.label.solution.len(), proof(draft, moves));
    if !solution.is_empty() && (best == 0 || solution.len() < best) {
        draft.label.solution = solution;
    }
}

pub(super) fn is_same_but_for_solution(one: &Draft, other: &Draft) -> bool {
    let mut other = other.clone();
    other.label.solution.clone_from(&one.label.solution);
    *one == other
}
