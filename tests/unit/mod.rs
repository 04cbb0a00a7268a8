//! The core's tests, one file for each behaviour. They are compiled into the crate, to reach
//! what it does not export.

mod kit;

mod autopilot;
mod bad_links;
mod bonuses;
mod daily;
mod drawing;
mod drawing_levels;
mod events;
mod every_game;
mod frozen;
mod frozen_steps;
mod fuzz;
mod goals;
mod grace;
mod help;
mod imports;
mod invariants;
mod keys;
mod laws;
mod level_games;
mod level_text;
mod links;
mod looks;
mod manual;
mod mazes;
mod migration;
mod modes;
mod pieces;
mod presets;
mod puzzles;
mod racing;
mod records;
mod room;
mod rules_text;
mod saves;
mod slips;
mod solver;
mod standing;
mod steering;
mod survey;
mod time;
mod titles;
mod two_players;
mod watching;
