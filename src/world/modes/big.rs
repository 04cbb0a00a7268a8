//! The `big` mode: every few apples, food that is worth five.

use super::bonus::{self, bonus_steps};
use crate::world::{Board, Dice, Item, Purpose};

const APPLES_PER_BIG: u32 = 5;

pub(crate) fn bring(board: &mut Board, dice: Dice) {
    if let Some(number) = board.milestone(APPLES_PER_BIG) {
        let big = Item::Big { steps_left: bonus_steps(&board.rules) };
        bonus::place(board, dice, Purpose::Big, number, big);
    }
}
