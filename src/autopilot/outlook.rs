//! How well a snake lies for the apples that have not fallen yet.

use super::walk::Walk;

/// Costs are counted in these parts of a step.
pub(super) const STEP: i32 = 64;

/// Obstruction is counted in these parts of a step.
const OBSTRUCTION_STEP: i32 = 16;

// The weights below are not derived from anything. They are tuned to lower the mean steps that
// `scripts/bench autopilot` prints, and bear only on how soon a game is won, never on whether.

/// The obstruction of passing an empty block by, and so shutting a crossing into it.
const SHUT_CROSSING: i32 = 36;
/// The most that [`crowding`] comes to.
const CROWDED: i32 = 50;
/// What a step to the next apple counts for on an empty board, in percent. Crowding adds to it.
const NEXT_APPLE_PERCENT: i32 = 85;
/// Crowding falls this fast, in percent of the share of the board that is left.
const EASING_PERCENT: i32 = 150;
/// The work of flooding one cell.
const FLOOD_WORK: u32 = 3;

/// The cost of a walk that has just reached food: its steps, and an estimate of those to come.
pub(super) fn cost(walk: &mut Walk) -> i32 {
    let crowding = crowding(walk);
    let next_apple = mean_distance(walk, 1) * (NEXT_APPLE_PERCENT + crowding) / 100;
    i32::from(walk.steps()) * STEP + next_apple + sprawl(walk) * crowding / CROWDED
}

/// How much the body's shape matters: most when the board is a half to two thirds full.
fn crowding(walk: &Walk) -> i32 {
    let percent = i32::from(walk.length) * 100 / i32::from(walk.spots);
    percent.min((100 - percent) * EASING_PERCENT / 100).min(CROWDED)
}

/// The mean steps from the head to a free cell, with the tail moving on after it has `grown`.
/// Leaves each place's own distance in it.
pub(super) fn mean_distance(walk: &mut Walk, grown: u16) -> i32 {
    let (flood, head) = (walk.next_flood(), walk.head());
    let mut clock = i32::from(walk.steps()) - i32::from(walk.growth + grown);
    let left_now = clock.max(0) as u16;
    let free = i32::from(walk.spots) - i32::from(walk.length + walk.steps() - left_now);
    let (places, queue) = (&mut walk.places[..], &mut walk.queue[..]);
    queue[0] = head;
    places[head as usize].flood = flood;
    let (mut done, mut queued, mut distance) = (0, 1, 0);
    let (mut unreached, mut total) = (free, 0);
    // Most of the autopilot's time goes here. This is `Walk::exit_from` without its branches:
    // both ways are always written to the queue, and kept only if they are open and new.
    while done < queued && unreached > 0 {
        let left = if clock > 0 { clock as u16 } else { 0 };
        let layer_end = queued;
        while done < layer_end {
            let place = &mut places[queue[done] as usize];
            done += 1;
            place.distance = distance;
            unreached -= (place.entered <= left_now) as i32;
            let junction = place.junction;
            let may_cross = places[junction.beyond as usize].block_entered <= left;

            let round = &mut places[junction.round as usize];
            let must_cross = round.entered > left;
            let is_new = !must_cross & (round.flood != flood);
            round.flood = if is_new { flood } else { round.flood };
            queue[queued] = junction.round;
            queued += is_new as usize;

            let across = &mut places[junction.across as usize];
            let is_open = may_cross | (must_cross & (across.entered <= left));
            let is_new = is_open & (across.flood != flood);
            across.flood = if is_new { flood } else { across.flood };
            queue[queued] = junction.across;
            queued += is_new as usize;
        }
        total += unreached;
        distance += 1;
        clock += 1;
    }
    walk.work += FLOOD_WORK * done as u32;
    // A cell that the flood never reached is taken to open when half the body has passed.
    (total + unreached * i32::from(walk.length / 2)) * STEP / free.max(1)
}

/// How much the body will be in the way after the next apple. Each block that it touches counts,
/// the more so near the middle, and so does each crossing that it has shut on an empty block.
/// Both count for as long as they will last.
fn sprawl(walk: &mut Walk) -> i32 {
    let left = walk.left().saturating_sub(1);
    let (places, body) = (&walk.places[..], &walk.trail[left as usize..]);
    let (mut age, mut total) = (0, 0);
    while age < body.len() {
        let junction = &places[body[age].spot as usize].junction;
        age += 1;
        let is_last = places[junction.block as usize].block_entered == left + age as u16;
        let shuts = places[junction.beyond as usize].block_entered <= left;
        total += age as i32
            * (is_last as i32 * junction.obstruction as i32 + shuts as i32 * SHUT_CROSSING);
    }
    walk.work += age as u32;
    total / age as i32 * (STEP / OBSTRUCTION_STEP)
}
