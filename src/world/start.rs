//! The board before the first step.

use super::modes::{self, cheese};
use super::{Apple, Board, Cell, Dice, Direction, Grid, Purpose, Segment, Snake, food, pieces};
use crate::rules::{Layout, Rules, Scoring, Start};

pub(super) fn board(rules: Rules, dice: Dice) -> Board {
    let mut layout = rules.layout();
    if rules.players == 3 && rules.level.is_none() {
        deal(&mut layout.starts, dice);
    }
    let mut grid = Grid::new(&rules);
    let starts = layout.starts.iter().enumerate();
    let snakes = starts
        .map(|(player, &start)| lay_snake(&rules, player, start, layout.shape(player), &mut grid));
    let snakes = snakes.collect();
    let mut board = Board::new(rules, grid, snakes);
    pieces::lay(&mut board, &layout);
    for &cell in &layout.apples {
        food::put_apple(&mut board, dice, cell, Apple { is_placed: true, ..Apple::default() });
    }
    // With gravity no food appears, and a crate may fall where no head can go.
    if board.rules.level.is_some() && !board.rules.gravity {
        seal_pockets(&mut board);
    }
    modes::begin(&mut board, dice);
    food::restock(&mut board, dice);
    pieces::settle(&mut board);
    board.starting_score = board.leader().score;
    board
}

/// No three places on a square are alike, so three snakes draw lots for them.
fn deal(starts: &mut [Start], dice: Dice) {
    for place in 1..starts.len() {
        starts.swap(place, dice.roll(Purpose::Starts, place as u32) as usize % (place + 1));
    }
}

impl Board {
    /// A layout's ground and crates, with no snake and no food.
    pub(crate) fn bare(rules: Rules, layout: &Layout) -> Self {
        let grid = Grid::new(&rules);
        let mut board = Self::new(rules, grid, Vec::new());
        pieces::lay(&mut board, layout);
        board
    }

    /// For each cell, whether a head might ever land on it from one of these.
    pub(crate) fn reach(&self, from: Vec<Cell>) -> Vec<bool> {
        self.flood(from, &|cell, frontier| frontier.extend(self.might_reach(cell)))
    }
}

/// Keeps food out of the floor that a level's walls shut off.
pub(super) fn seal_pockets(board: &mut Board) {
    let is_reached = board.reach(board.heads().collect());
    for (cell, is_reached) in board.grid.cells().zip(is_reached) {
        if let Some(&food) = board.food_at(cell).filter(|_| !is_reached)
            && !food.is_placed()
        {
            board.take_away(food);
        }
        if !is_reached && board.is_free(cell) {
            board.grid.seal(cell);
        }
    }
}

fn lay_snake(
    rules: &Rules,
    player: usize,
    start: Start,
    shape: &[Direction],
    grid: &mut Grid,
) -> Snake {
    let mut segments = vec![Segment { cell: start.head, entered: start.facing, hole: false }];
    for nth in 1..usize::from(start.laid) {
        let ahead = segments[nth - 1];
        let Some(cell) = grid.shifted(ahead.cell, ahead.entered.opposite().offset()) else { break };
        let entered = shape.get(nth).map_or(ahead.entered, |back| back.opposite());
        segments.push(Segment { cell, entered, hole: cheese::is_hole_beside(rules, ahead) });
    }
    let mut snake = Snake::new(player, &segments, grid);
    snake.growth = (rules.length - start.laid).into();
    if let Scoring::Length = rules.preset.scoring()
        && (player == 0 || rules.players > 1)
    {
        snake.score = rules.length.into();
    }
    snake
}
