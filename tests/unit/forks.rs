//! A game that went two ways is two games, and one that went one way stays one.

use super::kit::bots::forager;
use super::kit::{Memory, run, scoring, tables};
use crate::keep::{Keeper, SaveStatus, Store};
use crate::play::{Identity, Phase, Save, Session};

fn eat(game: &mut Session, apples: u32) {
    while game.board().leader().apples < apples {
        game.turn(0, forager(game.board(), 0));
        game.step();
    }
    game.pause();
}

fn crash(game: &mut Session) {
    while game.phase != Phase::Over {
        game.step();
    }
}

fn open_latest(keeper: &mut Keeper) -> Session {
    let key = keeper.saves(0)[0].key();
    keeper.resume(&key).unwrap()
}

fn saved(keeper: &mut Keeper) -> Vec<u32> {
    let mut scores: Vec<_> = keeper.saves(0).iter().map(Save::score).collect();
    scores.sort_unstable();
    scores
}

/// How many games are counted, and the top scores.
fn entered(keeper: &mut Keeper) -> (u32, Vec<u32>) {
    let table = tables(&keeper.records()).remove(0);
    (table.games(), table.scores())
}

/// One browser, with its game on the board.
struct Browser {
    store: Memory,
    keeper: Keeper,
    game: Session,
}

impl Browser {
    fn at(apples: u32) -> Self {
        let store = Memory::default();
        let (keeper, game) = (store.keeper(), Session::new(run(""), Identity::new(1000, 7)));
        let mut browser = Self { store, keeper, game };
        browser.play_to(apples);
        browser
    }

    /// Another browser, which has imported this one's export and opened its game.
    fn copied(&mut self) -> Self {
        let store = Memory::default();
        let mut keeper = store.keeper();
        keeper.import(&self.keeper.export(0)).unwrap();
        Self { game: open_latest(&mut keeper), store, keeper }
    }

    fn play_to(&mut self, apples: u32) {
        eat(&mut self.game, apples);
        assert_eq!(self.keeper.keep(&mut self.game, apples.into()), SaveStatus::Saved);
    }

    fn die_at(&mut self, apples: u32) {
        eat(&mut self.game, apples);
        crash(&mut self.game);
        self.keeper.keep(&mut self.game, 100 + u64::from(apples));
    }

    fn give_up(&mut self) {
        self.keeper.end(&mut self.game, 50);
    }

    fn restart_and_undo(&mut self) {
        self.give_up();
        self.game.play_on();
        assert_eq!(self.keeper.keep(&mut self.game, 51), SaveStatus::Saved);
    }

    /// Pushes every run so far out of the top ten, and so drops its replay.
    fn score_ten_bests(&mut self) {
        let best = scoring("", 25);
        for nonce in 100..110 {
            self.keeper.end(&mut Session::new(best.clone(), Identity::new(2000, nonce)), 200);
        }
    }

    fn import_from(&mut self, other: &mut Self) {
        self.keeper.import(&other.keeper.export(0)).unwrap();
    }
}

/// What the first browser does after its export, and what it then has saved and entered.
type Story = (fn(&mut Browser), &'static [u32], u32);
const STORIES: [Story; 3] =
    [(Browser::give_up, &[], 3), (|it| it.die_at(4), &[], 4), (Browser::restart_and_undo, &[3], 3)];

#[test]
fn a_game_played_on_elsewhere_outlives_new_game_a_death_and_an_undone_restart() {
    for (story, saves, score) in STORIES {
        let mut first = Browser::at(3);
        let mut second = first.copied();
        second.play_to(15);
        let backup = second.keeper.export(0);
        story(&mut first);

        second.import_from(&mut first);
        second.keeper.import(&backup).unwrap();
        first.keeper.import(&backup).unwrap();
        first.import_from(&mut second);
        for browser in [&mut first, &mut second] {
            assert_eq!(saved(&mut browser.keeper), [saves, &[15]].concat());
        }

        assert_eq!(second.keeper.check(&second.game), SaveStatus::Saved, "it stays on the board");
        second.die_at(16);
        second.keeper.import(&backup).unwrap();
        first.import_from(&mut second);
        for Browser { keeper, .. } in [&mut first, &mut second] {
            assert_eq!((saved(keeper), entered(keeper)), (saves.to_vec(), (2, vec![16, score])));
        }
    }
}

/// An export as it was written before there were sittings.
fn as_released(file: &str) -> String {
    file.replace("\"sittings\"", "\"unknown\"")
}

#[test]
fn the_same_holds_for_exports_from_before_sittings() {
    for (story, saves, _) in STORIES {
        let mut first = Browser::at(3);
        let old = first.keeper.export(0);
        let mut second = first.copied();
        second.play_to(15);
        story(&mut first);
        let files = [second.keeper.export(0), first.keeper.export(0), old];
        let mut keeper = Memory::default().keeper();
        for file in files.iter().chain(&files) {
            keeper.import(&as_released(file)).unwrap();
        }
        assert_eq!(saved(&mut keeper), [saves, &[15]].concat());
    }
}

#[test]
fn with_the_endings_replay_gone_a_fork_is_still_kept_and_an_old_copy_is_not() {
    for is_ended_at_home in [true, false] {
        let mut first = Browser::at(3);
        let mut second = first.copied();
        let [ended, fork] =
            if is_ended_at_home { [&mut first, &mut second] } else { [&mut second, &mut first] };
        let at_three = ended.keeper.export(0);
        ended.play_to(5);
        let at_five = ended.keeper.export(0);
        ended.die_at(20);
        ended.score_ten_bests();
        for old in [at_three, at_five] {
            ended.keeper.import(&old).unwrap();
        }
        assert_eq!(saved(&mut ended.keeper), []);

        fork.play_to(4);
        fork.import_from(ended);
        assert_eq!(saved(&mut fork.keeper), [4]);
    }
}

#[test]
fn a_game_that_moves_between_browsers_is_counted_once() {
    let mut first = Browser::at(3);
    let mut second = first.copied();
    second.play_to(6);
    first.import_from(&mut second);
    assert_eq!(first.keeper.check(&first.game), SaveStatus::Stale);
    first.game = open_latest(&mut first.keeper);
    first.die_at(8);
    second.import_from(&mut first);
    assert_eq!((saved(&mut second.keeper), entered(&mut second.keeper)), (vec![], (1, vec![8])));
}

#[test]
fn a_game_that_ended_two_ways_has_two_rows_in_both_browsers() {
    let mut first = Browser::at(3);
    let mut second = first.copied();
    first.die_at(4);
    second.die_at(15);
    let old = first.keeper.export(0);
    second.import_from(&mut first);
    first.import_from(&mut second);
    second.keeper.import(&old).unwrap();
    assert_eq!(entered(&mut first.keeper), (2, vec![15, 4]));
    assert_eq!(first.keeper.records(), second.keeper.records());
}

#[test]
fn two_tabs_that_both_play_on_keep_both_games() {
    let mut first = Browser::at(3);
    let mut keeper = first.store.keeper();
    let mut game = open_latest(&mut keeper);
    first.play_to(6);
    game.turn(0, forager(game.board(), 0).turned(1));
    (0..2).for_each(|_| game.step());
    assert_eq!(keeper.keep(&mut game, 9), SaveStatus::Saved);
    assert_ne!(game.identity.key(), first.game.identity.key());
    first.play_to(7);
    assert_eq!(saved(&mut keeper), [3, 7]);
}

#[test]
fn a_rewind_in_another_tab_is_no_fork() {
    let mut first = Browser::at(3);
    let mut keeper = first.store.keeper();
    let mut game = open_latest(&mut keeper);
    first.game.rewind(1);
    first.keeper.keep(&mut first.game, 9);
    assert_eq!((keeper.keep(&mut game, 10), keeper.saves(0).len()), (SaveStatus::Stale, 1));
}

#[test]
fn a_fork_that_finds_no_room_stays_under_its_old_key() {
    let mut first = Browser::at(3);
    let mut second = first.copied();
    second.play_to(15);
    first.give_up();
    second.store.leave_room(Some(400));
    second.import_from(&mut first);
    assert_eq!(saved(&mut second.keeper), [15]);
    assert_eq!(saved(&mut second.store.keeper()), [15]);
}

#[test]
fn a_game_on_the_board_is_saved_again_after_storage_is_cleared() {
    let mut browser = Browser::at(3);
    browser.store.remove(&browser.game.identity.key());
    assert_eq!(browser.keeper.check(&browser.game), SaveStatus::Unsaved);
    browser.play_to(3);
    assert_eq!(saved(&mut browser.store.keeper()), [3]);
}

/// The file has two saves of a game that ended with no replay left: an old copy, and a fork.
#[test]
fn the_frozen_sittings_tell_a_fork_from_an_old_copy() {
    let mut keeper = Memory::default().keeper();
    keeper.import(include_str!("../frozen/export-fork.json")).unwrap();
    assert_eq!((saved(&mut keeper), entered(&mut keeper).0), (vec![4], 11));
}
