//! The `arrows` mode: every few apples, an arrow that turns whoever crosses it.

use super::blocks;
use crate::world::{Board, Cell, Dice, Direction, Ground, Purpose, Stir};

const APPLES_PER_ARROW: u32 = 3;
const MOST_ARROWS: usize = 8;
/// An arrow falls this near the newest food if it can, since one that is out of the way is no twist.
const NEAR_FOOD: u8 = 2;
/// The cells ahead of an arrow that hold no wall, so that there is time to steer again.
const RUN_OUT: usize = 3;

pub(crate) fn lay(board: &mut Board, dice: Dice) {
    let Some(number) = board.milestone(APPLES_PER_ARROW) else { return };
    let way_at = |cell| {
        dice.draw(Purpose::ArrowWay, number, Direction::ALL.len(), |way| {
            Some(Direction::ALL[way]).filter(|&way| runs_clear(board, cell, way))
        })
    };
    let within = |steps: u8| {
        board.grid.draw(dice, Purpose::Arrow, number, &|cell| {
            board.food.last().is_none_or(|food| board.grid.distance(food.cell, cell) <= steps)
                && blocks::may_stand_for_good(board, cell)
                && way_at(cell).is_some()
        })
    };
    if let Some(cell) = within(NEAR_FOOD).or_else(|| within(u8::MAX))
        && let Some(way) = way_at(cell)
    {
        board.grid.set_ground(cell, Ground::Arrow(way));
        board.twists.arrows.push(cell);
        board.twists.stir = Some(Stir::Laid);
    }
    if board.twists.arrows.len() > MOST_ARROWS {
        let oldest = board.twists.arrows.remove(0);
        if board.arrow_at(oldest).is_some() {
            board.grid.set_ground(oldest, Ground::Open);
        }
    }
}

fn runs_clear(board: &Board, mut cell: Cell, way: Direction) -> bool {
    (0..RUN_OUT).all(|_| board.enter(0, cell, way).map(|entry| cell = entry.landing).is_some())
}
