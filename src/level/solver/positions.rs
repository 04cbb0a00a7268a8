//! The positions of a level with gravity, and the steps between them.

use super::bit_step::BitStep;
use super::numbering::Numbering;
use crate::replay::Run;
use crate::world::{Board, Direction, Outcome, Packing, World};

/// Where a key leads from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead<Position = u32> {
    /// It takes no step.
    Refused,
    /// The step ends in a fatal fall.
    Lost,
    /// The step wins.
    Won,
    /// The game goes on from this position.
    To(Position),
}

impl<Position> Lead<Position> {
    #[inline(always)]
    fn map(self, number: impl FnOnce(Position) -> u32) -> Lead {
        match self {
            Self::Refused => Lead::Refused,
            Self::Lost => Lead::Lost,
            Self::Won => Lead::Won,
            Self::To(position) => Lead::To(number(position)),
        }
    }
}

/// The positions of a level with gravity, numbered from 0 in the order that they are met. Asking
/// for the [`leads`](Self::leads) of each in turn is a breadth-first search.
///
/// ```
/// use snake::{Lead, Level, Positions};
///
/// let level = Level::parse("gravity: on\nshape: L\n.@E\n##.")?;
/// let mut positions = Positions::new(&level.start(0)).unwrap();
/// assert_eq!(positions.leads(0), [Lead::To(1), Lead::Won, Lead::Refused, Lead::Refused]);
/// # Ok::<(), snake::LevelError>(())
/// ```
pub struct Positions {
    packing: Packing,
    numbering: Numbering,
    bit_step: Option<BitStep>,
    /// Where the game's own step is taken, for levels that `BitStep` does not know.
    before: World,
    after: World,
}

impl Positions {
    /// The most that may be met. Past it, [`leads`](Self::leads) panics.
    pub const LIMIT: u32 = Numbering::LIMIT;

    /// Position 0 is the start of this game. `None` for a game without gravity or with a time limit,
    /// and where the snake, its apples and the pieces that change need over 128 bits.
    pub fn new(run: &Run) -> Option<Self> {
        let mut positions = Self::none_yet(run.at(0).world)?;
        positions.number(&positions.before.board.clone());
        Some(positions)
    }

    pub(super) fn none_yet(start: World) -> Option<Self> {
        let packing = Packing::new(&start)?;
        let (numbering, bit_step) = (Numbering::new(packing.bits), BitStep::new(&packing));
        Some(Self { packing, numbering, bit_step, before: start.clone(), after: start })
    }

    /// How many have been met.
    pub fn count(&self) -> u32 {
        self.numbering.count()
    }

    /// How many apples are left in a position that has been met.
    pub fn apples(&self, position: u32) -> u32 {
        self.packing.apples(self.numbering.get(position))
    }

    pub(super) fn number(&mut self, board: &Board) -> u32 {
        self.numbering.number(self.packing.pack(board))
    }

    /// Where each key leads from a position that has been met, in the order of [`Direction::ALL`].
    pub fn leads(&mut self, from: u32) -> [Lead; 4] {
        assert!(self.count() <= Self::LIMIT, "too many positions");
        let (position, mut leads) = (self.numbering.get(from), [Lead::Refused; 4]);
        if let Some(bit_step) = &self.bit_step {
            let packed = bit_step.leads(position as u64);
            for way in 0..4 {
                leads[way] = packed[way].map(|next| self.numbering.number(next.into()));
            }
        } else {
            self.packing.unpack(position, &mut self.before);
            for &way in Direction::ALL {
                leads[way as usize] = self.step(way).map(|next| self.numbering.number(next));
            }
        }
        leads
    }

    fn step(&mut self, way: Direction) -> Lead<u128> {
        if !self.before.board.is_clear(0, way) {
            return Lead::Refused;
        }
        self.after.copy_from(&self.before);
        self.after.step(&[way]);
        match self.after.board.outcome {
            None => Lead::To(self.packing.pack(&self.after.board)),
            Some(Outcome::Won) => Lead::Won,
            Some(_) => Lead::Lost,
        }
    }

    /// The solver's units of work for the leads of so many positions, and for making room so far.
    pub(super) fn work(&self, positions: u32) -> u64 {
        let copy = super::work_per_step(&self.before.board);
        let each = if self.bit_step.is_some() { 1 } else { 6 * copy };
        u64::from(positions) * each + self.numbering.moved / 8
    }

    /// The same positions, through the game's own step alone.
    #[cfg(test)]
    pub(crate) fn without_bit_step(self) -> Option<Self> {
        self.bit_step.is_some().then_some(Self { bit_step: None, ..self })
    }
}
