//! An imagined snake on the cell tree, and the steps that keep its body on a cycle.

use super::cell_tree::{CellTree, Junction, Spot};
use crate::world::{Snake, TailMotion};

/// A position along the snake's trail, counted from 1 at the tail of the real snake.
pub(super) type Stamp = u16;

/// A cell, with what the walk knows of it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub junction: Junction,
    /// When the head last entered the cell.
    pub entered: Stamp,
    /// In the cell that stands for a block, when the head last entered any cell of it.
    pub block_entered: Stamp,
    /// The last flood that came here.
    pub flood: u16,
    /// How many steps that flood took to come.
    pub distance: u16,
}

/// What the head may do next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Only(Spot),
    /// Round, or across into an empty block.
    Fork,
    /// The head has caught up with the tail.
    Closed,
}

#[derive(Clone, Copy)]
pub(super) struct Footprint {
    pub spot: Spot,
    cell_before: Stamp,
    block_before: Stamp,
}

/// A snake that can step forward and be taken back.
pub(super) struct Walk {
    pub places: Vec<Place>,
    /// The body from its tail, and then the imagined steps.
    pub trail: Vec<Footprint>,
    /// How much of the real snake, counted from its head, keeps to the cell tree.
    pub length: u16,
    /// Steps for which the tail stays put.
    pub growth: u16,
    /// Cells of the real snake behind that part, not counting a sprout.
    pub strays: u16,
    /// Cells that the cell tree passes through.
    pub spots: u16,
    /// Cells stepped on or flooded so far: the measure of effort.
    pub work: u32,
    flood: u16,
    pub queue: Vec<Spot>,
}

impl Walk {
    /// The front part of a snake that keeps to the cell tree. The rest counts as growth, since
    /// the end of that part stays put until the tail has come up to it.
    pub(super) fn new(tree: &CellTree, snake: &Snake) -> Self {
        let mut walk = Self {
            places: Vec::new(),
            trail: Vec::new(),
            length: 0,
            growth: 0,
            strays: 0,
            spots: 0,
            work: 0,
            flood: 0,
            queue: tree.table(0),
        };
        // A guess for the cells that the first flood will not reach.
        let distance = snake.body.len() as u16 / 2;
        for &junction in &tree.junctions {
            let is_in_tree = junction.round != tree.nowhere();
            let entered = if is_in_tree { 0 } else { Stamp::MAX };
            walk.spots += u16::from(is_in_tree);
            let place = Place { junction, entered, block_entered: entered, flood: 0, distance };
            walk.places.push(place);
        }
        // A sprout lies anywhere, but is gone with the next step.
        let sprouts = matches!(snake.last_step.tail, TailMotion::Sprouted(_));
        let length = snake.body.len() - usize::from(sprouts);
        walk.growth = Stamp::MAX;
        for behind in (0..length).rev() {
            let spot = tree.spot(snake.body[behind].cell);
            if !walk.trail.is_empty() && !walk.may_enter(spot) {
                walk.rewind(0);
            }
            walk.push(spot);
        }
        walk.length = walk.trail.len() as u16;
        walk.strays = length as u16 - walk.length;
        walk.growth = snake.growth as u16 + walk.strays + u16::from(sprouts);
        walk.work = 0;
        walk
    }

    fn may_enter(&self, spot: Spot) -> bool {
        let junction = self.at(self.head()).junction;
        match self.exit() {
            Exit::Fork => spot == junction.across || spot == junction.round,
            exit => exit == Exit::Only(spot),
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, spot: Spot) -> &Place {
        &self.places[spot as usize]
    }

    #[inline(always)]
    pub(super) fn head(&self) -> Spot {
        self.trail[self.trail.len() - 1].spot
    }

    /// Steps taken beyond the real snake's head.
    #[inline(always)]
    pub(super) fn steps(&self) -> u16 {
        self.trail.len() as u16 - self.length
    }

    /// The last stamp that the tail has left.
    #[inline(always)]
    pub(super) fn left(&self) -> Stamp {
        self.steps().saturating_sub(self.growth)
    }

    /// The ways on from a cell, once the tail has `left` a stamp.
    #[inline(always)]
    fn exit_from(&self, spot: Spot, left: Stamp) -> Exit {
        let junction = &self.at(spot).junction;
        let (round, across) = (self.at(junction.round), self.at(junction.across));
        // A second crossing into a block that the body touches would close a loop.
        let may_cross = self.at(junction.beyond).block_entered <= left;
        if round.entered <= left {
            if may_cross { Exit::Fork } else { Exit::Only(junction.round) }
        } else if may_cross || (round.entered > left + 1 && across.entered <= left) {
            // The body came in by this crossing, so the cycle leaves by it.
            Exit::Only(junction.across)
        } else {
            Exit::Closed
        }
    }

    #[inline(always)]
    pub(super) fn exit(&self) -> Exit {
        self.exit_from(self.head(), self.left())
    }

    /// A number that no place's `flood` holds.
    pub(super) fn next_flood(&mut self) -> u16 {
        if self.flood == u16::MAX {
            self.places.iter_mut().for_each(|place| place.flood = 0);
            self.flood = 0;
        }
        self.flood += 1;
        self.flood
    }

    /// Whether the head is at the last crossing into the empty blocks beside it.
    pub(super) fn would_cut_off(&mut self) -> bool {
        let (left, flood) = (self.left(), self.next_flood());
        let first = self.at(self.head()).junction.partner;
        let (places, queue) = (&mut self.places[..], &mut self.queue[..]);
        places[places[first as usize].junction.block as usize].flood = flood;
        queue[0] = first;
        let (mut done, mut queued) = (0, 1);
        while done < queued {
            let entry = queue[done];
            done += 1;
            self.work += 8;
            let mut spot = entry;
            loop {
                let Junction { partner, round, .. } = places[spot as usize].junction;
                if places[partner as usize].entered <= left {
                    let block = &mut places[places[partner as usize].junction.block as usize];
                    if block.block_entered > left {
                        return false;
                    }
                    if block.flood != flood {
                        block.flood = flood;
                        queue[queued] = partner;
                        queued += 1;
                    }
                }
                spot = round;
                if spot == entry {
                    break;
                }
            }
        }
        true
    }

    /// Holds the tail still and walks on, into every empty block on the way, until the head meets
    /// the tail.
    pub(super) fn tour(&mut self) {
        let left = self.left();
        loop {
            match self.exit_from(self.head(), left) {
                Exit::Only(next) => self.push(next),
                Exit::Fork => self.push(self.at(self.head()).junction.across),
                Exit::Closed => return,
            }
        }
    }

    /// Whether the body lies on a full cycle, if its last step has `grown` it by so many cells.
    pub(super) fn is_safe(&mut self, grown: u16) -> bool {
        let steps = self.steps();
        self.growth += grown;
        let left = self.left();
        self.tour();
        let covered = self.trail.len() as u16 - left;
        self.growth -= grown;
        self.rewind(steps);
        covered == self.spots
    }

    #[inline(always)]
    pub(super) fn push(&mut self, spot: Spot) {
        let stamp = self.trail.len() as Stamp + 1;
        let place = &mut self.places[spot as usize];
        let (cell_before, block) = (place.entered, place.junction.block);
        place.entered = stamp;
        let block = &mut self.places[block as usize];
        self.trail.push(Footprint { spot, cell_before, block_before: block.block_entered });
        block.block_entered = stamp;
        self.work += 4;
    }

    /// Takes back all but the first `steps`.
    pub(super) fn rewind(&mut self, steps: u16) {
        let (places, trail) = (&mut self.places[..], &self.trail[..]);
        let mut end = trail.len();
        while end > (self.length + steps) as usize {
            end -= 1;
            let Footprint { spot, cell_before, block_before } = trail[end];
            places[spot as usize].entered = cell_before;
            places[places[spot as usize].junction.block as usize].block_entered = block_before;
        }
        self.trail.truncate(end);
    }

    /// The steps taken, in order.
    pub(super) fn path(&self) -> Vec<Spot> {
        self.trail[usize::from(self.length)..].iter().map(|footprint| footprint.spot).collect()
    }
}
