//! What a bot may ask beyond the cells, though no step needs to.

use super::modes::portal;
use super::{Board, Cell, Direction, Snake};

impl Board {
    /// The rules as text, in their shortest form.
    pub fn rules(&self) -> String {
        self.rules.to_string()
    }

    /// Where a player's head would be after a step from a cell, by any portal or tunnel there.
    /// `None` if an edge, a wall, a shield or a piece stops it. Bodies are left out, since they
    /// will have moved by the time that a bot gets there.
    pub fn landing(&self, player: usize, from: Cell, direction: Direction) -> Option<Cell> {
        let entry = self.enter(player, from, direction)?;
        let portal = self.food_at(entry.target).and_then(|food| portal::other_end(self, food));
        Some(portal.unwrap_or(entry.landing))
    }
}

impl Snake {
    /// The cells that it will still gain, one a step.
    pub fn growth(&self) -> u32 {
        self.growth
    }

    /// In `cheese`, those of its cells that a head may pass through.
    pub fn holes(&self) -> impl Iterator<Item = Cell> {
        self.body.iter().filter(|segment| segment.hole).map(|segment| segment.cell)
    }
}
