//! The modes from `ramp` to `squeeze`, a file for each family.

mod closing;
mod crashes;
mod obstacles;
mod senses;
mod together;
