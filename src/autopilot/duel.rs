//! Play against other snakes, at three strengths.

use super::chance::Chance;
use super::local_board::LocalBoard;
use super::reach::{NEVER, Reach, best_step, imagine, next_cell, prizes};
use super::{FLOOD_WORK, appetite, fight, trap_search};
use crate::rules::Rival;
use crate::world::{Board, Cause, Cell, Direction, Outcome};

/// Every worth is in cells of territory.
pub(super) const WIN: i32 = 1 << 24;
/// What it costs to have no tail within reach.
const TRAPPED: i32 = 20_000;
/// What it costs to enter a cell that another head might.
const CLASH: i32 = 300;
/// The floods of its local board that the hard rival has in a step, for each of its two searches.
const TRAP_FLOODS: u32 = 300;
const FIGHT_FLOODS: u32 = 150;
/// About the work of one.
const LOCAL_FLOOD_WORK: u32 = 600;
/// It sets traps for an opponent within so many steps.
const TRAP_RANGE: u8 = 14;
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
    steps_to_meal: u32,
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
        return easy_step(board, player, chance);
    }
    let opponent = nearest_opponent(board, player);
    let searches = strength != Rival::Medium && !appetite::is_tired(board);
    // In `zen`, two snakes that want one cell both wait, and would for good if neither gave way.
    let snake = &board.snakes[player];
    let gives_way = board.steps > 0 && !snake.last_step.moved && chance.percent(50);
    let mut choices = Vec::new();
    for &way in Direction::ALL {
        if let Some(cell) = next_cell(board, player, way).filter(|_| board.may_turn(player, way)) {
            let mut choice = Choice { cell, eats: false, worth: WIN, steps_to_meal: u32::MAX };
            weigh(board, [player, opponent], way, searches, &mut choice, work);
            // Chance settles ties, or two careful snakes would circle for ever.
            // One that expects to lose still makes the other earn it.
            choice.worth += 2 * i32::from(board.is_safe(player, way)) + chance.roll(2) as i32;
            if gives_way && way == snake.heading {
                choice.worth = -2 * WIN;
            }
            choices.push(choice);
        }
    }
    let shortest = choices.iter().fold(u32::MAX, |steps, choice| steps.min(choice.steps_to_meal));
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

/// The easy rival's step.
fn easy_step(board: &Board, player: usize, mut chance: Chance) -> Vec<Cell> {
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

/// Puts the best choice first, if the opponent is near enough to be on the local board.
fn search(
    board: &Board,
    [player, opponent]: [usize; 2],
    choices: &mut Vec<Choice>,
    work: &mut u32,
) {
    // A step that the real rules condemn is not worth the search's time.
    let least = choices.first().map_or(0, |best| best.worth - WIN / 5);
    choices.retain(|choice| choice.worth > least);
    let Some(mut local) = LocalBoard::new(board, player, opponent).filter(|_| choices.len() > 1)
    else {
        return;
    };
    // Several rivals think in one frame, so each has less time.
    let share = if board.snakes.len() > 2 { 2 } else { 1 };
    let (traps, fights) = (TRAP_FLOODS / share, FIGHT_FLOODS / share);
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

/// Plays a step by the real rules, with each answer of the opponent's, and notes the worst. For a
/// player that `searches` on from there, a flood after one of the answers is enough.
fn weigh(
    board: &Board,
    [player, opponent]: [usize; 2],
    way: Direction,
    searches: bool,
    choice: &mut Choice,
    work: &mut u32,
) {
    let may_clash = may_meet_a_head(board, player, way);
    let mut headings = board.headings();
    for &answer in Direction::ALL.iter().filter(|&&answer| board.may_turn(opponent, answer)) {
        (headings[opponent], headings[player]) = (answer, way);
        let mut world = imagine(board);
        world.step(&headings);
        let (after, snake) = (&world.board, &world.board.snakes[player]);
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
fn final_worth(board: &Board, player: usize) -> i32 {
    match board.winner() {
        Some(winner) if winner == player => WIN,
        // Losing a race is no reason to crash.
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
