//! Rules as a query string: `preset=arcade&edges=wrap&seed=7`.

use std::fmt;

use super::{Domain, Key, LEVEL_LINK, Rules, RulesError, paste};

const LEVEL: &str = "level";
pub(crate) const SEED: &str = "seed";
pub(crate) const SEEDS: Domain = Domain::Range(0, u32::MAX);

/// Redirectors escape a link that was escaped already.
const MAX_EXTRA_ESCAPES: u8 = 2;

/// Rules, and the seed if one was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub rules: Rules,
    pub seed: Option<u32>,
}

impl Setup {
    pub(crate) fn parse(text: &str) -> Result<Self, RulesError> {
        let given = Given::read(text)?;
        if let Some(rules) = &given.level {
            return given.agreeing_with(rules);
        }
        let Given { values, seed, .. } = given;
        let mut rules = Rules::default();
        for (&key, value) in Key::ALL.iter().zip(values) {
            if let Some(value) = value {
                rules = rules.with(key, value).expect("the domain holds the value");
            }
        }
        if values[Key::Players as usize].is_none() {
            rules.players = rules.implied_players();
        }
        Ok(Self { rules: rules.playable()?, seed })
    }

    /// Whether a text gives any key, rightly or wrongly.
    pub(crate) fn is_named_in(text: &str) -> bool {
        !Given::read(text).is_ok_and(|given| given.is_empty())
    }

    /// Whether a text has a key or a value that this version does not know.
    pub(crate) fn is_foreign(text: &str) -> bool {
        match Given::read(text) {
            Ok(given) => given.has_unknown_key,
            Err(error) => matches!(error, RulesError::BadValue { .. }),
        }
    }
}

/// What a text says, before presets and defaults fill in the rest.
#[derive(Default)]
struct Given {
    values: [Option<u32>; Key::ALL.len()],
    seed: Option<u32>,
    level: Option<Rules>,
    has_unknown_key: bool,
    /// Whether the text holds a whole address, which a space ends.
    is_link: bool,
}

impl Given {
    fn read(text: &str) -> Result<Self, RulesError> {
        let mut given = Self { is_link: text.contains("://"), ..Self::default() };
        given.take(text, MAX_EXTRA_ESCAPES)?;
        // A redirector's link holds the game's as the value of a key of its own.
        if given.is_empty() {
            given.take(&paste::unescaped(text), MAX_EXTRA_ESCAPES - 1)?;
        }
        Ok(given)
    }

    fn is_empty(&self) -> bool {
        self.seed.is_none() && self.level.is_none() && self.values.iter().all(Option::is_none)
    }

    fn take(&mut self, text: &str, escapes: u8) -> Result<(), RulesError> {
        let parts = paste::parts(text);
        parts.iter().try_for_each(|(part, goes_on)| self.take_part(part, *goes_on, escapes))
    }

    /// Rules know a level by its map and keys alone, so its label is left behind.
    fn take_level(&mut self, part: &str) -> Result<(), RulesError> {
        let rules = LEVEL_LINK.find(part).and_then(|bytes| Rules::from_level_bytes(&bytes));
        let refusal = |_| RulesError::BadValue { key: LEVEL, allowed: "#level=…".into() };
        let rules = rules.map_err(refusal)?.labelled(Default::default());
        match self.level.replace(rules) {
            Some(other) if self.level.as_ref() != Some(&other) => {
                Err(RulesError::Conflict { key: LEVEL })
            }
            _ => Ok(()),
        }
    }

    /// A level has given every key already, so any other value for one is a conflict.
    fn agreeing_with(&self, level: &Rules) -> Result<Setup, RulesError> {
        for (&key, value) in Key::ALL.iter().zip(self.values) {
            if value.is_some_and(|value| value != level.get(key)) {
                return Err(RulesError::Conflict { key: key.name() });
            }
        }
        match (level.fixed_seed(), self.seed) {
            (Some(own), Some(seed)) if own != seed => Err(RulesError::Conflict { key: SEED }),
            (own, seed) => Ok(Setup { rules: level.clone(), seed: own.or(seed) }),
        }
    }

    /// `goes_on` says that an `&` follows the part, so the link cannot have ended in it.
    fn take_part(&mut self, part: &str, goes_on: bool, escapes: u8) -> Result<(), RulesError> {
        let (name, escaped_word) = part.split_once('=').unwrap_or((part, ""));
        let [name, word] = [name, escaped_word].map(|text| paste::tidy(&paste::unescaped(text)));
        // A link copied out of HTML has `&amp;` between its keys, and one in a sentence a bracket.
        let name = name.strip_prefix("amp;").unwrap_or(&name);
        let name = name.trim_start_matches(|letter: char| " \"'(<[«“「（\u{feff}".contains(letter));
        let name = &*paste::joined(name);
        if name == LEVEL {
            return self.take_level(part);
        }
        let key = Key::from_name(name);
        let is_known = key.is_some() || name == SEED;
        let is_still_escaped = if is_known { &word } else { name }.contains(['=', '%']);
        if is_still_escaped && escapes > 0 && part.contains('%') {
            return self.take(&paste::unescaped(part), escapes - 1);
        }
        let (key, domain, slot) = match key {
            Some(key) => (key.name(), key.domain(), &mut self.values[key as usize]),
            None if is_known => (SEED, SEEDS, &mut self.seed),
            None => {
                self.has_unknown_key = true;
                return Ok(());
            }
        };
        let value = read_value(key, domain, escaped_word, goes_on, self.is_link)?;
        if slot.replace(value).is_some_and(|other| other != value) {
            return Err(RulesError::Conflict { key });
        }
        Ok(())
    }
}

/// A value that may have been wrapped, or have the rest of a message after it.
fn read_value(
    key: &'static str,
    domain: Domain,
    escaped: &str,
    goes_on: bool,
    is_link: bool,
) -> Result<u32, RulesError> {
    let read = |text: &str| domain.read(&paste::tidy(&paste::unescaped(text)));
    let whole = || read(escaped).or_else(|| read(&paste::joined(escaped)));
    let bad_value = || RulesError::BadValue { key, allowed: domain.describe() };
    if let Some(value) = whole().filter(|_| goes_on) {
        return Ok(value);
    }
    if let Some([first, all]) = paste::broken_number(escaped) {
        return match (domain.read(&first), domain.read(&all)) {
            (Some(_), Some(_)) => Err(RulesError::Broken { key }),
            (Some(value), None) | (None, Some(value)) => Ok(value),
            (None, None) => Err(bad_value()),
        };
    }
    let ends_at_space = is_link || !matches!(domain, Domain::AnyOf(_));
    let paragraph = escaped.trim_start().split("\n\n").next().unwrap_or_default();
    let first_read = |text: &str| {
        let shorter = paste::without_endings(text, ends_at_space);
        read(text).or_else(|| shorter.iter().find_map(|word| domain.read(word)))
    };
    // Words are tried whole first: `big,tw in` is two modes, and `tw` is no end of the link.
    let is_number = paragraph.starts_with(|letter: char| letter.is_ascii_digit());
    let value = whole().filter(|_| !is_number).or_else(|| first_read(paragraph));
    value.ok_or_else(bad_value)
}

impl Rules {
    /// A key's value as text.
    pub(crate) fn word(&self, key: Key) -> String {
        key.level_domain().unwrap_or(key.domain()).write(self.get(key))
    }
}

/// The one shortest text for these rules, which also names their records.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(level) = &self.level {
            return write!(f, "{LEVEL}={}", self.level_code(&level.map, &Default::default()));
        }
        for (position, (key, _)) in self.changes().enumerate() {
            let separator = if position == 0 { "" } else { "&" };
            write!(f, "{separator}{}={}", key.name(), self.word(key))?;
        }
        Ok(())
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.seed {
            None => self.rules.fmt(f),
            Some(seed) if self.rules == Rules::default() => write!(f, "{SEED}={seed}"),
            Some(seed) => write!(f, "{}&{SEED}={seed}", self.rules),
        }
    }
}
