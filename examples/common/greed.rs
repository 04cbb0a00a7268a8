//! The obvious way to play a puzzle, which a good one defeats.

use std::collections::HashSet;

use snake::{Direction, Level, Outcome, PieceKind, Run};

use crate::person::{self, distances};

/// Whether safe steps toward the nearest apple, and then the exit, can win, however ties are broken.
pub(crate) fn greed_wins(level: &Level) -> bool {
    let (mut waiting, mut seen) = (vec![level.start(0)], HashSet::new());
    while let Some(run) = waiting.pop() {
        let board = run.board();
        if board.outcome() == Some(Outcome::Won) {
            return true;
        }
        let body: Vec<_> = board.snakes()[0].cells().collect();
        let mut targets: Vec<_> = board.food().iter().map(|food| food.cell).collect();
        let pieces: Vec<_> = board.pieces().map(|piece| piece.cell).collect();
        if !seen.insert((body, targets.clone(), pieces)) {
            continue;
        }
        if targets.is_empty() {
            targets = person::cells_of(board, PieceKind::Exit);
        }
        let distance = distances(board, &targets);
        let left = |run: &Run, way: Direction| {
            board.neighbour(run.board().snakes()[0].head(), way).map(&distance)
        };
        let ways: Vec<_> = person::ways_on(&run).collect();
        let least = ways.iter().map(|(way, _)| left(&run, *way)).min();
        let nearest = ways.into_iter().filter(|(way, _)| Some(left(&run, *way)) == least);
        waiting.extend(nearest.map(|(_, next)| next));
    }
    false
}
