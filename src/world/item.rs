//! What there is to eat.

use super::{Cell, Direction};
use crate::named::named;
use crate::rules::Scoring;

named! {
    /// What a piece of food does.
    #[non_exhaustive]
    pub enum FoodKind {
        /// Grows the snake by one.
        Apple = "apple",
        /// Grows the snake by three, and scores as five apples.
        Big = "big",
        /// Speeds the game up and doubles the points, for a while.
        Fast = "fast",
        /// Slows the game down for a while.
        Slow = "slow",
    }
}

impl FoodKind {
    pub(crate) fn growth(self) -> u32 {
        match self {
            Self::Apple => 1,
            Self::Big => 3,
            Self::Fast | Self::Slow => 0,
        }
    }

    /// What eating it scores, where a pickup may multiply points.
    pub(crate) fn points(self, scoring: Scoring, multiplier: u32) -> u32 {
        match scoring {
            Scoring::PerApple(points) => points * self.worth_in_apples() * multiplier,
            Scoring::Length => self.growth(),
        }
    }

    fn worth_in_apples(self) -> u32 {
        match self {
            Self::Apple => 1,
            Self::Big => 5,
            Self::Fast | Self::Slow => 0,
        }
    }
}

/// A kind of food, with what only that kind has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Item {
    Apple(Apple),
    Big { steps_left: u32 },
    Pickup { fast: bool, steps_left: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Apple {
    /// In `portal`, the number that it shares with its other end.
    pub pair: Option<u8>,
    pub drift: Option<Drift>,
    /// In `shields`, the sides that are guarded, a bit for each.
    pub shields: u8,
    /// Whether a level put it there, so that it is not replaced.
    pub is_placed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Drift {
    pub heading: Direction,
    /// Whether it moved in the last step.
    pub moved: bool,
}

/// An apple or a bonus on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Food {
    /// What it does.
    pub kind: FoodKind,
    /// Where it lies.
    pub cell: Cell,
    pub(crate) item: Item,
}

impl Food {
    pub(crate) fn new(item: Item, cell: Cell) -> Self {
        let kind = match item {
            Item::Apple(_) => FoodKind::Apple,
            Item::Big { .. } => FoodKind::Big,
            Item::Pickup { fast: true, .. } => FoodKind::Fast,
            Item::Pickup { fast: false, .. } => FoodKind::Slow,
        };
        Self { kind, cell, item }
    }

    /// One of a kind, as no mode has touched it. A bonus has one step left.
    pub(crate) fn plain(kind: FoodKind, cell: Cell) -> Self {
        let item = match kind {
            FoodKind::Apple => Item::Apple(Apple::default()),
            FoodKind::Big => Item::Big { steps_left: 1 },
            FoodKind::Fast => Item::Pickup { fast: true, steps_left: 1 },
            FoodKind::Slow => Item::Pickup { fast: false, steps_left: 1 },
        };
        Self::new(item, cell)
    }

    #[inline(always)]
    pub(crate) fn apple(&self) -> Option<Apple> {
        match self.item {
            Item::Apple(apple) => Some(apple),
            Item::Big { .. } | Item::Pickup { .. } => None,
        }
    }

    /// Whether it is an apple that a level put there.
    pub(crate) fn is_placed(&self) -> bool {
        self.apple().is_some_and(|apple| apple.is_placed)
    }

    pub(crate) fn pair(&self) -> Option<u8> {
        self.apple()?.pair
    }

    pub(crate) fn drift(&self) -> Option<Drift> {
        self.apple()?.drift
    }

    /// A number that differs between items that would act differently.
    pub(super) fn variety(&self) -> u64 {
        let detail = match self.item {
            Item::Apple(Apple { pair, drift, shields, is_placed }) => {
                let pair = pair.map_or(0, |pair| u64::from(pair) + 1);
                pair << 8
                    | u64::from(shields) << 4
                    | drift.map_or(0, |drift| drift.heading as u64) << 1
                    | u64::from(is_placed)
            }
            Item::Big { steps_left } | Item::Pickup { steps_left, .. } => steps_left.into(),
        };
        detail << 8 | self.kind as u64
    }

    /// Steps until a bonus is gone.
    pub(crate) fn steps_left(&self) -> Option<u32> {
        match self.item {
            Item::Apple(_) => None,
            Item::Big { steps_left } | Item::Pickup { steps_left, .. } => Some(steps_left),
        }
    }
}
