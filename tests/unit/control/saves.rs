//! A game across reloads, tabs and imports: it counts once, and never goes backward.

use super::*;
use crate::tests::kit::Memory;

#[test]
fn leaving_the_page_saves_the_game_exactly() {
    let mut tab = Tab::open("?edges=wrap&modes=drift&seed=1");
    let replay = tab.eat(2).wait(40).replay();
    assert_eq!((tab.reload().replay(), tab.phase()), (replay.clone(), Phase::Paused));
    tab.visit("").unwrap();
    assert_eq!((tab.replay(), tab.report.save_status), (replay, "saved"));
}

#[test]
fn an_autosave_keeps_a_game_that_is_never_paused() {
    let mut tab = Tab::open("?edges=wrap&seed=1");
    tab.press("R").steps(24).run(Autosave);
    assert_eq!((tab.beside("").board().steps, tab.phase()), (24, Phase::Running));
}

#[test]
fn a_finished_game_is_not_brought_back() {
    let mut tab = paused_at(2);
    assert_eq!(tab.crash().reload().phase(), Phase::Ready);
    assert_eq!(tab.summary(), (1, vec![2]));
}

#[test]
fn a_link_to_other_rules_or_a_replay_offers_the_saved_game() {
    for address in ["?size=8", "#replay=AQIBCgoRrAIEAAICBQb4d10908"] {
        let mut tab = paused_at(2);
        let (replay, _) = (tab.replay(), tab.visit(address).unwrap());
        assert_ne!(tab.replay(), replay);
        let save = tab.controller.save_to_offer().unwrap();
        assert_eq!(tab.ask(Request::Save(&save.key())).replay(), replay);
        assert!(tab.controller.save_to_offer().is_none());
    }
}

#[test]
fn a_save_with_no_apples_is_not_offered() {
    let mut tab = Tab::open("?preset=go&seed=1");
    tab.press("U").steps(1).visit("?size=9").unwrap();
    assert!(tab.controller.save_to_offer().is_none());
}

#[test]
fn each_set_up_keeps_a_save_of_its_own() {
    let mut tab = paused_at(2);
    let first = tab.replay();
    let second = tab.ask(Request::Setup("size=8&seed=1")).eat(1).replay();
    assert_eq!(tab.ask(Request::Setup("seed=1")).replay(), first);
    assert_eq!(tab.ask(Request::Setup("size=8&seed=1")).replay(), second);
}

#[test]
fn a_released_save_opens_on_a_bare_address() {
    let save = include_str!("../../frozen/save.json");
    let tab = Tab::over(Memory::holding([("save.1-1", save)]), "");
    assert_eq!(tab.phase(), Phase::Paused);
    assert!(save.contains(&format!("\"{}\"", tab.replay())));
}

#[test]
fn a_game_in_two_tabs_follows_the_one_that_plays_it() {
    let mut tab = paused_at(2);
    let mut other = tab.beside("");
    other.eat(4).run(Pause);
    assert_eq!(tab.run(FollowStorage).replay(), other.replay());
    other.crash();
    assert_eq!(tab.run(FollowStorage).phase(), Phase::Ready);
    assert_eq!(tab.summary().0, 1);
}

#[test]
fn a_tab_that_missed_the_news_gives_way_when_it_is_resumed() {
    let mut tab = paused_at(2);
    let later = tab.beside("").eat(5).run(Pause).replay();
    assert_eq!((tab.run(Resume).replay(), tab.phase()), (later, Phase::Paused));
}

#[test]
fn two_tabs_keep_each_others_records() {
    let mut tab = Tab::open("?seed=1");
    let mut other = tab.beside("?seed=2");
    tab.eat(1);
    other.eat(2).run(Restart);
    assert_eq!(tab.run(FollowStorage).report.best.score, 2);
    assert_eq!(tab.run(Restart).summary(), (2, vec![2, 1]));
}

#[test]
fn an_import_of_a_later_copy_takes_the_board_and_an_earlier_one_does_not() {
    let mut tab = paused_at(2);
    let early = tab.export();
    let mut other = tab.elsewhere("");
    other.import(&early).visit("").unwrap();
    for file in [other.eat(6).export(), early] {
        assert_eq!(tab.import(&file).replay(), other.replay());
    }
    assert_eq!(tab.crash().import(&other.crash().export()).summary().0, 1);
}

#[test]
fn neither_its_file_nor_an_old_list_brings_a_finished_game_back() {
    let mut tab = paused_at(2);
    let (file, key) = (tab.export(), tab.report.key.clone());
    let mut other = tab.beside("?size=9");
    tab.crash().import(&file);
    assert!(matches!(other.try_to_open(Request::Save(&key)), Err(OpenError::Ended)));
    tab.visit("").unwrap();
    assert_eq!((tab.phase(), tab.summary()), (Phase::Ready, (1, vec![2])));
}

#[test]
fn stored_data_that_cannot_be_read_is_never_overwritten() {
    for key in ["records", "setup.", "save.1-1"] {
        for (trouble, text) in [("damaged", r#"{"version":1,"set"#), ("newer", r#"{"version":99}"#)]
        {
            let mut tab = Tab::over(Memory::holding([(key, text)]), "");
            let troubles = tab.controller.keeper.take_troubles();
            assert!(troubles.iter().any(|it| it.name() == trouble), "{key} {troubles:?}");
            assert_eq!(tab.eat(1).run(Restart).reload().report.best.score, 1);
            assert_eq!(tab.memory.texts()[key], text);
        }
    }
}

#[test]
fn an_export_carries_the_best_and_the_saved_game_to_an_empty_browser() {
    let mut tab = paused_at(2);
    let file = tab.run(Restart).eat(1).export();
    let mut other = tab.elsewhere("");
    assert_eq!(other.import(&file).report.best.score, 2);
    other.visit("").unwrap();
    assert_eq!(other.replay(), tab.replay());
}

#[test]
fn an_import_never_lowers_a_best_and_counts_no_game_twice() {
    let mut tab = paused_at(1);
    let older = tab.run(Restart).export();
    assert_eq!(tab.eat(3).run(Restart).import(&older).import(&older).summary(), (2, vec![3, 1]));
}

#[test]
fn a_file_that_is_not_whole_is_refused_and_changes_nothing() {
    let file = paused_at(3).export();
    let mut tab = paused_at(1);
    let stored = tab.memory.texts();
    let bad_save = file.replace(r#""record":"#, r#""other":"#);
    let newer = file.replace(r#""version":"#, r#""version":9"#);
    for file in ["", &file[..file.len() - 20], &bad_save, &newer] {
        assert!(tab.controller.keeper.import(file).is_err(), "{file}");
        assert_eq!(tab.memory.texts(), stored);
    }
}
