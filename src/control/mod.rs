//! The game on the board, and all that happens to it: commands come in, and reports go out.
//!
//! The page decides nothing about a game. It passes on input, and shows each [`Report`].

mod bookmark;
mod commands;
mod daily_puzzle;
mod kind;
mod loading;
mod open;
mod proof;
mod target;
mod undo;

use miniserde::Serialize;

pub(crate) use bookmark::Bookmark;
pub(crate) use commands::Command;
pub(crate) use kind::Kind;
pub(crate) use loading::Progress;
pub(crate) use open::{OpenError, Request};

use crate::keep::{Keeper, SaveStatus, Stamp};
use crate::play::{Event, FIRST_TO, Happening, Identity, Phase, Session};
use crate::records::{Mark, medal};
use crate::rules::{Preset, Setup};
use crate::world::{Direction, FoodKind, Outcome};

/// The clock and the entropy, which tests replace.
pub(crate) trait Host {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// The date on the player's own calendar.
    fn today(&self) -> u32;
    fn random(&self) -> u32;

    fn new_identity(&self) -> Identity {
        Identity { day: self.today(), ..Identity::new(self.now(), self.random()) }
    }
}

/// The player's settings that bear on games.
#[derive(Clone, Debug)]
pub(crate) struct Preferences {
    pub hints: bool,
    /// The rounds that win a match.
    pub first_to: u32,
    /// The rules that were last chosen in a menu, and when, or 0 if none ever were.
    pub rules: String,
    pub chosen_at: u64,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { hints: false, first_to: FIRST_TO, rules: String::new(), chosen_at: 0 }
    }
}

pub(crate) struct Controller {
    pub session: Session,
    pub keeper: Keeper,
    pub kind: Kind,
    host: Box<dyn Host>,
    /// Tells this visit's changes to a level from those of other visits.
    visit: u32,
    preferences: Preferences,
    /// What the keeper last did with this game.
    save_status: SaveStatus,
    best: Mark,
    /// The player's own game, while another kind is on the board.
    home: Option<Bookmark>,
    /// Whether storage had such a game when this one was opened.
    has_own_save: bool,
    loading: Option<loading::Loading>,
    /// The day whose puzzle waits for its month to be fetched.
    wanted_puzzle: Option<u32>,
    undo: Option<undo::Undo>,
    /// The key of a game that was the best when it was given up. If that is undone, the best that
    /// it then has to beat is its own.
    best_holder: Option<String>,
    /// All of a puzzle's moves as they stood before the last run of undos, for redo to follow.
    moves_before_undo: Vec<Direction>,
    /// What the next report has to tell.
    events: Vec<&'static str>,
    /// Set once a crash has been reported in a game that has no result card.
    is_restart_due: bool,
}

/// `Internal.Report` in internal.d.ts says what each field means.
#[derive(Debug, Serialize)]
pub(crate) struct Report {
    pub events: Vec<&'static str>,
    pub kind: &'static str,
    pub draft: Option<String>,
    #[serde(rename = "puzzleDay")]
    pub puzzle_day: Option<u32>,
    pub key: String,
    #[serde(rename = "saveStatus")]
    pub save_status: &'static str,
    pub best: Mark,
    pub medal: u32,
    #[serde(rename = "hasScored")]
    pub has_scored: bool,
    #[serde(rename = "isWon")]
    pub is_won: bool,
    pub undoes: Option<&'static str>,
    #[serde(rename = "isAfterFatalStep")]
    pub is_after_fatal_step: bool,
    #[serde(rename = "canGoBack")]
    pub can_go_back: bool,
    #[serde(rename = "isMatch")]
    pub is_match: bool,
    #[serde(rename = "restartsAtOnce")]
    pub restarts_at_once: bool,
}

impl Controller {
    pub(crate) fn new(keeper: Keeper, host: Box<dyn Host>) -> Self {
        let setup = Setup { rules: Preset::Classic.rules(), seed: None };
        Self {
            session: Session::start(setup, host.random(), host.new_identity()),
            keeper,
            kind: Kind::Blank,
            visit: host.random(),
            host,
            preferences: Preferences::default(),
            save_status: SaveStatus::Unsaved,
            best: Mark::default(),
            home: None,
            has_own_save: false,
            loading: None,
            wanted_puzzle: None,
            undo: None,
            best_holder: None,
            moves_before_undo: Vec::new(),
            events: Vec::new(),
            is_restart_due: false,
        }
    }

    /// Hints wait for [`Command::ApplyHints`] or the next game, since they cost a game its record.
    pub(crate) fn set_preferences(&mut self, preferences: Preferences) {
        self.session.set_first_to(preferences.first_to);
        self.preferences = preferences;
    }

    pub(crate) fn stamp(&self) -> Stamp {
        Stamp { by: self.visit, at: self.host.now() }
    }

    /// Whether there is a report to fetch, beyond what the session has to tell.
    pub(crate) fn has_news(&self) -> bool {
        self.is_restart_due || !self.events.is_empty()
    }

    /// Acts on what has happened in the game since the last report, and tells of it.
    pub(crate) fn report(&mut self) -> Report {
        if self.is_restart_due {
            self.restart();
        }
        self.react();
        let events = std::mem::take(&mut self.events);
        let has_crashed = events.contains(&Happening::Ended.name())
            && !matches!(self.session.board().outcome, Some(Outcome::Won | Outcome::Time));
        self.is_restart_due = has_crashed && self.restarts_at_once();
        let score = self.session.board().leader().score;
        Report {
            events,
            kind: self.kind.name(),
            draft: self.kind.draft().map(String::from),
            puzzle_day: self.session.identity.puzzle.map(|puzzle| puzzle.day),
            key: self.session.identity.key(),
            save_status: self.save_status.name(),
            best: self.best,
            medal: self.session.targets().map_or(0, |targets| medal(score, targets)),
            has_scored: self.session.board().has_scored(),
            is_won: self.session.is_won(),
            undoes: self.undo.as_ref().map(|undo| undo.cause.name()),
            is_after_fatal_step: self.is_after_fatal_step(),
            can_go_back: self.can_go_back(),
            is_match: self.session.is_match(),
            restarts_at_once: self.restarts_at_once(),
        }
    }

    fn react(&mut self) {
        use Happening::{Ended, Helped, Paused, Resumed, Rewound, Started, Undone};

        let events = self.session.events.take();
        let has = |happening| events.contains(&Event::Game(happening));
        self.events.extend(events.iter().map(|event| event.name()));
        if self.kind == Kind::Invitation && self.session.invitation().is_none() {
            self.kind = Kind::Replay;
        }
        let (board, has_eaten) =
            (self.session.board(), events.contains(&Event::Ate(FoodKind::Apple)));
        if has_eaten && board.is_filled_by_arrows() && self.session.live().is_some() {
            self.events.push("filledByArrows");
        }
        self.expire_undo(has_eaten, has(Rewound));
        if has(Ended) {
            self.prove_level();
        }
        if has(Started) || self.session.phase == Phase::Ready {
            self.follow_date();
        }
        if [Started, Paused, Resumed, Helped, Rewound, Undone, Ended].into_iter().any(has) {
            self.keep();
        }
    }

    /// Saves the game, or enters it in the records if it is over.
    fn keep(&mut self) {
        if !self.kind.is_kept() {
            return;
        }
        if self.session.identity.moves == 0 {
            self.session.identity.day = self.host.today();
        }
        self.note_lateness();
        let save_status = self.keeper.keep(&mut self.session, self.host.now());
        if self.is_after_fatal_step() {
            // That step can be undone for free, so the try is saved as Undo would leave it.
            let mut undone = self.session.clone();
            undone.undo();
            self.keeper.keep(&mut undone, self.host.now());
        }
        self.apply_save_status(save_status);
    }

    fn apply_save_status(&mut self, save_status: SaveStatus) {
        if save_status != SaveStatus::Stale {
            self.best = self.keeper.best(&self.session);
            let is_best = save_status == SaveStatus::Entered && self.still_holds_best();
            self.save_status = if is_best { SaveStatus::NewBest } else { save_status };
        } else if let Some(later) = self.keeper.resume(&self.session.identity.key()) {
            self.put_on_board(later, None);
        } else if !self.reopen_puzzle() {
            self.put_on_board(self.next_game(), None);
        }
    }

    fn is_under_way(&self) -> bool {
        self.session.live().is_some()
            && matches!(self.session.phase, Phase::Running | Phase::Paused)
    }

    /// Whether a crash readies a new game, with no result card.
    fn restarts_at_once(&self) -> bool {
        matches!(self.kind, Kind::Own | Kind::Daily { .. })
            && self.session.board().rules.preset == Preset::Arcade
            && self.session.match_winner().is_none()
    }
}
