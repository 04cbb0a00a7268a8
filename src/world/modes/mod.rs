//! One file for each mode. Its functions do nothing unless the mode is on, or has left something
//! on the board. What others need to know of a mode is in `Mode::traits`.

pub(super) mod big;
pub(super) mod blocks;
pub(super) mod bonus;
pub(super) mod cheese;
pub(super) mod drift;
pub(super) mod pace;
pub(super) mod portal;
pub(super) mod twin;
