//! The search for levels with gravity. A fall can cross the board in one step, so distance is a
//! poor guide there, and it pays more to keep each position small.

use super::pages::Pages;
use super::{Finding, Lead, Positions, Search};
use crate::world::{Direction, World};

pub(super) struct BreadthFirst {
    positions: Positions,
    /// For each position, the one from which it was first met. A root is its own parent.
    parents: Pages<u32>,
    /// The first position whose leads have not been followed.
    next: u32,
}

impl BreadthFirst {
    /// With any pieces, so many stay within 200 MB.
    pub(super) const MAX_STATES: u32 = 3_000_000;

    pub(super) fn new(positions: Positions) -> Self {
        Self { positions, parents: Pages::default(), next: 0 }
    }

    fn set_parent_of_new(&mut self, parent: u32) {
        while self.parents.len() < self.positions.count() {
            self.parents.push(parent);
        }
    }

    /// The steps from the root to a position, and on to a win from there.
    fn moves(&mut self, mut position: u32) -> Vec<Direction> {
        let (mut moves, mut lead) = (Vec::new(), Lead::Won);
        while lead != Lead::To(position) {
            let way = self.positions.leads(position).iter().position(|&each| each == lead);
            moves.extend(way.map(|way| Direction::ALL[way]));
            (lead, position) = (Lead::To(position), self.parents.get(position));
        }
        moves.reverse();
        moves
    }
}

impl Search for BreadthFirst {
    fn add_root(&mut self, world: World) {
        let root = self.positions.number(&world.board);
        self.set_parent_of_new(root);
    }

    fn advance(&mut self) -> Option<Finding> {
        let from = self.next;
        if from == self.positions.count() {
            return Some(Finding::NoWin);
        }
        if self.positions.count() > Positions::LIMIT - 4 {
            return Some(Finding::TooFar);
        }
        self.next += 1;
        let leads = self.positions.leads(from);
        self.set_parent_of_new(from);
        leads.contains(&Lead::Won).then(|| Finding::Win(self.moves(from)))
    }

    fn states(&self) -> u32 {
        self.positions.count()
    }

    fn work(&self) -> u64 {
        self.positions.work(self.next)
    }
}
