//! One run against another: the invitation, the race, the reply, and who has won.

use std::cmp::Ordering;

use miniserde::Serialize;

use super::Session;
use super::ghost::Ghost;
use super::session::Source;
use crate::records::Mark;
use crate::replay::ReplayError;
use crate::world::Board;

/// How a run stands against a ghost.
#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Race {
    /// As it stands in play, and as it ends in a replay.
    pub ours: Mark,
    /// As it ends. A save from the first release knows that only once the race is over.
    pub theirs: Option<Mark>,
    /// As it stands at this step.
    pub ghost: Mark,
    /// `won`, `lost`, `tied`, or `practice` for a run that had help.
    pub verdict: Option<&'static str>,
}

impl Session {
    pub(super) fn with_ghost(self, ghost: Option<Ghost>) -> Self {
        let mut session = Self { ghost, ..self };
        session.settle();
        session
    }

    /// Makes a replay a challenge, which waits at its start to be raced or watched.
    pub(crate) fn invite(&mut self) -> Result<(), ReplayError> {
        self.note_ending()?;
        self.is_inviting = true;
        Ok(())
    }

    /// Plays another replay beside this one, if it is of the same game. Says whether it is.
    pub(crate) fn pair(&mut self, other: &Self) -> Result<bool, ReplayError> {
        let Source::Replay(theirs) = &other.source else { return Ok(false) };
        let is_same_game = theirs.record().setup() == self.record().setup();
        if is_same_game {
            self.ghost = Some(Ghost::new(*theirs.clone())?);
            self.note_ending()?;
        }
        Ok(is_same_game)
    }

    fn note_ending(&mut self) -> Result<(), ReplayError> {
        self.seek(u32::MAX)?;
        self.ending = Some(Box::new(self.board().clone()));
        self.is_challenge = true;
        self.seek(0)
    }

    pub(super) fn move_ghost(&mut self, step: u32) {
        if let Some(ghost) = &mut self.ghost {
            ghost.go_to(step);
        }
    }

    /// The step on show. In a replay of two runs, the longer goes on alone.
    pub(crate) fn position(&self) -> u32 {
        self.board().steps.max(self.ghost.as_ref().map_or(0, |ghost| ghost.board().steps))
    }

    /// The steps of the longer run.
    pub(crate) fn length(&self) -> u32 {
        self.record().steps.max(self.ghost.as_ref().map_or(0, |ghost| ghost.record().steps))
    }

    /// How the run of an invitation ends.
    pub(crate) fn invitation(&self) -> Option<&Board> {
        self.ending.as_deref().filter(|_| self.is_inviting)
    }

    pub(crate) fn ghost_board(&self) -> Option<&Board> {
        self.invitation().or(self.ghost.as_ref().map(Ghost::board))
    }

    pub(crate) fn ghost_replay(&self) -> Option<String> {
        Some(self.ghost.as_ref()?.record().to_text())
    }

    pub(crate) fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }

    /// What follows `#replay=`: this run, and any run that it is up against.
    pub(crate) fn both_runs(&self) -> String {
        let against = self.ghost_replay().map(|theirs| format!("&against={theirs}"));
        self.record().to_text() + &against.unwrap_or_default()
    }

    /// Points ahead of the ghost: at this step in play, and of its whole run at the end.
    pub(crate) fn lead(&self) -> Option<i32> {
        let ghost = self.ghost.as_ref().filter(|_| self.live().is_some())?;
        let theirs = match self.board().outcome {
            Some(_) => ghost.final_mark().score,
            None => ghost.board().leader().score,
        };
        Some(self.board().leader().score as i32 - theirs as i32)
    }

    pub(crate) fn standing_in_race(&self) -> Option<Race> {
        let ghost = self.ghost.as_ref()?;
        let ours = Mark::of(self.ending.as_deref().unwrap_or(self.board()));
        let is_decided = self.ending.is_some() || self.board().outcome.is_some();
        let verdict = is_decided.then(|| match ours.compare(&ghost.final_mark()) {
            _ if self.record().helped => "practice",
            Ordering::Greater => "won",
            Ordering::Less => "lost",
            Ordering::Equal => "tied",
        });
        Some(Race { ours, theirs: ghost.known_mark(), ghost: Mark::of(ghost.board()), verdict })
    }

    /// Whether a person has won. In a race the verdict counts, whatever became of the snake.
    pub(crate) fn is_won(&self) -> bool {
        let board = self.board();
        match self.standing_in_race() {
            Some(race) => race.verdict == Some("won"),
            None if board.rules.is_duel() => board.is_won_by_a_person(),
            None => board.is_finished_by_a_person(),
        }
    }
}
