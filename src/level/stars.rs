//! One star for finishing, and two or three for nearing par.

use super::Level;
use crate::world::Board;

impl Level {
    /// The most steps that earn two stars, and three, if it has a par or is a duel.
    pub fn star_steps(&self) -> Option<[u32; 2]> {
        // No solution can be written against a rival, so a duel goes by the share of its time.
        if let Some(seconds) = self.rules.time.filter(|_| self.rules.is_duel()) {
            let steps = u32::from(seconds) * self.rules.steps_per_second();
            return Some([steps * 3 / 4, steps / 2]);
        }
        let par = self.solution()?.len() as u32;
        let is_manual = self.rules.speed.is_none();
        Some(if is_manual { [par + (par / 4).max(2), par] } else { [par * 8 / 5, par * 5 / 4] })
    }

    /// The stars for a win in so many steps.
    pub fn stars(&self, steps: u32) -> u32 {
        Self::stars_within(self.star_steps(), steps.into())
    }

    /// The stars that a game has earned as it stands. A win with help earns one.
    pub(crate) fn stars_earned(board: &Board, is_helped: bool) -> u32 {
        let level = Self::in_rules(&board.rules).filter(|_| board.is_won_by_a_person());
        level.map_or(0, |level| if is_helped { 1 } else { level.stars(board.steps) })
    }

    pub(crate) fn stars_within(star_steps: Option<[u32; 2]>, steps: u64) -> u32 {
        1 + star_steps.into_iter().flatten().filter(|&most| steps <= u64::from(most)).count() as u32
    }
}
