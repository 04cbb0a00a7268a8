//! A level as it is being drawn, which may still have faults.

use std::fmt;

use super::{Level, LevelError, read, write};
use crate::rules::{Key, Label, Map, Rules, mark};
use crate::world::Direction;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    /// The value of each key that is not left to follow the map.
    chosen: [Option<u32>; Key::ALL.len()],
    pub map: Map,
    pub label: Label,
}

impl Draft {
    /// The keys that can have only one value with gravity.
    pub(crate) const FIXED_BY_GRAVITY: [Key; 9] = [
        Key::Speed,
        Key::Edges,
        Key::Body,
        Key::Tail,
        Key::Apples,
        Key::Modes,
        Key::Players,
        Key::People,
        Key::Rival,
    ];

    /// Reads whatever [`Level::parse`] does, and also a text whose marks and keys make no game.
    pub(crate) fn parse(text: &str) -> Result<Self, LevelError> {
        super::read_either(text, read::draft, |rules| Self::of(&rules))
    }

    pub(super) fn new(keys: &Rules, mut map: Map, label: Label) -> Self {
        let mut chosen = [None; Key::ALL.len()];
        read::keys_to_write(keys, &map).for_each(|key| chosen[key as usize] = Some(keys.get(key)));
        map.seed = map.seed.filter(|_| map.seed != keys.implied_seed(&map));
        Self { chosen, map, label }
    }

    /// A copy of a level, or of the board that any other rules start with.
    pub(crate) fn of(rules: &Rules) -> Self {
        if let Some(level) = &rules.level {
            return Self::new(rules, level.map.clone(), level.label.clone());
        }
        let (size, layout) = (rules.size, rules.layout());
        let marks = vec![mark::FLOOR; usize::from(size).pow(2)];
        let mut map = Map { width: size, height: size, marks, ..Map::default() };
        let walls = layout.ground.iter().map(|&(cell, _)| (cell, mark::WALL));
        for (cell, mark) in walls.chain(layout.starts.iter().map(|start| (start.head, mark::START)))
        {
            map.marks[usize::from(cell.y) * usize::from(size) + usize::from(cell.x)] = mark;
        }
        Self::new(rules, map, Label::default())
    }

    /// Its rules, but for the map.
    pub(crate) fn keys(&self) -> Rules {
        read::rules_with(&self.map, &|key| self.chosen[key as usize])
    }

    /// Sets a key as a line of the text would. An empty value leaves the key unsaid.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), LevelError> {
        let text = self.to_string();
        let is_other = |line: &&str| line.split(':').next() != Some(name);
        let mut text = text.lines().filter(is_other).collect::<Vec<_>>().join("\n");
        if !value.is_empty() {
            text += &format!("\n{name}: {}", value.replace(char::is_control, " "));
        }
        *self = read::draft(&text).map_err(LevelError::nowhere)?;
        Ok(())
    }

    /// Gravity takes away the keys that it would refuse. Without it, a puzzle stays step by step.
    pub(crate) fn switch_gravity(&mut self) {
        if self.map.gravity {
            self.chosen[Key::Speed as usize] = Some(self.keys().get(Key::Speed));
        } else {
            Self::FIXED_BY_GRAVITY.iter().for_each(|&key| self.chosen[key as usize] = None);
            self.chosen[Key::Players as usize] = Some(1);
        }
        self.map.gravity = !self.map.gravity;
    }

    /// Lays out the snake's body, which then gives its length and its facing.
    pub(crate) fn set_shape(&mut self, shape: Vec<Direction>) {
        if !shape.is_empty() {
            (self.chosen[Key::Length as usize], self.map.facing) = (None, None);
        }
        self.map.shape = shape;
    }

    /// Its rules for a picture, whatever faults it has.
    pub(crate) fn unchecked_rules(&self) -> Rules {
        let mut map = self.map.clone();
        map.trim_shape();
        self.keys().with_unchecked_map(map).labelled(self.label.clone())
    }

    pub(crate) fn level(&self) -> Result<Level, LevelError> {
        read::rules(&self.to_string()).map(|rules| Level { rules })
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, &self.keys(), &self.map, &self.label)
    }
}
