//! Snake, as a pure function of rules, a seed and the turns taken.
//!
//! The page drives the wasm class `Game`. A Rust program plays headless through [`Run`]:
//!
//! ```
//! use snake::{Direction, Run};
//!
//! let mut run = Run::new("size=10", 7)?;
//! while run.board().outcome().is_none() {
//!     run.step(&[Direction::Up]);
//! }
//! assert_eq!(run.board().outcome().map(|outcome| outcome.name()), Some("wall"));
//! assert_eq!(Run::from_replay(&run.replay())?.board(), run.board());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autopilot;
mod control;
mod editor;
mod geometry;
mod keep;
mod level;
mod link;
mod named;
mod play;
mod records;
mod render;
mod replay;
mod rules;
mod stored;
#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
#[expect(unreachable_pub, reason = "wasm-bindgen exports what is `pub`, to JavaScript alone")]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only JavaScript calls it"))]
mod web;
mod world;

pub use autopilot::Autopilot;
pub use level::{Lead, Level, LevelError, LevelFault, Positions, Solver, Verdict};
pub use replay::{ReplayError, Run};
pub use rules::{Rival, RulesError};
pub use world::{Board, Cause, Cell, Direction, Food, FoodKind, Outcome, Piece, PieceKind, Snake};

/// Makes the Rust in the manual a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
