//! The keeper's laws for games, over random lives of two browsers with two tabs each.
//!
//! The model knows only what a player would: which games they played, how far, and which ended.

use std::collections::{BTreeMap, BTreeSet};

use super::kit::bots::forager;
use super::kit::stored::Row;
use super::kit::{Chance, Memory, tables};
use crate::keep::{Keeper, SaveStatus};
use crate::play::{Identity, Phase, Save, Session};
use crate::records::Records;
use crate::replay::Record;
use crate::rules::Setup;
use crate::stored::Stored;

const SETUPS: [&str; 3] = ["size=8", "size=9&seed=4", "size=8&edges=wrap"];

/// A state of a game: when the game was set up, which its forks share, and its record.
type State = (u64, Record);

fn state_of(game: &Session) -> State {
    (game.identity.started_at, game.record().clone())
}

/// What has happened in one browser, or has come to it in a file. Games go by `started_at`.
#[derive(Clone, Default)]
struct Knowledge {
    counted: BTreeSet<u64>,
    /// The highest score that each game reached without help.
    earned: BTreeMap<u64, (String, u32)>,
    ended: BTreeSet<(u64, u32)>,
    /// How far the latest copy of each game has come.
    latest: BTreeMap<u64, (u32, u32)>,
    /// Every state that a game was played to.
    reached: Vec<State>,
    /// The states at which the player ended a game, or took turns back.
    left: Vec<State>,
}

impl Knowledge {
    fn learn(&mut self, other: &Self) {
        self.counted.extend(&other.counted);
        self.ended.extend(&other.ended);
        for (ours, theirs) in [(&mut self.reached, &other.reached), (&mut self.left, &other.left)] {
            let new: Vec<_> =
                theirs.iter().filter(|state| !ours.contains(state)).cloned().collect();
            ours.extend(new);
        }
        other.earned.iter().for_each(|(&game, row)| raise(&mut self.earned, game, row.clone()));
        other.latest.iter().for_each(|(&game, &far)| raise(&mut self.latest, game, far));
    }

    fn note_run(&mut self, session: &Session) {
        let (board, game) = (session.board(), session.identity.started_at);
        if board.outcome.is_some() || board.leader().apples > 0 {
            self.counted.insert(game);
            if !session.record().helped {
                raise(&mut self.earned, game, (board.rules.to_string(), board.leader().score));
            }
        }
    }

    fn has_ended(&self, identity: Identity) -> bool {
        let game = identity.started_at;
        self.ended.range((game, identity.leg)..=(game, u32::MAX)).next().is_some()
    }

    /// Whether the turns of a state are in a save, or the player has finished with them.
    fn holds(&self, saves: &[Save], (game, record): &State) -> bool {
        let saved = saves.iter().map(|save| (save.identity().started_at, save.record()));
        let mut held = saved.chain(self.left.iter().map(|(game, record)| (*game, record)));
        held.any(|(other, later)| other == *game && later.holds(record))
    }

    fn is_stale(&self, identity: Identity) -> bool {
        let latest = self.latest.get(&identity.started_at);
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
    /// Whether the player goes on from a copy that is not the latest anywhere, and how often they did.
    may_fork: bool,
    forks: usize,
    /// Where each game was last left, in either browser, and whether it ended there.
    tips: BTreeMap<u64, ((u32, u32), bool)>,
    games: u64,
    seen: BTreeSet<&'static str>,
}

impl Life {
    fn new(case: u32, is_tight: bool, may_fork: bool) -> Self {
        let (chance, stores) = (Chance::new(case), [Memory::default(), Memory::default()]);
        let (known, tabs, files, seen, tips, forks, games) = Default::default();
        let mut life = Self {
            chance,
            now: 0,
            stores,
            known,
            tabs,
            files,
            is_tight,
            may_fork,
            forks,
            tips,
            games,
            seen,
        };
        for tab in 0..4 {
            let (keeper, game) = (life.stores[tab / 2].keeper(), life.new_game());
            life.tabs.push(Tab { keeper, game, given_up: None });
        }
        life
    }

    fn new_game(&mut self) -> Session {
        let setup = Setup::parse(self.chance.pick(&SETUPS)).unwrap();
        self.games += 1;
        Session::start(setup, self.chance.number(), Identity::new(self.games, self.chance.number()))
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
        let is_stale = keeper.check(game) == SaveStatus::Stale;
        assert!(is_stale || self.may_fork || !self.known[tab / 2].is_stale(game.identity));
        if is_stale && game.phase != Phase::Over {
            self.seen.insert("stale");
            self.open(tab);
        }
        !is_stale
    }

    /// Whether the player goes on from a copy of a game, which `has_ended` or not.
    fn goes_on(&mut self, copy: Identity, has_ended: bool) -> bool {
        let tip = self.tips.get(&copy.started_at);
        let is_fork = tip.is_some_and(|&tip| tip != (copy.progress(), has_ended));
        self.forks += usize::from(is_fork && self.may_fork);
        self.may_fork || !is_fork
    }

    fn uses(&mut self, tab: usize) -> bool {
        let game = &self.tabs[tab].game;
        self.goes_on(game.identity, game.phase == Phase::Over)
    }

    fn keep(&mut self, tab: usize, gives_up: bool) {
        let (Tab { keeper, game, .. }, known) = (&mut self.tabs[tab], &mut self.known[tab / 2]);
        let (identity, ends) = (game.identity, gives_up || game.phase == Phase::Over);
        let save_status =
            if ends { keeper.end(game, self.now) } else { keeper.keep(game, self.now) };
        self.seen.insert(save_status.name());
        if game.board().steps > 0 {
            known.reached.push(state_of(game));
        }
        if game.identity.nonce != identity.nonce {
            self.seen.insert("fork");
        }
        if save_status == SaveStatus::Stale {
            return self.open(tab);
        }
        if identity.moves > 0 {
            self.tips.insert(identity.started_at, (identity.progress(), ends));
            raise(&mut known.latest, identity.started_at, identity.progress());
            if ends {
                known.note_run(game);
                known.left.push(state_of(game));
                known.ended.insert((identity.started_at, identity.leg));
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
        let before = state_of(game);
        give(game);
        if !game.record().holds(&before.1) {
            self.known[tab / 2].left.push(before);
        }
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
            // In two windows side by side, a game may run on in both.
            0 if self.may_fork && self.uses(tab) => self.play(tab),
            0..6 if self.wake(tab) && self.uses(tab) => self.play(tab),
            6 if self.wake(tab) && self.uses(tab) => self.help(tab, |game| game.set_hints(true)),
            7 if (self.wake(tab) || self.tabs[tab].game.phase == Phase::Over) && self.uses(tab) => {
                self.help(tab, |game| game.rewind(1));
            }
            8 if self.wake(tab) && self.uses(tab) => self.restart(tab),
            9 => {
                if let Some(save) = self.tabs[tab].given_up.take()
                    && self.goes_on(save.identity(), true)
                {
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
                let keeper = &mut self.tabs[tab].keeper;
                let before = [keeper.records(), Records::from_json(file).unwrap()];
                keeper.import(file).unwrap();
                if !self.is_tight {
                    before.iter().for_each(|before| assert_keeps_runs(&keeper.records(), before));
                }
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
        assert!(games <= known.counted.len() + self.forks, "a game is counted twice");
        assert!(games >= known.counted.len() || self.is_tight, "a game is not counted");
        for table in &tables {
            for rows in [&table.top, &table.recent, &table.helped] {
                let games: BTreeSet<_> = rows.iter().map(|row| row.game).collect();
                assert_eq!(games.len(), rows.len(), "a game has two rows");
            }
            let earned = known.earned.values().filter(|(rules, _)| *rules == table.rules);
            let mut scores: Vec<u32> = earned.map(|&(_, score)| score).collect();
            scores.sort_by(|a, b| b.cmp(a));
            scores.truncate(10);
            assert!(self.is_tight || table.scores().first() == scores.first(), "a best is lost");
            assert!(self.may_fork || table.scores() == scores, "{:?} {scores:?}", table.scores());
        }
        let saves = keeper.saves(self.now);
        let holds_all = known.reached.iter().all(|state| known.holds(&saves, state));
        assert!(self.is_tight || holds_all, "turns are lost");
        if !self.may_fork {
            let found =
                saves.iter().map(|save| (save.identity().started_at, save.identity().progress()));
            let unfinished = known.latest.iter().map(|(&game, &far)| (game, far));
            let unfinished =
                unfinished.filter(|&(game, (leg, _))| !known.ended.contains(&(game, leg)));
            assert_eq!(found.collect::<BTreeMap<_, _>>(), unfinished.collect());
        }
    }
}

/// Every top run is still listed, or is part of one that is, unless ten better ones push it out.
fn assert_keeps_runs(after: &Records, before: &Records) {
    let record = |row: &Row| Record::from_text(row.replay.as_ref().unwrap()).unwrap();
    for old in tables(before) {
        let new = tables(after).into_iter().find(|new| new.rules == old.rules).unwrap();
        for row in &old.top {
            let is_out = new.top.get(9).is_some_and(|last| last.score >= row.score);
            let is_listed = new.top.iter().any(|other| {
                let is_start = other.score == row.score && record(row).holds(&record(other));
                is_start || record(other).holds(&record(row))
            });
            assert!(is_out || is_listed, "a run is lost");
        }
    }
}

/// Returns the statuses that the lives met, and "fork" if a game on the board became one.
fn live(may_fork: bool) -> BTreeSet<&'static str> {
    let mut seen = BTreeSet::new();
    for case in 0..25 {
        let mut life = Life::new(case, false, may_fork);
        for _ in 0..150 {
            life.act();
            (0..2).for_each(|browser| life.check(browser));
        }
        seen.append(&mut life.seen);
    }
    seen
}

#[test]
fn a_game_that_goes_one_way_is_counted_once_stays_ended_and_its_latest_copy_wins() {
    assert_eq!(live(false), ["best", "entered", "saved", "stale", "unsaved"].into());
}

#[test]
fn no_merge_lowers_a_best_or_removes_turns_that_nothing_else_holds() {
    assert!(live(true).contains("fork"));
}

fn saves_in(texts: &BTreeMap<String, String>) -> Vec<Save> {
    texts.values().filter_map(|text| Save::from_json(text).ok()).collect()
}

/// All that storage holds of the records, but their replays.
fn scores_in(store: &Memory) -> Records {
    store.keeper().records().with_replays(0)
}

#[test]
fn a_full_store_never_loses_a_score_or_an_ending_or_an_earned_save() {
    let mut troubles = BTreeSet::new();
    for case in 0..25 {
        let mut life = Life::new(case, true, true);
        for _ in 0..150 {
            let before = life.stores.each_ref().map(|store| (scores_in(store), store.texts()));
            life.act();
            for (browser, (scores, texts)) in before.into_iter().enumerate() {
                let store = &life.stores[browser];
                let after = scores_in(store);
                assert_eq!([scores, after.clone()].into_iter().collect::<Records>(), after);
                let saves = saves_in(&store.texts());
                for save in saves_in(&texts).iter().filter(|save| !save.record().helped) {
                    let state = (save.identity().started_at, save.record().clone());
                    assert!(life.known[browser].holds(&saves, &state), "case {case}");
                }
                life.check(browser);
            }
            let told = life.tabs.iter_mut().flat_map(|tab| tab.keeper.take_troubles());
            troubles.extend(told.map(|trouble| trouble.name()));
        }
    }
    assert_eq!(troubles, ["evicted", "unavailable"].into());
}
