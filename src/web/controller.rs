//! The `Controller` class, which is the page's way to `control::Controller`.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::Browser;
use super::errors::misuse;
use super::game::{Game, parse_direction};
use super::keeper::{Keeper, PageStore};
use super::plain::{self, Object, to_js};
use crate::control::{self, Bookmark, Command, OpenError, Preferences, Progress, Request};
use crate::keep;
use crate::stored;
use crate::world::Direction;

/// A handle on the one controller. The page's `Controller`, `Keeper` and `Game` each hold a copy.
#[derive(Clone)]
pub(super) struct Shared {
    pub controller: Rc<RefCell<control::Controller>>,
    store: PageStore,
}

impl Shared {
    /// Acts on the controller, and then tells the page of any trouble with storage. That waits until
    /// the controller is no longer borrowed, since the page's listener may call it again.
    pub(super) fn with<T>(&self, act: impl FnOnce(&mut control::Controller) -> T) -> T {
        let result = act(&mut self.controller.borrow_mut());
        let troubles = self.controller.borrow_mut().keeper.take_troubles();
        troubles.iter().for_each(|trouble| self.store.report(trouble.name()));
        result
    }
}

/// Owns the game on the board. Like `Internal`, it is for the page alone.
#[wasm_bindgen]
pub(super) struct Controller(Shared);

#[wasm_bindgen]
impl Controller {
    /// Its board is blank until a game is opened.
    #[wasm_bindgen(constructor)]
    pub fn new(store: PageStore) -> Self {
        let keeper = keep::Keeper::open(Box::new(store.clone()));
        let controller = control::Controller::new(keeper, Box::new(Browser));
        Self(Shared { controller: Rc::new(RefCell::new(controller)), store })
    }

    /// Whichever game is on the board, to draw, to advance and to read.
    pub fn game(&self) -> Game {
        Game::on_board(self.0.clone())
    }

    /// The saves, the records and the player's levels.
    pub fn keeper(&self) -> Keeper {
        Keeper(self.0.clone())
    }

    /// Takes the settings that bear on games. `control::Preferences` says what each means.
    #[wasm_bindgen(js_name = setPreferences)]
    pub fn set_preferences(&self, hints: bool, first_to: u32, rules: String, chosen_at: f64) {
        let preferences = Preferences { hints, first_to, rules, chosen_at: chosen_at as u64 };
        self.0.with(|it| it.set_preferences(preferences));
    }

    /// Whether `report` has something to tell, beyond what the game's `hasNews` knows of.
    #[wasm_bindgen(js_name = hasNews)]
    pub fn has_news(&self) -> bool {
        self.0.controller.borrow().has_news()
    }

    /// Acts on what has happened since the last report, and tells of it.
    #[wasm_bindgen(unchecked_return_type = "Internal.Report")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.with(control::Controller::report))
    }

    /// Carries out a command.
    pub fn run(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Internal.Command")] command: &str,
    ) -> Result<(), JsValue> {
        let command = Command::from_name(command).ok_or_else(|| misuse("no such command"))?;
        self.0.with(|it| it.run(command));
        Ok(())
    }

    /// A person's direction key.
    pub fn steer(&self, direction: &js_sys::JsString, player: usize) -> Result<(), JsValue> {
        let direction = parse_direction(direction)?;
        self.0.with(|it| it.steer(player, direction));
        Ok(())
    }

    /// Says that one of several people is ready, if the round waits for that.
    #[wasm_bindgen(js_name = getReady)]
    pub fn get_ready(&self, player: usize) {
        self.0.with(|it| it.get_ready(player));
    }

    /// Moves a replay to a step.
    pub fn seek(&self, step: u32) {
        self.0.with(|it| it.seek(step));
    }

    /// Marks a puzzle's try as helped, and points out the next step if a direction is given.
    #[wasm_bindgen(js_name = takeHint)]
    pub fn take_hint(&self, way: Option<String>) {
        self.0.with(|it| it.session.take_hint(way.as_deref().and_then(Direction::from_name)));
    }

    /// Puts another game on the board. `text` is what the request needs, such as rules, a link or a
    /// day, and `draft` is the id of the draft in a `test`. Returns false if a saved game has ended.
    pub fn open(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Internal.Request")] request: &str,
        text: &str,
        draft: &str,
    ) -> Result<bool, JsValue> {
        let request = match request {
            "setup" => Request::Setup(text),
            "choice" => Request::Choice(text),
            "day" => Request::Day(text.parse().ok()),
            "puzzle" => Request::Puzzle(text.parse().ok()),
            "shortestWay" => Request::ShortestWay,
            "level" => Request::Level(text),
            "save" => Request::Save(text),
            "pasted" => Request::Pasted(text),
            "watch" => Request::Watch(text),
            "race" => Request::Race(text),
            "test" => Request::Test { link: text, draft },
            "watchThis" => Request::WatchThis,
            "raceThis" => Request::RaceThis,
            "home" => Request::Home,
            _ => return Err(misuse("no such request")),
        };
        match self.0.with(|it| it.open(request)) {
            Err(OpenError::Ended) => Ok(false),
            opened => Ok(opened.map(|()| true)?),
        }
    }

    /// Opens what an address names. An entry of the history that was shown before has a `bookmark`.
    pub fn arrive(&self, query: &str, hash: &str, bookmark: Option<String>) -> Result<(), JsValue> {
        let bookmark = bookmark.and_then(|json| stored::parse::<Bookmark>(&json).ok());
        Ok(self.0.with(|it| it.arrive(query, hash, bookmark.as_ref()))?)
    }

    /// The address of the game, and all that `arrive` needs to get it back.
    #[wasm_bindgen(unchecked_return_type = "{ address: string }")]
    pub fn bookmark(&self) -> JsValue {
        to_js(&self.0.controller.borrow().bookmark())
    }

    /// Whether a replay that was asked for waits for `load`.
    #[wasm_bindgen(js_name = isLoading)]
    pub fn is_loading(&self) -> bool {
        self.0.controller.borrow().is_loading()
    }

    /// Checks the next part of that replay, and opens it after the last.
    #[wasm_bindgen(unchecked_return_type = "Internal.Loading")]
    pub fn load(&self) -> Result<JsValue, JsValue> {
        let (progress, cause) = match self.0.with(control::Controller::load)? {
            Progress::Loading => ("loading", None),
            Progress::Done => ("done", None),
            Progress::SecondRunDiffers => ("partial", None),
            Progress::SecondRunFailed(cause) => ("partial", Some(cause)),
        };
        let loading = to_js(&Object::default().set("progress", progress));
        cause.into_iter().for_each(|cause| plain::set(&loading, "cause", &cause.into()));
        Ok(loading)
    }

    /// The month, as `YYYY-MM`, whose file the page must fetch for a daily puzzle to open.
    #[wasm_bindgen(js_name = wantedMonth)]
    pub fn wanted_month(&self) -> Option<String> {
        self.0.controller.borrow().wanted_month()
    }

    /// Opens that puzzle from the file's text. With no text, the file could not be fetched.
    #[wasm_bindgen(js_name = openMonth)]
    pub fn open_month(&self, name: &str, text: Option<String>) -> Result<(), JsValue> {
        Ok(self.0.with(|it| it.open_month(name, text.as_deref()))?)
    }

    /// The set-up of the game that the request `home` opens.
    #[wasm_bindgen(js_name = homeSetup)]
    pub fn home_setup(&self) -> String {
        self.0.with(control::Controller::home_setup)
    }

    /// A saved game that the player may have meant in place of this one.
    #[wasm_bindgen(
        js_name = saveToOffer,
        unchecked_return_type = "{ key: string, score: number } | null"
    )]
    pub fn save_to_offer(&self) -> JsValue {
        let save = self.0.with(control::Controller::save_to_offer);
        to_js(&save.map(|save| Object::default().set("key", save.key()).set("score", save.score())))
    }

    /// What follows `#replay=`: the run on the board, and any run that it is up against.
    #[wasm_bindgen(js_name = bothRuns)]
    pub fn both_runs(&self) -> String {
        self.0.controller.borrow().session.both_runs()
    }
}
