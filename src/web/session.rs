//! What the page asks of a game, beyond what `Game` promises.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::internal::Internal;
use super::{new_identity, random};
use crate::play::Save;
use crate::rules::Setup;
use crate::stored::Stored;
use crate::world::Direction;

#[wasm_bindgen]
impl Internal {
    /// What has happened since the last call, oldest first.
    pub fn events(game: &mut Game) -> Vec<String> {
        game.session_mut().events.take().iter().map(|event| event.name().into()).collect()
    }

    /// The next game, which takes over this one's ghost and tally.
    pub fn again(game: &Game, setup: &str) -> Result<Game, JsValue> {
        Ok(Game::of(game.session().again(Setup::parse(setup)?, random(), new_identity())))
    }

    /// A person's direction key, which among several people waits until all are ready.
    pub fn press(game: &mut Game, way: &str, player: usize) {
        if let Some(way) = Direction::from_name(way) {
            game.session_mut().press(player, way);
        }
    }

    /// Says that one of several people is ready, if the round waits for that.
    #[wasm_bindgen(js_name = getReady)]
    pub fn get_ready(game: &mut Game, player: usize) {
        game.session_mut().get_ready(player);
    }

    /// Resumes, after a count if several people play.
    #[wasm_bindgen(js_name = goOn)]
    pub fn go_on(game: &mut Game) {
        game.session_mut().go_on();
    }

    /// Sets the rounds that win a match.
    #[wasm_bindgen(js_name = setFirstTo)]
    pub fn set_first_to(game: &mut Game, rounds: u32) {
        game.session_mut().set_first_to(rounds);
    }

    /// Takes a puzzle's last step back.
    pub fn undo(game: &mut Game) {
        game.session_mut().undo();
    }

    /// Makes a puzzle's try practice, and shows the way if one is given.
    #[wasm_bindgen(js_name = takeHint)]
    pub fn take_hint(game: &mut Game, way: Option<String>) {
        game.session_mut().take_hint(way.as_deref().and_then(Direction::from_name));
    }

    /// A game that was given up, from the save made just before.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(save: &str) -> Result<Game, JsValue> {
        let mut session = Save::from_json(save)?.resume()?;
        session.play_on();
        Ok(Game::of(session))
    }
}
