//! The `cheese` mode: every other cell of a body is a hole.

use crate::rules::{Mode, Rules};
use crate::world::Segment;

/// Whether a new segment next to this one is a hole.
#[inline(always)]
pub(crate) fn is_hole_beside(rules: &Rules, segment: Segment) -> bool {
    rules.has(Mode::Cheese) && !segment.hole
}
