//! Every name and limit that the core uses, so that the page copies none.

use js_sys::JsString;
use miniserde::Serialize;
use wasm_bindgen::prelude::*;

use super::errors::Code;
use super::internal::Internal;
use super::plain::{text, to_js};
use crate::level::{LevelFault, MAX_TEXT_BYTES};
use crate::records::TOP_TITLE;
use crate::replay::MAX_LINK_BYTES;
use crate::rules::{Domain, Key, Setup};
use crate::stored::MAX_BYTES;
use crate::world::{Cause, FoodKind, ModeEvent, Outcome, PieceKind};

const ENDINGS: [Outcome; 4] = [Outcome::Won, Outcome::Draw, Outcome::Limit, Outcome::Time];

#[derive(Serialize)]
struct Vocabulary {
    keys: Vec<KeyDescription>,
    outcomes: Vec<&'static str>,
    /// The outcomes that are crashes.
    causes: Vec<&'static str>,
    foods: Vec<&'static str>,
    pieces: &'static [&'static str],
    /// What modes do that has a sound.
    #[serde(rename = "modeEvents")]
    mode_events: &'static [&'static str],
    /// The codes of the errors that a level can have.
    faults: &'static [&'static str],
    /// The codes of all other errors.
    errors: &'static [&'static str],
    titles: u32,
    limits: Limits,
}

/// In bytes. The page refuses a larger file before it reads any of it.
#[derive(Serialize)]
struct Limits {
    link: usize,
    level: usize,
    backup: usize,
}

#[derive(Serialize)]
struct KeyDescription {
    name: &'static str,
    words: Vec<&'static str>,
    /// The least and the greatest number, if it takes numbers.
    range: Option<Vec<u32>>,
    /// Whether it takes several words at once.
    many: bool,
}

impl KeyDescription {
    fn of(key: Key) -> Self {
        let domain = key.domain();
        let (words, range) = match domain {
            Domain::Range(min, max) => (vec![], Some(vec![min, max])),
            Domain::WordOrUpTo(word, max) => (vec![word], Some(vec![1, max])),
            Domain::WordUpToOrAll(..) => unreachable!("only a level has such a key"),
            Domain::OneOf(words) | Domain::AnyOf(words) => (words.to_vec(), None),
        };
        Self { name: key.name(), words, range, many: matches!(domain, Domain::AnyOf(_)) }
    }
}

#[wasm_bindgen]
impl Internal {
    /// The keys of the rules with their values, and the names in a status.
    #[wasm_bindgen(unchecked_return_type = "Internal.Vocabulary")]
    pub fn vocabulary() -> JsValue {
        to_js(&Vocabulary {
            keys: Key::ALL.iter().copied().map(KeyDescription::of).collect(),
            outcomes: ENDINGS.map(Outcome::name).iter().chain(Cause::NAMES).copied().collect(),
            causes: Cause::NAMES.to_vec(),
            foods: FoodKind::NAMES.to_vec(),
            pieces: PieceKind::NAMES,
            mode_events: ModeEvent::NAMES,
            faults: LevelFault::NAMES,
            errors: Code::NAMES,
            titles: TOP_TITLE + 1,
            limits: Limits { link: MAX_LINK_BYTES, level: MAX_TEXT_BYTES, backup: MAX_BYTES },
        })
    }

    /// Under some rules, the points for big food, and whether fast food doubles points.
    #[wasm_bindgen(unchecked_return_type = "{ big: number, doubles: boolean }")]
    pub fn worth(rules: &JsString) -> Result<JsValue, JsValue> {
        #[derive(Serialize)]
        struct Worth {
            big: u32,
            doubles: bool,
        }

        let scoring = Setup::parse(&text(rules)?)?.rules.preset.scoring();
        let big = FoodKind::Big.points(scoring, 1);
        Ok(to_js(&Worth { big, doubles: FoodKind::Big.points(scoring, 2) > big }))
    }
}
