//! The `mirror` mode: a second snake that goes the opposite way, and eats for the first.

use std::mem::take;

use crate::world::Board;

/// Gives the first snake all the points and apples, and each snake the other's growth.
pub(crate) fn share(board: &mut Board) {
    let [own, image] = &mut board.snakes[..] else { return };
    own.score += take(&mut image.score);
    own.apples += take(&mut image.apples);
    own.growth += image.last_step.meal.map_or(0, |meal| meal.food.kind.growth());
    image.growth += own.last_step.meal.map_or(0, |meal| meal.food.kind.growth());
}
