//! The search for steps after which a snake in pieces can go on for ever.

use super::route::{Found, Route};
use crate::autopilot::chance::Chance;

/// A walk floods this often to see how it stands, and also wherever it may have split its room.
const STEPS_PER_FLOOD: usize = 8;
/// How often in a hundred it follows an older piece of the body, when it can.
const RETRACE_PERCENT: u32 = 85;
/// What each open neighbour costs a cell, so that a walk keeps to the walls and leaves no holes.
const NEIGHBOUR_COST: i32 = 16;
/// The chance added to each cell's worth at first. Each dead end picks another amount.
const FIRST_NOISE: u32 = 24;

/// What a walk should do besides escaping.
#[derive(Clone, Copy, Default)]
pub(super) struct Detour<'a> {
    pub least_steps: usize,
    /// How much it likes each cell.
    pub worths: &'a [i32],
}

/// Adds steps to the route until its head is on a loop, and says whether `work` was enough for that.
/// If it was not, the route is left as it was.
pub(super) fn escape(route: &mut Route, detour: Detour, work: u32, chance: &mut Chance) -> bool {
    let (start, limit) = (route.steps.len(), route.work + work);
    let (mut noise, mut is_in_doubt) = (FIRST_NOISE, true);
    while route.work < limit {
        let steps = route.steps.len() - start;
        let floods = is_in_doubt || steps.is_multiple_of(STEPS_PER_FLOOD);
        let way = match floods.then(|| route.flood(None, chance.roll(4) as usize)) {
            Some(Found::Goal(place)) if steps >= detour.least_steps => {
                route.go_to(place);
                return true;
            }
            Some(Found::OlderPiece(place)) if chance.percent(RETRACE_PERCENT) => {
                route.go_to(place);
                route.retrace();
                is_in_doubt = true;
                continue;
            }
            Some(Found::Trap) => None,
            _ => best_way(route, detour.worths, noise, chance),
        };
        if let Some(way) = way {
            is_in_doubt = is_at_split(route);
            route.push(route.neighbour(route.head().spot, way), way);
        } else if steps == 0 {
            return false;
        } else {
            // Most dead ends are shallow, and a few go back to the start.
            let depth = 1 << chance.roll(9);
            route.rewind(start + steps.saturating_sub(1 + chance.roll(depth) as usize));
            (noise, is_in_doubt) = (NEIGHBOUR_COST as u32 + chance.roll(100), false);
        }
        route.work += 4;
    }
    route.rewind(start);
    false
}

fn best_way(route: &Route, worths: &[i32], noise: u32, chance: &mut Chance) -> Option<usize> {
    let (mut highest, mut best) = (i32::MIN, None);
    for way in 0..4 {
        if let Some(spot) = route.ahead(way) {
            let open = (0..4).filter(|&onward| route.is_open(route.neighbour(spot, onward)));
            let worth = worths.get(usize::from(spot)).unwrap_or(&0) + chance.roll(noise) as i32
                - NEIGHBOUR_COST * open.count() as i32;
            if worth > highest {
                (highest, best) = (worth, Some(way));
            }
        }
    }
    best
}

/// Whether the head's ways on may lead to separate rooms, since no open corner joins them.
fn is_at_split(route: &Route) -> bool {
    let (mut ways, mut corners) = (0, 0);
    for way in 0..4 {
        if let Some(spot) = route.ahead(way) {
            let is_joined =
                route.ahead(way + 1).is_some() && route.is_open(route.neighbour(spot, way + 1));
            ways += 1;
            corners += u32::from(is_joined);
        }
    }
    ways > corners + 1
}
