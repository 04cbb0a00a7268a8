//! The versioned JSON that players keep.

use std::borrow::Cow;
use std::fmt;

use miniserde::ser::{Fragment, Map};
use miniserde::{Deserialize, Serialize, json};

pub(crate) const MAX_BYTES: usize = 20_000_000;
/// The last millisecond that a JavaScript date can show.
pub(crate) const END_OF_TIME: u64 = 8_640_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StoredError {
    Damaged,
    Newer,
    TooLarge,
}

impl fmt::Display for StoredError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the data is damaged, or is not this game's",
            Self::Newer => "the data is from a newer version of the game",
            Self::TooLarge => "the data is over the limit of 20 MB",
        })
    }
}

/// Turns the text of one version of a format into today's form.
pub(crate) type Reader<T> = fn(&str) -> Result<T, StoredError>;

/// A format with a `version` field.
pub(crate) trait Stored: Serialize + Sized + 'static {
    /// One for each released version, from 1. The last is the version that is written.
    const READERS: &[Reader<Self>];
    const VERSION: u32 = Self::READERS.len() as u32;
    /// Fields that are left out while they are null, so that old data is written as it was read.
    const OPTIONAL: &[&str] = &[];

    /// Reads the version first, since another version may have other fields.
    fn from_json(text: &str) -> Result<Self, StoredError> {
        if text.len() > MAX_BYTES {
            return Err(StoredError::TooLarge);
        }
        let index = parse::<Header>(text)?.version.checked_sub(1).ok_or(StoredError::Damaged)?;
        Self::READERS.get(index as usize).ok_or(StoredError::Newer)?(text)
    }

    fn to_json(&self) -> String {
        json::to_string(&without_nulls(self, Self::OPTIONAL))
    }
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub(crate) fn parse<T: Deserialize>(text: &str) -> Result<T, StoredError> {
    json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| StoredError::Damaged)
}

type Field = (Cow<'static, str>, Box<dyn Serialize>);

/// A JSON object that is put together field by field. It keeps them in that order.
#[derive(Default)]
pub(crate) struct Object(Vec<Field>);

impl Object {
    /// The fields of a struct, as [`without_nulls`] leaves them.
    pub(crate) fn without_nulls(data: &dyn Serialize, optional: &[&str]) -> Self {
        let mut object = Self::default();
        if let Fragment::Map(mut fields) = data.begin() {
            while let Some((name, value)) = fields.next() {
                if !matches!(value.begin(), Fragment::Null) || !optional.contains(&&*name) {
                    object.0.push((name.into_owned().into(), without_nulls(value, optional)));
                }
            }
        }
        object
    }

    pub(crate) fn set(mut self, name: &'static str, value: impl Serialize + 'static) -> Self {
        self.0.push((name.into(), Box::new(value)));
        self
    }

    pub(crate) fn set_some(
        self,
        name: &'static str,
        value: Option<impl Serialize + 'static>,
    ) -> Self {
        match value {
            Some(value) => self.set(name, value),
            None => self,
        }
    }
}

impl Serialize for Object {
    fn begin(&self) -> Fragment<'_> {
        struct Fields<'a>(std::slice::Iter<'a, Field>);

        impl Map for Fields<'_> {
            fn next(&mut self) -> Option<(Cow<'_, str>, &dyn Serialize)> {
                self.0.next().map(|(name, value)| (Cow::Borrowed(&**name), &**value))
            }
        }

        Fragment::Map(Box::new(Fields(self.0.iter())))
    }
}

/// A copy of some data without those of the `optional` fields that are null, at any depth.
/// miniserde has no attribute for that.
pub(crate) fn without_nulls(data: &dyn Serialize, optional: &[&str]) -> Box<dyn Serialize> {
    match data.begin() {
        Fragment::Map(_) => Box::new(Object::without_nulls(data, optional)),
        Fragment::Seq(mut list) => {
            let next = || list.next().map(|value| without_nulls(value, optional));
            Box::new(std::iter::from_fn(next).collect::<Vec<_>>())
        }
        Fragment::Null => Box::new(()),
        Fragment::Bool(value) => Box::new(value),
        Fragment::Str(value) => Box::new(value.into_owned()),
        Fragment::U64(value) => Box::new(value),
        Fragment::I64(value) => Box::new(value),
        Fragment::F64(value) => Box::new(value),
    }
}
