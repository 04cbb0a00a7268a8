//! The values of a key, as numbers and as words.

use std::ops::RangeInclusive;

const ALL: &str = "all";

/// The values that a key may take.
#[derive(Clone, Copy)]
pub(crate) enum Domain {
    Range(u32, u32),
    /// A word that stands for 0, or a number from 1 up to the limit.
    WordOrUpTo(&'static str, u32),
    /// The same, and `all`, which stands for one more than the limit.
    WordUpToOrAll(&'static str, u32),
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
            Self::WordUpToOrAll(_, max) => 0..=max + 1,
            Self::OneOf(words) => 0..=words.len() as u32 - 1,
            Self::AnyOf(words) => 0..=(1 << words.len()) - 1,
        }
    }

    pub(super) fn holds(self, value: u32) -> bool {
        self.bounds().contains(&value)
    }

    pub(crate) fn read(self, text: &str) -> Option<u32> {
        let position = |words: &[&str], word: &str| words.iter().position(|&each| each == word);
        let value = match self {
            Self::Range(..) => text.parse().ok()?,
            Self::WordOrUpTo(word, _) if text == word => 0,
            Self::WordOrUpTo(..) => text.parse().ok().filter(|&number| number > 0)?,
            Self::WordUpToOrAll(_, max) if text == ALL => max + 1,
            Self::WordUpToOrAll(word, max) => Self::WordOrUpTo(word, max).read(text)?,
            Self::OneOf(words) => position(words, text)? as u32,
            Self::AnyOf(words) => text
                .split([',', ' '])
                .filter(|word| !word.is_empty())
                .try_fold(0, |bits, word| Some(bits | 1 << position(words, word)?))?,
        };
        self.holds(value).then_some(value)
    }

    pub(crate) fn write(self, value: u32) -> String {
        match self {
            Self::WordOrUpTo(word, _) if value == 0 => word.into(),
            Self::Range(..) | Self::WordOrUpTo(..) => value.to_string(),
            Self::WordUpToOrAll(_, max) if value > max => ALL.into(),
            Self::WordUpToOrAll(word, max) => Self::WordOrUpTo(word, max).write(value),
            Self::OneOf(words) => words[value as usize].into(),
            Self::AnyOf(words) => {
                let chosen = (0..words.len()).filter(|bit| value >> bit & 1 == 1);
                chosen.map(|bit| words[bit]).collect::<Vec<_>>().join(",")
            }
        }
    }

    /// Free of English, so that the page can put it into a sentence of any language.
    pub(crate) fn describe(self) -> String {
        match self {
            Self::Range(min, max) => format!("{min}–{max}"),
            Self::WordOrUpTo(word, max) => format!("1–{max}, {word}"),
            Self::WordUpToOrAll(word, max) => format!("1–{max}, {ALL}, {word}"),
            Self::OneOf(words) | Self::AnyOf(words) => words.join(", "),
        }
    }
}
