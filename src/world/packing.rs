//! A position of a level with gravity as one number, for a search that keeps millions of them.
//!
//! From the lowest bit: the head's cell, a bit for each apple, key and door that is left, the cell
//! of each crate, and the body. The body is two bits for each step toward the tail, and then a 1.

use super::{Board, Cell, Direction, Ground, Load, Segment, Snake, World, pieces};

#[derive(Clone)]
pub(crate) struct Packing {
    start: World,
    /// The cells of what can be used up. The apples come first.
    pub items: Vec<Cell>,
    pub cell_bits: u32,
    /// How many bits the longest position needs.
    pub bits: u32,
}

impl Packing {
    /// `None` unless every position that follows from this start fits 128 bits. The clock is no
    /// part of a position, so a level with a time limit has no packing either.
    pub(crate) fn new(start: &World) -> Option<Self> {
        let board = &start.board;
        let is_item = |&cell: &Cell| matches!(board.grid.ground(cell), Ground::Key | Ground::Door);
        let apples = board.food.iter().map(|food| food.cell);
        let items: Vec<_> = apples.chain(board.grid.cells().filter(is_item)).collect();
        // The number after the last cell stands for a crate that is lost.
        let cell_bits = u32::from(board.size()).pow(2).ilog2() + 1;
        let snake = &board.snakes[0];
        let longest = (snake.body.len() + board.food.len()) as u32 + snake.growth;
        let cells = 1 + board.pieces.crates.len() as u32;
        let bits = cell_bits * cells + items.len() as u32 + 2 * longest - 1;
        let fits = board.rules.gravity && board.rules.time.is_none() && bits <= u128::BITS;
        fits.then(|| Self { start: start.clone(), items, cell_bits, bits })
    }

    pub(crate) fn start(&self) -> &World {
        &self.start
    }

    pub(crate) fn pack(&self, board: &Board) -> u128 {
        let (grid, snake) = (&board.grid, &board.snakes[0]);
        let mut packed = 1;
        for segment in snake.body.iter().rev().skip(1) {
            packed = packed << 2 | segment.entered.opposite() as u128;
        }
        // One crate is as good as another, so they go in the order of their cells.
        let mut before = 0;
        for _ in &self.start.board.pieces.crates {
            let later = board.pieces.crates.iter().map(|&cell| grid.index(cell));
            let next = later.filter(|&index| index >= before).min().unwrap_or(self.no_cell());
            (packed, before) = (packed << self.cell_bits | next as u128, next + 1);
        }
        for &cell in self.items.iter().rev() {
            let is_left = grid.load(cell) == Load::Food || grid.ground(cell) != Ground::Open;
            packed = packed << 1 | u128::from(is_left);
        }
        packed << self.cell_bits | grid.index(snake.head()) as u128
    }

    /// Sets a world of this level to a position. Its score and its count of steps mean nothing.
    pub(crate) fn unpack(&self, mut packed: u128, world: &mut World) {
        let mut take = |bits: u32| {
            let low = packed as usize & ((1 << bits) - 1);
            packed >>= bits;
            low
        };
        world.copy_from(&self.start);
        let (start, board) = (&self.start.board, &mut world.board);
        let head = Cell::nth(take(self.cell_bits), start.size());

        let (mut apples, mut keys) = (0, 0_u16);
        for &cell in self.items.iter().filter(|_| take(1) == 0) {
            match start.grid.ground(cell) {
                Ground::Key => keys = keys.wrapping_add(1),
                Ground::Door => keys = keys.wrapping_sub(1),
                _ => apples += 1,
            }
            board.remove_food(|food| food.cell == cell);
            board.grid.set_ground(cell, Ground::Open);
        }

        start.pieces.crates.iter().for_each(|&cell| board.remove_crate(cell));
        for _ in &start.pieces.crates {
            let index = take(self.cell_bits);
            if index != self.no_cell() {
                board.put_crate(Cell::nth(index, start.size()));
            }
        }

        board.snakes[0].cut_to(0, &mut board.grid);
        let body = body(board, head, packed);
        let grown = start.snakes[0].body.len() as u32 + start.snakes[0].growth + apples;
        let growth = grown - body.len() as u32;
        board.snakes[0] = Snake { growth, apples, keys, ..Snake::new(0, &body, &mut board.grid) };
        pieces::work_gates(board);
    }

    /// How many apples are left in a position.
    pub(crate) fn apples(&self, packed: u128) -> u32 {
        (packed >> self.cell_bits & ((1 << self.start.board.food.len()) - 1)).count_ones()
    }

    fn no_cell(&self) -> usize {
        usize::from(self.start.board.size()).pow(2)
    }
}

fn body(board: &Board, mut cell: Cell, mut steps: u128) -> Vec<Segment> {
    let mut body = Vec::with_capacity(steps.ilog2() as usize / 2 + 1);
    loop {
        let back = Direction::ALL[steps as usize & 3];
        body.push(Segment { cell, entered: back.opposite(), hole: false });
        if steps == 1 {
            return body;
        }
        // Nothing falls into a tunnel, so a segment that lies in one came by its other end.
        if let Ground::Tunnel { other_end, .. } = board.grid.ground(cell) {
            cell = other_end;
        }
        cell = board.neighbour(cell, back).expect("a body lies on the board");
        steps >>= 2;
    }
}
