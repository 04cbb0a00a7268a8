//! A replay is checked a part at a time before it gets on the board, so that the page stays alive.

use super::open::{OpenError, Request};
use super::{Controller, Kind};
use crate::play::Session;
use crate::records::PuzzleDay;
use crate::replay::{Record, ReplayError};

pub(super) enum Purpose {
    Watch,
    /// It is someone else's, and waits to be raced or watched.
    Challenge,
    Race,
    ShortestWay(PuzzleDay),
    Test {
        draft: String,
    },
}

pub(super) struct Loading {
    purpose: Purpose,
    replay: Session,
    /// The run that the replay answers, if its link has one.
    answered: Option<Result<Session, ReplayError>>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Progress {
    Loading,
    Done,
    /// Only the first of two runs is on the board, as the second is of another game.
    SecondRunDiffers,
    /// Only the first is, as the second cannot be read.
    SecondRunFailed(ReplayError),
}

impl Controller {
    pub(super) fn begin_loading(&mut self, link: &str, purpose: Purpose) -> Result<(), OpenError> {
        let replay = Session::watching(Record::from_link(link)?);
        let answered = Record::answered_in(link).transpose().map(|it| it.map(Session::watching));
        self.wanted_puzzle = None;
        self.loading = Some(Loading { purpose, replay, answered });
        Ok(())
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Checks the next part of the replay that was asked for, and opens it after the last. Any
    /// game that is opened meanwhile ends the loading.
    pub(crate) fn load(&mut self) -> Result<Progress, OpenError> {
        let Some(loading) = self.loading.take() else { return Ok(Progress::Done) };
        let progress = self.load_part(loading);
        if progress.is_err() && self.kind == Kind::Blank {
            _ = self.open(Request::Latest);
        }
        Ok(progress?)
    }

    fn load_part(&mut self, mut loading: Loading) -> Result<Progress, ReplayError> {
        let mut is_checked = loading.replay.load()?;
        if let (true, Some(Ok(answered))) = (is_checked, &mut loading.answered) {
            match answered.load() {
                Ok(is_done) => is_checked = is_done,
                Err(error) => loading.answered = Some(Err(error)),
            }
        }
        if !is_checked {
            self.loading = Some(loading);
            return Ok(Progress::Loading);
        }
        let Loading { purpose, mut replay, answered } = loading;
        let progress = match answered {
            Some(Err(error)) => Progress::SecondRunFailed(error),
            Some(Ok(other)) if !replay.pair(&other)? => Progress::SecondRunDiffers,
            _ => Progress::Done,
        };
        replay.seek(0)?;
        let mut tested = None;
        match purpose {
            Purpose::Challenge if !replay.has_ghost() => replay.invite()?,
            Purpose::Challenge | Purpose::Watch => {}
            Purpose::Race => replay = replay.race(self.host.new_identity())?,
            Purpose::ShortestWay(puzzle) => replay.identity.puzzle = Some(puzzle),
            Purpose::Test { draft } => tested = Some(draft),
        }
        self.pause_and_keep();
        self.put_on_board(replay, tested);
        Ok(progress)
    }
}
