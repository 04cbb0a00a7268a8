//! What a game's rules are: presets, modes, mazes and their text form.

mod error;
mod key;
mod layout;
mod maze;
mod mode;
mod preset;
mod seat;
mod text;

pub use error::RulesError;
#[cfg(test)]
pub(crate) use key::Domain;
pub(crate) use key::Key;
pub(crate) use layout::{Ground, Layout, Start};
pub(crate) use maze::Maze;
pub(crate) use mode::{Mode, Modes};
pub(crate) use preset::{Preset, Scoring};
pub(crate) use seat::{MAX_PLAYERS, MAX_SNAKES, Rival, Seat};
pub(crate) use text::Setup;

/// Everything but the seed and the turns that decides how a game goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub preset: Preset,
    pub size: u8,
    /// Steps a second, or `None` for one step a key press.
    pub speed: Option<u8>,
    pub wraps: bool,
    pub passes_itself: bool,
    pub solid_tail: bool,
    pub length: u8,
    pub grace: bool,
    pub apples: u8,
    pub maze: Maze,
    pub modes: Modes,
    pub players: u8,
    pub rival: Rival,
}

impl Rules {
    /// Refuses values that are fine alone but cannot be played together.
    pub(crate) fn playable(self) -> Result<Self, RulesError> {
        let min_size = self.maze.min_size();
        if self.size < min_size {
            let maze = self.maze.name();
            return Err(RulesError::MazeTooLarge { maze, min_size });
        }
        if self.rival != Rival::None && self.players == 1 {
            return Err(RulesError::RivalAlone);
        }
        Ok(self)
    }
}
