//! The `pace` mode: pickups that change the speed for a while.

use super::bonus::{self, bonus_steps};
use crate::world::{Board, Dice, Item, Purpose};

const APPLES_PER_PICKUP: u32 = 7;

/// The effect of a pickup.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Pace {
    pub fast: bool,
    pub steps_left: u32,
    eater: usize,
}

impl Pace {
    pub(crate) const STEPS: u32 = 40;
}

/// What a pickup makes of a speed.
pub(crate) fn tempo(board: &Board, tempo: u32) -> u32 {
    match board.pace {
        Some(Pace { fast: true, .. }) => tempo * 3 / 2,
        Some(Pace { fast: false, .. }) => tempo * 3 / 5,
        None => tempo,
    }
}

/// How many times over a player's points count.
pub(crate) fn multiplier(board: &Board, player: usize) -> u32 {
    1 + u32::from(board.pace.is_some_and(|pace| pace.fast && pace.eater == player))
}

/// Wears the last pickup off, and starts one that was just eaten.
pub(crate) fn keep(board: &mut Board) {
    board.pace.take_if(|pace| {
        pace.steps_left -= 1;
        pace.steps_left == 0
    });
    for snake in &board.snakes {
        if let Some(meal) = &snake.last_step.meal
            && let Item::Pickup { fast, .. } = meal.food.item
        {
            board.pace = Some(Pace { fast, steps_left: Pace::STEPS, eater: snake.player });
        }
    }
}

pub(crate) fn bring(board: &mut Board, dice: Dice) {
    if let Some(number) = board.milestone(APPLES_PER_PICKUP) {
        let fast = dice.roll(Purpose::PickupKind, number).is_multiple_of(2);
        let pickup = Item::Pickup { fast, steps_left: bonus_steps(&board.rules) };
        bonus::place(board, dice, Purpose::Pickup, number, pickup);
    }
}
