//! The board as a tree of one-way rings.
//!
//! The board is cut into blocks of 2×2 cells, each a ring that runs the same way round. Where two
//! rings touch they run side by side in opposite directions, and two cells there can swap their
//! exits: a crossing. Open the crossings of any spanning tree of the blocks, and the rings join
//! into one cycle through every cell.

use crate::world::{Board, Cell, Direction};

/// A cell's position, row by row. One past the last stands for nowhere.
pub(super) type Spot = u16;

// Obstruction is in sixteenths of a step, and tuned with the weights in `outlook.rs`.

/// That of the block in the middle of a board.
const MIDDLE_OBSTRUCTION: u16 = 72;
/// How much less it is at the middle of an edge. It falls with the square of the distance.
const EDGE_RELIEF: u32 = 32;
/// That of every block where edges wrap: about the mean of a board with walls.
const WRAPPED_OBSTRUCTION: u16 = 52;

/// The ways out of one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Junction {
    /// The next cell of this ring.
    pub round: Spot,
    /// The cell of the next ring, or nowhere.
    pub across: Spot,
    /// The cell that shares the crossing: its `round` is this one's `across`, and the reverse.
    pub partner: Spot,
    /// The block, as its top left cell.
    pub block: Spot,
    /// The block of `across`.
    pub beyond: Spot,
    /// The cell before this one in its ring.
    pub behind: Spot,
    /// How much a body in this block is in the way.
    pub obstruction: u16,
}

#[derive(Clone, Debug)]
pub(super) struct CellTree {
    size: u8,
    pub junctions: Vec<Junction>,
}

impl CellTree {
    pub(super) fn new(board: &Board, clockwise: bool) -> Self {
        let size = board.size();
        let nowhere = Spot::from(size).pow(2);
        let dead_end = Junction {
            round: nowhere,
            across: nowhere,
            partner: nowhere,
            block: nowhere,
            beyond: nowhere,
            behind: nowhere,
            obstruction: 0,
        };
        let mut tree = Self { size, junctions: vec![dead_end; usize::from(nowhere) + 1] };
        for cell in board.grid.cells() {
            if let Some(junction) = tree.junction(board, cell, clockwise) {
                tree.junctions[board.grid.index(cell)] = junction;
            }
        }
        for spot in 0..nowhere {
            let Junction { round, across, .. } = tree.at(spot);
            tree.junctions[usize::from(spot)].beyond = tree.at(across).block;
            tree.junctions[usize::from(round)].behind = spot;
        }
        tree
    }

    fn junction(&self, board: &Board, cell: Cell, clockwise: bool) -> Option<Junction> {
        let way = self.way_round(cell, clockwise).filter(|_| !board.is_wall(cell))?;
        let round = board.neighbour(cell, way)?;
        let outward = way.turned(if clockwise { 3 } else { 1 });
        let crossing = || {
            let (across, partner) =
                (board.neighbour(cell, outward)?, board.neighbour(round, outward)?);
            let meets = self.way_round(partner, clockwise) == Some(way.opposite());
            let is_fixed = |&end: &Cell| !board.is_wall(end) && Some(end) != self.corner();
            (meets && [cell, round, across, partner].iter().all(is_fixed))
                .then(|| (self.spot(across), self.spot(partner)))
        };
        let (across, partner) = crossing().unwrap_or((self.nowhere(), self.nowhere()));
        let block = Cell { x: self.span(cell.x).0, y: self.span(cell.y).0 };
        let obstruction = self.obstruction(block, board.rules.wraps);
        Some(Junction {
            round: self.spot(round),
            across,
            partner,
            block: self.spot(block),
            beyond: 0,
            behind: self.nowhere(),
            obstruction,
        })
    }

    /// A body is most in the way in the middle, and a board that wraps has none.
    fn obstruction(&self, block: Cell, wraps: bool) -> u16 {
        let off_middle = |at: u8| u32::from((2 * at + 2).abs_diff(self.size)).pow(2);
        let relief =
            EDGE_RELIEF * (off_middle(block.x) + off_middle(block.y)) / u32::from(self.nowhere());
        if wraps { WRAPPED_OBSTRUCTION } else { MIDDLE_OBSTRUCTION - relief as u16 }
    }

    /// The first and last column, or row, of a block. On an odd board the last one is 3 wide.
    fn span(&self, at: u8) -> (u8, u8) {
        let first = (at / 2).min(self.size / 2 - 1) * 2;
        (first, if first + 3 == self.size { first + 2 } else { first + 1 })
    }

    /// The way along the rim of a cell's block, or `None` in the middle of a 3×3 one.
    fn way_round(&self, cell: Cell, clockwise: bool) -> Option<Direction> {
        let ((left, right), (top, bottom)) = (self.span(cell.x), self.span(cell.y));
        let on_side = [cell.y == top, cell.x == right, cell.y == bottom, cell.x == left];
        let turn = if clockwise { 1 } else { 3 };
        let side = (0..4).find(|&side| on_side[side] && !on_side[(side + turn) % 4])?;
        Some(Direction::Up.turned(side + turn))
    }

    /// The far corner of an odd board. No cycle takes in all of such a board, so this cell and
    /// the one diagonally inside it share a spot, and the snake passes through either.
    fn corner(&self) -> Option<Cell> {
        (self.size % 2 == 1).then_some(Cell { x: self.size - 1, y: self.size - 1 })
    }

    /// The cell that can stand in for this one.
    pub(super) fn stand_in(&self, cell: Cell) -> Option<Cell> {
        (Some(cell) == self.corner()).then(|| Cell { x: cell.x - 1, y: cell.y - 1 })
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        let inside = Cell { x: cell.x + 1, y: cell.y + 1 };
        let cell = if Some(inside) == self.corner() { inside } else { cell };
        Spot::from(cell.y) * Spot::from(self.size) + Spot::from(cell.x)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        let size = Spot::from(self.size);
        Cell { x: (spot % size) as u8, y: (spot / size) as u8 }
    }

    pub(super) fn nowhere(&self) -> Spot {
        Spot::from(self.size).pow(2)
    }

    /// One value for each spot, and one for nowhere.
    pub(super) fn table(&self, value: u16) -> Vec<u16> {
        vec![value; self.junctions.len()]
    }

    #[inline(always)]
    pub(super) fn at(&self, spot: Spot) -> Junction {
        self.junctions[usize::from(spot)]
    }
}
