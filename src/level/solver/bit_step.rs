//! The step with gravity, done on the bits of a packed position. It knows only walls, thorns, apples
//! and exits, and is some ten times as fast as the game's own step, with which tests compare it.

use super::positions::Lead;
use crate::world::{Direction, Ground, Packing};

/// What is known of a cell. Below these, each apple has the bit that it has in a position.
const WALL: u32 = 1 << 31;
/// A thorn, or the row under the board.
const DEADLY: u32 = 1 << 30;
const EXIT: u32 = 1 << 29;
const MAX_APPLES: usize = 29;
/// A position of 64 bits has room for no longer a snake.
const MAX_LENGTH: usize = 32;

pub(super) struct BitStep {
    /// Row by row, with one more row under the board.
    cells: Vec<u32>,
    size: usize,
    cell_bits: u32,
    apple_bits: u32,
    /// How many apples may stay uneaten.
    spare: u32,
}

impl BitStep {
    /// `None` for a level that has other pieces, or a snake that unrolls or grows too long.
    pub(super) fn new(packing: &Packing) -> Option<Self> {
        let board = &packing.start().board;
        let (snake, apples) = (&board.snakes[0], board.food.len());
        let is_small = packing.bits <= u64::BITS && apples <= MAX_APPLES;
        if !is_small || !board.has_aim() || snake.growth > 0 || !board.pieces.crates.is_empty() {
            return None;
        }
        // With no exit, meeting the goal wins anywhere.
        let anywhere = if board.pieces.exits.is_empty() { EXIT } else { 0 };
        let mut cells = Vec::new();
        for cell in board.grid.cells() {
            cells.push(match board.grid.ground(cell) {
                Ground::Open => anywhere,
                Ground::Wall => WALL,
                Ground::Thorn => DEADLY,
                Ground::Exit => EXIT,
                _ => return None,
            });
        }
        for (nth, &cell) in packing.items.iter().enumerate() {
            cells[board.grid.index(cell)] |= 1 << nth;
        }
        let (size, apple_bits) = (usize::from(board.size()), apples as u32);
        cells.resize(cells.len() + size, DEADLY);
        let spare = apple_bits - board.apples_wanted(snake).unwrap_or(0);
        Some(Self { cells, size, cell_bits: packing.cell_bits, apple_bits, spare })
    }

    /// Where each key leads, in the order of `Direction::ALL`.
    pub(super) fn leads(&self, position: u64) -> [Lead<u64>; 4] {
        let size = self.size;
        let offsets = [size.wrapping_neg(), 1, size, usize::MAX];
        let head = position as usize & ((1 << self.cell_bits) - 1);
        let apples = (position >> self.cell_bits) as u32 & ((1 << self.apple_bits) - 1);
        let steps = position >> (self.cell_bits + self.apple_bits);

        // The first place is kept for the next head.
        let (mut body, length) = ([head; MAX_LENGTH + 1], steps.ilog2() as usize / 2 + 1);
        for nth in 1..length {
            body[nth + 1] = body[nth].wrapping_add(offsets[(steps >> (2 * nth - 2)) as usize & 3]);
        }

        let column = head % size;
        let is_inside = [head >= size, column + 1 < size, true, column > 0];
        let mut leads = [Lead::Refused; 4];
        for way in 0..4 {
            let next = head.wrapping_add(offsets[way]);
            if !is_inside[way]
                || self.cells[next] & (WALL | DEADLY) != 0
                || body[1..=length].contains(&next)
            {
                continue;
            }
            body[0] = next;
            let eaten = self.cells[next] & apples;
            let length = length + usize::from(eaten != 0);
            let end = 1 << (2 * length - 2);
            let steps = (steps << 2 | Direction::ALL[way].opposite() as u64) & (end - 1) | end;
            leads[way] = self.fall(&body[..length], apples ^ eaten, steps);
        }
        leads
    }

    #[inline(always)]
    fn fall(&self, body: &[usize], apples: u32, steps: u64) -> Lead<u64> {
        let may_exit = apples.count_ones() <= self.spare;
        let mut drop = 0;
        loop {
            let head = body[0] + drop;
            if may_exit && self.cells[head] & EXIT != 0 {
                return Lead::Won;
            }
            drop += self.size;
            let mut under = 0;
            for &cell in body {
                under |= self.cells[cell + drop];
            }
            if under & (WALL | apples) != 0 {
                let rest = steps << self.apple_bits | u64::from(apples);
                return Lead::To(rest << self.cell_bits | head as u64);
            }
            if under & DEADLY != 0 {
                return Lead::Lost;
            }
        }
    }
}
