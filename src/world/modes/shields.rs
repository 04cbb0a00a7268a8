//! The `shields` mode: apples that are walls from some of their sides.

use crate::rules::Mode;
use crate::world::{Board, Cell, Dice, Direction, Food, Item, Purpose};

const ALL_SIDES: u8 = 0b1111;
/// Of the sides that may be guarded, one in so many is left open.
const ODDS_OF_A_GAP: u32 = 4;

impl Board {
    /// The guarded sides of the apple on a cell, a bit for each.
    pub(crate) fn shields_at(&self, cell: Cell) -> u8 {
        self.food_at(cell).and_then(Food::apple).map_or(0, |apple| apple.shields)
    }

    /// Whether a head that enters a cell this way meets a shield.
    pub(crate) fn is_shielded(&self, cell: Cell, way: Direction) -> bool {
        self.shields_at(cell) & way.opposite().bit() != 0
    }
}

/// Guards the newest apple, unless a head is near it. One side that a head can get to stays open.
pub(crate) fn guard(board: &mut Board, dice: Dice) {
    let Some(cell) = board.food.last().map(|food| food.cell) else { return };
    if !board.rules.has(Mode::Shields) || board.is_near_a_head(cell) {
        return;
    }
    // The way to a side must not lead through the apple.
    set_newest(board, ALL_SIDES);
    let is_reached = board.within_reach(&|_| true);
    let open = dice.draw(Purpose::OpenSide, board.apples_placed, Direction::ALL.len(), |side| {
        let side = Direction::ALL[side];
        let beside = board.neighbour(cell, side)?;
        let leads_in = board.arrow_at(beside).is_none_or(|points| points == side.opposite());
        (is_reached[board.grid.index(beside)] && leads_in).then_some(side)
    });
    let (mut roll, mut shields) = (dice.roll(Purpose::Shields, board.apples_placed), 0);
    for &side in Direction::ALL {
        if open.is_some_and(|open| open != side) && !roll.is_multiple_of(ODDS_OF_A_GAP) {
            shields |= side.bit();
        }
        roll /= ODDS_OF_A_GAP;
    }
    set_newest(board, shields);
}

fn set_newest(board: &mut Board, shields: u8) {
    if let Some(Food { item: Item::Apple(apple), .. }) = board.food.last_mut() {
        apple.shields = shields;
    }
}

/// For when the walls have moved, and an open side may lead nowhere.
pub(super) fn drop_all(board: &mut Board) {
    for food in &mut board.food {
        if let Item::Apple(apple) = &mut food.item {
            apple.shields = 0;
        }
    }
}
