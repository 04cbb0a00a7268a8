//! The way back onto a full cycle, for a snake that has been steered off it.

use super::cell_tree::Spot;
use super::chance::Chance;
use super::walk::{Exit, Walk};

/// Steps along the cell tree after which the whole body lies on a full cycle, if `work` is enough to
/// find some. `free_at` is the first step on which each spot may be entered.
pub(super) fn rejoin(walk: &mut Walk, free_at: &[u16], mut chance: Chance, work: u32) -> Vec<Spot> {
    let needed = walk.growth.max(1);
    let mut cross_percent = 50;
    while walk.work < work {
        let steps = walk.steps();
        let is_open = |spot: Spot| free_at[usize::from(spot)] <= steps + 1;
        let junction = walk.at(walk.head()).junction;
        let next = match walk.exit() {
            Exit::Only(next) => Some(next),
            Exit::Fork => {
                let crosses = is_open(junction.across)
                    && (!is_open(junction.round)
                        || chance.percent(cross_percent)
                        || walk.would_cut_off());
                Some(if crosses { junction.across } else { junction.round })
            }
            Exit::Closed => None,
        };
        if let Some(next) = next.filter(|&next| is_open(next) && steps < 2 * walk.spots) {
            walk.push(next);
            // The test is slow, and a body that has failed it needs time to change.
            if steps + 1 >= needed && (steps + 1 - needed).is_multiple_of(8) && walk.is_safe(0) {
                return walk.path();
            }
        } else {
            // Most dead ends are shallow, and a few go back to the start.
            let depth = 2 << chance.roll(9);
            walk.rewind(steps.saturating_sub(1 + chance.roll(depth) as u16));
            walk.work += 16;
            cross_percent = chance.roll(100);
        }
    }
    Vec::new()
}
