//! How a game ends, and who has won it.

use super::{Board, Cause, Ground, PieceKind, Snake, World};
use crate::rules::{Goal, Rules};

/// A game that lasts this long ends with its score.
pub(crate) const MAX_STEPS: u32 = 5_000_000;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The goal is reached, or the board is full.
    Won,
    /// A snake crashed.
    Crashed(Cause),
    /// All the snakes on the board crashed in one step, or won together with equal scores.
    Draw,
    /// The game reached 5,000,000 steps.
    Limit,
    /// The rules' time is up.
    Time,
}

impl Outcome {
    /// `won`, `draw`, `limit`, `time`, or the name of the crash's cause.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Crashed(cause) => cause.name(),
            Self::Draw => "draw",
            Self::Limit => "limit",
            Self::Time => "time",
        }
    }
}

impl Board {
    /// Whether a person, and not a rival, has reached the goal. Any win of a duel counts.
    pub(crate) fn is_won_by_a_person(&self) -> bool {
        if self.rules.is_duel() {
            return self.winner() == Some(0);
        }
        self.has_aim() && self.is_finished_by_a_person()
    }

    /// Whether a person, and not a rival, has reached the goal or filled the board.
    pub(crate) fn is_finished_by_a_person(&self) -> bool {
        self.outcome == Some(Outcome::Won)
            && self.winner().is_none_or(|winner| winner < self.rules.people())
    }

    /// Who won a finished game of several: of those who finished, or else of those who survived,
    /// the one with the highest score.
    pub fn winner(&self) -> Option<usize> {
        self.outcome.filter(|_| self.rules.players > 1)?;
        self.champion()
    }

    fn champion(&self) -> Option<usize> {
        let is_finished = self.snakes.iter().any(|snake| self.has_finished(snake));
        let counts = |snake: &&Snake| {
            if is_finished { self.has_finished(snake) } else { snake.crash.is_none() }
        };
        sole_best(self.snakes.iter().filter(counts))
    }

    /// Whether there is a goal to reach or an exit to find.
    pub(crate) fn has_aim(&self) -> bool {
        !self.pieces.exits.is_empty() || self.rules.goal != Goal::None
    }

    /// Whether it is a level that one snake plays to a finish, step by step.
    pub(crate) fn is_puzzle(&self) -> bool {
        let rules = &self.rules;
        rules.level.is_some()
            && rules.speed.is_none()
            && rules.players == 1
            && (self.has_aim() || rules.gravity)
    }

    /// Whether the snakes have as many cells as the board.
    pub(crate) fn is_full(&self) -> bool {
        self.snakes.iter().fold(0, |cells, snake| cells + snake.body.len()) >= self.grid.open()
    }

    /// The apples that a snake must still eat, if there is a goal.
    pub(crate) fn apples_wanted(&self, snake: &Snake) -> Option<u32> {
        // A mirror image eats for its player.
        let snake = if self.rules.players == 1 { &self.snakes[0] } else { snake };
        match self.rules.goal {
            Goal::None => None,
            Goal::Apples(apples) => Some(u32::from(apples).saturating_sub(snake.apples)),
            Goal::All => Some(self.food.iter().filter(|food| food.is_placed()).count() as u32),
        }
    }

    /// Whether a snake would win by entering an exit. With no goal, it always would.
    pub(crate) fn may_exit(&self, snake: &Snake) -> bool {
        self.apples_wanted(snake).unwrap_or(0) == 0
    }

    /// Whether there is an exit, and it is open to any snake.
    pub fn is_exit_open(&self) -> bool {
        self.pieces.exit_opened_at.is_some()
    }

    /// Whether the last step opened the exits.
    pub(crate) fn has_exit_just_opened(&self) -> bool {
        self.steps > 0 && self.pieces.exit_opened_at == Some(self.steps)
    }

    pub(super) fn has_finished(&self, snake: &Snake) -> bool {
        if self.pieces.exits.is_empty() {
            self.apples_wanted(snake) == Some(0) && !snake.has_left()
        } else if self.rules.gravity {
            // A head may fall onto an exit as well as step onto it.
            self.grid.ground(snake.head()) == Ground::Exit && self.may_exit(snake)
        } else {
            snake.last_step.touched(PieceKind::Exit) && self.may_exit(snake)
        }
    }
}

fn sole_best<'a>(snakes: impl Iterator<Item = &'a Snake> + Clone) -> Option<usize> {
    let highest = snakes.clone().map(|snake| snake.score).max()?;
    let mut best = snakes.filter(|snake| snake.score == highest);
    best.next().filter(|_| best.next().is_none()).map(|snake| snake.player)
}

pub(super) fn judge(board: &mut Board) {
    if board.outcome.is_some() {
        return;
    }
    let has_aim = board.has_aim();
    let is_finished = has_aim && board.snakes.iter().any(|snake| board.has_finished(snake));
    // A level that asks for something is won by nothing else.
    if is_finished || (board.is_full() && !(has_aim && board.rules.level.is_some())) {
        let is_won = board.rules.players == 1 || board.champion().is_some();
        board.outcome = Some(if is_won { Outcome::Won } else { Outcome::Draw });
    } else if board.is_out_of_time() {
        board.outcome = Some(Outcome::Time);
    } else if board.steps >= MAX_STEPS {
        board.outcome = Some(Outcome::Limit);
    }
}

/// Whether a level's solution, if it has one, wins with its last step. Only one player with a seed
/// of its own can have one, since nothing else is sure to go the same way twice.
pub(crate) fn solution_holds(rules: &Rules) -> bool {
    let solution = rules.level.as_ref().map_or(&[][..], |level| &level.label.solution);
    let Some(seed) = rules.fixed_seed().filter(|_| rules.players == 1 && !solution.is_empty())
    else {
        return solution.is_empty();
    };
    let mut world = World::new(rules.clone(), seed);
    solution.iter().for_each(|&way| world.step(&[way]));
    (world.board.outcome, world.board.steps as usize) == (Some(Outcome::Won), solution.len())
}
