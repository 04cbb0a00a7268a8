//! The address of the game on the board, and how to get it back after a reload or Back.

use miniserde::{Deserialize, Serialize};

use super::open::{OpenError, Request};
use super::target::Target;
use super::undo::{Cause, Undo};
use super::{Controller, Kind};
use crate::play::{Phase, Save};
use crate::rules::Setup;
use crate::stored::Stored;

/// What the page keeps in an entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    /// A query, a hash, or nothing for the default rules.
    pub address: String,
    pub setup: String,
    /// That of its save, should it have one.
    pub key: String,
    /// The draft that it is a test of.
    pub draft: Option<String>,
    /// A save, for the ghost, the tally or the puzzle's day of a game that storage does not have.
    pub last: Option<String>,
    /// The save that Undo brings back.
    #[serde(rename = "givenUp")]
    pub given_up: Option<String>,
    #[serde(rename = "bestHolder")]
    pub best_holder: Option<String>,
    /// Whether it is a replay of the player's, and so no challenge.
    #[serde(rename = "isOwn")]
    pub is_own: bool,
    pub home: Option<Box<Bookmark>>,
}

impl Controller {
    pub(crate) fn bookmark(&self) -> Bookmark {
        let session = &self.session;
        let setup = session.setup().to_string();
        let is_restarted_puzzle = self.kind == Kind::Puzzle && self.undo.is_some();
        let has_more =
            session.has_ghost() || session.wins.iter().any(|&wins| wins > 0) || is_restarted_puzzle;
        let last = has_more.then(|| Save::of(session, self.host.now())).flatten();
        Bookmark {
            address: match (session.identity.puzzle, session.level()) {
                (Some(puzzle), _) => self.puzzle_address(puzzle.day),
                _ if session.live().is_none() => format!("#replay={}", session.both_runs()),
                (_, Some(level)) => format!("#level={}", level.code()),
                _ if setup.is_empty() => String::new(),
                _ => format!("?{setup}"),
            },
            setup,
            key: session.identity.key(),
            draft: self.kind.draft().map(String::from),
            last: last.map(|save| save.to_json()),
            given_up: self.undo.as_ref().map(|undo| undo.save.clone()),
            best_holder: self.best_holder.clone(),
            is_own: session.live().is_none() && !session.is_challenge,
            home: self.home.clone().map(Box::new),
        }
    }

    /// Opens what an address names, with the bookmark of an entry that was shown before. If the
    /// address is bad, it opens what the player did last and returns the cause.
    pub(crate) fn arrive(
        &mut self,
        query: &str,
        hash: &str,
        bookmark: Option<&Bookmark>,
    ) -> Result<(), OpenError> {
        self.pause_and_keep();
        let opened = self.open_address(query, hash, bookmark);
        if opened.is_err() {
            _ = self.open(Request::Latest);
        }
        if let Some(Bookmark { setup, given_up, best_holder, home, .. }) = bookmark.cloned() {
            if setup == self.session.setup().to_string() {
                self.undo =
                    given_up.map(|save| Undo { cause: Cause::Restart, save, safe_until: 0 });
                self.best_holder = best_holder;
            }
            if self.kind != Kind::Own {
                self.home = home.map(|home| *home).or(self.home.take());
            }
        }
        opened
    }

    fn open_address(
        &mut self,
        query: &str,
        hash: &str,
        bookmark: Option<&Bookmark>,
    ) -> Result<(), OpenError> {
        match (Target::in_text(hash), bookmark) {
            (Some(Target::Puzzle(day)), None | Some(Bookmark { last: None, .. })) => {
                // After midnight, a reload of `#puzzle` still has the try that was on the board.
                let was_resumed =
                    bookmark.is_some_and(|it| self.open(Request::Save(&it.key)).is_ok());
                if was_resumed { Ok(()) } else { self.open(Request::Puzzle(day?)) }
            }
            (_, Some(Bookmark { draft: Some(draft), .. })) => {
                self.open(Request::Test { link: hash, draft })
            }
            (Some(Target::Replay), Some(Bookmark { is_own: true, .. })) => {
                self.open(Request::Watch(hash))
            }
            (Some(Target::Replay), _) | (Some(Target::Level), None) => {
                self.open(Request::Pasted(hash))
            }
            (Some(Target::Level), Some(Bookmark { last: None, .. })) => {
                self.open(Request::Level(hash))
            }
            (_, Some(bookmark)) if bookmark.last.is_some() || Setup::is_named_in(query) => {
                self.open_bookmark(bookmark)
            }
            (_, None) if Setup::is_named_in(query) => self.open(Request::Setup(query)),
            (_, None) => self.open(Request::Latest),
            // A bare address that has shown the player's own game does not turn into a race or a daily.
            (_, Some(bookmark)) => self.open(Request::Save(&bookmark.key)).or_else(|_| {
                let own = self.own_save();
                self.open_save_or_chosen(own)
            }),
        }
    }

    pub(super) fn open_bookmark(&mut self, bookmark: &Bookmark) -> Result<(), OpenError> {
        if self.open(Request::Save(&bookmark.key)).is_ok() {
            return Ok(());
        }
        let last = bookmark.last.as_ref().and_then(|json| Save::resume_json(json).ok());
        let Some(mut session) = last else { return self.open(Request::Setup(&bookmark.setup)) };
        // A race that is over comes back as it ended, since it can still be sent back.
        if session.phase != Phase::Over || !session.has_ghost() {
            let setup = Setup::parse(&bookmark.setup)?;
            session = session.again(setup, self.host.random(), self.host.new_identity());
        }
        self.put_on_board(session, None);
        Ok(())
    }
}
