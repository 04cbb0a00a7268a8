//! The `drift` mode: apples that wander.

use crate::rules::Mode;
use crate::world::{Apple, Board, Dice, Direction, Drift, Food, Item, Load, Purpose};

/// Quarter turns to try, in order: straight on, a bounce back, then out to either side.
const BOUNCES: [usize; 4] = [0, 2, 1, 3];

/// How the next apple sets off.
pub(crate) fn launch(board: &Board, dice: Dice) -> Option<Drift> {
    board.rules.has(Mode::Drift).then(|| {
        let quarters = dice.roll(Purpose::Drift, board.apples_placed) as usize % 4;
        Drift { heading: Direction::Up.turned(quarters), moved: false }
    })
}

pub(crate) fn move_apples(board: &mut Board) {
    let bounces = if board.steps.is_multiple_of(2) { &BOUNCES[..] } else { &[] };
    for index in 0..board.food.len() {
        let food = board.food[index];
        let Some(apple @ Apple { drift: Some(drift), .. }) = food.apple() else { continue };
        let way_on = bounces.iter().find_map(|&quarters| {
            let heading = drift.heading.turned(quarters);
            let cell = board.neighbour(food.cell, heading)?;
            board.is_free(cell).then_some((cell, heading))
        });
        let (cell, heading) = way_on.unwrap_or((food.cell, drift.heading));
        let drift = Some(Drift { heading, moved: way_on.is_some() });
        board.food[index] = Food::new(Item::Apple(Apple { drift, ..apple }), cell);
        board.grid.set_load(food.cell, Load::Nothing);
        board.grid.set_load(cell, Load::Food);
    }
}
