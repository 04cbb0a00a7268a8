//! Every way for a game to get on the board.

use super::loading::Purpose;
use super::target::Target;
use super::{Controller, Kind};
use crate::keep::SaveStatus;
use crate::level::pack::PuzzleFault;
use crate::level::{Level, LevelError};
use crate::play::{Phase, Save, Session};
use crate::records::daily_setup;
use crate::replay::ReplayError;
use crate::rules::{RulesError, Setup};

/// A request for a replay only begins to load it: see [`Controller::load`]. One for a daily
/// puzzle may wait for [`Controller::open_month`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request<'a> {
    /// The saved game of these rules and seed, or else a new one.
    Setup(&'a str),
    /// The same, chosen in a menu. A match goes on if the same players remain.
    Choice(&'a str),
    /// The daily game of a date, or today's.
    Day(Option<u32>),
    /// The daily puzzle of a date, or today's.
    Puzzle(Option<u32>),
    /// A replay of the best solution of the daily puzzle on the board.
    ShortestWay,
    /// A level's text or link.
    Level(&'a str),
    /// The key of a save.
    Save(&'a str),
    /// Someone's link to a replay, a level, a daily puzzle or rules. A level is kept in My levels.
    Pasted(&'a str),
    /// A replay of the player's own.
    Watch(&'a str),
    /// A game against a replay of the player's own.
    Race(&'a str),
    /// A link to a draft's level, or to a replay on it.
    Test { link: &'a str, draft: &'a str },
    /// A replay of the game on the board.
    WatchThis,
    /// A game against the run on the board.
    RaceThis,
    /// The player's own game, from any other kind. From a shortest way, it is the puzzle.
    Home,
    /// What the player did last: the latest save, or the rules chosen since.
    Latest,
}

#[derive(Debug)]
pub(crate) enum OpenError {
    Rules(RulesError),
    Level(LevelError),
    Replay(ReplayError),
    Puzzle(PuzzleFault),
    /// The saved game has ended, perhaps in another tab.
    Ended,
}

macro_rules! open_error_from {
    ($($variant:ident($cause:ty)),+) => {$(
        impl From<$cause> for OpenError {
            fn from(cause: $cause) -> Self {
                Self::$variant(cause)
            }
        }
    )+};
}
open_error_from!(Rules(RulesError), Level(LevelError), Replay(ReplayError), Puzzle(PuzzleFault));

impl Controller {
    /// A request that fails leaves the game on the board, paused.
    pub(crate) fn open(&mut self, request: Request) -> Result<(), OpenError> {
        self.pause_and_keep();
        match request {
            Request::Setup(text) => self.resume_or_start(Setup::parse(text)?),
            Request::Choice(text) => {
                let mut next = self.saved_or_new(Setup::parse(text)?);
                if self.kind == Kind::Own {
                    next.continue_match(&self.session);
                }
                self.put_on_board(next, None);
            }
            Request::Day(day) => self.open_day(day),
            Request::Puzzle(day) => self.open_puzzle(day)?,
            Request::ShortestWay => self.watch_shortest_way()?,
            Request::Level(text) => self.resume_or_start(Level::parse(text)?.setup()),
            Request::Save(key) => {
                let saved = self.keeper.resume(key).ok_or(OpenError::Ended)?;
                self.put_on_board(saved, None);
            }
            Request::Pasted(text) => match Target::in_text(text) {
                Some(Target::Level) => {
                    let level = Level::parse(text)?;
                    self.keeper.receive(&level, self.stamp());
                    self.resume_or_start(level.setup());
                }
                Some(Target::Puzzle(day)) => self.open_puzzle(day?)?,
                None if Setup::is_named_in(text) => self.resume_or_start(Setup::parse(text)?),
                _ => self.begin_loading(text, Purpose::Challenge)?,
            },
            Request::Watch(link) => self.begin_loading(link, Purpose::Watch)?,
            Request::Race(link) => self.begin_loading(link, Purpose::Race)?,
            Request::Test { link, draft } if Target::in_text(link) == Some(Target::Replay) => {
                self.begin_loading(link, Purpose::Test { draft: draft.into() })?;
            }
            Request::Test { link, draft } => {
                self.put_on_board(self.new_game(Level::parse(link)?.setup()), Some(draft.into()));
            }
            Request::WatchThis => {
                let test = self.kind.draft().map(|draft| Purpose::Test { draft: draft.into() });
                let link = self.session.record().to_text();
                self.begin_loading(&link, test.unwrap_or(Purpose::Watch))?;
            }
            Request::RaceThis => self.race(),
            Request::Home if self.kind == Kind::Replay && self.reopen_puzzle() => {}
            Request::Home => match self.home.clone() {
                Some(home) => self.open_bookmark(&home)?,
                None => match self.own_save() {
                    Some(save) => self.resume_or_start(save.setup()),
                    None => self.open_save_or_chosen(None)?,
                },
            },
            Request::Latest => {
                let latest = self.saves().into_iter().next();
                self.open_save_or_chosen(latest)?;
            }
        }
        Ok(())
    }

    /// The set-up of the game that [`Request::Home`] opens.
    pub(crate) fn home_setup(&mut self) -> String {
        let home = self.home.as_ref().map(|home| home.setup.clone());
        let own = home.or_else(|| Some(self.own_save()?.setup().to_string()));
        let chosen = || Setup::parse(&self.preferences.rules).ok().map(|it| it.rules.to_string());
        own.or_else(chosen).unwrap_or_default()
    }

    /// A saved game with a score, which the player may have meant in place of this one. A level
    /// that was left halfway is taken up again from Levels.
    pub(crate) fn save_to_offer(&mut self) -> Option<Save> {
        let key = self.session.identity.key();
        let mut saves = self.saves().into_iter().filter(|it| it.record().rules.level.is_none());
        let latest = saves.find(|save| save.has_scored() || save.key() == key)?;
        (latest.key() != key && self.session.board().rules.level.is_none()).then_some(latest)
    }

    /// Whether the player has a game of their own to go back to.
    pub(super) fn can_go_back(&self) -> bool {
        self.kind != Kind::Own
            && (self.home.is_some() || self.has_own_save || self.preferences.chosen_at > 0)
    }

    pub(super) fn pause_and_keep(&mut self) {
        self.session.pause();
        self.react();
    }

    pub(super) fn put_on_board(&mut self, session: Session, draft: Option<String>) {
        let kind = Kind::of(&session, draft, &self.kind);
        if kind == Kind::Own {
            self.home = None;
        } else if self.kind == Kind::Own {
            self.home = Some(self.bookmark());
        }
        self.has_own_save = kind != Kind::Own && self.home.is_none() && self.own_save().is_some();
        (self.session, self.kind) = (session, kind);
        (self.loading, self.undo, self.is_restart_due) = (None, None, false);
        self.wanted_puzzle = None;
        self.moves_before_undo.clear();
        self.events = vec!["opened"];
        let is_over = self.session.phase == Phase::Over;
        self.save_status =
            if is_over { SaveStatus::Entered } else { self.keeper.check(&self.session) };
        self.best = self.keeper.best(&self.session);
        self.session.set_first_to(self.preferences.first_to);
        self.apply_hints(false);
    }

    pub(super) fn race(&mut self) {
        // The run on the board has been played or checked, so it cannot be refused.
        if let Ok(race) = self.session.race(self.host.new_identity()) {
            self.put_on_board(race, self.kind.draft().map(String::from));
        }
    }

    /// Today's game gives way to the new day's, unless it has taken a step.
    pub(super) fn follow_date(&mut self) {
        if let Kind::Daily { day, is_todays: true } = self.kind
            && day != self.host.today()
            && self.session.board().steps == 0
        {
            self.open_day(None);
            self.events.push("newDay");
        }
    }

    fn open_day(&mut self, day: Option<u32>) {
        let today = self.host.today();
        self.resume_or_start(daily_setup(day.unwrap_or(today)));
        // A past day that is asked for stays on the board, even if its save was begun on that day.
        if let Kind::Daily { day, is_todays } = &mut self.kind {
            *is_todays = *day == today;
        }
    }

    /// Opens a save if it is later than the player's last choice of rules, and else those rules.
    /// If they cannot be read, it opens the default ones and returns the cause.
    pub(super) fn open_save_or_chosen(&mut self, save: Option<Save>) -> Result<(), OpenError> {
        let later = save.filter(|save| save.saved_at() > self.preferences.chosen_at);
        if later.is_some_and(|save| self.open(Request::Save(&save.key())).is_ok()) {
            return Ok(());
        }
        let chosen = Setup::parse(&self.preferences.rules);
        let rules = chosen.clone().or_else(|_| Setup::parse(""))?.rules;
        self.resume_or_start(Setup { rules, seed: None });
        Ok(chosen.map(drop)?)
    }

    /// The latest save under rules that the player chose.
    pub(super) fn own_save(&mut self) -> Option<Save> {
        self.saves().into_iter().find(Save::is_own_game)
    }

    pub(super) fn saves(&mut self) -> Vec<Save> {
        self.keeper.saves(self.host.now())
    }

    fn resume_or_start(&mut self, setup: Setup) {
        let session = self.saved_or_new(setup);
        self.put_on_board(session, None);
    }

    fn saved_or_new(&mut self, setup: Setup) -> Session {
        let new = self.new_game(setup);
        let save = self
            .saves()
            .into_iter()
            .find(|save| save.setup() == new.setup() && save.identity().puzzle.is_none());
        let Some(mut saved) = save.and_then(|save| self.keeper.resume(&save.key())) else {
            return new;
        };
        // The save may be of a copy of this level, under another name.
        saved.relabel(&new.board().rules);
        saved
    }

    fn new_game(&self, setup: Setup) -> Session {
        Session::start(setup, self.host.random(), self.host.new_identity())
    }
}
