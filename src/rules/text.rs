//! Rules as a query string: `preset=arcade&edges=wrap&seed=7`.

use std::fmt;

use super::key::Domain;
use super::{Key, Rival, Rules, RulesError};

const SEED: &str = "seed";

/// What a sentence leaves stuck to the end of a pasted link.
const SENTENCE_ENDINGS: [char; 11] = ['.', ',', ';', '!', '?', ')', ']', '>', '"', '\'', '。'];

/// Rules, and the seed if one was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub rules: Rules,
    pub seed: Option<u32>,
}

impl Setup {
    pub(crate) fn parse(text: &str) -> Result<Self, RulesError> {
        let Given { values, seed, .. } = Given::read(text)?;
        let mut rules = Rules::default();
        for (&key, value) in Key::ALL.iter().zip(values) {
            if let Some(value) = value {
                rules = rules.with(key, value).expect("the domain holds the value");
            }
        }
        if rules.rival != Rival::None && values[Key::Players as usize].is_none() {
            rules.players = 2;
        }
        Ok(Self { rules: rules.playable()?, seed })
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
    has_unknown_key: bool,
}

impl Given {
    fn read(text: &str) -> Result<Self, RulesError> {
        let mut given = Self::default();
        let tidy = |part: &str| part.trim().to_ascii_lowercase();
        for (name, word) in form_urlencoded::parse(query(text).as_bytes()) {
            // A link copied out of HTML has `&amp;` between its keys.
            let name = tidy(name.strip_prefix("amp;").unwrap_or(&name));
            let (key, domain, slot) = match Key::from_name(&name) {
                Some(key) => (key.name(), key.domain(), &mut given.values[key as usize]),
                None if name == SEED => (SEED, Domain::Range(0, u32::MAX), &mut given.seed),
                None => {
                    given.has_unknown_key = true;
                    continue;
                }
            };
            let refusal = || RulesError::BadValue { key, allowed: domain.describe() };
            let value = domain.read(&tidy(&word)).ok_or_else(refusal)?;
            if slot.replace(value).is_some_and(|other| other != value) {
                return Err(RulesError::Conflict { key });
            }
        }
        Ok(given)
    }
}

/// Undoes what chat and mail do to a query string.
fn query(text: &str) -> String {
    let mut query = String::new();
    let mut is_in_margin = true;
    for letter in text.trim().trim_end_matches(SENTENCE_ENDINGS).chars() {
        // Mail breaks a long line anywhere, and a reply puts `>` before each part.
        is_in_margin = matches!((letter, is_in_margin), ('\r' | '\n', _) | ('>' | ' ', true));
        if !is_in_margin {
            // Trackers add their `?` to a link that has one already.
            query.push(if letter == '?' { '&' } else { letter });
        }
    }
    query
}

impl Domain {
    fn read(self, text: &str) -> Option<u32> {
        let position = |words: &[&str], word: &str| words.iter().position(|&each| each == word);
        let value = match self {
            Self::Range(..) => text.parse().ok()?,
            Self::WordOrUpTo(word, _) if text == word => 0,
            Self::WordOrUpTo(..) => text.parse().ok().filter(|&number| number > 0)?,
            Self::OneOf(words) => position(words, text)? as u32,
            Self::AnyOf(words) => text
                .split([',', ' '])
                .filter(|word| !word.is_empty())
                .try_fold(0, |bits, word| Some(bits | 1 << position(words, word)?))?,
        };
        self.holds(value).then_some(value)
    }

    fn write(self, value: u32) -> String {
        match self {
            Self::WordOrUpTo(word, _) if value == 0 => word.into(),
            Self::Range(..) | Self::WordOrUpTo(..) => value.to_string(),
            Self::OneOf(words) => words[value as usize].into(),
            Self::AnyOf(words) => {
                let chosen = (0..words.len()).filter(|bit| value >> bit & 1 == 1);
                chosen.map(|bit| words[bit]).collect::<Vec<_>>().join(",")
            }
        }
    }

    /// Free of English, so that the page can put it into a sentence of any language.
    fn describe(self) -> String {
        match self {
            Self::Range(min, max) => format!("{min}–{max}"),
            Self::WordOrUpTo(word, max) => format!("1–{max}, {word}"),
            Self::OneOf(words) | Self::AnyOf(words) => words.join(", "),
        }
    }
}

impl Rules {
    /// A key's value as text.
    pub(crate) fn word(&self, key: Key) -> String {
        key.domain().write(self.get(key))
    }
}

/// The one shortest text for these rules, which also names their records.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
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
