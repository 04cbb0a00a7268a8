//! Play against other snakes, at three strengths.

use super::chance::Chance;
use super::reach::{NEVER, Reach, best_step, imagine, next_cell, prizes};
use super::sketch::Sketch;
use super::{FLOOD_WORK, fight, snare, temper};
use crate::rules::Rival;
use crate::world::{Board, Cause, Cell, Direction, Outcome};

/// Every worth is in cells of territory.
pub(super) const WIN: i32 = 1 << 24;
/// What it costs to have no tail within reach.
const TRAPPED: i32 = 20_000;
/// What it costs to enter a cell that another head might.
const CLASH: i32 = 300;
/// The floods of its sketch that the hard rival has in a step, for each of its two searches.
const SNARE_FLOODS: u32 = 300;
const FIGHT_FLOODS: u32 = 150;
/// About the work of one.
const SKETCH_FLOOD_WORK: u32 = 600;
/// It sets snares for an opponent within so many steps.
const SNARE_RANGE: u8 = 14;
/// The steps that it may take to get behind a crate again.
const STEPS_PER_PUSH: u32 = 10;
/// How often in a hundred steps the easy rival forgets about food.
const DAYDREAMS: u32 = 25;
/// How many of those times it does not look where it is going either.
const BLUNDERS: u32 = 3;

/// A step that a player could take.
pub(super) struct Choice {
    /// Where it takes the head.
    pub cell: Cell,
    pub eats: bool,
    /// What the real rules say of it, and what the player hopes for.
    pub worth: i32,
    /// About how many steps there are from it to the next meal.
    errand: u32,
}

/// The next step of a player whose last meal was `hunger` steps ago. It adds to `work`.
pub(super) fn duel(
    board: &Board,
    player: usize,
    strength: Rival,
    hunger: u32,
    mut chance: Chance,
    work: &mut u32,
) -> Vec<Cell> {
    if strength == Rival::Easy {
        return amble(board, player, chance);
    }
    let foe = opponent(board, player);
    let searches = strength != Rival::Medium && !temper::is_tired(board);
    let mut choices = Vec::new();
    for &way in Direction::ALL {
        if let Some(cell) = next_cell(board, player, way).filter(|_| board.may_turn(player, way)) {
            let mut choice = Choice { cell, eats: false, worth: WIN, errand: u32::MAX };
            weigh(board, [player, foe], way, searches, &mut choice, work);
            // Chance settles ties, or two careful snakes would circle for ever.
            // One that expects to lose still makes the other earn it.
            choice.worth += 2 * i32::from(board.is_safe(player, way)) + chance.roll(2) as i32;
            choices.push(choice);
        }
    }
    let shortest = choices.iter().fold(u32::MAX, |steps, choice| steps.min(choice.errand));
    for place in 0..choices.len() {
        if choices[place].errand == shortest {
            choices[place].worth += temper::appetite(board, player, hunger);
        }
        if choices[place].worth > choices[0].worth {
            choices.swap(0, place);
        }
    }
    if searches && foe != player {
        search(board, [player, foe], &mut choices, work);
    }
    choices.first().map_or(Vec::new(), |choice| vec![choice.cell])
}

/// The easy rival's step.
fn amble(board: &Board, player: usize, mut chance: Chance) -> Vec<Cell> {
    let attention = chance.roll(100);
    best_step(board, player, &mut |way, cell| {
        let score = if attention >= BLUNDERS && !board.is_safe(player, way) {
            -WIN
        } else if attention < DAYDREAMS {
            i32::from(way == board.snakes[player].heading)
        } else {
            let distances = prizes(board, player).map(|prize| board.grid.distance(cell, prize));
            -i32::from(distances.min().unwrap_or(u8::MAX))
        };
        score * 2 + chance.roll(2) as i32
    })
}

/// Puts the best choice first, if the opponent is near enough to be in the sketch.
fn search(board: &Board, [player, foe]: [usize; 2], choices: &mut Vec<Choice>, work: &mut u32) {
    // A step that the real rules condemn is not worth the search's time.
    let least = choices.first().map_or(0, |best| best.worth - WIN / 5);
    choices.retain(|choice| choice.worth > least);
    let Some(mut sketch) = Sketch::new(board, player, foe).filter(|_| choices.len() > 1) else {
        return;
    };
    // Several rivals think in one frame, so each has less time.
    let share = if board.snakes.len() > 2 { 2 } else { 1 };
    let (snares, fights) = (SNARE_FLOODS / share, FIGHT_FLOODS / share);
    let mut floods = 0;
    if board.grid.distance(board.snakes[player].head(), board.snakes[foe].head()) <= SNARE_RANGE {
        floods += snares - snare::set(&mut sketch, choices, snares);
    }
    floods += fights - fight::rank(&mut sketch, choices, fights);
    *work += floods * SKETCH_FLOOD_WORK;
}

/// The other snakes that are still playing.
fn others(board: &Board, player: usize) -> impl Iterator<Item = usize> {
    (0..board.snakes.len())
        .filter(move |&other| other != player && board.snakes[other].crash.is_none())
}

/// The one whose head is nearest, or with none the player itself.
fn opponent(board: &Board, player: usize) -> usize {
    let head = board.snakes[player].head();
    others(board, player)
        .min_by_key(|&other| board.grid.distance(head, board.snakes[other].head()))
        .unwrap_or(player)
}

/// Plays a step by the real rules, with each answer of the opponent's, and notes the worst. For a
/// player that `searches` on from there, a flood after one of the answers is enough.
fn weigh(
    board: &Board,
    [player, foe]: [usize; 2],
    way: Direction,
    searches: bool,
    choice: &mut Choice,
    work: &mut u32,
) {
    let may_clash = may_meet_a_head(board, player, way);
    let mut headings = board.headings();
    for &answer in Direction::ALL.iter().filter(|&&answer| board.may_turn(foe, answer)) {
        (headings[foe], headings[player]) = (answer, way);
        let mut world = imagine(board);
        world.step(&headings);
        let (after, snake) = (&world.board, &world.board.snakes[player]);
        if snake.crash == Some(Cause::Head) && may_clash {
            continue;
        }
        let worth = if after.outcome.is_some() || snake.crash.is_some() {
            verdict(after, player)
        } else if searches && choice.errand != u32::MAX {
            0
        } else {
            *work += FLOOD_WORK * board.grid.open() as u32;
            let reach = Reach::new(after, player);
            choice.eats = snake.last_step.meal.is_some();
            let errand = if choice.eats { 0 } else { errand(after, player, &reach) };
            choice.errand = choice.errand.min(errand);
            if reach.is_roomy(after) { 0 } else { 8 * reach.room() as i32 - TRAPPED }
        };
        choice.worth = choice.worth.min(worth);
    }
    if may_clash {
        // An opponent whose only other answers are fatal will meet it head on.
        choice.worth = if choice.worth > WIN / 2 { -WIN / 8 } else { choice.worth - CLASH };
    }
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
    let nearest = prizes(board, player)
        .fold(NEVER, |nearest, prize| nearest.min(reach.distances[board.grid.index(prize)]));
    u32::from(nearest) + STEPS_PER_PUSH * board.pushes_left()
}
