//! Play against other snakes, at three strengths.
//!
//! The easy rival heads for food. The medium one tries each step by the real rules, and takes the
//! one that is worth most. The hard one then searches on from those steps.
//!
//! A step's worth is counted in cells of territory.

use super::chance::Chance;
use super::local_board::LocalBoard;
use super::reach::{NEVER, Reach, best_step, imagine, next_cell, prizes};
use super::{FLOOD_WORK, appetite, fight, trap_search};
use crate::rules::Rival;
use crate::world::{Board, Cause, Cell, Direction, Outcome};

/// The worth of a won game, which outweighs any territory.
pub(super) const WIN: i32 = 1 << 24;
/// What it costs to have no tail within reach, and so no way to keep moving.
const TRAPPED: i32 = 20_000;
/// What it costs to enter a cell that another head might.
const CLASH: i32 = 300;
/// The hard rival's time for each of its two searches in a step, as flood fills of its local board.
const TRAP_FLOODS: u32 = 300;
const FIGHT_FLOODS: u32 = 150;
/// About the work of one such flood fill, in the units of `MOST_WORK`.
const LOCAL_FLOOD_WORK: u32 = 600;
/// The hard rival looks for a trap only while the opponent's head is within so many steps.
const TRAP_RANGE: u8 = 14;
/// About the steps that one push of a crate takes, with the way round to its far side.
const STEPS_PER_PUSH: u32 = 10;
/// The share of its steps in which the easy rival goes straight on, and not toward food.
const IGNORES_FOOD_PERCENT: u32 = 25;
/// The share in which it does not look whether that is safe, either.
const IGNORES_DANGER_PERCENT: u32 = 3;

/// A step that a player could take.
pub(super) struct Choice {
    /// Where it takes the head.
    pub cell: Cell,
    pub eats: bool,
    /// Its worth after the worst answer, with bonuses for nearing food and for setting a trap.
    pub worth: i32,
    /// About how many steps there are from it to the next meal.
    steps_to_meal: u32,
}

/// The next step of a player whose last meal was `hunger` steps ago, as a path of one cell. The
/// thinking that it took is added to `work`.
pub(super) fn duel(
    board: &Board,
    player: usize,
    strength: Rival,
    hunger: u32,
    mut chance: Chance,
    work: &mut u32,
) -> Vec<Cell> {
    if strength == Rival::Easy {
        return easy_step(board, player, chance);
    }
    let opponent = nearest_opponent(board, player);
    let searches = strength != Rival::Medium && !appetite::has_dragged_on(board);
    // In `zen`, two snakes that want one cell both wait, and would for good if neither gave way.
    let snake = &board.snakes[player];
    let gives_way = board.steps > 0 && !snake.last_step.moved && chance.percent(50);
    let mut choices = Vec::new();
    for &way in Direction::ALL {
        if let Some(cell) = next_cell(board, player, way).filter(|_| board.may_turn(player, way)) {
            let mut choice = try_step(board, [player, opponent], way, cell, searches, work);
            // Of steps that all lose, one that is safe for now lets the opponent go wrong.
            choice.worth += 2 * i32::from(board.is_safe(player, way));
            // Chance settles ties, or two careful snakes would circle for ever.
            choice.worth += chance.roll(2) as i32;
            if gives_way && way == snake.heading {
                choice.worth = -2 * WIN;
            }
            choices.push(choice);
        }
    }
    let shortest = choices.iter().fold(u32::MAX, |steps, choice| steps.min(choice.steps_to_meal));
    // The steps that are nearest to food get a bonus, and the best of all goes to the front.
    for place in 0..choices.len() {
        if choices[place].steps_to_meal == shortest {
            choices[place].worth += appetite::appetite(board, player, hunger);
        }
        if choices[place].worth > choices[0].worth {
            choices.swap(0, place);
        }
    }
    if searches && opponent != player {
        search(board, [player, opponent], &mut choices, work);
    }
    choices.first().map_or(Vec::new(), |choice| vec![choice.cell])
}

/// The safe step that is nearest to food, whatever lies between, but for lapses of attention.
fn easy_step(board: &Board, player: usize, mut chance: Chance) -> Vec<Cell> {
    let attention = chance.roll(100);
    best_step(board, player, &mut |way, cell| {
        let score = if attention >= IGNORES_DANGER_PERCENT && !board.is_safe(player, way) {
            -WIN
        } else if attention < IGNORES_FOOD_PERCENT {
            i32::from(way == board.snakes[player].heading)
        } else {
            let distances = prizes(board, player).map(|prize| board.grid.distance(cell, prize));
            -i32::from(distances.min().unwrap_or(u8::MAX))
        };
        score * 2 + chance.roll(2) as i32
    })
}

/// Looks several steps ahead, and puts the best choice first. It needs the opponent to be near
/// enough to be on the local board.
fn search(
    board: &Board,
    [player, opponent]: [usize; 2],
    choices: &mut Vec<Choice>,
    work: &mut u32,
) {
    // A step that may lose at once is not searched, if there is one that cannot.
    let least = choices.first().map_or(0, |best| best.worth - WIN / 5);
    choices.retain(|choice| choice.worth > least);
    let Some(mut local) = LocalBoard::new(board, player, opponent).filter(|_| choices.len() > 1)
    else {
        return;
    };
    // Several rivals think in one frame, so each has less time.
    let share = if board.snakes.len() > 2 { 2 } else { 1 };
    let (traps, fights) = (TRAP_FLOODS / share, FIGHT_FLOODS / share);
    // Each search returns the floods that it has left.
    let mut floods = 0;
    if board.grid.distance(board.snakes[player].head(), board.snakes[opponent].head()) <= TRAP_RANGE
    {
        floods += traps - trap_search::rank(&mut local, choices, traps);
    }
    floods += fights - fight::rank(&mut local, choices, fights);
    *work += floods * LOCAL_FLOOD_WORK;
}

/// The other snakes that are still playing.
fn others(board: &Board, player: usize) -> impl Iterator<Item = usize> {
    (0..board.snakes.len())
        .filter(move |&other| other != player && board.snakes[other].crash.is_none())
}

/// The one whose head is nearest, or with none the player itself.
fn nearest_opponent(board: &Board, player: usize) -> usize {
    let head = board.snakes[player].head();
    others(board, player)
        .min_by_key(|&other| board.grid.distance(head, board.snakes[other].head()))
        .unwrap_or(player)
}

/// Plays a step by the real rules, with each answer of the opponent's, and takes the worst. If the
/// player `searches` on from there, the room that it has left is measured after one answer only.
fn try_step(
    board: &Board,
    [player, opponent]: [usize; 2],
    way: Direction,
    cell: Cell,
    searches: bool,
    work: &mut u32,
) -> Choice {
    let mut choice = Choice { cell, eats: false, worth: WIN, steps_to_meal: u32::MAX };
    let may_clash = may_meet_a_head(board, player, way);
    let mut headings = board.headings();
    for &answer in Direction::ALL.iter().filter(|&&answer| board.may_turn(opponent, answer)) {
        (headings[opponent], headings[player]) = (answer, way);
        let mut world = imagine(board);
        world.step(&headings);
        let (after, snake) = (&world.board, &world.board.snakes[player]);
        // A meeting of heads is only a risk, which is charged for below.
        if snake.crash == Some(Cause::Head) && may_clash {
            continue;
        }
        let worth = if after.outcome.is_some() || snake.crash.is_some() {
            final_worth(after, player)
        } else if searches && choice.steps_to_meal != u32::MAX {
            0
        } else {
            *work += FLOOD_WORK * board.grid.open() as u32;
            let reach = Reach::new(after, player);
            choice.eats = snake.last_step.meal.is_some();
            let steps_to_meal = if choice.eats { 0 } else { steps_to_meal(after, player, &reach) };
            choice.steps_to_meal = choice.steps_to_meal.min(steps_to_meal);
            if reach.is_roomy(after) { 0 } else { 8 * reach.room() as i32 - TRAPPED }
        };
        choice.worth = choice.worth.min(worth);
    }
    if may_clash {
        // If every other answer kills the opponent, it will choose to meet head on.
        choice.worth = if choice.worth > WIN / 2 { -WIN / 8 } else { choice.worth - CLASH };
    }
    choice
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
fn final_worth(board: &Board, player: usize) -> i32 {
    match board.winner() {
        Some(winner) if winner == player => WIN,
        // To lose alive counts for more than to crash, or a rival that is behind would give up.
        _ if board.snakes[player].crash.is_none() => -WIN / 2,
        _ if board.outcome == Some(Outcome::Draw) => -WIN * 3 / 4,
        _ => -WIN,
    }
}

/// About how many steps a player is from its next meal, if nobody gets in its way.
fn steps_to_meal(board: &Board, player: usize, reach: &Reach) -> u32 {
    let nearest = prizes(board, player)
        .fold(NEVER, |nearest, prize| nearest.min(reach.distances[board.grid.index(prize)]));
    u32::from(nearest) + STEPS_PER_PUSH * board.pushes_left()
}
