//! The keeper's laws for games, over random lives of two browsers with two tabs each.
//!
//! The model knows only what a player would: which games they played, how far, and which ended.

use std::collections::{BTreeMap, BTreeSet};

use super::kit::bots::forager;
use super::kit::{Chance, Memory, tables};
use crate::keep::{Keeper, Verdict};
use crate::play::{Identity, Phase, Save, Session};
use crate::records::Records;
use crate::rules::Setup;
use crate::stored::Stored;

const SETUPS: [&str; 3] = ["size=8", "size=9&seed=4", "size=8&edges=wrap"];

/// What has happened in one browser, or has come to it in a file.
#[derive(Clone, Default)]
struct Knowledge {
    counted: BTreeSet<u64>,
    /// The highest score that each game reached without help.
    earned: BTreeMap<u64, (String, u32)>,
    ended: BTreeSet<(u64, u32)>,
    /// How far the latest copy of each game has come.
    latest: BTreeMap<u64, (u32, u32)>,
}

impl Knowledge {
    fn learn(&mut self, other: &Self) {
        self.counted.extend(&other.counted);
        self.ended.extend(&other.ended);
        other.earned.iter().for_each(|(&game, row)| raise(&mut self.earned, game, row.clone()));
        other.latest.iter().for_each(|(&game, &far)| raise(&mut self.latest, game, far));
    }

    fn note_run(&mut self, session: &Session) {
        let (board, game) = (session.board(), session.identity.leg().game);
        if board.outcome.is_some() || board.leader().apples > 0 {
            self.counted.insert(game);
            if !session.record().helped {
                raise(&mut self.earned, game, (board.rules.to_string(), board.leader().score));
            }
        }
    }

    fn has_ended(&self, identity: Identity) -> bool {
        let leg = identity.leg();
        self.ended.range((leg.game, leg.number)..=(leg.game, u32::MAX)).next().is_some()
    }

    fn is_stale(&self, identity: Identity) -> bool {
        let latest = self.latest.get(&identity.leg().game);
        self.has_ended(identity) || latest.is_some_and(|&far| far > identity.progress())
    }
}

fn raise<T: Ord + Clone>(map: &mut BTreeMap<u64, T>, game: u64, value: T) {
    let kept = map.entry(game).or_insert(value.clone());
    *kept = value.max(kept.clone());
}

struct Tab {
    keeper: Keeper,
    game: Session,
    given_up: Option<Save>,
}

struct Life {
    chance: Chance,
    now: u64,
    stores: [Memory; 2],
    known: [Knowledge; 2],
    /// Tabs 0 and 1 are the first browser's.
    tabs: Vec<Tab>,
    files: Vec<(String, Knowledge)>,
    /// Whether storage may run out. Saves may then be lost, and scores kept only in a tab.
    is_tight: bool,
    seen: BTreeSet<&'static str>,
}

impl Life {
    fn new(case: u32, is_tight: bool) -> Self {
        let (chance, stores) = (Chance::new(case), [Memory::default(), Memory::default()]);
        let (known, tabs, files, seen) = Default::default();
        let mut life = Self { chance, now: 0, stores, known, tabs, files, is_tight, seen };
        for tab in 0..4 {
            let (keeper, game) = (life.stores[tab / 2].keeper(), life.new_game());
            life.tabs.push(Tab { keeper, game, given_up: None });
        }
        life
    }

    fn new_game(&mut self) -> Session {
        let setup = Setup::parse(self.chance.pick(&SETUPS)).unwrap();
        Session::start(setup, self.chance.number(), Identity::new(self.now, self.chance.number()))
    }

    /// Opens one of the saved games, or else a new one.
    fn open(&mut self, tab: usize) {
        let saves = self.tabs[tab].keeper.saves(self.now);
        self.tabs[tab].game = match saves.get(self.chance.below(saves.len() + 1)) {
            Some(save) => self.tabs[tab].keeper.resume(&save.key()).unwrap(),
            None => self.new_game(),
        };
    }

    /// A tab that has slept learns of others only when it is used. Says whether its game stands.
    fn wake(&mut self, tab: usize) -> bool {
        let Tab { keeper, game, .. } = &mut self.tabs[tab];
        let is_stale = keeper.check(game) == Verdict::Stale;
        assert!(is_stale || self.is_tight || !self.known[tab / 2].is_stale(game.identity));
        if is_stale && game.phase != Phase::Over {
            self.seen.insert("stale");
            self.open(tab);
        }
        !is_stale
    }

    fn keep(&mut self, tab: usize, gives_up: bool) {
        let (Tab { keeper, game, .. }, known) = (&mut self.tabs[tab], &mut self.known[tab / 2]);
        let (identity, ends) = (game.identity, gives_up || game.phase == Phase::Over);
        let verdict = if ends { keeper.end(game, self.now) } else { keeper.keep(game, self.now) };
        self.seen.insert(verdict.name());
        if verdict == Verdict::Stale {
            return self.open(tab);
        }
        if identity.moves > 0 && !known.has_ended(identity) {
            raise(&mut known.latest, identity.leg().game, identity.progress());
            if ends {
                known.note_run(game);
                known.ended.insert((identity.leg().game, identity.leg));
            }
        }
    }

    fn play(&mut self, tab: usize) {
        let (steps, is_careful) = (1 + self.chance.below(14), !self.chance.one_in(5));
        let game = &mut self.tabs[tab].game;
        for _ in 0..steps {
            if is_careful {
                game.turn(0, forager(game.board(), 0));
            }
            game.step();
        }
        game.pause();
        self.keep(tab, false);
    }

    fn help(&mut self, tab: usize, give: fn(&mut Session)) {
        let game = &mut self.tabs[tab].game;
        if game.phase != Phase::Over && !game.record().helped {
            self.known[tab / 2].note_run(game);
        }
        give(game);
        self.keep(tab, false);
    }

    fn restart(&mut self, tab: usize) {
        self.tabs[tab].given_up = Save::of(&self.tabs[tab].game, self.now);
        self.keep(tab, true);
        self.tabs[tab].game = self.new_game();
    }

    fn act(&mut self) {
        let tab = self.chance.below(4);
        // Now and then the clock is put back.
        self.now = if self.chance.one_in(40) { self.now / 2 } else { self.now + 1000 };
        if self.is_tight && self.chance.one_in(10) {
            self.stores[tab / 2].leave_room(self.chance.pick(&[None, Some(0), Some(150)]));
        }
        match self.chance.below(16) {
            0..6 if self.wake(tab) => self.play(tab),
            6 if self.wake(tab) => self.help(tab, |game| game.set_hints(true)),
            7 if self.wake(tab) || self.tabs[tab].game.phase == Phase::Over => {
                self.help(tab, |game| game.rewind(1));
            }
            8 if self.wake(tab) => self.restart(tab),
            9 => {
                if let Some(save) = self.tabs[tab].given_up.take() {
                    self.tabs[tab].game = save.resume().unwrap();
                    self.tabs[tab].game.play_on();
                    self.keep(tab, false);
                }
            }
            10 | 11 => {
                self.tabs[tab].keeper = self.stores[tab / 2].keeper();
                self.open(tab);
            }
            12 => {
                let file = self.tabs[tab].keeper.export(self.now);
                self.files.push((file, self.known[tab / 2].clone()));
            }
            13 | 14 if !self.files.is_empty() => {
                let (file, knowledge) = &self.files[self.chance.below(self.files.len())];
                self.tabs[tab].keeper.import(file).unwrap();
                self.known[tab / 2].learn(knowledge);
            }
            _ => self.open(tab),
        }
    }

    /// Checks the first two laws against what a new tab finds in storage.
    fn check(&self, browser: usize) {
        let (mut keeper, known) = (self.stores[browser].keeper(), &self.known[browser]);
        let tables = tables(&keeper.records());
        let games = tables.iter().map(|table| table.games() as usize).sum::<usize>();
        assert!(games == known.counted.len() || (self.is_tight && games < known.counted.len()));
        for table in &tables {
            for rows in [&table.top, &table.recent, &table.helped] {
                let games: BTreeSet<_> = rows.iter().map(|row| row.game).collect();
                assert_eq!(games.len(), rows.len(), "a game has two rows");
            }
            let earned = known.earned.values().filter(|(rules, _)| *rules == table.rules);
            let mut scores: Vec<u32> = earned.map(|&(_, score)| score).collect();
            scores.sort_by(|a, b| b.cmp(a));
            scores.truncate(10);
            assert!(self.is_tight || table.scores() == scores, "{:?} {scores:?}", table.scores());
        }
        if !self.is_tight {
            let saves = keeper.saves(self.now);
            let found =
                saves.iter().map(|save| (save.identity().leg().game, save.identity().progress()));
            let unfinished = known.latest.iter().map(|(&game, &far)| (game, far));
            let unfinished =
                unfinished.filter(|&(game, (leg, _))| !known.ended.contains(&(game, leg)));
            assert_eq!(found.collect::<BTreeMap<_, _>>(), unfinished.collect());
        }
    }
}

#[test]
fn games_are_counted_once_ended_games_stay_ended_and_the_later_copy_wins() {
    let mut seen = BTreeSet::new();
    for case in 0..40 {
        let mut life = Life::new(case, false);
        for _ in 0..150 {
            life.act();
            (0..2).for_each(|browser| life.check(browser));
        }
        seen.append(&mut life.seen);
    }
    assert_eq!(seen.len(), Verdict::ALL.len(), "the lives met only {seen:?}");
}

/// All that storage holds of the records, but their replays.
fn scores_in(store: &Memory) -> Records {
    store.keeper().records().with_replays(0)
}

#[test]
fn a_full_store_never_loses_a_score_or_an_ending_or_an_earned_save() {
    let mut troubles = BTreeSet::new();
    for case in 0..40 {
        let mut life = Life::new(case, true);
        for _ in 0..150 {
            let before = life.stores.each_ref().map(|store| (scores_in(store), store.texts()));
            life.act();
            for (browser, (scores, texts)) in before.into_iter().enumerate() {
                let store = &life.stores[browser];
                let after = scores_in(store);
                assert_eq!([scores, after.clone()].into_iter().collect::<Records>(), after);
                for save in texts.values().filter_map(|text| Save::from_json(text).ok()) {
                    let is_there = store.texts().contains_key(&save.key());
                    let may_go =
                        save.record().helped || life.known[browser].has_ended(save.identity());
                    assert!(is_there || may_go, "case {case}");
                }
                life.check(browser);
            }
            let told = life.tabs.iter_mut().flat_map(|tab| tab.keeper.take_troubles());
            troubles.extend(told.map(|trouble| trouble.name()));
        }
    }
    assert_eq!(troubles, ["shed", "unavailable"].into());
}
