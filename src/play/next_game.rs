//! The games that follow from one: a race against it, the next round, or more of the same game.

use super::ghost::Ghost;
use super::session::Source;
use super::{Identity, Phase, Session};
use crate::records::{Targets, daily_day, daily_targets, trail_targets};
use crate::replay::{Playback, ReplayError, Run};
use crate::rules::{Goal, Rules, Setup};

/// The rounds that win a match, unless the players choose otherwise.
pub(crate) const FIRST_TO: u32 = 3;

impl Session {
    /// A new game. `seed` is used unless the set-up has its own.
    pub(crate) fn start(setup: Setup, seed: u32, identity: Identity) -> Self {
        let identity = Identity { keeps_seed: setup.seed.is_some(), ..identity };
        Self::new(Run::start(setup.rules, setup.seed.unwrap_or(seed)), identity)
    }

    /// A new game on the same seed, against this game's ghost, or else against this game.
    pub(crate) fn race(&self, identity: Identity) -> Result<Self, ReplayError> {
        let has_lost = self.standing_in_race().is_some_and(|race| race.verdict == Some("lost"));
        let ghost = match (&self.source, &self.ghost) {
            // Of two runs side by side, the one to beat is the winner.
            (Source::Replay(_), Some(ghost)) if has_lost => ghost.clone(),
            (Source::Replay(playback), _) => Ghost::new(*playback.clone())?,
            (Source::Live(_), Some(ghost)) => ghost.clone(),
            (Source::Live(live), None) => Ghost::new(Playback::new(live.run.record.clone()))?,
        };
        Ok(self.against(ghost, identity))
    }

    fn against(&self, ghost: Ghost, identity: Identity) -> Self {
        let run = Run::start(ghost.record().rules.clone(), ghost.record().seed);
        let race = Self::new(run, Identity { keeps_seed: true, ..identity });
        Self { is_challenge: self.is_challenge, ..race }.with_ghost(Some(ghost))
    }

    /// The next game: against the same ghost if this is a race, and with the tally carried on
    /// until the match is won.
    pub(crate) fn again(&self, setup: Setup, seed: u32, identity: Identity) -> Self {
        let rules = &self.board().rules;
        let mut next = match self.live().and(self.ghost.clone()) {
            Some(ghost) => self.against(ghost, identity),
            // Equal rules are not quite the same: as text they have no level's name or par.
            None if setup.rules == *rules => {
                let identity = Identity { puzzle: self.identity.puzzle, ..identity };
                Self::start(Setup { rules: rules.clone(), ..setup }, seed, identity)
            }
            None => Self::start(setup, seed, identity),
        };
        next.first_to = self.first_to;
        if next.board().rules == *rules && self.match_winner().is_none() {
            next.wins.clone_from(&self.wins);
        }
        next
    }

    /// Takes over the tally of a match between the same players, whatever else the rules change.
    pub(crate) fn continue_match(&mut self, earlier: &Self) {
        let is_undecided =
            earlier.match_winner().is_none() && earlier.wins.iter().any(|&it| it > 0);
        if is_undecided && self.board().rules.steerers().eq(earlier.board().rules.steerers()) {
            self.wins.clone_from(&earlier.wins);
        }
    }

    /// Whether this is a round of a match. A game in which nothing can end a round is not.
    pub(crate) fn is_match(&self) -> bool {
        let rules = &self.board().rules;
        let is_endless = rules.traits().waits && rules.goal == Goal::None && rules.time.is_none();
        let has_rounds = rules.players > 1 && !is_endless && !rules.is_duel();
        has_rounds && self.live().is_some() && !self.has_ghost()
    }

    /// Gives a game the name, hint and par of another copy of its level.
    pub(crate) fn relabel(&mut self, rules: &Rules) {
        if let Some(live) = self.live_mut().filter(|live| live.run.record.rules == *rules) {
            live.run.record.rules = rules.clone();
            live.run.world.board.rules = rules.clone();
        }
    }

    /// Whoever is alone in the lead, with enough rounds. A race against a ghost is no match.
    pub(crate) fn match_winner(&self) -> Option<usize> {
        let leads = |&wins: &u32| self.wins.iter().filter(|&&other| other >= wins).count() == 1;
        let winner = self.wins.iter().position(|wins| *wins >= self.first_to && leads(wins));
        winner.filter(|_| self.ghost.is_none())
    }

    /// Between rounds, a length that someone has reached already begins a new match.
    pub(crate) fn set_first_to(&mut self, rounds: u32) {
        self.first_to = rounds.max(1);
        if self.phase == Phase::Ready && self.match_winner().is_some() {
            self.wins.fill(0);
        }
    }

    /// Takes a game up again past its end. It is still one game, and its end stands.
    pub(crate) fn play_on(&mut self) {
        self.identity.leg = self.identity.leg.saturating_add(1);
    }

    /// The date whose daily game this is. A replay is nobody's.
    pub(crate) fn daily(&self) -> Option<u32> {
        daily_day(&self.live()?.run.record, self.identity.day)
    }

    /// The scores that earn medals in this game, if any do.
    pub(crate) fn targets(&self) -> Option<Targets> {
        self.daily().map(daily_targets).or_else(|| trail_targets(&self.record().rules))
    }

    /// What a new game like this one is set up from.
    pub(crate) fn setup(&self) -> Setup {
        self.identity.setup_of(self.record())
    }
}
