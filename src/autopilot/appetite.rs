//! How much a rival wants food. Without this, two careful snakes would circle for ever.

use crate::world::Board;

/// What a step toward food is worth to a short snake and to a long one, in cells of territory.
const APPETITES: [i32; 2] = [100, 30];
const LONG_SNAKE: usize = 35;
/// What it is worth while the snake takes a break from food.
const APPETITE_IN_A_BREAK: i32 = -30;
/// Appetite grows with the square of the urgency, which rises by one in so many steps without food.
const HUNGER_PER_URGENCY: u32 = 40;
/// It also rises by one in so many steps of overtime.
const OVERTIME_PER_URGENCY: u32 = 4;
const MOST_URGENCY: u32 = 200;
/// Overtime begins after so many steps for each cell of the board.
const STEPS_PER_CELL: u32 = 10;
/// After so many steps of overtime, the hard rival stops searching.
const MOST_SEARCHED_OVERTIME: u32 = 300;

/// What a step toward food is worth. It grows with the steps of `hunger`, and once the game drags
/// on, until it outweighs any risk but a certain crash: so games end.
pub(super) fn appetite(board: &Board, player: usize, hunger: u32) -> i32 {
    // Food that cannot be had safely would hold it in a loop, so now and then it walks away.
    let size = u32::from(board.size());
    if hunger / size % 4 == 3 {
        return APPETITE_IN_A_BREAK;
    }
    let urgency =
        (hunger / HUNGER_PER_URGENCY + overtime(board) / OVERTIME_PER_URGENCY).min(MOST_URGENCY);
    let is_long = board.snakes[player].body.len() > LONG_SNAKE;
    APPETITES[usize::from(is_long)] + (urgency * urgency) as i32
}

/// Whether the game has dragged on for so long that two snakes who search might never end it.
pub(super) fn has_dragged_on(board: &Board) -> bool {
    overtime(board) > MOST_SEARCHED_OVERTIME
}

fn overtime(board: &Board) -> u32 {
    board.steps.saturating_sub(STEPS_PER_CELL * u32::from(board.size()).pow(2))
}
