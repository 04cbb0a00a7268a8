//! Levels that are seen from the side.

mod plain;
mod rules;
mod second_opinion;
mod text;
