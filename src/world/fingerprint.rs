//! A quick 64-bit hash, for telling boards apart. It also makes the ids of stored levels, so
//! changing it would list a level twice that is received again with a shorter solution.

use std::hash::{Hash, Hasher};

use super::{Board, Cell, Snake};
use crate::rules::Modes;

#[derive(Clone, Copy, Default)]
pub(crate) struct Fingerprint(u64);

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        // The increment and the finaliser of Vigna's SplitMix64.
        let mut mixed = (self.0 ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        self.0 = mixed ^ mixed >> 31;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl Board {
    /// The same for two boards of one game from which the same moves end the same way. Whatever
    /// a step reads must go into it, so a new field does not compile until it is placed here.
    pub(crate) fn fingerprint(&self) -> u64 {
        let Self {
            rules,
            grid,
            snakes,
            food,
            pieces,
            fall: _,
            pace,
            mode_state,
            steps,
            clock,
            apples_placed,
            starting_score: _,
            outcome: _,
        } = self;
        let mut print = Fingerprint(grid.revision());
        // From rest, a snake of one cell may reverse.
        print.write_u64(u64::from(*apples_placed) << 1 | u64::from(snakes[0].last_step.moved));
        if rules.modes != Modes::NONE {
            print.write_u32(steps % rules.traits().rhythm);
            mode_state.print(&mut print);
        }
        rules.time.iter().for_each(|_| clock.hash(&mut print));
        pace.iter().for_each(|pace| pace.hash(&mut print));
        snakes.iter().for_each(|snake| print.snake(snake));
        for food in food {
            print.write_u64(food.variety() << 16 | number(food.cell));
        }
        // One crate is as good as another, so their order must not count.
        pieces.crates.iter().fold(print.0, |sum, &cell| {
            let mut own = print;
            own.write_u64(number(cell));
            sum ^ own.0
        })
    }
}

impl Fingerprint {
    pub(crate) fn of_text(text: &str) -> u64 {
        let mut print = Self::default();
        print.write(text.as_bytes());
        print.finish()
    }

    fn snake(&mut self, snake: &Snake) {
        let Snake {
            body,
            heading,
            growth,
            apples,
            keys,
            is_carried,
            player: _,
            last_head: _,
            score: _,
            crash: _,
            last_step: _,
        } = snake;
        self.write_u64(u64::from(*growth) << 32 | u64::from(*apples));
        self.write_u64(u64::from(*keys) << 3 | u64::from(*is_carried) << 2 | *heading as u64);
        // Each segment goes with the way on from it, since how the tail was entered is past.
        let mut onward = *heading;
        for segment in body {
            self.write_u64(
                number(segment.cell) << 3 | u64::from(segment.hole) << 2 | onward as u64,
            );
            onward = segment.entered;
        }
    }
}

#[inline(always)]
fn number(cell: Cell) -> u64 {
    u64::from(cell.x) << 8 | u64::from(cell.y)
}
