//! Copies of one unfinished game, from other tabs and from imports.
//!
//! A copy is dropped only for one that holds all its play. Any other is a fork, which gets a new
//! nonce and is a game of its own from then on.

use super::Keeper;
use super::eviction::Loss;
use crate::play::{Save, Session};
use crate::records::{Records, fingerprint, sort};

/// How many games a tab remembers: the one on the board, and some that the player may go back to.
const MAX_BASES: usize = 16;

/// A game as this tab last opened or wrote it.
#[derive(Clone)]
pub(super) struct Base {
    pub save: Save,
    /// Whether the save's last sitting is this tab's, which further play then extends.
    is_sitting: bool,
}

impl Base {
    /// Gives `save`, a later state of this game, its sittings.
    fn played_on(&self, mut save: Save) -> Self {
        let (before, now) = (self.save.identity(), save.identity());
        let mut sittings = self.save.sittings().to_vec();
        let has_moved = now.progress() > before.progress();
        if has_moved {
            if sittings.is_empty() {
                sittings.push([before.leg().game, before.moves.into()]);
            }
            let own = sittings.pop_if(|_| self.is_sitting && now.leg == before.leg);
            let id = own.map_or_else(|| new_sitting(&save), |[id, _]| id);
            sittings.push([id, now.moves.into()]);
        }
        save.set_sittings(sittings);
        Self { save, is_sitting: self.is_sitting || has_moved }
    }
}

/// Two tabs do not write the same turns in the same millisecond.
fn new_sitting(save: &Save) -> u64 {
    let (leg, record) = (save.identity().leg, save.record().to_text());
    fingerprint(&format!("{} {leg} {record}", save.saved_at()))
}

impl Save {
    /// Whether this was played on from `other`, even if a rewind or an undo has since taken some
    /// of its turns back.
    fn descends_from(&self, other: &Self) -> bool {
        other.sittings().last().is_some_and(|&[id, moves]| {
            self.sittings().iter().any(|&[own, reached]| own == id && reached >= moves)
        })
    }

    /// Whether this has come at least as far as `other`, by the same turns.
    fn has_turns_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.identity(), other.identity());
        ours.started_at == theirs.started_at
            && ours.progress() >= theirs.progress()
            && self.record().holds(other.record())
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.has_turns_of(other) && other.has_turns_of(self)
    }

    fn is_ended_in(&self, records: &Records) -> bool {
        records.has_ended(&self.record().rules, self.identity().leg())
    }

    fn is_held_in(&self, records: &Records) -> bool {
        records.holds(self.record(), self.identity().leg(), self.sittings().last().copied())
    }

    /// This save as it joins the `others`: as it is, as a fork, or not at all if they or the
    /// records hold its play.
    fn beside(mut self, others: &[Self], records: &Records) -> Option<Self> {
        while !self.is_held_in(records) && !others.iter().any(|other| other.descends_from(&self)) {
            let game = self.identity().name();
            if !self.is_ended_in(records) && others.iter().all(|it| it.identity().name() != game) {
                return Some(self);
            }
            if others.iter().any(|other| other.has_turns_of(&self)) {
                break;
            }
            self.set_nonce(fingerprint(&(self.key() + &self.record().to_text())) as u32);
        }
        None
    }
}

impl Keeper {
    /// Merges saves into storage, where an imported ending may also have overtaken a save. Returns
    /// one save for each unfinished game, and what found no room.
    pub(super) fn merge_saves(&mut self, mut all: Vec<Save>) -> (Vec<Save>, Loss) {
        let stored = self.storage.saves();
        all.extend(stored.iter().map(|(_, save)| save.clone()));
        // The copy that has come furthest keeps the nonce, and every browser picks the same one.
        sort(&mut all, |a, b| {
            let lateness = |save: &Save| (save.identity().progress(), save.saved_at());
            let text = |save: &Save| save.key() + &save.record().to_text();
            lateness(b).cmp(&lateness(a)).then_with(|| text(a).cmp(&text(b)))
        });
        let mut kept: Vec<Save> = Vec::new();
        for save in all {
            let records = self.storage.table(&save.record().rules);
            kept.extend(save.beside(&kept, &records));
        }

        let (mut added, mut replacing) = (Vec::new(), Vec::new());
        for save in &kept {
            let game = save.identity().name();
            let copies = || stored.iter().filter(|(_, copy)| copy.identity().name() == game);
            if copies().next().is_none() {
                added.push(save.clone());
            } else if !copies().any(|(_, copy)| copy.is_same_as(save)) {
                replacing.push(save.clone());
            }
        }
        let mut loss = self.storage.put(Records::default(), added);
        // While a fork has found no room under its new key, its old key must stay as it is.
        let unwritten = kept.iter().filter(|save| !self.storage.is_written(&save.key()));
        let unwritten: Vec<_> = unwritten.map(Save::identity).collect();
        let must_stay = |save: &Save| {
            let old = save.identity();
            unwritten.iter().any(|new| new.started_at == old.started_at && new.nonce != old.nonce)
        };
        loss.saves += replacing.extract_if(.., |save| must_stay(save)).count() as u32;
        for (key, save) in stored.iter().filter(|(_, save)| !must_stay(save)) {
            if kept.iter().all(|other| other.identity().name() != save.identity().name()) {
                self.storage.remove_save(key);
            }
        }
        loss += self.storage.put(Records::default(), replacing);
        (kept, loss)
    }

    /// The save to write for a game on the board, or nothing if a later copy has replaced it. If
    /// the game is a fork, the session takes the fork's nonce.
    pub(super) fn claim(&mut self, session: &mut Session, now: u64) -> Option<Save> {
        let base = self.place(Save::of(session, now)?)?;
        session.identity.nonce = base.save.identity().nonce;
        if session.identity.moves > 0 {
            self.remember(base.clone());
        }
        Some(base.save)
    }

    /// Gives the save of a game on the board its sittings, and the nonce to be stored under.
    pub(super) fn place(&mut self, mut save: Save) -> Option<Base> {
        let (key, identity) = (save.key(), save.identity());
        let (records, copies) =
            (self.storage.table(&save.record().rules), self.storage.copies(&key));
        if let Some(copy) = copies.iter().find(|copy| copy.is_same_as(&save))
            && self.base_of(&save).is_none()
        {
            self.note_opened(copy.clone());
        }
        let base = self.base_of(&save).cloned();
        let mut placed = match &base {
            Some(base) => base.played_on(save),
            None if save.is_ended_in(&records) => return None,
            None => {
                let is_new = identity.leg == 0 && copies.is_empty();
                let id = if is_new { identity.leg().game } else { new_sitting(&save) };
                save.set_sittings(vec![[id, identity.moves.into()]]);
                Base { save, is_sitting: true }
            }
        };

        let save = &mut placed.save;
        let is_base = |copy: &Save| base.as_ref().is_some_and(|base| base.save.is_same_as(copy));
        let may_replace =
            |copy| is_base(copy) || save.descends_from(copy) || save.has_turns_of(copy);
        if copies.iter().all(may_replace) && !save.is_ended_in(&records) {
            return (!save.is_held_in(&records)).then_some(placed);
        }
        let others = self.unfinished();
        // A merge may have made a fork of this game's save, which the game then follows.
        match others.iter().find(|other| other.key() != key && is_base(other)) {
            Some(fork) => save.set_nonce(fork.identity().nonce),
            None => *save = save.clone().beside(&others, &records)?,
        }
        Some(placed)
    }

    pub(super) fn is_stored(&mut self, save: &Save) -> bool {
        let key = save.key();
        self.storage.is_written(&key)
            && self.storage.copies(&key).iter().any(|copy| copy.is_same_as(save))
    }

    pub(super) fn note_opened(&mut self, save: Save) {
        if self.base_of(&save).is_none_or(|base| !base.save.is_same_as(&save)) {
            self.remember(Base { save, is_sitting: false });
        }
    }

    /// The earlier state of a game that this tab knows.
    fn base_of(&self, save: &Save) -> Option<&Base> {
        self.bases.iter().find(|base| {
            let (before, now) = (base.save.identity(), save.identity());
            before.name() == now.name()
                && (before.progress() < now.progress() || base.save.is_same_as(save))
        })
    }

    fn remember(&mut self, base: Base) {
        self.bases.retain(|old| old.save.identity().name() != base.save.identity().name());
        self.bases.insert(0, base);
        self.bases.truncate(MAX_BASES);
    }
}
