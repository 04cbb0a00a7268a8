//! The rules as a table of keys and numbers, which the text form and links both read.

use super::{Domain, Goal, MAX_SNAKES, Maze, Mode, Modes, Preset, Rival, Rules};
use crate::named::named;

/// As many apples as the largest board has cells.
const MAX_GOAL: u32 = 2500;
/// How links store [`Goal::All`].
const GOAL_ALL: u32 = MAX_GOAL + 1;
const MAX_SECONDS: u32 = 3600;

named! {
    pub(crate) enum Key {
        Preset = "preset",
        Size = "size",
        Speed = "speed",
        Edges = "edges",
        Body = "body",
        Tail = "tail",
        Length = "length",
        Grace = "grace",
        Apples = "apples",
        Maze = "maze",
        Modes = "modes",
        Players = "players",
        Rival = "rival",
        Goal = "goal",
        Time = "time",
        People = "people",
    }
}

impl Key {
    pub(crate) fn domain(self) -> Domain {
        match self {
            Self::Preset => Domain::OneOf(Preset::NAMES),
            Self::Size => Domain::Range(6, 50),
            Self::Speed => Domain::WordOrUpTo("manual", 50),
            Self::Edges => Domain::OneOf(&["wall", "wrap"]),
            Self::Body => Domain::OneOf(&["solid", "pass"]),
            Self::Tail => Domain::OneOf(&["free", "solid"]),
            Self::Length => Domain::Range(1, 5),
            Self::Grace => Domain::OneOf(&["off", "on"]),
            Self::Apples => Domain::Range(1, 10),
            Self::Maze => Domain::OneOf(Maze::NAMES),
            Self::Modes => Domain::AnyOf(Mode::NAMES),
            Self::Players => Domain::Range(1, MAX_SNAKES as u32),
            Self::People => Domain::WordOrUpTo("auto", MAX_SNAKES as u32),
            Self::Rival => Domain::OneOf(Rival::NAMES),
            Self::Goal => Domain::WordOrUpTo("none", MAX_GOAL),
            Self::Time => Domain::WordOrUpTo("none", MAX_SECONDS),
        }
    }

    /// Its values in a level, unless a level cannot have it.
    pub(crate) fn level_domain(self) -> Option<Domain> {
        match self {
            Self::Preset | Self::Size | Self::Maze | Self::Grace => None,
            Self::Length => Some(Domain::Range(1, 50)),
            Self::Apples => Some(Domain::Range(0, 10)),
            Self::Goal => Some(Domain::WordUpToOrAll("none", MAX_GOAL)),
            _ => Some(self.domain()),
        }
    }
}

impl Rules {
    pub(crate) fn get(&self, key: Key) -> u32 {
        match key {
            Key::Preset => self.preset as u32,
            Key::Size => self.size.into(),
            Key::Speed => self.speed.unwrap_or(0).into(),
            Key::Edges => self.wraps.into(),
            Key::Body => self.passes_itself.into(),
            Key::Tail => self.solid_tail.into(),
            Key::Length => self.length.into(),
            Key::Grace => self.grace.into(),
            Key::Apples => self.apples.into(),
            Key::Maze => self.maze as u32,
            Key::Modes => self.modes.bits,
            Key::Players => self.players.into(),
            Key::People => self.people.unwrap_or(0).into(),
            Key::Rival => self.rival as u32,
            Key::Goal => match self.goal {
                Goal::None => 0,
                Goal::Apples(apples) => apples.into(),
                Goal::All => GOAL_ALL,
            },
            Key::Time => self.time.unwrap_or(0).into(),
        }
    }

    /// These rules with one key changed, or `None` if the key cannot take the value.
    /// A preset resets every other key, so it is set first.
    pub(crate) fn with(self, key: Key, value: u32) -> Option<Self> {
        key.domain().holds(value).then(|| self.set(key, value))
    }

    /// The same, for the rules of a level.
    pub(crate) fn with_in_level(self, key: Key, value: u32) -> Option<Self> {
        key.level_domain()?.holds(value).then(|| self.set(key, value))
    }

    fn set(mut self, key: Key, value: u32) -> Self {
        let (number, index, on) = (value as u8, value as usize, value != 0);
        match key {
            Key::Preset => self = Preset::ALL[index].rules(),
            Key::Size => self.size = number,
            Key::Speed => self.speed = on.then_some(number),
            Key::Edges => self.wraps = on,
            Key::Body => self.passes_itself = on,
            Key::Tail => self.solid_tail = on,
            Key::Length => self.length = number,
            Key::Grace => self.grace = on,
            Key::Apples => self.apples = number,
            Key::Maze => self.maze = Maze::ALL[index],
            Key::Modes => self.modes = Modes::from_bits(value),
            Key::Players => self.players = number,
            Key::People => self.people = on.then_some(number),
            Key::Rival => self.rival = Rival::ALL[index],
            Key::Goal if value == GOAL_ALL => self.goal = Goal::All,
            Key::Goal => self.goal = if on { Goal::Apples(value as u16) } else { Goal::None },
            Key::Time => self.time = on.then_some(value as u16),
        }
        self
    }

    /// The fewest changes that lead from the default rules to these, in the order to make them.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (Key, u32)> {
        let applies = |key: &&Key| self.level.is_none() || key.level_domain().is_some();
        Key::ALL.iter().filter(applies).filter_map(|&key| {
            let base = match key {
                Key::Preset => Self::default(),
                _ => self.preset.rules(),
            };
            (self.get(key) != base.get(key)).then(|| (key, self.get(key)))
        })
    }
}
