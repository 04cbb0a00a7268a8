//! A level's text, into rules.

use super::LevelFault::{
    BadShape, BadSolution, BadValue, Clash, Conflict, FallsAtStart, GoalOutOfReach, LoneTunnel,
    MapTooLarge, NoColon, NoMap, NoStart, TooLong, UnequalRows, UnknownKey, UnknownMark,
    WrongStarts,
};
use super::lines::{Line, title_and_lines};
use super::typed::as_typed;
use super::{Draft, INITIALS, LevelError};
use crate::rules::{
    Domain, FACING, GRAVITY, Goal, Key, Label, Look, MAX_SNAKES, Map, MapFault, Rules, RulesError,
    SEED, SEEDS, SHAPE, mark,
};
use crate::world::{Direction, solution_holds};

pub(super) const NAME: &str = "name";
pub(super) const HINT: &str = "hint";
pub(super) const NUDGE: &str = "nudge";
pub(super) const LOOK: &str = "look";
pub(super) const SOLUTION: &str = "solution";

/// What a text says, and the line of each row of its map.
fn contents(text: &str) -> Result<(Keys, Map, Vec<u32>), LevelError> {
    let (title, lines) = title_and_lines(text);
    title.iter().try_for_each(check_colon)?;
    let rows: Vec<_> = lines.iter().filter(|line| line.key().is_none()).collect();
    let mut keys = Keys::default();
    for line in &lines {
        match line.key() {
            Some((name, value)) => keys.take(&name, value, line.number)?,
            None => check_marks(line)?,
        }
    }
    // A long line, or one that ends in a colon, leads up to the level and does not name it.
    let is_name =
        |words: &&str| Label::fits(words, Label::MAX_NAME) && !words.ends_with([':', '：']);
    if keys.find(NAME).is_none() {
        keys.label.name = title.map(|line| line.heading()).filter(is_name).unwrap_or("").into();
    }
    let mut map = map(&rows)?;
    map.facing = keys.get(FACING).map(|way| Direction::ALL[way as usize]);
    (map.gravity, map.shape) = (keys.get(GRAVITY) == Some(1), std::mem::take(&mut keys.shape));
    keys.label.look = keys.get(LOOK).map(|look| Look::ALL[look as usize]);
    map.seed = keys.get(SEED).or((!keys.label.solution.is_empty()).then_some(0));
    Ok((keys, map, rows.iter().map(|row| row.number).collect()))
}

pub(super) fn draft(text: &str) -> Result<Draft, LevelError> {
    let (keys, map, _) = contents(text)?;
    Ok(Draft::new(&keys.rules(&map), map, keys.label))
}

pub(super) fn rules(text: &str) -> Result<Rules, LevelError> {
    let (keys, map, rows) = contents(text)?;
    let starts = map.count(mark::START);
    if starts == 0 {
        return Err(NoStart.into());
    }
    let rules = keys.rules(&map);

    let row_of = |position: usize| rows[position / usize::from(map.width)];
    let last_start = row_of(map.marks.iter().rposition(|&mark| mark == mark::START).unwrap_or(0));
    let line_of = |key: Key| keys.line(key.name());
    let wrong_starts = |wanted: u8| {
        let line = line_of(Key::Players).or(line_of(Key::People)).or(line_of(Key::Rival));
        WrongStarts.at(line.unwrap_or(last_start), &[&starts, &wanted])
    };
    let (players, fewest) = (rules.snake_count() as u8, rules.implied_players());
    let rules = rules.playable().map_err(|error| match error {
        RulesError::Clash { mode, other } => {
            Clash.at(line_of(Key::Modes).unwrap_or(last_start), &[&mode, &other])
        }
        _ => wrong_starts(fewest),
    })?;
    let rules = rules.on(map.clone()).map_err(|fault| match fault {
        MapFault::Starts => wrong_starts(players),
        MapFault::Tunnel(at) => LoneTunnel.at(row_of(at), &[&char::from(map.marks[at])]),
        MapFault::Goal => GoalOutOfReach.at(line_of(Key::Goal).unwrap_or(last_start), &[]),
        MapFault::Clash { key, other } => {
            Clash.at(keys.line(other).or(keys.line(key)).unwrap_or(last_start), &[&key, &other])
        }
        MapFault::Shape => BadShape.at(keys.line(SHAPE).unwrap_or(last_start), &[]),
        MapFault::Falls(at) => FallsAtStart.at(row_of(at), &[]),
    })?;
    let solution_line = keys.line(SOLUTION).unwrap_or(last_start);
    let rules = rules.labelled(keys.label);
    solution_holds(&rules).then_some(rules).ok_or_else(|| BadSolution.at(solution_line, &[]))
}

fn check_marks(row: &Line) -> Result<(), LevelError> {
    let Some(letter) = row.cells().find_map(Result::err) else { return Ok(()) };
    check_colon(row)?;
    Err(UnknownMark.at(row.number, &[&letter]))
}

/// Refuses a key without its colon, such as `speed manual`. `Speed run` is a title: it has a
/// capital, and no value that the key can take.
fn check_colon(line: &Line) -> Result<(), LevelError> {
    let (word, value) = line.first_word();
    let key = word.to_ascii_lowercase();
    match Keys::default().take(&key, value, line.number) {
        Err(error) if error.fault() == UnknownKey || word != key => Ok(()),
        _ if value.is_empty() && word != key => Ok(()),
        _ => Err(NoColon.at(line.number, &[&key])),
    }
}

fn map(rows: &[&Line]) -> Result<Map, LevelError> {
    let limit = usize::from(Map::MAX_SIDE);
    let widths: Vec<_> = rows.iter().map(|row| row.cells().count()).collect();
    let too_wide = widths.iter().position(|&width| width > limit);
    if let Some(row) = rows.get(too_wide.unwrap_or(limit)) {
        return Err(MapTooLarge.at(row.number, &[]));
    }
    // The odd row is the one to blame, even if it is the first.
    let votes = |width: &&usize| widths.iter().filter(|other| other == width).count();
    let &width = widths.iter().rev().max_by_key(votes).ok_or(NoMap)?;
    if let Some(odd) = widths.iter().position(|&other| other != width) {
        return Err(UnequalRows.at(rows[odd].number, &[&widths[odd], &width]));
    }
    let marks = rows.iter().flat_map(|row| row.cells().flatten()).collect();
    Ok(Map { width: width as u8, height: rows.len() as u8, marks, ..Map::default() })
}

/// The rules of a map with no keys.
fn default_rules(map: &Map) -> Rules {
    let has_aim = map.count(mark::APPLE) + map.count(mark::EXIT) > 0;
    let plain = Rules::default();
    Rules {
        speed: plain.speed.filter(|_| !map.gravity),
        solid_tail: map.gravity,
        length: if map.shape.is_empty() { plain.length } else { 1 + map.shape.len() as u8 },
        goal: if has_aim { Goal::All } else { Goal::None },
        apples: (!has_aim && !map.gravity).into(),
        players: map.count(mark::START).clamp(1, MAX_SNAKES) as u8,
        ..plain
    }
}

/// The keys whose values the map does not imply.
pub(super) fn keys_to_write(rules: &Rules, map: &Map) -> impl Iterator<Item = Key> {
    let implied = default_rules(map);
    let keys = Key::ALL.iter().copied().filter(|key| key.level_domain().is_some());
    keys.filter(move |&key| rules.get(key) != implied.get(key))
}

/// One key that a text gives.
struct Given {
    name: String,
    line: u32,
    value: Value,
}

#[derive(PartialEq)]
enum Value {
    Number(u32),
    Text(String),
}

#[derive(Default)]
struct Keys {
    given: Vec<Given>,
    label: Label,
    shape: Vec<Direction>,
}

impl Keys {
    fn take(&mut self, name: &str, text: &str, line: u32) -> Result<(), LevelError> {
        // A phone ends a line with a full stop, and people put quotes round a value.
        let typed = as_typed(text);
        let typed = typed.trim_matches(|letter| " \"'“”‘’".contains(letter)).trim_end_matches('.');
        let words = |limit: usize| match Label::fits(text, limit) {
            true => Ok(String::from(text)),
            false => Err(TooLong.at(line, &[&name, &limit])),
        };
        let value = match name {
            NAME => {
                self.label.name = words(Label::MAX_NAME)?;
                Value::Text(text.into())
            }
            HINT => {
                self.label.hint = words(Label::MAX_HINT)?;
                Value::Text(text.into())
            }
            NUDGE => {
                self.label.nudge = words(Label::MAX_HINT)?;
                Value::Text(text.into())
            }
            SOLUTION => {
                self.label.solution = steps(SOLUTION, typed, Label::MAX_SOLUTION, line)?;
                Value::Text(super::Level::spell(&self.label.solution))
            }
            SHAPE => {
                self.shape = steps(SHAPE, typed, Map::MAX_SHAPE, line)?;
                Value::Text(super::Level::spell(&self.shape))
            }
            _ => {
                let domain = domain(name).ok_or_else(|| UnknownKey.at(line, &[&name]))?;
                let number =
                    domain.read(&typed.to_ascii_lowercase().replace(char::is_whitespace, " "));
                Value::Number(
                    number.ok_or_else(|| BadValue.at(line, &[&name, &domain.describe()]))?,
                )
            }
        };
        match self.find(name) {
            Some(earlier) if earlier.value != value => return Err(Conflict.at(line, &[&name])),
            Some(_) => {}
            None => self.given.push(Given { name: name.into(), line, value }),
        }
        Ok(())
    }

    fn find(&self, name: &str) -> Option<&Given> {
        self.given.iter().find(|given| given.name == name)
    }

    fn line(&self, name: &str) -> Option<u32> {
        Some(self.find(name)?.line)
    }

    fn get(&self, name: &str) -> Option<u32> {
        match self.find(name)?.value {
            Value::Number(number) => Some(number),
            Value::Text(_) => None,
        }
    }

    fn rules(&self, map: &Map) -> Rules {
        rules_with(map, &|key| self.get(key.name()))
    }
}

/// The rules of a map, with the keys that are given.
pub(super) fn rules_with(map: &Map, given: &dyn Fn(Key) -> Option<u32>) -> Rules {
    let mut rules = default_rules(map);
    for &key in Key::ALL {
        if let Some(value) = given(key) {
            rules = rules.with_in_level(key, value).expect("the domain holds the value");
        }
    }
    if given(Key::Players).is_none() {
        let by_starts = if rules.traits().mirrors { 1 } else { rules.players };
        rules.players = by_starts.max(rules.implied_players());
    }
    rules
}

fn domain(name: &str) -> Option<Domain> {
    match name {
        SEED => Some(SEEDS),
        GRAVITY => Some(Domain::OneOf(&["off", "on"])),
        LOOK => Some(Domain::OneOf(Look::NAMES)),
        FACING => Some(Domain::OneOf(Direction::NAMES)),
        _ => Key::from_name(name)?.level_domain(),
    }
}

/// The value of a key that has a letter for each step.
fn steps(key: &str, text: &str, limit: usize, line: u32) -> Result<Vec<Direction>, LevelError> {
    let way = |letter: char| {
        let position =
            INITIALS.iter().position(|&initial| char::from(initial).eq_ignore_ascii_case(&letter));
        position.map(|way| Direction::ALL[way])
    };
    let letters =
        text.chars().filter(|&letter| !letter.is_whitespace() && !",-–—".contains(letter));
    match letters.map(way).collect::<Option<Vec<_>>>() {
        Some(ways) if ways.len() <= limit => Ok(ways),
        Some(_) => Err(TooLong.at(line, &[&key, &limit])),
        None => Err(BadValue.at(line, &[&key, &"U, D, L, R"])),
    }
}
