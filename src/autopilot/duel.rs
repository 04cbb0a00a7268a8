//! Play against other snakes, at three strengths.

use super::FLOOD_WORK;
use super::chance::Chance;
use super::fight::{Fight, MOST_STEPS};
use super::reach::{NEVER, Reach, best_step, imagine, prizes};
use super::temper::Temper;
use crate::rules::Rival;
use crate::world::{Board, Cause, Cell, Direction, Outcome};

/// Every worth is in cells of territory.
pub(super) const WIN: i32 = 1 << 24;
/// What it costs to have no tail within reach.
const TRAPPED: i32 = 20_000;
/// What it costs to enter a cell that another head might.
const CLASH: i32 = 300;
/// The work of the hard rival's search, for one step.
const SEARCH_WORK: u32 = 60_000;
/// The steps that it may take to get behind a crate again.
const STEPS_PER_PUSH: u32 = 10;
/// How often in a hundred steps the easy rival forgets about food.
const DAYDREAMS: u32 = 25;
/// How many of those times it does not look where it is going either.
const BLUNDERS: u32 = 3;

/// The next step of a player. It adds to `work`.
pub(super) fn duel(
    board: &Board,
    player: usize,
    strength: Rival,
    temper: Temper,
    mut chance: Chance,
    work: &mut u32,
) -> Vec<Cell> {
    let attention = chance.roll(100);
    let worths = match strength {
        Rival::Easy => [0; 4],
        _ => weigh(board, player, strength != Rival::Medium, temper, work),
    };
    best_step(board, player, &mut |way, cell| {
        let score = match strength {
            Rival::Easy if attention >= BLUNDERS && !board.is_safe(player, way) => -WIN,
            Rival::Easy if attention < DAYDREAMS => i32::from(way == board.snakes[player].heading),
            Rival::Easy => -crow_flight_to_prize(board, player, cell),
            _ => worths[way as usize],
        };
        // Chance settles ties, or two careful snakes would circle for ever.
        // One that expects to lose still makes the other earn it.
        let plays_on = strength != Rival::Easy && board.is_safe(player, way);
        score * 4 + 2 * i32::from(plays_on) + chance.roll(2) as i32
    })
}

fn crow_flight_to_prize(board: &Board, player: usize, cell: Cell) -> i32 {
    let distances = prizes(board, player).map(|prize| board.grid.distance(cell, prize));
    distances.min().unwrap_or(u8::MAX).into()
}

/// The other snakes that are still playing.
pub(super) fn others(board: &Board, player: usize) -> impl Iterator<Item = usize> {
    (0..board.snakes.len())
        .filter(move |&other| other != player && board.snakes[other].crash.is_none())
}

/// The one whose head is nearest.
pub(super) fn opponent(board: &Board, player: usize) -> Option<usize> {
    let head = board.snakes[player].head();
    others(board, player).min_by_key(|&other| board.grid.distance(head, board.snakes[other].head()))
}

/// A step of the player's with one answer to it, played by the real rules.
struct Line<'a> {
    way: Direction,
    worth: i32,
    fight: Option<Fight<'a>>,
    /// The worth with what the last search found.
    found: i32,
}

/// The worth of each direction, if the nearest opponent makes its best answer. One that `fights`
/// searches on from there.
fn weigh(board: &Board, player: usize, fights: bool, temper: Temper, work: &mut u32) -> [i32; 4] {
    let bullies = fights && temper.is_foe_timid();
    // Where the search knows all the rules that matter, one flood for each way is enough.
    let trusts_search = fights
        && board.rules.level.is_none()
        && !board.rules.traits().any(|mode| mode.breaks_cycles);
    let foe = opponent(board, player).unwrap_or(player);
    let is_calm =
        |&answer: &Direction| board.is_safe(foe, answer) && !may_meet_a_head(board, foe, answer);
    let backs_off = bullies && Direction::ALL.iter().any(is_calm);
    let mut lines = Vec::new();
    let mut errands = [u32::MAX; 4];
    for &way in Direction::ALL.iter().filter(|&&way| board.may_turn(player, way)) {
        let may_clash = may_meet_a_head(board, player, way);
        let risk = if may_clash && !backs_off { CLASH } else { 0 };
        let mut headings = board.headings();
        let first = lines.len();
        for &answer in Direction::ALL.iter().filter(|&&answer| {
            if backs_off { is_calm(&answer) } else { board.may_turn(foe, answer) }
        }) {
            (headings[foe], headings[player]) = (answer, way);
            let mut world = imagine(board);
            world.step(&headings);
            let after = &world.board;
            let crash = after.snakes[player].crash;
            if crash == Some(Cause::Head) && may_clash {
                continue;
            }
            let goes_on = after.outcome.is_none() && crash.is_none();
            let worth = if !goes_on {
                verdict(after, player)
            } else if trusts_search && errands[way as usize] < NEVER.into() {
                0
            } else {
                *work += FLOOD_WORK * board.grid.open() as u32;
                let reach = Reach::new(after, player);
                errands[way as usize] = errands[way as usize].min(errand(after, player, &reach));
                if trusts_search || reach.is_roomy(after) {
                    0
                } else {
                    8 * reach.room() as i32 - TRAPPED
                }
            } - risk;
            let fight = (fights && goes_on)
                .then(|| Fight::new(after, player, bullies, &board.grid))
                .flatten();
            lines.push(Line { way, worth, fight, found: worth });
        }
        // An opponent whose only other answers are fatal will meet it head on.
        if lines[first..].iter().all(|line| line.worth > WIN / 2) && may_clash && !backs_off {
            lines.push(Line { way, worth: -WIN / 8, fight: None, found: -WIN / 8 });
        }
    }
    let shortest = errands.into_iter().min();
    for line in lines.iter_mut().filter(|line| Some(errands[line.way as usize]) == shortest) {
        line.worth += temper.appetite(board, player);
        line.found = line.worth;
    }
    if fights { look_ahead(&mut lines, work) } else { deepen(&mut lines, 0, work) }
}

/// Searches ever deeper, and answers from the last search that it finished.
fn look_ahead(lines: &mut [Line], work: &mut u32) -> [i32; 4] {
    let (mut worths, mut left) = ([-2 * WIN; 4], SEARCH_WORK);
    for steps in 0..MOST_STEPS {
        // The best way first and its worst answer first, so that the rest are soon refuted.
        for sorted in 1..lines.len() {
            let rank = |line: &Line| (-worths[line.way as usize], line.way as u8, line.found);
            let place = lines[..sorted].partition_point(|line| rank(line) <= rank(&lines[sorted]));
            lines[place..=sorted].rotate_right(1);
        }
        let deeper = deepen(lines, steps, &mut left);
        if left == 0 && steps > 0 {
            break;
        }
        worths = deeper;
    }
    *work += SEARCH_WORK - left;
    worths
}

/// The worth of each direction so many `steps` further on. Only the best is exact.
fn deepen(lines: &mut [Line], steps: usize, work: &mut u32) -> [i32; 4] {
    let (mut worths, mut best) = ([-2 * WIN; 4], -2 * WIN);
    for answers in lines.chunk_by_mut(|a, b| a.way == b.way) {
        let mut worst = 2 * WIN;
        for line in answers.iter_mut() {
            if let Some(fight) = line.fight.as_mut().filter(|_| worst >= best) {
                let window = (best - 1 - line.worth, worst - line.worth);
                line.found = line.worth + fight.worth(steps, window, work);
            }
            worst = worst.min(line.found);
        }
        worths[answers[0].way as usize] = worst;
        best = best.max(worst);
    }
    worths
}

/// Whether another head could meet the player's, on a cell that is otherwise safe.
fn may_meet_a_head(board: &Board, player: usize, way: Direction) -> bool {
    let entry = board.enter(player, board.snakes[player].head(), way);
    let is_clear =
        entry.is_some_and(|entry| board.body_in_the_way(player, entry, |_| true).is_none());
    is_clear
        && others(board, player).any(|other| {
            Direction::ALL.iter().any(|&answer| {
                let mut headings = board.headings();
                (headings[player], headings[other]) = (way, answer);
                board.crashes(headings)[player] == Some(Cause::Head)
            })
        })
}

/// The worth of a game that is over for the player.
fn verdict(board: &Board, player: usize) -> i32 {
    match board.winner() {
        Some(winner) if winner == player => WIN,
        // Losing a race is no reason to crash.
        _ if board.snakes[player].crash.is_none() => -WIN / 2,
        _ if board.outcome == Some(Outcome::Draw) => -WIN * 3 / 4,
        _ => -WIN,
    }
}

/// About how many steps a player is from its next meal, if nobody gets in its way.
fn errand(board: &Board, player: usize, reach: &Reach) -> u32 {
    if board.snakes[player].last_step.meal.is_some() {
        return 0;
    }
    let nearest = prizes(board, player)
        .fold(NEVER, |nearest, prize| nearest.min(reach.distances[board.grid.index(prize)]));
    u32::from(nearest) + STEPS_PER_PUSH * board.pushes_left()
}
