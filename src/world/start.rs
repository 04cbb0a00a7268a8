//! The board before the first step.

use super::modes::cheese;
use super::{Board, Dice, Grid, Segment, Snake, food, pieces};
use crate::rules::{Rules, Scoring, Start};

pub(super) fn board(rules: Rules, dice: Dice) -> Board {
    let layout = rules.layout();
    let mut grid = Grid::new(&rules);
    let starts = layout.starts.iter().enumerate();
    let snakes = starts.map(|(player, &start)| lay_snake(&rules, player, start, &mut grid));
    let snakes = snakes.collect();
    let mut board = Board::new(rules, grid, snakes);
    pieces::lay(&mut board, &layout);
    pieces::work_gates(&mut board);
    food::restock(&mut board, dice);
    board
}

fn lay_snake(rules: &Rules, player: usize, start: Start, grid: &mut Grid) -> Snake {
    let head = Segment { cell: start.head, entered: start.facing, hole: false };
    let behind = |&ahead: &Segment| {
        let cell = grid.shifted(ahead.cell, start.facing.opposite().offset())?;
        Some(Segment { cell, hole: cheese::is_hole_beside(rules, ahead), ..ahead })
    };
    let segments: Vec<_> =
        std::iter::successors(Some(head), behind).take(start.laid.into()).collect();
    let mut snake = Snake::new(player, &segments, grid);
    snake.growth = (rules.length - start.laid).into();
    if let Scoring::Length = rules.preset.scoring() {
        snake.score = rules.length.into();
    }
    snake
}
