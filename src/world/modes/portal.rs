//! The `portal` mode: apples with two ends.

use crate::rules::Mode;
use crate::world::{Board, Cell, Dice, Food, Item, food};

/// Pairs the newest apple with another. With no room for that, it stays a plain apple.
pub(crate) fn add_other_end(board: &mut Board, dice: Dice) {
    if board.rules.has(Mode::Portal) && food::drop_apple(board, dice) {
        let unused = (0..).find(|&pair| board.food.iter().all(|food| food.pair() != Some(pair)));
        for end in board.food.iter_mut().rev().take(2) {
            if let Item::Apple(apple) = &mut end.item {
                apple.pair = unused;
            }
        }
    }
}

/// Where a head that eats this food comes out, if it is a portal.
pub(crate) fn other_end(board: &Board, end: &Food) -> Option<Cell> {
    let pair = end.pair()?;
    let ends = board.food.iter().filter(|food| food.pair() == Some(pair));
    ends.map(|food| food.cell).find(|&cell| cell != end.cell)
}
