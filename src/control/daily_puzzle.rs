//! The daily puzzle. The page fetches the month that the controller asks for, and hands it over.

use super::loading::Purpose;
use super::open::{OpenError, Request};
use super::target::PUZZLE_MARKER;
use super::{Controller, Kind};
use crate::level::Level;
use crate::level::pack::{self, FIRST_DAY, PuzzleFault};
use crate::play::{Identity, Session};
use crate::records::PuzzleDay;
use crate::replay::Run;

/// A friend to the east may be a day ahead, and may share their puzzle.
const DAYS_AHEAD: u32 = 1;

impl Controller {
    /// The file of the pack that [`Controller::open_month`] waits for.
    pub(crate) fn wanted_month(&self) -> Option<String> {
        pack::month_of(self.wanted_puzzle?).ok()
    }

    /// Opens the puzzle that was asked for, from its month's text if that could be fetched. A month
    /// that is no longer wanted is ignored.
    pub(crate) fn open_month(&mut self, name: &str, text: Option<&str>) -> Result<(), OpenError> {
        let is_wanted = self.wanted_month().is_some_and(|wanted| wanted == name);
        let Some(day) = self.wanted_puzzle.take_if(|_| is_wanted) else { return Ok(()) };
        self.pause_and_keep();
        match text.ok_or(PuzzleFault::NotLoaded).and_then(|text| pack::puzzle_in(text, day)) {
            Ok(level) => {
                let is_late = self.host.today() > day;
                self.put_puzzle_on_board(&level, PuzzleDay { day, is_late });
            }
            Err(fault) => {
                if self.kind == Kind::Blank {
                    _ = self.open(Request::Latest);
                }
                return Err(fault.into());
            }
        }
        Ok(())
    }

    /// Resumes a day's unfinished try, which needs no month. With none, it asks for the month.
    pub(super) fn open_puzzle(&mut self, asked: Option<u32>) -> Result<(), OpenError> {
        let today = self.host.today();
        let day = asked.unwrap_or(today);
        let is_its_try = |identity: Identity| identity.puzzle.is_some_and(|it| it.day == day);
        let save = self.saves().into_iter().find(|save| is_its_try(save.identity()));
        if let Some(saved) = save.and_then(|save| self.keeper.resume(&save.key())) {
            self.put_on_board(saved, None);
            return Ok(());
        }
        let fault = match day {
            _ if (FIRST_DAY..=today + DAYS_AHEAD).contains(&day) => {
                (self.wanted_puzzle, self.loading) = (Some(day), None);
                return Ok(());
            }
            _ if today < FIRST_DAY => PuzzleFault::WrongClock,
            ..FIRST_DAY => PuzzleFault::BeforeFirst,
            _ => PuzzleFault::ToCome,
        };
        Err(fault.into())
    }

    /// A day that is solved shows its best solution at its end, with the result.
    fn put_puzzle_on_board(&mut self, level: &Level, puzzle: PuzzleDay) {
        let identity = Identity { puzzle: Some(puzzle), ..self.host.new_identity() };
        let solution = self.keeper.puzzle_replay(&level.setup().rules, puzzle.day);
        let session = match solution.and_then(|replay| Run::from_replay(&replay).ok()) {
            Some(run) => Session::new(run, identity),
            None => Session::start(level.setup(), self.host.random(), identity),
        };
        self.put_on_board(session, None);
    }

    /// Loads a replay of the pack's own solution, once the day is solved.
    pub(super) fn watch_shortest_way(&mut self) -> Result<(), OpenError> {
        let (Some(puzzle), Some(level)) = (self.session.identity.puzzle, self.session.level())
        else {
            return Ok(());
        };
        if !self.keeper.puzzles().puzzles().iter().any(|result| result.day == puzzle.day) {
            return Ok(());
        }
        self.begin_loading(&level.solution_replay(), Purpose::ShortestWay(puzzle))
    }

    /// Opens the daily puzzle on the board afresh, with its result. Says whether there was one.
    pub(super) fn reopen_puzzle(&mut self) -> bool {
        let puzzle = self.session.identity.puzzle.zip(self.session.level());
        puzzle.map(|(puzzle, level)| self.put_puzzle_on_board(&level, puzzle)).is_some()
    }

    /// A try may go on past the midnight of its day, but one that is taken up days later is late.
    pub(super) fn note_lateness(&mut self) {
        if let Some(puzzle) = &mut self.session.identity.puzzle {
            puzzle.is_late |= self.host.today() > puzzle.day + 1;
        }
    }

    /// Today's has no date, so that it can be bookmarked.
    pub(super) fn puzzle_address(&self, day: u32) -> String {
        let is_todays = day == self.host.today();
        if is_todays {
            PUZZLE_MARKER.into()
        } else {
            format!("{PUZZLE_MARKER}={}", pack::date_of(day))
        }
    }
}
