//! What a player does from one game to the next, through the controller.

mod addresses;
mod daily;
mod daily_puzzle;
mod help;
mod levels;
mod matches;
mod races;
mod restarts;
mod saves;

use super::kit::tab::{DAY_MS, TODAY, Tab};
use crate::control::Command::*;
use crate::control::{Kind, OpenError, Progress, Request};
use crate::play::Phase;

/// A classic game on seed 1, paused at a score.
fn paused_at(apples: u32) -> Tab {
    let mut tab = Tab::open("?seed=1");
    tab.eat(apples).run(Pause);
    tab
}
