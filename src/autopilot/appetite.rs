//! How much a rival wants food. Without this, two careful snakes would circle for ever.

use crate::world::Board;

/// What a step toward food is worth to a short snake and to a grown one, in cells of territory.
const APPETITES: [i32; 2] = [100, 30];
const GROWN: usize = 35;
/// What it is worth while the snake walks away.
const DISTASTE: i32 = -30;
/// The steps without food that make one fast. Appetite grows with the square of the fasts.
const FAST: u32 = 40;
/// A game drags after so many steps for each cell, and each further `DRAG` counts as a fast.
const LONG_GAME: u32 = 10;
const DRAG: u32 = 4;
/// So many steps after that, the hard rival stops searching.
const STAMINA: u32 = 300;
const MOST_FASTS: u32 = 200;

/// What a step toward food is worth. It grows with the steps of `hunger`, and once the game drags
/// on, until it outweighs any risk but a certain crash: so games end.
pub(super) fn appetite(board: &Board, player: usize, hunger: u32) -> i32 {
    // Food that cannot be had safely would hold it in a loop, so now and then it walks away.
    let size = u32::from(board.size());
    if hunger / size % 4 == 3 {
        return DISTASTE;
    }
    let fasts = (hunger / FAST + overtime(board) / DRAG).min(MOST_FASTS);
    let is_grown = board.snakes[player].body.len() > GROWN;
    APPETITES[usize::from(is_grown)] + (fasts * fasts) as i32
}

/// Whether the game has dragged on for so long that two snakes who search might never end it.
pub(super) fn is_tired(board: &Board) -> bool {
    overtime(board) > STAMINA
}

fn overtime(board: &Board) -> u32 {
    board.steps.saturating_sub(LONG_GAME * u32::from(board.size()).pow(2))
}
