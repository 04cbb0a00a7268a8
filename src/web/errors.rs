//! Errors as JavaScript `Error`s. Each has an English message, and a `code` with any details,
//! which the page words in the player's language.

use std::fmt::Display;

use wasm_bindgen::JsValue;

use super::plain;
use crate::control::OpenError;
use crate::level::LevelError;
use crate::level::pack::PuzzleFault;
use crate::named::named;
use crate::replay::ReplayError;
use crate::rules::RulesError;
use crate::stored::StoredError;

named! {
    /// A level's faults have names of their own.
    pub(super) enum Code {
        RulesValue = "rules.value",
        RulesConflict = "rules.conflict",
        RulesBroken = "rules.broken",
        RulesMaze = "rules.maze",
        RulesRival = "rules.rival",
        RulesClash = "rules.clash",
        LinkDamaged = "link.damaged",
        LinkNewer = "link.newer",
        LinkLarge = "link.large",
        LinkLong = "link.long",
        LinkNone = "link.none",
        DataDamaged = "data.damaged",
        DataNewer = "data.newer",
        DataLarge = "data.large",
    }
}

fn error(message: &dyn Display, fields: &[(&str, &str)]) -> JsValue {
    let error = js_sys::Error::new(&message.to_string());
    for &(name, value) in fields {
        plain::set(&error, name, &value.into());
    }
    error.into()
}

/// A mistake in a call, which no player can cause.
pub(super) fn misuse(message: &str) -> JsValue {
    error(&message, &[])
}

impl From<RulesError> for JsValue {
    fn from(cause: RulesError) -> Self {
        match &cause {
            RulesError::BadValue { key, allowed } => error(
                &cause,
                &[("code", Code::RulesValue.name()), ("key", key), ("allowed", allowed)],
            ),
            RulesError::Conflict { key } => {
                error(&cause, &[("code", Code::RulesConflict.name()), ("key", key)])
            }
            RulesError::Broken { key } => {
                error(&cause, &[("code", Code::RulesBroken.name()), ("key", key)])
            }
            RulesError::MazeTooLarge { maze, min_size } => {
                let size = u32::from(*min_size).to_string();
                error(&cause, &[("code", Code::RulesMaze.name()), ("maze", maze), ("size", &size)])
            }
            RulesError::RivalAlone => error(&cause, &[("code", Code::RulesRival.name())]),
            RulesError::Clash { mode, other } => error(
                &cause,
                &[("code", Code::RulesClash.name()), ("mode", mode), ("other", other)],
            ),
        }
    }
}

impl From<ReplayError> for JsValue {
    fn from(cause: ReplayError) -> Self {
        let code = match cause {
            ReplayError::Damaged => Code::LinkDamaged,
            ReplayError::Newer => Code::LinkNewer,
            ReplayError::TooLarge => Code::LinkLarge,
            ReplayError::TooManySteps => Code::LinkLong,
            ReplayError::NotAReplay => Code::LinkNone,
        };
        error(&cause, &[("code", code.name())])
    }
}

impl From<LevelError> for JsValue {
    fn from(cause: LevelError) -> Self {
        let fields: Vec<_> = cause.details().chain([("code", cause.fault().name())]).collect();
        let error = error(&cause, &fields);
        cause.line().into_iter().for_each(|line| plain::set(&error, "line", &line.into()));
        error
    }
}

impl From<StoredError> for JsValue {
    fn from(cause: StoredError) -> Self {
        let code = match cause {
            StoredError::Damaged => Code::DataDamaged,
            StoredError::Newer => Code::DataNewer,
            StoredError::TooLarge => Code::DataLarge,
        };
        error(&cause, &[("code", code.name())])
    }
}

impl From<PuzzleFault> for JsValue {
    fn from(fault: PuzzleFault) -> Self {
        error(&fault.name(), &[("code", fault.name())])
    }
}

impl From<OpenError> for JsValue {
    fn from(cause: OpenError) -> Self {
        match cause {
            OpenError::Rules(cause) => cause.into(),
            OpenError::Level(cause) => cause.into(),
            OpenError::Replay(cause) => cause.into(),
            OpenError::Puzzle(cause) => cause.into(),
            OpenError::Ended => misuse("the saved game has ended"),
        }
    }
}
