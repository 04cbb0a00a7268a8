use super::{Record, ReplayError, Run};
use crate::rules::MAX_SNAKES;
use crate::world::{Board, Headings, World};

/// Steps between snapshots: a seek replays at most this many, in a few milliseconds.
const SNAPSHOT_GAP: u32 = 20_000;

#[derive(Clone, Debug)]
struct Position {
    world: World,
    turns_taken: [usize; MAX_SNAKES],
}

/// A record being played through the same steps as a live game.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    record: Record,
    now: Position,
    snapshots: Vec<Position>,
}

impl Playback {
    pub(crate) fn new(record: Record) -> Self {
        let now = Position {
            world: World::new(record.rules.clone(), record.seed),
            turns_taken: [0; MAX_SNAKES],
        };
        let snapshots = vec![now.clone()];
        Self { record, now, snapshots }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.now.world.board
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.board().steps == self.record.steps
    }

    /// Goes to a step, or to the end if there are fewer. Fails on turns that no game could have.
    pub(crate) fn seek(&mut self, step: u32) -> Result<(), ReplayError> {
        let step = step.min(self.record.steps);
        let nearest = ((step / SNAPSHOT_GAP) as usize).min(self.snapshots.len() - 1);
        let snapshot = &self.snapshots[nearest];
        if !(snapshot.world.board.steps..=step).contains(&self.board().steps) {
            self.now = snapshot.clone();
        }
        while self.board().steps < step {
            self.step()?;
        }
        Ok(())
    }

    /// A step that fails changes nothing, so it fails again whenever it is tried.
    fn step(&mut self) -> Result<(), ReplayError> {
        let Position { world, turns_taken } = &mut self.now;
        let board = &world.board;
        if board.outcome.is_some() {
            return Err(ReplayError::Damaged);
        }
        let mut players = self.record.turns.iter().zip(&*turns_taken);
        if players
            .any(|(turns, &taken)| turns.get(taken).is_some_and(|turn| turn.step == board.steps))
        {
            let headings = take_turns(board, &self.record, turns_taken)?;
            world.step(&headings);
        } else {
            world.step(&[]);
        }
        if world.board.steps == self.snapshots.len() as u32 * SNAPSHOT_GAP {
            self.snapshots.push(self.now.clone());
        }
        Ok(())
    }

    /// A game that goes on from here, with the rest of the record forgotten.
    pub(crate) fn into_run(self) -> Run {
        let Self { mut record, now, .. } = self;
        record.steps = now.world.board.steps;
        for (turns, taken) in record.turns.iter_mut().zip(now.turns_taken) {
            turns.truncate(taken);
        }
        Run { world: now.world, record }
    }
}

/// Where the snakes go after the turns that are due, which are then counted as `taken`.
fn take_turns(
    board: &Board,
    record: &Record,
    taken: &mut [usize; MAX_SNAKES],
) -> Result<Headings, ReplayError> {
    let (mut headings, mut next) = (board.headings(), *taken);
    for (player, turns) in record.turns.iter().enumerate() {
        let heading = &mut headings[player];
        while let Some(turn) = turns.get(next[player]).filter(|turn| turn.step == board.steps) {
            *heading = turn.applied_to(*heading);
            next[player] += 1;
            if !board.may_turn(player, *heading) {
                return Err(ReplayError::Damaged);
            }
        }
    }
    *taken = next;
    Ok(headings)
}
