use std::fmt;

use crate::named::named;

named! {
    /// What is wrong with a level. Its name is the `code` of the error in JavaScript.
    #[non_exhaustive]
    pub enum LevelFault {
        /// The text is over 64 KB.
        TooLarge = "level.large",
        /// The link was cut short or altered.
        Damaged = "level.damaged",
        /// A newer version of the game wrote the link.
        Newer = "level.newer",
        /// The text has no map, and is no link.
        NoMap = "level.none",
        /// The map has a `mark` that means nothing.
        UnknownMark = "level.mark",
        /// A row has `found` cells where the others have `wanted`.
        UnequalRows = "level.rows",
        /// The map is over 50×50.
        MapTooLarge = "level.size",
        /// There is no such `key`.
        UnknownKey = "level.key",
        /// A `key` has no colon after it.
        NoColon = "level.colon",
        /// A `key` has a value that is not among the `allowed`.
        BadValue = "level.value",
        /// A `key` stands twice, with different values.
        Conflict = "level.conflict",
        /// The text of a `key` is over its `limit`.
        TooLong = "level.long",
        /// The map has no start.
        NoStart = "level.start",
        /// The map has `found` starts, and the rules have `wanted` snakes.
        WrongStarts = "level.players",
        /// A tunnel's `mark` does not stand exactly twice.
        LoneTunnel = "level.tunnel",
        /// The map has too few apples for the goal.
        GoalOutOfReach = "level.goal",
        /// The solution does not win with its last step, or there are several players.
        BadSolution = "level.solution",
        /// A `mode`, or `gravity` or `shape` in its place, makes no sense with some `other` rule.
        Clash = "level.clash",
        /// The shape leaves the map, or crosses itself or something that is in the way.
        BadShape = "level.shape",
        /// Nothing holds up the snake, or a crate, at the start.
        FallsAtStart = "level.fall",
    }
}

impl LevelFault {
    /// Each `{}` stands for the next detail.
    fn message(self) -> &'static str {
        match self {
            Self::TooLarge => "the level is over the limit of 64 KB",
            Self::Damaged => "the level's link is damaged: it was cut short or altered",
            Self::Newer => "the level is from a newer version of the game",
            Self::NoMap => "there is no map here, and no link to a level",
            Self::UnknownMark => "unknown mark “{}”",
            Self::UnequalRows => "this row has {} cells and the others have {}; floor is a dot",
            Self::MapTooLarge => "a map may be up to 50×50",
            Self::UnknownKey => "unknown key “{}”",
            Self::NoColon => "{} needs a colon after it; for a title, write “name:” before it",
            Self::BadValue => "{} may be: {}",
            Self::Conflict => "{} is given twice, with different values",
            Self::TooLong => "{} may be one line of up to {} characters",
            Self::NoStart => "the map has no start; mark it with @",
            Self::WrongStarts => "each snake needs one start: the map has {} and the rules have {}",
            Self::LoneTunnel => "tunnel {} must have exactly two ends",
            Self::GoalOutOfReach => "the map has too few apples to meet the goal",
            Self::Clash => "{} cannot be played with {}",
            Self::BadShape => "the shape leaves the map, or crosses itself or something solid",
            Self::FallsAtStart => "the snake or a crate here would fall at the start",
            Self::BadSolution => {
                "the solution does not win: it must, for one snake, on its last step"
            }
        }
    }

    /// The names of the details that come with it, in the order of the message.
    fn detail_names(self) -> &'static [&'static str] {
        match self {
            Self::UnknownMark | Self::LoneTunnel => &["mark"],
            Self::UnequalRows | Self::WrongStarts => &["found", "wanted"],
            Self::UnknownKey | Self::NoColon | Self::Conflict => &["key"],
            Self::BadValue => &["key", "allowed"],
            Self::Clash => &["mode", "other"],
            Self::TooLong => &["key", "limit"],
            _ => &[],
        }
    }

    pub(super) fn at(self, line: u32, details: &[&dyn fmt::Display]) -> LevelError {
        let details = details.iter().map(|detail| detail.to_string()).collect();
        LevelError { fault: self, line: Some(line), details }
    }
}

/// Why a level was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    fault: LevelFault,
    line: Option<u32>,
    details: Vec<String>,
}

impl LevelError {
    /// What is wrong.
    pub fn fault(&self) -> LevelFault {
        self.fault
    }

    /// Where, counted from 1, if it is on any one line.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// The same error, about a text that nobody sees.
    pub(super) fn nowhere(self) -> Self {
        Self { line: None, ..self }
    }

    pub(crate) fn details(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.fault.detail_names().iter().copied().zip(self.details.iter().map(String::as_str))
    }
}

impl From<LevelFault> for LevelError {
    fn from(fault: LevelFault) -> Self {
        Self { fault, line: None, details: Vec::new() }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        let mut details = self.details.iter();
        let mut parts = self.fault.message().split("{}");
        parts.try_for_each(|part| write!(f, "{part}{}", details.next().map_or("", String::as_str)))
    }
}

impl std::error::Error for LevelError {}
