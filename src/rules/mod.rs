//! What a game's rules are: presets, modes, mazes and their text form.

mod code;
mod domain;
mod error;
mod key;
mod layout;
mod look;
mod map;
mod maze;
mod mode;
mod paste;
mod piece;
mod players;
mod preset;
mod side_view;
mod text;

use std::sync::Arc;

pub(crate) use code::{LEVEL_LINK, LEVEL_TAG};
pub(crate) use domain::Domain;
pub use error::RulesError;
pub(crate) use key::Key;
pub(crate) use layout::{Layout, Start};
pub(crate) use look::Look;
pub(crate) use map::{Label, LevelData, Map, MapFault};
pub(crate) use maze::Maze;
pub(crate) use mode::{Mode, Modes, STEPS_PER_RING};
pub use piece::PieceKind;
pub(crate) use piece::{Ground, mark};
pub use players::Rival;
pub(crate) use players::{MAX_SNAKES, Steerer};
pub(crate) use preset::{Preset, Scoring};
pub(crate) use side_view::{FACING, GRAVITY, SHAPE};
pub(crate) use text::{SEED, SEEDS, Setup};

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
    /// How many of the snakes people steer, where the rival does not imply it.
    pub people: Option<u8>,
    pub rival: Rival,
    pub goal: Goal,
    /// The seconds on the game's clock after which it ends.
    pub time: Option<u16>,
    /// The map's own `gravity`, where a step finds it at once.
    pub gravity: bool,
    pub level: Option<Arc<LevelData>>,
}

/// What wins a game, or opens its exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    None,
    Apples(u16),
    /// Every apple that a level has placed.
    All,
}

impl Rules {
    /// Refuses values that are fine alone but cannot be played together.
    pub(crate) fn playable(mut self) -> Result<Self, RulesError> {
        let min_size = self.maze.min_size();
        if self.size < min_size {
            let maze = self.maze.name();
            return Err(RulesError::MazeTooLarge { maze, min_size });
        }
        self.normalise_players()?;
        self.refuse_clashes().map(|()| self)
    }
}
