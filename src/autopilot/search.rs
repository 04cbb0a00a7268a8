//! The search for a way to food that is short, and leaves the snake well placed.

use super::attempt::Attempt;
use super::cell_tree::Spot;
use super::chance::Chance;
use super::guide::{FAR, Guide};
use super::outlook::{self, STEP};
use super::walk::Walk;

/// A short route has few variations, so the search stops after this many tries for each step.
const TRIES_PER_STEP: usize = 100;
/// Deadlines are multiples of this, so that attempts share their guides.
const DEADLINE_GRAIN: u32 = 12;
/// How much later than the route so far a fresh attempt may aim to arrive.
const LEISURE: u32 = 24;
/// How much worse a detour may be and still be varied further. It shrinks to nothing as the work
/// runs out.
const TOLERANCE: u32 = 3 * STEP as u32;
/// Fingerprints of the walks that have been costed, so that few are costed twice.
const MEMORY: usize = 1024;

/// A way to one of the `goals` that leaves the body on a full cycle, or nothing if none was found.
/// There is always one if the body is on a full cycle now. A `wary` way keeps it on one at every
/// step.
pub(super) fn route(
    walk: &mut Walk,
    goals: &[Spot],
    work: u32,
    wary: bool,
    mut chance: Chance,
) -> Vec<Spot> {
    let mut best = fallback(walk, goals);
    let mut current = Vec::new();
    let (mut best_cost, mut current_cost) = (i32::MAX / 2, i32::MAX / 2);
    let mut habits = vec![FAR; walk.places.len()];
    let mut memory = [0; MEMORY];
    let mut guides = Vec::new();
    let soonest = soonest(walk, goals);
    let mut tries = 0;
    while walk.work < work && tries < TRIES_PER_STEP * (best.len() + 1) {
        tries += 1;
        let tolerance = (work - walk.work) / (work / TOLERANCE + 1);
        let is_fresh = current.is_empty() || chance.percent(50);
        let known = if current.is_empty() { soonest + tries as u32 } else { current.len() as u32 };
        let deadline = if is_fresh {
            soonest + chance.roll(known.saturating_sub(soonest) + LEISURE)
        } else {
            known + chance.roll(DEADLINE_GRAIN)
        };
        walk.rewind(0);
        let guide = guide_for(&mut guides, walk, goals, deadline);
        let mut attempt = Attempt::new(is_fresh, &mut chance);
        attempt.fills |= wary;
        if !attempt.walk(walk, guide, &current, &habits, &mut chance) || !is_new(&mut memory, walk)
        {
            continue;
        }
        let cost = outlook::cost(walk);
        if cost < current_cost + if is_fresh { 0 } else { tolerance as i32 } && walk.is_safe(1) {
            (current, current_cost) = (walk.path(), cost);
            habits = habits_of(walk);
            if cost < best_cost {
                (best, best_cost) = (walk.path(), cost);
            }
        }
    }
    best
}

/// The way to food along one full cycle through the body, or nothing if there is no such cycle.
fn fallback(walk: &mut Walk, goals: &[Spot]) -> Vec<Spot> {
    let mut spots = Vec::new();
    walk.tour();
    let lap = &walk.trail[..];
    if lap.len() == usize::from(walk.spots) {
        // On an odd board the food can share a spot with the body, so the lap goes on over that.
        for ahead in 0..lap.len() {
            let spot = lap[(usize::from(walk.length) + ahead) % lap.len()].spot;
            spots.push(spot);
            if goals.contains(&spot) {
                break;
            }
        }
    }
    walk.rewind(0);
    spots
}

/// The earliest deadline worth trying: somewhat before a flood from the head reaches food, since
/// the flood never waits for the tail.
fn soonest(walk: &mut Walk, goals: &[Spot]) -> u32 {
    outlook::mean_distance(walk, 0);
    let mut steps = walk.spots;
    for &goal in goals {
        steps = steps.min(walk.at(goal).distance);
    }
    u32::from(steps) * 4 / 5
}

fn guide_for<'a>(
    guides: &'a mut Vec<Guide>,
    walk: &mut Walk,
    goals: &[Spot],
    deadline: u32,
) -> &'a Guide {
    let deadline = deadline.min(walk.spots.into()).next_multiple_of(DEADLINE_GRAIN) as u16;
    let mut index = 0;
    while index < guides.len() && guides[index].deadline != deadline {
        index += 1;
    }
    if index == guides.len() {
        guides.push(Guide::new(walk, goals, deadline));
    }
    &guides[index]
}

fn is_new(memory: &mut [u16; MEMORY], walk: &Walk) -> bool {
    let mut hash = 0u32;
    for footprint in &walk.trail[walk.length as usize..] {
        hash = (hash.rotate_left(5) ^ footprint.spot as u32).wrapping_mul(0x9e37_79b9);
    }
    let fingerprint = hash as u16 | 1;
    std::mem::replace(&mut memory[(hash >> 16) as usize % MEMORY], fingerprint) != fingerprint
}

/// Where the walk went from each cell.
fn habits_of(walk: &Walk) -> Vec<Spot> {
    let mut habits = vec![FAR; walk.places.len()];
    for step in walk.length as usize..walk.trail.len() {
        habits[walk.trail[step - 1].spot as usize] = walk.trail[step].spot;
    }
    habits
}
