use std::collections::VecDeque;

use super::food::Meal;
use super::{Cause, Cell, Direction, FoodKind, Grid, PieceKind, Touch};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub cell: Cell,
    /// The way from the segment behind to this one. Cells alone would not tell it across a
    /// wrapped edge, a portal or a tunnel.
    pub entered: Direction,
    /// In `cheese`, whether a head may pass here.
    pub hole: bool,
}

/// What the tail did in the last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TailMotion {
    Stayed,
    Left(Segment),
    /// It left this segment, then grew into another cell.
    Sprouted(Segment),
}

/// One player's snake.
#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    pub(super) player: usize,
    /// Head first. Empty once it has left the board.
    pub(crate) body: VecDeque<Segment>,
    /// Its head when it left.
    pub(super) last_head: Segment,
    pub(crate) heading: Direction,
    /// Cells still to be added, one a step.
    pub(crate) growth: u32,
    pub(crate) score: u32,
    pub(crate) apples: u32,
    /// Keys taken and not yet spent.
    pub(crate) keys: u16,
    /// Whether an arrow has set its heading, so that steering has no say in the next step.
    pub(crate) is_carried: bool,
    pub(crate) crash: Option<Cause>,
    pub(crate) last_step: LastStep,
}

/// What happened to a snake in the last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LastStep {
    pub moved: bool,
    pub tail: TailMotion,
    pub meal: Option<Meal>,
    pub touch: Option<Touch>,
    /// Head and tail changed places after the move.
    pub swapped: bool,
    /// It crashed and left the board.
    pub knocked_out: bool,
}

impl LastStep {
    pub(super) const STILL: Self = Self {
        moved: false,
        tail: TailMotion::Stayed,
        meal: None,
        touch: None,
        swapped: false,
        knocked_out: false,
    };

    pub(crate) fn touched(&self, kind: PieceKind) -> bool {
        self.touch.is_some_and(|touch| touch.kind() == kind)
    }

    /// Whether the head is somewhere other than where it was steered.
    pub(crate) fn jumped(&self) -> bool {
        self.swapped
            || self.touched(PieceKind::Tunnel)
            || self.meal.is_some_and(|meal| meal.exit.is_some())
    }
}

impl Snake {
    /// Lays a snake on the grid. The segments come head first.
    pub(crate) fn new(player: usize, segments: &[Segment], grid: &mut Grid) -> Self {
        for segment in segments {
            grid.cover(segment.cell, player, !segment.hole);
        }
        Self {
            player,
            body: segments.to_vec().into(),
            last_head: segments[0],
            heading: segments[0].entered,
            growth: 0,
            score: 0,
            apples: 0,
            keys: 0,
            is_carried: false,
            crash: None,
            last_step: LastStep::STILL,
        }
    }

    /// Its cells, head first. A snake that has crashed and left the board has none.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.body.iter().map(|segment| segment.cell)
    }

    /// Where its head is, or was when it left the board.
    #[inline(always)]
    pub fn head(&self) -> Cell {
        self.head_segment().cell
    }

    #[inline(always)]
    pub(crate) fn head_segment(&self) -> Segment {
        *self.body.front().unwrap_or(&self.last_head)
    }

    /// Whether it has crashed, and the game has gone on without it.
    #[inline(always)]
    pub fn has_left(&self) -> bool {
        self.body.is_empty()
    }

    /// The way it goes if it does not turn.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// Its points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    pub(crate) fn tail(&self) -> Cell {
        self.tail_segment().cell
    }

    pub(super) fn tail_segment(&self) -> Segment {
        *self.body.back().unwrap_or(&self.last_head)
    }

    pub(crate) fn ate_apple(&self) -> bool {
        let meal = self.last_step.meal;
        meal.is_some_and(|meal| meal.food.kind == FoodKind::Apple)
    }

    pub(super) fn push_head(&mut self, segment: Segment, grid: &mut Grid) {
        grid.cover(segment.cell, self.player, !segment.hole);
        self.body.push_front(segment);
        self.heading = segment.entered;
        (self.is_carried, self.last_step.moved) = (false, true);
    }

    pub(super) fn drop_tail(&mut self, grid: &mut Grid) {
        let tail = self.body.pop_back().expect("only a snake on the board moves");
        grid.uncover(tail.cell, self.player, !tail.hole);
        self.last_step.tail = TailMotion::Left(tail);
    }

    /// Moves the whole body down, where the caller has found room for it.
    pub(super) fn drop_one_cell(&mut self, grid: &mut Grid) {
        for segment in &mut self.body {
            grid.uncover(segment.cell, self.player, !segment.hole);
            segment.cell.y += 1;
            grid.cover(segment.cell, self.player, !segment.hole);
        }
    }

    /// Takes all but so many cells off, at once.
    pub(super) fn cut_to(&mut self, cells: usize, grid: &mut Grid) {
        while self.body.len() > cells {
            self.drop_tail(grid);
            self.last_step.tail = TailMotion::Stayed;
        }
    }

    pub(super) fn leave(&mut self, grid: &mut Grid) {
        self.last_head = self.head_segment();
        self.cut_to(0, grid);
        self.last_step.knocked_out = true;
    }

    /// Adds a segment beside the tail.
    pub(super) fn sprout(&mut self, bud: Segment, grid: &mut Grid) {
        let last = self.body.len() - 1;
        self.body[last].entered = bud.entered;
        self.body.push_back(bud);
        grid.cover(bud.cell, self.player, !bud.hole);
        self.growth -= 1;
        self.last_step.tail = match self.last_step.tail {
            TailMotion::Left(left) if left.cell != bud.cell => TailMotion::Sprouted(left),
            _ => TailMotion::Stayed,
        };
    }

    /// Makes the tail the head, facing away from the body.
    pub(super) fn reverse(&mut self) {
        let body = self.body.make_contiguous();
        let mut way_back = body[0].entered.opposite();
        for segment in body.iter_mut() {
            let next_way_back = segment.entered.opposite();
            segment.entered = way_back;
            way_back = next_way_back;
        }
        body.reverse();
        self.heading = body[0].entered;
        self.last_step.swapped = true;
    }
}
