//! Variety for the searches. It starts from the step count, so a board always gets the same answer.

#[derive(Clone, Copy)]
pub(super) struct Chance(pub u32);

impl Chance {
    /// A number below `sides`, which is at most 65,536.
    #[inline(always)]
    pub(super) fn roll(&mut self, sides: u32) -> u32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        ((self.0 >> 16) * sides) >> 16
    }

    #[inline(always)]
    pub(super) fn percent(&mut self, likelihood: u32) -> bool {
        self.roll(100) < likelihood
    }
}
