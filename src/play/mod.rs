//! A game in time: phases, the step timer, the turn queue, ghosts and playback.
//!
//! Everything here decides when a step happens and who steers it, never what it does.

mod effects;
mod events;
mod fall;
mod ghost;
mod help;
mod identity;
mod live;
mod next_game;
mod puzzle;
mod queue;
mod race;
mod ready_check;
mod save;
mod session;
mod steering;
mod step_timer;
mod survey;
mod timing;

pub(crate) use effects::Effects;
pub(crate) use events::{Event, Events, Happening};
pub(crate) use fall::Impact;
pub(crate) use identity::Identity;
pub(crate) use live::Live;
pub(crate) use next_game::FIRST_TO;
pub(crate) use race::Race;
pub(crate) use save::Save;
pub(crate) use session::{Phase, Session};
pub(crate) use survey::Survey;
