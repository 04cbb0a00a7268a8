//! One try at a way to food: a walk that follows a guide, with odds of its own at forks.

use super::cell_tree::{Junction, Spot};
use super::chance::Chance;
use super::guide::{FAR, Guide};
use super::walk::{Exit, Walk};

/// A walk is given up when it is this much longer than the route that it is to improve on.
const OVERRUN: u16 = 20;
/// The most forks at which a detour ignores the guide.
const MOST_RANDOM_FORKS: u32 = 12;

/// How a walk behaves at forks.
pub(super) struct Attempt {
    /// Whether it starts at the head and owes nothing to the route so far.
    is_fresh: bool,
    /// Whether it enters the empty blocks that it would otherwise cut off.
    pub fills: bool,
    /// Forks still to take by chance, and how likely it is to cross at them.
    random_forks: u32,
    cross_percent: u32,
    /// How likely it is to take the longer way while it is too early for the shorter.
    wait_percent: u32,
    /// How likely it is to pay no heed to the guide.
    stray_percent: u32,
    /// How likely it is to cross when the guide does not decide.
    tie_percent: u32,
}

impl Attempt {
    pub(super) fn new(is_fresh: bool, chance: &mut Chance) -> Self {
        let most_random_forks = if is_fresh { 0 } else { 1 + chance.roll(MOST_RANDOM_FORKS) };
        Self {
            is_fresh,
            fills: chance.percent(if is_fresh { 40 } else { 20 }),
            random_forks: chance.roll(most_random_forks),
            cross_percent: 50 * chance.roll(3),
            wait_percent: chance.roll(if is_fresh { 80 } else { 40 }),
            stray_percent: 12 * chance.roll(2),
            tie_percent: 50 + 38 * chance.roll(2),
        }
    }

    /// Walks toward food, and says whether it got there. Unless it is fresh, it keeps a part of
    /// the `route`, leaves it at a fork, and takes it up again wherever it meets it. `habits` has
    /// the route's next spot from each of its own, and `FAR` for the rest.
    pub(super) fn walk(
        &mut self,
        walk: &mut Walk,
        guide: &Guide,
        route: &[Spot],
        habits: &[Spot],
        chance: &mut Chance,
    ) -> bool {
        let known = route.len() as u32;
        let limit = if known == 0 { walk.spots } else { known as u16 + OVERRUN };
        // Early forks matter most, since they settle which way round the body the route goes.
        let kept = if self.is_fresh { 0 } else { chance.roll(known).min(chance.roll(known)) };
        let mut must_leave = !self.is_fresh;
        let mut steps = 0;
        while steps < limit {
            let head = walk.head();
            let next = match walk.exit() {
                _ if u32::from(steps) < kept => route[steps as usize],
                Exit::Closed => return false,
                Exit::Only(next) => next,
                Exit::Fork => {
                    let Junction { round, across, .. } = walk.at(head).junction;
                    let habit = habits[head as usize];
                    let crosses = if must_leave {
                        must_leave = false;
                        habit != across
                    } else {
                        self.crosses(walk, guide, habit, chance)
                    };
                    if crosses || (self.fills && walk.would_cut_off()) { across } else { round }
                }
            };
            walk.push(next);
            steps += 1;
            if guide.distances[next as usize] == 0 {
                return !must_leave;
            }
        }
        false
    }

    #[inline(always)]
    fn crosses(&mut self, walk: &Walk, guide: &Guide, habit: Spot, chance: &mut Chance) -> bool {
        let (head, steps) = (walk.head(), walk.steps());
        let junction = &walk.at(head).junction;
        let across = guide.distances[junction.across as usize];
        let round = guide.distances[junction.round as usize];
        if self.random_forks > 0 {
            self.random_forks -= 1;
            return chance.percent(self.cross_percent);
        }
        let waits = steps < guide.ready[head as usize] && chance.percent(self.wait_percent);
        if !waits && !self.is_fresh && habit != FAR {
            habit == junction.across
        } else if across == round || (across != FAR && chance.percent(self.stray_percent)) {
            chance.percent(self.tie_percent)
        } else {
            let has_time = steps + across < guide.deadline && steps + round < guide.deadline;
            (across < round) != (waits && has_time)
        }
    }
}
