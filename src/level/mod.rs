//! Levels: their text, their links, and a solver. docs/levels.md has the format.

mod draft;
mod error;
mod lines;
pub(crate) mod pack;
mod read;
mod solver;
mod stars;
mod typed;

use std::fmt;

pub(crate) use draft::Draft;
pub use error::{LevelError, LevelFault};
pub use solver::{Lead, Positions, Solver, Verdict};

use crate::link::LinkError;
use crate::replay::{Record, ReplayError, Run};
use crate::rules::{FACING, GRAVITY, LEVEL_LINK, Label, LevelData, Map, Rules, SEED, SHAPE, Setup};
use crate::world::{Direction, solution_holds};

pub(crate) const MAX_TEXT_BYTES: usize = 64 * 1024;
/// The letters of a solution, in the order of [`Direction::ALL`].
const INITIALS: &[u8] = b"URDL";

/// A map with its rules. It displays as its one canonical text.
///
/// Two levels are equal if they play the same, whatever their words, looks and solutions.
///
/// ```
/// use snake::{Level, Solver, Verdict};
///
/// let level = Level::parse("speed: manual\n@.*.E")?;
/// let Verdict::Solved { moves, .. } = Solver::new(&level.start(0)).finish() else { panic!() };
/// assert_eq!(Level::spell(&moves), "RRRR");
/// assert_eq!(Level::parse(&level.code())?, level);
/// # Ok::<(), snake::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    rules: Rules,
}

impl Level {
    /// Reads a level's text, its link, the code of that link, or a replay of a game on it.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        read_either(text, read::rules, |rules| rules).map(|rules| Self { rules })
    }

    /// The level that a game is played on, if it is.
    pub fn of(run: &Run) -> Option<Self> {
        Self::in_rules(&run.record.rules)
    }

    pub(crate) fn in_rules(rules: &Rules) -> Option<Self> {
        rules.level.is_some().then(|| Self { rules: rules.clone() })
    }

    /// A new game. `seed` is used unless the level has its own, as every one with a goal does.
    pub fn start(&self, seed: u32) -> Run {
        Run::start(self.rules.clone(), seed)
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup { rules: self.rules.clone(), seed: self.rules.fixed_seed() }
    }

    /// The whole level as URL-safe text, to go after `#level=`.
    pub fn code(&self) -> String {
        let LevelData { map, label } = self.data();
        self.rules.level_code(map, label)
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.data().label.name
    }

    /// Its hint, which may be empty.
    pub fn hint(&self) -> &str {
        &self.data().label.hint
    }

    /// What it tells a player who asks for help, which may be empty.
    pub fn nudge(&self) -> &str {
        &self.data().label.nudge
    }

    /// The world that it is drawn in, such as `garden` or `cliffs`.
    pub fn look(&self) -> &'static str {
        self.rules.look().name()
    }

    /// Steps that win, if it came with any. Their number is its par.
    pub fn solution(&self) -> Option<&[Direction]> {
        Some(&self.data().label.solution[..]).filter(|solution| !solution.is_empty())
    }

    /// The steps of its solution. With none, any win is an improvement on it.
    pub(crate) fn par(&self) -> usize {
        self.solution().map_or(usize::MAX, <[_]>::len)
    }

    /// The replay of its solution, which has no steps if there is none.
    pub(crate) fn solution_replay(&self) -> String {
        let mut run = self.start(0);
        run.take_steps(&self.data().label.solution);
        run.replay()
    }

    /// Steps as a level's `solution` key spells them.
    pub fn spell(moves: &[Direction]) -> String {
        moves.iter().map(|&way| char::from(INITIALS[way as usize])).collect()
    }

    fn data(&self) -> &LevelData {
        self.rules.level.as_deref().expect("a level's rules hold it")
    }
}

/// Reads a text as a level's own, or else as a link.
fn read_either<T>(
    text: &str,
    as_text: fn(&str) -> Result<T, LevelError>,
    linked: fn(Rules) -> T,
) -> Result<T, LevelError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(LevelFault::TooLarge.into());
    }
    as_text(text).or_else(|as_text| match from_link(text) {
        Ok(rules) => Ok(linked(rules)),
        Err(LinkError::Newer) => Err(LevelFault::Newer.into()),
        Err(LinkError::Damaged) if !lines::has_map(text) => Err(LevelFault::Damaged.into()),
        Err(LinkError::Absent) if !lines::has_map(text) => Err(LevelFault::NoMap.into()),
        Err(LinkError::Damaged | LinkError::Absent) => Err(as_text),
    })
}

fn from_link(link: &str) -> Result<Rules, LinkError> {
    let own = LEVEL_LINK.find(link).and_then(|bytes| Rules::from_level_bytes(&bytes));
    let rules = own.or_else(|error| match Record::from_link(link) {
        Ok(record) if record.rules.level.is_some() => Ok(record.rules),
        Ok(_) => Err(LinkError::Absent),
        Err(ReplayError::NotAReplay) => Err(error),
        Err(ReplayError::Newer) => Err(LinkError::Newer),
        Err(_) if error == LinkError::Newer => Err(error),
        Err(_) => Err(LinkError::Damaged),
    })?;
    solution_holds(&rules).then_some(rules).ok_or(LinkError::Damaged)
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, &self.rules, &self.data().map, &self.data().label)
    }
}

fn write(f: &mut fmt::Formatter, rules: &Rules, map: &Map, label: &Label) -> fmt::Result {
    let mut keys = vec![(read::NAME, label.name.clone()), (read::HINT, label.hint.clone())];
    keys.push((read::NUDGE, label.nudge.clone()));
    let look = label.look.filter(|&look| look != map.implied_look());
    keys.extend(look.map(|look| (read::LOOK, look.name().into())));
    keys.extend(map.gravity.then(|| (GRAVITY, "on".into())));
    keys.push((SHAPE, Level::spell(&map.shape)));
    keys.extend(read::keys_to_write(rules, map).map(|key| (key.name(), rules.word(key))));
    keys.extend(map.facing.map(|way| (FACING, way.name().into())));
    let seed = map.seed.filter(|_| map.seed != rules.implied_seed(map));
    keys.extend(seed.map(|seed| (SEED, seed.to_string())));
    keys.push((read::SOLUTION, Level::spell(&label.solution)));
    keys.retain(|(_, value)| !value.is_empty());

    keys.iter().try_for_each(|(key, value)| writeln!(f, "{key}: {value}"))?;
    if !keys.is_empty() {
        writeln!(f)?;
    }
    let mut rows = map.marks.chunks(map.width.into());
    rows.try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
}
