//! The rules as a table of keys and numbers, which the text form and links both read.

use std::ops::RangeInclusive;

use super::{MAX_PLAYERS, Maze, Mode, Modes, Preset, Rival, Rules};
use crate::named::named;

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
    }
}

/// The values that a key may take.
#[derive(Clone, Copy)]
pub(crate) enum Domain {
    Range(u32, u32),
    /// A word that stands for 0, or a number from 1 up to the limit.
    WordOrUpTo(&'static str, u32),
    /// One word, as its position.
    OneOf(&'static [&'static str]),
    /// Any of the words, as one bit each.
    AnyOf(&'static [&'static str]),
}

impl Domain {
    /// The numbers that stand for its values.
    pub(crate) fn bounds(self) -> RangeInclusive<u32> {
        match self {
            Self::Range(min, max) => min..=max,
            Self::WordOrUpTo(_, max) => 0..=max,
            Self::OneOf(words) => 0..=words.len() as u32 - 1,
            Self::AnyOf(words) => 0..=(1 << words.len()) - 1,
        }
    }

    pub(super) fn holds(self, value: u32) -> bool {
        self.bounds().contains(&value)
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
            Self::Players => Domain::Range(1, MAX_PLAYERS as u32),
            Self::Rival => Domain::OneOf(Rival::NAMES),
        }
    }
}

impl Rules {
    pub(super) fn get(&self, key: Key) -> u32 {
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
            Key::Modes => self.modes.0,
            Key::Players => self.players.into(),
            Key::Rival => self.rival as u32,
        }
    }

    /// These rules with one key changed, or `None` if the key cannot take the value.
    /// A preset resets every other key, so it is set first.
    pub(crate) fn with(mut self, key: Key, value: u32) -> Option<Self> {
        if !key.domain().holds(value) {
            return None;
        }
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
            Key::Modes => self.modes = Modes(value),
            Key::Players => self.players = number,
            Key::Rival => self.rival = Rival::ALL[index],
        }
        Some(self)
    }

    /// The fewest changes that lead from the default rules to these, in the order to make them.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (Key, u32)> {
        Key::ALL.iter().filter_map(|&key| {
            let base = match key {
                Key::Preset => Self::default(),
                _ => self.preset.rules(),
            };
            (self.get(key) != base.get(key)).then(|| (key, self.get(key)))
        })
    }
}
