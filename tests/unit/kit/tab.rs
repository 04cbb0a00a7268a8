//! A browser's tab with the game in it: a controller, and what the page does around one.

use std::cell::Cell;
use std::rc::Rc;

use super::bots::forager;
use super::{Memory, Table, directions, tables, wait};
use crate::control::{
    Bookmark, Command, Controller, Host, OpenError, Preferences, Progress, Report, Request,
};
use crate::level::{Draft, Level};
use crate::play::Phase;
use crate::world::Board;

pub(crate) const DAY_MS: u64 = 86_400_000;
pub(crate) const TODAY: u32 = 20_812;

/// Each reading is a millisecond later than the last, so no two things happen at once.
#[derive(Clone)]
struct Time(Rc<Cell<u64>>);

impl Host for Time {
    fn now(&self) -> u64 {
        self.0.set(self.0.get() + 1);
        self.0.get()
    }

    fn today(&self) -> u32 {
        (self.0.get() / DAY_MS) as u32
    }

    fn random(&self) -> u32 {
        (self.now() as u32).wrapping_mul(0x9e37_79b9)
    }
}

pub(crate) struct Tab {
    pub controller: Controller,
    pub report: Report,
    pub memory: Memory,
    /// The entry of the history that is on show.
    pub entry: Bookmark,
    /// All that has been reported since the page loaded.
    pub events: Vec<&'static str>,
    /// What the site answers when it is asked for a month of puzzles.
    pub month: Option<String>,
    preferences: Preferences,
    time: Time,
}

impl Tab {
    /// In a browser that has never seen the game.
    pub(crate) fn open(address: &str) -> Self {
        Self::over(Memory::default(), address)
    }

    pub(crate) fn over(memory: Memory, address: &str) -> Self {
        let noon = Time(Rc::new(Cell::new(u64::from(TODAY) * DAY_MS + DAY_MS / 2)));
        let mut tab = Self::blank(memory, noon, Preferences::default());
        tab.arrive(address, None).unwrap();
        tab
    }

    fn blank(memory: Memory, time: Time, preferences: Preferences) -> Self {
        let mut controller = Controller::new(memory.keeper(), Box::new(time.clone()));
        controller.set_preferences(preferences.clone());
        let (report, entry) = (controller.report(), Bookmark::default());
        Self {
            controller,
            report,
            memory,
            entry,
            events: Vec::new(),
            month: None,
            preferences,
            time,
        }
    }

    /// Another tab of this browser.
    pub(crate) fn beside(&self, address: &str) -> Self {
        let mut tab = Self::blank(self.memory.clone(), self.time.clone(), self.preferences.clone());
        tab.arrive(address, None).unwrap();
        tab
    }

    /// A tab of another browser.
    pub(crate) fn elsewhere(&self, address: &str) -> Self {
        let mut tab = Self::blank(Memory::default(), self.time.clone(), Preferences::default());
        tab.arrive(address, None).unwrap();
        tab
    }

    /// Leaves the page, and loads an address.
    pub(crate) fn visit(&mut self, address: &str) -> Result<Progress, OpenError> {
        self.unload().arrive(address, None)
    }

    pub(crate) fn reload(&mut self) -> &mut Self {
        let entry = self.entry.clone();
        self.unload().go_to(&entry)
    }

    /// Back or Forward.
    pub(crate) fn go_to(&mut self, entry: &Bookmark) -> &mut Self {
        self.arrive(&entry.address, Some(entry)).unwrap();
        self
    }

    fn unload(&mut self) -> &mut Self {
        self.run(Command::Pause);
        let blank = Self::blank(self.memory.clone(), self.time.clone(), self.preferences.clone());
        *self = Self { month: self.month.take(), ..blank };
        self
    }

    fn arrive(&mut self, address: &str, entry: Option<&Bookmark>) -> Result<Progress, OpenError> {
        let (query, hash) = address.split_at(address.find('#').unwrap_or(address.len()));
        let arrival = self.controller.arrive(query, hash, entry);
        self.finish_loading().and_then(|progress| arrival.map(|()| progress))
    }

    pub(crate) fn try_to_open(&mut self, request: Request) -> Result<Progress, OpenError> {
        self.controller.open(request)?;
        self.finish_loading()
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, request: Request) -> &mut Self {
        self.try_to_open(request).unwrap();
        self
    }

    fn finish_loading(&mut self) -> Result<Progress, OpenError> {
        let wanted = self.controller.wanted_month().unwrap_or_default();
        let opened = self.controller.open_month(&wanted, self.month.as_deref());
        let mut progress = opened.and_then(|()| self.controller.load());
        while matches!(progress, Ok(Progress::Loading)) {
            progress = self.controller.load();
        }
        self.refresh();
        progress
    }

    /// As the page does, it writes the history's entry only when the game, or its undo, changes.
    pub(crate) fn refresh(&mut self) -> &mut Self {
        let before = std::mem::replace(&mut self.report, self.controller.report());
        let Report { events, key, undoes, .. } = &self.report;
        let is_a_change = events.iter().any(|event| ["opened", "ended"].contains(event));
        if is_a_change || *key != before.key || *undoes != before.undoes {
            self.entry = self.controller.bookmark();
        }
        self.events.extend(events);
        if self.controller.has_news() { self.refresh() } else { self }
    }

    pub(crate) fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> &mut Self {
        change(&mut self.preferences);
        self.controller.set_preferences(self.preferences.clone());
        self
    }

    /// As the Games menu does.
    pub(crate) fn choose(&mut self, rules: &str) -> &mut Self {
        let now = self.ask(Request::Choice(rules)).time.now();
        self.prefer(|it| (it.rules, it.chosen_at) = (rules.into(), now))
    }

    pub(crate) fn sleep(&mut self, ms: u64) -> &mut Self {
        self.time.0.set(self.time.0.get() + ms);
        self
    }

    pub(crate) fn run(&mut self, command: Command) -> &mut Self {
        self.controller.run(command);
        self.refresh()
    }

    /// The first player's keys, as in `"UULD"`.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        for direction in directions(keys) {
            self.controller.steer(0, direction);
            self.refresh();
        }
        self
    }

    pub(crate) fn wait(&mut self, ms: u32) -> &mut Self {
        wait(&mut self.controller.session, ms);
        self.refresh()
    }

    /// Lets time pass until so many steps are taken, or the game stops.
    pub(crate) fn steps(&mut self, count: u32) -> &mut Self {
        let goal = self.board().steps + count;
        while self.board().steps < goal && self.phase() == Phase::Running {
            assert!(!self.controller.session.waits_for_keys());
            self.controller.session.advance(10.0);
        }
        self.refresh()
    }

    /// Steers until the snake has had so many apples in all.
    pub(crate) fn eat(&mut self, apples: u32) -> &mut Self {
        while self.board().snakes[0].apples < apples {
            assert_eq!(self.board().outcome, None);
            self.controller.steer(0, forager(self.board(), 0));
            self.refresh().steps(1);
        }
        self
    }

    /// Goes straight on into whatever is ahead.
    pub(crate) fn crash(&mut self) -> &mut Self {
        self.run(Command::Resume).steps(60)
    }

    /// Has everyone say that they are ready, and waits out the count. The first player goes up.
    pub(crate) fn set_off(&mut self) -> &mut Self {
        (0..self.board().rules.people()).for_each(|player| self.controller.get_ready(player));
        self.press("U").wait(1801)
    }

    pub(crate) fn board(&self) -> &Board {
        self.controller.session.board()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.controller.session.phase
    }

    pub(crate) fn replay(&self) -> String {
        self.controller.session.record().to_text()
    }

    /// The address that Share gives.
    pub(crate) fn link(&self) -> String {
        format!("#replay={}", self.controller.session.both_runs())
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.controller.session.record().helped
    }

    /// The records under the rules on the board.
    pub(crate) fn table(&self) -> Table {
        let rules = self.board().rules.to_string();
        tables(&self.memory.keeper().records()).into_iter().find(|it| it.rules == rules).unwrap()
    }

    /// How many games that table has counted, and its best scores.
    pub(crate) fn summary(&self) -> (u32, Vec<u32>) {
        (self.table().games(), self.table().scores())
    }

    /// The level that "Edit a copy" adds to My levels.
    pub(crate) fn copy_board(&mut self) -> Level {
        let (draft, stamp) = (Draft::of(&self.board().rules), self.controller.stamp());
        Level::parse(&self.controller.keeper.add_copy(draft, stamp).text).unwrap()
    }

    pub(crate) fn export(&mut self) -> String {
        let now = self.run(Command::Pause).time.now();
        self.controller.keeper.export(now)
    }

    pub(crate) fn import(&mut self, file: &str) -> &mut Self {
        self.run(Command::Pause).controller.keeper.import(file).unwrap();
        self.run(Command::FollowStorage)
    }
}
