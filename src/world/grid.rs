//! What lies on each cell.

use std::hash::{Hash, Hasher};

use super::copy::refilled;
use super::fingerprint::Fingerprint;
use super::{Cell, Dice, Ground, Purpose};
use crate::rules::{MAX_SNAKES, Rules};

/// What stands on a cell, other than a snake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Load {
    #[default]
    Nothing,
    Food,
    Crate,
    /// The cell is floor that no snake can reach, so nothing may appear on it.
    Sealed,
}

/// Segments are counted, since `body=pass` and `cheese` stack them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tile {
    ground: Ground,
    load: Load,
    segments: u16,
    solid_segments: [u16; MAX_SNAKES],
}

/// The ground, and an index of what is on it that makes a step's cost independent of the snakes'
/// length.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    size: u8,
    wraps: bool,
    tiles: Vec<Tile>,
    open: usize,
    covered: usize,
    /// How many cells have a piece for their ground.
    pieces: usize,
    revision: u64,
}

impl Grid {
    /// Open floor throughout.
    pub(crate) fn new(rules: &Rules) -> Self {
        let area = usize::from(rules.size).pow(2);
        Self {
            size: rules.size,
            wraps: rules.wraps,
            tiles: vec![Tile::default(); area],
            open: area,
            covered: 0,
            pieces: 0,
            revision: rules.size.into(),
        }
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all(self.size)
    }

    /// A cell's position in `cells`.
    #[inline(always)]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.size) + usize::from(cell.x)
    }

    /// A value for each cell, by its index.
    pub(crate) fn table<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.tiles.len()]
    }

    /// One of the uncovered cells that `accept` takes, each equally likely.
    pub(super) fn draw(
        &self,
        dice: Dice,
        purpose: Purpose,
        number: u32,
        accept: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        dice.draw(purpose, number, self.tiles.len(), |index| {
            let is_bare = self.tiles[index].segments == 0;
            is_bare.then(|| Cell::nth(index, self.size)).filter(|&cell| accept(cell))
        })
    }

    #[inline(always)]
    pub(crate) fn shifted(&self, cell: Cell, offset: (i8, i8)) -> Option<Cell> {
        cell.shifted(offset, self.size, self.wraps)
    }

    /// The steps between two cells on an empty board.
    pub(crate) fn distance(&self, a: Cell, b: Cell) -> u8 {
        let (across, down) = self.gaps(a, b);
        across + down
    }

    /// The same along each axis.
    pub(super) fn gaps(&self, a: Cell, b: Cell) -> (u8, u8) {
        let along = |a: u8, b: u8| match a.abs_diff(b) {
            direct if self.wraps => direct.min(self.size - direct),
            direct => direct,
        };
        (along(a.x, b.x), along(a.y, b.y))
    }

    #[inline(always)]
    fn tile(&self, cell: Cell) -> &Tile {
        &self.tiles[self.index(cell)]
    }

    #[inline(always)]
    fn tile_mut(&mut self, cell: Cell) -> &mut Tile {
        let index = self.index(cell);
        &mut self.tiles[index]
    }

    #[inline(always)]
    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        self.tile(cell).ground
    }

    #[inline(always)]
    pub(crate) fn load(&self, cell: Cell) -> Load {
        self.tile(cell).load
    }

    /// Whether any part of a snake lies on a cell.
    #[inline(always)]
    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        self.tile(cell).segments > 0
    }

    #[inline(always)]
    pub(crate) fn solid_segments(&self, cell: Cell, player: usize) -> u16 {
        self.tile(cell).solid_segments[player]
    }

    /// How many cells are neither wall nor sealed.
    pub(crate) fn open(&self) -> usize {
        self.open
    }

    /// How many cells hold neither wall nor snake.
    pub(crate) fn vacant(&self) -> usize {
        self.open - self.covered
    }

    pub(super) fn has_pieces(&self) -> bool {
        self.pieces > 0
    }

    /// The same for grids of the same size and ground, and otherwise different. It is no counter,
    /// so it holds across a rewind and from one game to another.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn set_ground(&mut self, cell: Cell, ground: Ground) {
        let before = std::mem::replace(&mut self.tile_mut(cell).ground, ground);
        self.open = self.open + usize::from(before.is_wall()) - usize::from(ground.is_wall());
        self.pieces += usize::from(ground.piece().is_some());
        self.pieces -= usize::from(before.piece().is_some());
        for ground in [before, ground].into_iter().filter(|&ground| ground != Ground::Open) {
            let mut print = Fingerprint::default();
            (cell, ground).hash(&mut print);
            self.revision ^= print.finish();
        }
    }

    pub(crate) fn set_load(&mut self, cell: Cell, load: Load) {
        self.tile_mut(cell).load = load;
    }

    pub(super) fn seal(&mut self, cell: Cell) {
        self.set_load(cell, Load::Sealed);
        self.open -= 1;
    }

    /// Makes a wall of a cell on which nothing stands, even if it is sealed.
    pub(super) fn wall_up(&mut self, cell: Cell) {
        self.open += usize::from(self.load(cell) == Load::Sealed);
        self.set_load(cell, Load::Nothing);
        self.set_ground(cell, Ground::Wall);
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        *self = Self { tiles: refilled(&mut self.tiles, &other.tiles), ..*other };
    }

    #[inline(always)]
    pub(super) fn cover(&mut self, cell: Cell, player: usize, solid: bool) {
        let index = self.index(cell);
        let tile = &mut self.tiles[index];
        self.covered += usize::from(tile.segments == 0);
        tile.segments += 1;
        tile.solid_segments[player] += u16::from(solid);
    }

    #[inline(always)]
    pub(super) fn uncover(&mut self, cell: Cell, player: usize, solid: bool) {
        let index = self.index(cell);
        let tile = &mut self.tiles[index];
        tile.segments -= 1;
        tile.solid_segments[player] -= u16::from(solid);
        self.covered -= usize::from(tile.segments == 0);
    }
}
