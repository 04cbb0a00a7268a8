//! The `Game` class. docs/api.md is its reference.

use std::cell::{Ref, RefCell, RefMut};

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Renderer;
use super::controller::Shared;
use super::errors::misuse;
use super::plain::{count, text, to_js};
use super::views::{Identity, News, Status};
use super::{Browser, state};
use crate::control::Host;
use crate::play::{Save, Session, Survey};
use crate::render::Appearance;
use crate::replay::{Record, Run};
use crate::rules::Setup;
use crate::stored::Stored;
use crate::world::Direction;

/// One game of Snake, played or replayed.
#[wasm_bindgen]
pub(super) struct Game {
    owner: Owner,
    renderer: Renderer,
    reported: Option<News>,
}

enum Owner {
    Itself(Box<RefCell<Session>>),
    /// The page's game, which is whichever one the controller has on the board.
    Controller(Shared),
}

impl Owner {
    fn session(&self) -> Ref<'_, Session> {
        match self {
            Self::Itself(session) => session.borrow(),
            Self::Controller(it) => Ref::map(it.controller.borrow(), |it| &it.session),
        }
    }
}

impl Game {
    pub(super) fn of(session: Session) -> Self {
        Self::owned_by(Owner::Itself(Box::new(session.into())))
    }

    pub(super) fn on_board(shared: Shared) -> Self {
        Self::owned_by(Owner::Controller(shared))
    }

    fn owned_by(owner: Owner) -> Self {
        Self { owner, renderer: Renderer::default(), reported: None }
    }

    pub(super) fn session(&self) -> Ref<'_, Session> {
        self.owner.session()
    }

    fn session_mut(&self) -> RefMut<'_, Session> {
        match &self.owner {
            Owner::Itself(session) => session.borrow_mut(),
            Owner::Controller(it) => RefMut::map(it.controller.borrow_mut(), |it| &mut it.session),
        }
    }

    fn player(&self, player: Option<f64>) -> Result<usize, JsValue> {
        let snakes = usize::from(self.session().board().rules.players);
        let found = (0..snakes).find(|&number| number as f64 == player.unwrap_or(0.0));
        found.ok_or_else(|| misuse("player must be the number of a snake, from 0"))
    }
}

pub(super) fn parse_direction(direction: &JsString) -> Result<Direction, JsValue> {
    let named = direction.as_string().and_then(|name| Direction::from_name(&name));
    named.ok_or_else(|| misuse("direction must be up, down, left or right"))
}

#[wasm_bindgen]
impl Game {
    /// Takes rules as text. Bad rules throw an `Error` that names the key.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: Option<JsString>) -> Result<Game, JsValue> {
        let setup = Setup::parse(&rules.as_ref().map_or(Ok(String::new()), text)?)?;
        Ok(Self::of(Session::start(setup, Browser.random(), Browser.new_identity())))
    }

    /// The game where a replay ends.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(link: &JsString) -> Result<Game, JsValue> {
        Ok(Self::of(Session::new(Run::from_replay(&text(link)?)?, Browser.new_identity())))
    }

    /// The game that `save` wrote, paused.
    #[wasm_bindgen(js_name = fromSave)]
    pub fn from_save(json: &JsString) -> Result<Game, JsValue> {
        Ok(Self::of(Save::resume_json(&text(json)?)?))
    }

    /// A replay to watch. Call `load` until it says that all of it is checked.
    pub fn watch(link: &JsString) -> Result<Game, JsValue> {
        Ok(Self::of(Session::watching(Record::from_link(&text(link)?)?)))
    }

    /// Checks the next part of a watched replay, and says whether that was the last.
    pub fn load(&mut self) -> Result<bool, JsValue> {
        Ok(self.session_mut().load()?)
    }

    /// An independent copy.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Game {
        let renderer = Renderer::new(self.renderer.appearance);
        Self { renderer, ..Self::of(self.session().clone()) }
    }

    /// Steers a player, and starts or resumes the game.
    pub fn turn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsString,
        player: Option<f64>,
    ) -> Result<(), JsValue> {
        let direction = parse_direction(direction)?;
        let player = self.player(player)?;
        self.session_mut().turn(player, direction);
        Ok(())
    }

    /// Whether a player may go this way in the next step and would live, if any other snake goes
    /// straight on.
    #[wasm_bindgen(js_name = isSafe)]
    pub fn is_safe(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsString,
        player: Option<f64>,
    ) -> Result<bool, JsValue> {
        let (direction, player, session) =
            (parse_direction(direction)?, self.player(player)?, self.session());
        let board = session.board();
        Ok(board.outcome.is_none() && board.is_safe(player, direction))
    }

    /// Where a player's head would be after a step from a cell, by any portal or tunnel there, or
    /// `null` if an edge, a wall, a shield or a piece stops it. Bodies are left out.
    #[wasm_bindgen(unchecked_return_type = "Cell | null")]
    pub fn landing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsString,
        player: Option<f64>,
    ) -> Result<JsValue, JsValue> {
        let session = self.session();
        let board = session.board();
        let from =
            state::cell(from, board).ok_or_else(|| misuse("from must be a cell of the board"))?;
        Ok(to_js(
            &board
                .landing(self.player(player)?, from, parse_direction(direction)?)
                .map(state::point),
        ))
    }

    /// Lets up to 100 ms pass, and takes the steps that are due.
    pub fn advance(&mut self, ms: f64) {
        self.session_mut().advance(ms);
    }

    /// Takes exactly one step.
    pub fn step(&mut self) {
        self.session_mut().step();
    }

    /// Draws the frame over the whole width of the context's canvas.
    pub fn draw(&mut self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        self.renderer.draw(context, &self.owner.session())
    }

    /// A plain snapshot of the board.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&state::of(&self.session()))
    }

    /// The record as URL-safe text.
    pub fn replay(&self) -> String {
        self.session().record().to_text()
    }

    /// The autopilot's next direction for a player.
    #[wasm_bindgen(unchecked_return_type = "Direction")]
    pub fn suggest(&mut self, player: Option<f64>) -> Result<String, JsValue> {
        let player = self.player(player)?;
        let mut session = self.session_mut();
        let live = session.live_mut().ok_or_else(|| misuse("a watched replay takes no advice"))?;
        Ok(live.suggest(player).name().into())
    }

    /// Stops the clock, and lets go of boost.
    pub fn pause(&mut self) {
        self.session_mut().pause();
    }

    /// Starts the clock. A replay at its end starts again.
    pub fn resume(&mut self) {
        self.session_mut().resume();
    }

    /// Goes back so many seconds, and marks the run as helped.
    pub fn rewind(&mut self, seconds: f64) -> Result<(), JsValue> {
        self.session_mut().rewind(count(seconds, "seconds")?);
        Ok(())
    }

    /// Moves a watched replay to a step, and pauses it.
    pub fn seek(&mut self, step: f64) -> Result<(), JsValue> {
        Ok(self.session_mut().seek(count(step, "step")?)?)
    }

    /// A new game on the same seed, against this one's ghost or else against this one.
    pub fn race(&self) -> Result<Game, JsValue> {
        Ok(Self::of(self.session().race(Browser.new_identity())?))
    }

    /// The game as JSON for `fromSave`, or nothing for a watched replay.
    pub fn save(&self) -> Option<String> {
        Save::of(&self.session(), Browser.now()).map(|save| save.to_json())
    }

    /// Doubles the speed while on.
    #[wasm_bindgen(js_name = setBoost)]
    pub fn set_boost(&mut self, on: bool) {
        self.session_mut().boost = on;
    }

    /// Hands the first snake to the autopilot, or takes it back.
    #[wasm_bindgen(js_name = setAutopilot)]
    pub fn set_autopilot(&mut self, on: bool) {
        self.session_mut().set_autopilot(on);
    }

    /// Races ahead while no person is steering.
    #[wasm_bindgen(js_name = setFastForward)]
    pub fn set_fast_forward(&mut self, on: bool) {
        self.session_mut().set_fast_forward(on);
    }

    /// Shows the way that the autopilot would go, which marks the run as helped.
    #[wasm_bindgen(js_name = setHints)]
    pub fn set_hints(&mut self, on: bool) {
        self.session_mut().set_hints(on);
    }

    /// Shows a watched replay at 0.1 to 100 times its own speed.
    #[wasm_bindgen(js_name = setRate)]
    pub fn set_rate(&mut self, rate: f64) {
        if self.session().live().is_none() && (0.1..=100.0).contains(&rate) {
            self.session_mut().replay_rate = rate;
        }
    }

    /// Chooses a theme by name, or else the preset's; whether to leave out particles; and
    /// whether to show the autopilot's path.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, theme: &JsString, calm: bool, overlay: bool) {
        let chosen = Appearance::parse(&theme.as_string().unwrap_or_default());
        self.renderer = Renderer::new(Appearance { calm, overlay, ..chosen });
    }

    /// Whether another frame would look different.
    #[wasm_bindgen(js_name = isMoving)]
    pub fn is_moving(&self) -> bool {
        self.session().is_moving()
    }

    /// Whether `status` has something new to tell since it was last called.
    #[wasm_bindgen(js_name = hasNews)]
    pub fn has_news(&self) -> bool {
        self.reported != Some(News::of(&self.session()))
    }

    /// What the page shows around the board.
    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&mut self) -> JsValue {
        let news = News::of(&self.session());
        self.reported = Some(news);
        to_js(&Status::of(&self.session()))
    }

    /// Which game this is: its set-up, when it began, and whether it is a daily.
    #[wasm_bindgen(unchecked_return_type = "Identity")]
    pub fn identity(&self) -> JsValue {
        to_js(&Identity::of(&self.session()))
    }

    /// The nearest food and what lies ahead, for a screen reader.
    #[wasm_bindgen(unchecked_return_type = "Survey")]
    pub fn survey(&self, player: Option<f64>) -> Result<JsValue, JsValue> {
        Ok(to_js(&Survey::of(self.session().board(), self.player(player)?)))
    }
}
