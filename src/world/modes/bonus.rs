//! What `big` and `pace` share: food that comes now and then, and does not stay.

use std::mem::discriminant;

use crate::rules::Rules;
use crate::world::{Board, Dice, Food, Item, Purpose};

/// How long a bonus stays: enough to cross the board from corner to corner.
pub(crate) fn bonus_steps(rules: &Rules) -> u32 {
    2 * u32::from(rules.size)
}

pub(crate) fn age(board: &mut Board) {
    let mut has_expired = false;
    for food in &mut board.food {
        match &mut food.item {
            Item::Apple(_) => {}
            Item::Big { steps_left } | Item::Pickup { steps_left, .. } => {
                *steps_left -= 1;
                has_expired |= *steps_left == 0;
            }
        }
    }
    if has_expired {
        board.remove_food(|food| food.steps_left() == Some(0));
    }
}

/// A new bonus replaces the last one of its mode. So there is one countdown to read, and two
/// snakes never set the pace in the same step.
pub(super) fn place(board: &mut Board, dice: Dice, purpose: Purpose, number: u32, item: Item) {
    board.remove_food(|food| discriminant(&food.item) == discriminant(&item));
    if let Some(cell) = board.draw_free_cell(dice, purpose, number) {
        board.put_food(Food::new(item, cell));
    }
}
