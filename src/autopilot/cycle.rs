//! Play for one snake that keeps its body on a cycle through every cell, and so cannot lose.

use super::cell_tree::{CellTree, Spot};
use super::chance::Chance;
use super::reach::{NEVER, free_at};
use super::rejoin::rejoin;
use super::search::route;
use super::walk::Walk;
use crate::world::{Board, Cell};

/// The work of laying out the cell tree, for each cell.
const SETUP_WORK: u32 = 40;

/// The way to food, or else back onto a full cycle, with its first cell last. It is empty if
/// neither was found. It may take so much `work`, and adds what it took to `spent`.
pub(super) fn follow(board: &Board, work: u32, spent: &mut u32) -> Vec<Cell> {
    // Drifting food can be met on any step, and calls for a new plan every other one.
    let wary = board.rules.traits().moves_food;
    let work = if wary { work / 16 } else { work };
    for is_lost in [false, true] {
        for clockwise in [false, true] {
            let tree = CellTree::new(board, clockwise);
            let mut walk = Walk::new(&tree, &board.snakes[0]);
            let meals = meals(board, &tree);
            let spots = if is_lost {
                rejoin(&mut walk, &obstacles(board, &meals), Chance(board.steps), work / 8)
            } else if walk.strays == 0 {
                route(&mut walk, &meals, work, wary, Chance(board.steps))
            } else {
                Vec::new()
            };
            *spent += walk.work + SETUP_WORK * u32::from(walk.spots);
            if !spots.is_empty() {
                return cells(board, &tree, &spots);
            }
        }
    }
    Vec::new()
}

/// The spots of the food that grows the snake.
fn meals(board: &Board, tree: &CellTree) -> Vec<Spot> {
    let mut spots = Vec::new();
    for food in &board.food {
        if food.kind.growth() > 0 {
            spots.push(tree.spot(food.cell));
        }
    }
    spots
}

/// When each spot may be entered on the way back to a cycle. A meal would upset the timing.
fn obstacles(board: &Board, meals: &[Spot]) -> Vec<u16> {
    let mut steps = free_at(board, 0);
    for &meal in meals {
        steps[usize::from(meal)] = NEVER;
    }
    steps
}

fn cells(board: &Board, tree: &CellTree, spots: &[Spot]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for &spot in spots.iter().rev() {
        let cell = tree.cell(spot);
        let has_meal =
            |&cell: &Cell| board.food_at(cell).is_some_and(|food| food.kind.growth() > 0);
        cells.push(tree.stand_in(cell).filter(has_meal).unwrap_or(cell));
    }
    cells
}
