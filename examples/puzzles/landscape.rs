//! A square map of ground, ledges and pieces, and the small changes that the search tries on it.

use std::ops::RangeInclusive;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use snake::{Cell, Level};

const AIR: u8 = b'.';
const WALL: u8 = b'#';
const THORN: u8 = b'X';
const APPLE: u8 = b'*';
const START: u8 = b'@';
const DOOR: u8 = b'D';
const TUNNEL: u8 = b'1';
/// The top row stays empty, so that the sky has no ceiling to bump into.
const SKY: usize = 1;
/// The water is drawn in the bottom row, so ground is at least so high.
const SHORE: usize = 2;
const SHAPES: [&str; 6] = ["LL", "RR", "LL", "RR", "LLL", "RRR"];

pub(crate) struct Chance(SplitMix64);

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub(crate) fn within(&mut self, range: &RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() + 1 - range.start())
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Landscape {
    size: usize,
    /// Row by row.
    marks: Vec<u8>,
    shape: &'static str,
}

impl Landscape {
    /// Ground with a gap or two, a ledge, and a start, an exit and these marks anywhere.
    pub(crate) fn random(size: usize, pieces: &[u8], chance: &mut Chance) -> Self {
        let mut land = Self { size, marks: vec![AIR; size * size], shape: chance.pick(&SHAPES) };
        let (mut x, mut is_gap) = (0, chance.below(3) == 0);
        while x < size {
            let height = if is_gap { 0 } else { chance.within(&(SHORE..=size / 2 + 1)) };
            let end = size.min(x + chance.within(&(2..=3)));
            (x..end).for_each(|x| land.set_height(x, height));
            (x, is_gap) = (end, !is_gap && chance.below(2) == 0);
        }
        land.add_ledge(chance);
        for &mark in [START, b'E', THORN].iter().chain(pieces) {
            land.put_anywhere(mark, chance);
        }
        land
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn text(&self) -> String {
        let rows: Vec<_> = self.marks.chunks(self.size).map(String::from_utf8_lossy).collect();
        format!("gravity: on\nshape: {}\n\n{}\n", self.shape, rows.join("\n"))
    }

    /// `None` if the snake does not fit, if it would hide a piece, or if something would fall.
    pub(crate) fn level(&self) -> Option<Level> {
        let level = Level::parse(&self.text()).ok()?;
        let mark = |cell: Cell| self.marks[usize::from(cell.y) * self.size + usize::from(cell.x)];
        let hides = level.start(0).board().snakes()[0].cells().skip(1).any(|at| mark(at) != AIR);
        (!hides).then_some(level)
    }

    /// A copy with one thing changed, if that still looks like a landscape.
    pub(crate) fn changed(&self, chance: &mut Chance) -> Option<Self> {
        let mut land = self.clone();
        match chance.below(16) {
            0..3 => land.move_ground(chance),
            3 => land.add_ledge(chance),
            4..6 => land.turn_over(land.anywhere(chance)),
            6..9 => land.put_anywhere(THORN, chance),
            9 => land.remove_any(&[THORN, WALL], chance),
            _ => land.move_piece(chance),
        }
        (land != *self && land.is_natural()).then_some(land)
    }

    /// A copy with air in one cell, if that still looks like a landscape.
    pub(crate) fn without(&self, cell: usize) -> Option<Self> {
        let mut land = self.clone();
        land.marks[cell] = AIR;
        land.is_natural().then_some(land)
    }

    /// The thorns and the walls that lie bare, from the top down.
    pub(crate) fn surface(&self) -> Vec<usize> {
        let is_bare = |cell| self.sides(cell).any(|side| self.marks[side] != WALL);
        self.cells().filter(|&cell| self.is_terrain(cell) && is_bare(cell)).collect()
    }

    /// Whether a cell is wall, with only wall between it and the bottom edge.
    pub(crate) fn is_ground(&self, cell: usize) -> bool {
        self.size - cell / self.size <= self.height(cell % self.size)
    }

    /// How busy it looks: the corners of its walls, its thorns, and each cell of a thin tower.
    pub(crate) fn clutter(&self) -> usize {
        let corners = self.squares().map(|[a, b, c, d]| usize::from(a ^ b ^ c ^ d));
        let is_wall = |cell: usize| self.marks[cell] == WALL;
        let is_thin = |cell: usize| {
            is_wall(cell) && !self.sides(cell).any(|side| side.abs_diff(cell) == 1 && is_wall(side))
        };
        let others = self.cells().filter(|&cell| self.marks[cell] == THORN || is_thin(cell));
        corners.sum::<usize>() + others.count()
    }

    /// Whether thorns, doors and tunnels are set on walls, ground stands clear of the water, and no
    /// wall is a speck in the sky, hangs on by a corner or seals in a hole.
    pub(crate) fn is_natural(&self) -> bool {
        let is_sound = |cell: usize| {
            let walls = self.sides(cell).filter(|&side| self.marks[side] == WALL).count();
            let is_in_water = cell / self.size == self.size - 1;
            match self.marks[cell] {
                AIR => walls < self.sides(cell).count(),
                WALL if is_in_water => self.marks[cell - self.size] == WALL,
                WALL => walls > 0,
                THORN | DOOR | TUNNEL => walls > 0 && !is_in_water,
                _ => !is_in_water,
            }
        };
        let is_chequered = |[a, b, c, d]: [bool; 4]| a == d && b == c && a != b;
        self.cells().all(is_sound) && !self.squares().any(is_chequered)
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.marks.len()
    }

    fn sides(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (size, x, y) = (self.size, cell % self.size, cell / self.size);
        let sides = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
        sides
            .into_iter()
            .filter(move |&(x, y)| x < size && y < size)
            .map(move |(x, y)| y * size + x)
    }

    /// For each square of 2×2 cells, which of them are wall.
    fn squares(&self) -> impl Iterator<Item = [bool; 4]> {
        let size = self.size;
        let corners = (0..size * (size - 1)).filter(move |cell| cell % size < size - 1);
        corners.map(move |cell| [0, 1, size, size + 1].map(|step| self.marks[cell + step] == WALL))
    }

    fn is_terrain(&self, cell: usize) -> bool {
        matches!(self.marks[cell], WALL | THORN)
    }

    fn anywhere(&self, chance: &mut Chance) -> usize {
        chance.within(&(SKY * self.size..=self.marks.len() - self.size - 1))
    }

    fn height(&self, x: usize) -> usize {
        (0..self.size).rev().take_while(|y| self.marks[y * self.size + x] == WALL).count()
    }

    fn set_height(&mut self, x: usize, height: usize) {
        for up in 0..height.max(self.height(x)) {
            self.put_terrain(
                (self.size - 1 - up) * self.size + x,
                if up < height { WALL } else { AIR },
            );
        }
    }

    /// Leaves a piece where it is.
    fn put_terrain(&mut self, cell: usize, mark: u8) {
        if self.marks[cell] == AIR || self.is_terrain(cell) {
            self.marks[cell] = mark;
        }
    }

    /// Raises or lowers a column or two, or brings them level with another.
    fn move_ground(&mut self, chance: &mut Chance) {
        let x = chance.below(self.size);
        let [left, own, right] =
            [x.max(1) - 1, x, (x + 1).min(self.size - 1)].map(|x| self.height(x));
        let height = chance.pick(&[left, right, own + 1, own.saturating_sub(1), 0]);
        let height = if height == 1 { SHORE - own } else { height.min(self.size - SKY - 1) };
        (x..self.size.min(x + 1 + chance.below(2))).for_each(|x| self.set_height(x, height));
    }

    fn add_ledge(&mut self, chance: &mut Chance) {
        let cell = self.anywhere(chance);
        let length = chance.within(&(2..=3)).min(self.size - cell % self.size);
        (cell..cell + length).for_each(|cell| self.put_terrain(cell, WALL));
    }

    fn turn_over(&mut self, cell: usize) {
        self.put_terrain(cell, if self.marks[cell] == WALL { AIR } else { WALL });
    }

    fn remove_any(&mut self, marks: &[u8], chance: &mut Chance) {
        let mut cells = self.surface();
        cells.retain(|&cell| marks.contains(&self.marks[cell]));
        if !cells.is_empty() {
            self.marks[chance.pick(&cells)] = AIR;
        }
    }

    /// Puts a mark in the air, where such a thing would be: most stand on a wall.
    fn put_anywhere(&mut self, mark: u8, chance: &mut Chance) {
        let cells = SKY * self.size..self.marks.len() - self.size;
        let suits = |&cell: &usize| match mark {
            APPLE | b'E' | b'K' => true,
            THORN | DOOR | TUNNEL => self.sides(cell).any(|side| self.marks[side] == WALL),
            _ => self.marks[cell + self.size] == WALL,
        };
        let places: Vec<_> = cells.filter(|&cell| self.marks[cell] == AIR).filter(suits).collect();
        if !places.is_empty() {
            self.marks[chance.pick(&places)] = mark;
        }
    }

    fn move_piece(&mut self, chance: &mut Chance) {
        let pieces: Vec<_> =
            self.cells().filter(|&cell| !matches!(self.marks[cell], AIR | WALL)).collect();
        let from = chance.pick(&pieces);
        let mark = std::mem::replace(&mut self.marks[from], AIR);
        let is_free = |&side: &usize| self.marks[side] == AIR && side >= SKY * self.size;
        let beside: Vec<_> = self.sides(from).filter(is_free).collect();
        if mark == START {
            self.shape = chance.pick(&[self.shape, self.shape, SHAPES[0], SHAPES[1]]);
        }
        match beside.is_empty() || chance.below(2) == 0 {
            true => self.put_anywhere(mark, chance),
            false => self.marks[chance.pick(&beside)] = mark,
        }
    }
}
