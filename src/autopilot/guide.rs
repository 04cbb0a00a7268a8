//! Maps of the way from each cell to food.

use super::cell_tree::Spot;
use super::walk::Walk;

/// The distance of a cell from which no way leads to food.
pub(super) const FAR: u16 = u16::MAX / 2;

/// The shortest ways to food for a head that is due there by a deadline. The later that is, the
/// more ways the tail has opened.
pub(super) struct Guide {
    pub deadline: u16,
    /// The steps from each cell to food.
    pub distances: Vec<u16>,
    /// The steps that a head must have taken by each cell, to find the rest of its way open.
    pub ready: Vec<u16>,
}

impl Guide {
    /// Floods the cell tree backward from the `goals`, and backward in time from the `deadline`.
    pub(super) fn new(walk: &mut Walk, goals: &[Spot], deadline: u16) -> Self {
        let (places, queue, growth) = (&walk.places[..], &mut walk.queue[..], walk.growth);
        let mut guide =
            Self { deadline, distances: vec![FAR; places.len()], ready: vec![0; places.len()] };
        let (distances, ready) = (&mut guide.distances[..], &mut guide.ready[..]);
        let (mut done, mut queued) = (0, 0);
        for &goal in goals {
            distances[goal as usize] = 0;
            queue[queued] = goal;
            queued += 1;
        }
        while done < queued {
            let spot = queue[done] as usize;
            done += 1;
            let distance = distances[spot] + 1;
            let left = deadline.saturating_sub(distance + growth);
            let (place, behind) = (&places[spot], places[spot].junction.behind);
            let partner = places[behind as usize].junction.partner;
            // A crossing leads back the way the body came, or else needs the whole block empty.
            let leads_back =
                places[places[partner as usize].junction.round as usize].entered > left;
            let block = &places[place.junction.block as usize];
            let crossing = if leads_back { place.entered } else { block.block_entered };
            for &(from, gate) in &[(behind, place.entered), (partner, crossing)] {
                let from = from as usize;
                if gate <= left && places[from].entered <= left && distances[from] == FAR {
                    let opens = if gate > 0 { gate + growth } else { 0 };
                    distances[from] = distance;
                    ready[from] = if ready[spot] > opens { ready[spot] - 1 } else { opens };
                    queue[queued] = from as Spot;
                    queued += 1;
                }
            }
        }
        walk.work += 4 * done as u32;
        guide
    }
}
