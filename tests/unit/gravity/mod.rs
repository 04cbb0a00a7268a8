//! Levels that are seen from the side.

mod feel;
mod plain;
mod rules;
mod search;
mod second_opinion;
mod text;
