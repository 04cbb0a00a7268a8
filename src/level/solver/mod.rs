//! The shortest win from a position, found in slices so that no frame waits for it.
//!
//! `Solver` sets the limits, and a `Search` does the work: breadth first with gravity, and else A*.
//! A search starts from a root, which is the game as it stands. If there is no win from there and
//! the solver may undo, the position one step earlier is the next root.
//!
//! Time is counted in units of work, and not by a clock, so that every machine gives the same
//! verdict. One unit is about one step on a small board.

mod a_star;
mod bit_step;
mod breadth_first;
mod estimate;
mod numbering;
mod pages;
mod positions;

pub use positions::{Lead, Positions};

use crate::replay::Run;
use crate::world::{Board, Direction, Outcome, World};
use a_star::AStar;
use breadth_first::BreadthFirst;

/// A solver gives up after so much work for each position that its limit allows.
const WORK_PER_STATE: u64 = 25;
/// Copying so many cells of a board is one unit of work.
const CELLS_PER_WORK: u32 = 256;
/// Copying a piece of food costs about as much as so many cells.
const CELLS_PER_FOOD: u32 = 8;

/// What a [`Solver`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// There is a win, and none in fewer steps.
    Solved {
        /// Steps to take back first. It is 0 unless the solver is [`Solver::undoing`].
        undo: u32,
        /// The steps to take then.
        moves: Vec<Direction>,
    },
    /// Every position that can be reached was tried.
    Impossible,
    /// It came to a limit, or the game has several players.
    GaveUp,
}

/// How the search from one root has ended.
enum Finding {
    Win(Vec<Direction>),
    NoWin,
    /// There is no win within the search's own limits, but there may be one beyond them.
    TooFar,
}

trait Search: Send + Sync {
    /// Starts from a game that is not over. Positions that an earlier root led to are known to
    /// have no win, and are not searched again.
    fn add_root(&mut self, world: World);
    /// Tries the ways on from one position. Gives a finding once this root is done with.
    fn advance(&mut self) -> Option<Finding>;
    /// How many positions it keeps.
    fn states(&self) -> u32;
    /// All the work that it has done.
    fn work(&self) -> u64;
}

/// Finds the shortest way to win a game from where it stands.
pub struct Solver {
    run: Run,
    search: Box<dyn Search>,
    may_undo: bool,
    /// The steps taken back to reach the present root.
    undo: u32,
    /// The work of replaying the game up to each root.
    replay_work: u64,
    max_states: u32,
    verdict: Option<Verdict>,
}

impl Solver {
    /// A search from a game's present position. It keeps up to 1,800,000 positions, or 3,000,000
    /// where a level has [`Positions`].
    pub fn new(run: &Run) -> Self {
        match Positions::none_yet(run.at(0).world) {
            Some(all) => {
                Self::with(run, Box::new(BreadthFirst::new(all)), BreadthFirst::MAX_STATES)
            }
            None => Self::a_star(run),
        }
    }

    /// A search by A*, which takes any game.
    pub(crate) fn a_star(run: &Run) -> Self {
        Self::with(run, Box::new(AStar::new(run.at(0).board())), AStar::MAX_STATES)
    }

    fn with(run: &Run, search: Box<dyn Search>, max_states: u32) -> Self {
        let mut solver = Self {
            run: run.clone(),
            search,
            may_undo: false,
            undo: 0,
            replay_work: 0,
            max_states,
            verdict: None,
        };
        match run.board().outcome {
            _ if run.board().rules.players > 1 => solver.verdict = Some(Verdict::GaveUp),
            Some(Outcome::Won) => solver.verdict = Some(solver.solved(Vec::new())),
            // A lost game is no root, so the search finds no win at once, and may then undo.
            Some(_) => {}
            None => solver.search.add_root(run.world.clone()),
        }
        solver
    }

    /// Lets it take steps back, as few as it must, when there is no win from here.
    pub fn undoing(self) -> Self {
        Self { may_undo: true, ..self }
    }

    /// Sets how many positions it may keep, at up to 60 bytes each. Its work is limited in proportion.
    pub fn with_limit(self, states: u32) -> Self {
        Self { max_states: states, ..self }
    }

    /// The positions that it has come to so far.
    pub fn states(&self) -> u32 {
        self.search.states()
    }

    /// Searches on for about so much work, where one unit is a step on a small board. Gives the
    /// verdict once there is one.
    pub fn search(&mut self, work: u32) -> Option<&Verdict> {
        let until = self.work() + u64::from(work);
        while self.verdict.is_none() {
            let done = self.work();
            if done >= until {
                break;
            }
            let is_spent = done >= WORK_PER_STATE * u64::from(self.max_states);
            self.verdict = match is_spent || self.states() >= self.max_states {
                true => Some(Verdict::GaveUp),
                false => self.search.advance().and_then(|finding| self.conclude(finding)),
            };
        }
        self.verdict.as_ref()
    }

    /// Searches to the end.
    pub fn finish(&mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.search(u32::MAX) {
                return verdict.clone();
            }
        }
    }

    fn work(&self) -> u64 {
        self.search.work() + self.replay_work
    }

    /// Gives the verdict, or else takes a step back and searches on from there.
    fn conclude(&mut self, finding: Finding) -> Option<Verdict> {
        let steps = self.run.board().steps - self.undo;
        match finding {
            Finding::Win(moves) => Some(self.solved(moves)),
            Finding::TooFar => Some(Verdict::GaveUp),
            Finding::NoWin if !self.may_undo || steps == 0 => Some(Verdict::Impossible),
            Finding::NoWin => {
                self.undo += 1;
                self.replay_work += u64::from(steps) * work_per_step(self.run.board());
                self.search.add_root(self.run.at(steps - 1).world);
                None
            }
        }
    }

    fn solved(&self, moves: Vec<Direction>) -> Verdict {
        Verdict::Solved { undo: self.undo, moves }
    }
}

/// The units of work in copying a board and taking a step on it.
fn work_per_step(board: &Board) -> u64 {
    let cells = u32::from(board.size()).pow(2) + CELLS_PER_FOOD * board.food.len() as u32;
    (1 + cells / CELLS_PER_WORK).into()
}
