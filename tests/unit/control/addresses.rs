//! What an address opens, and the way back to the player's own game.

use super::*;
use crate::replay::ReplayError;

const RUN: &str = "AQIBCgoRrAIEAAICBQb4d10908";

#[test]
fn a_first_visit_waits_on_the_classic_board_under_a_bare_address() {
    let mut tab = Tab::open("");
    assert_eq!((tab.wait(3000).phase(), tab.entry.address.as_str()), (Phase::Ready, ""));
    assert_eq!(tab.controller.kind, Kind::Own);
}

#[test]
fn a_bare_address_opens_the_later_of_a_save_and_a_choice_of_rules() {
    let mut tab = paused_at(1);
    tab.choose("speed=15").visit("").unwrap();
    assert_eq!((tab.entry.address.as_str(), tab.report.best.score), ("?speed=15", 0));
    let replay = tab.ask(Request::Setup("seed=1")).eat(2).replay();
    tab.visit("").unwrap();
    assert_eq!(tab.replay(), replay);
}

#[test]
fn an_address_as_people_paste_it_gives_the_same_game() {
    let pasted = Tab::open("?utm_source=mail&SIZE=%2012&amp;Modes=Twin%2Cbig&seed=7.");
    assert_eq!(pasted.entry.address, "?size=12&modes=big,twin&seed=7");
    let (start, end) = RUN.split_at(10);
    for link in [
        format!("{start} {end} "),
        format!("{start}%0D%0A{end}"),
        RUN.replace('A', "%41"),
        format!("{RUN}."),
    ] {
        assert_eq!(Tab::open(&format!("#replay={link}")).replay(), RUN);
    }
}

#[test]
fn pasted_text_opens_rules_or_a_replay_whatever_words_are_around_it() {
    let mut tab = Tab::open("");
    tab.ask(Request::Pasted("https://example.org/?size=10 try this level"));
    assert_eq!(tab.entry.address, "?size=10");
    let link = format!("<https://example.org/?size=8#replay={RUN}>");
    assert_eq!(tab.ask(Request::Pasted(&link)).replay(), RUN);
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_saved_game() {
    for (link, fault) in [
        (RUN[..RUN.len() - 9].to_owned(), ReplayError::Damaged),
        (RUN.replace('Q', "R"), ReplayError::Damaged),
        (String::new(), ReplayError::Damaged),
        ("A".repeat(1_000_001), ReplayError::TooLarge),
    ] {
        let mut tab = paused_at(1);
        let (saved, opened) = (tab.replay(), tab.visit(&format!("#replay={link}")));
        assert!(matches!(opened, Err(OpenError::Replay(found)) if found == fault));
        assert_eq!((tab.replay(), tab.run(Confirm).phase()), (saved, Phase::Running));
    }
}

#[test]
fn bad_rules_leave_a_game_to_play() {
    for query in ["?size=99", "?modes=big,<b>", "?size=8&maze=star", "?speed=5&speed=6"] {
        let mut tab = Tab::open("");
        assert!(matches!(tab.visit(query), Err(OpenError::Rules(_))), "{query}");
        assert_eq!(tab.press("U").phase(), Phase::Running);
    }
}

#[test]
fn back_and_the_button_lead_from_any_other_kind_to_the_game_that_was_left() {
    let others = [Request::Pasted(RUN), Request::Watch(RUN), Request::Race(RUN)];
    for request in others.into_iter().chain([Request::Day(None), Request::Level("@..*.E")]) {
        for apples in [0, 1] {
            let mut tab = Tab::open("?size=11&seed=1");
            let (mine, entry) = (tab.eat(apples).replay(), tab.entry.clone());
            assert!(tab.ask(request).reload().report.can_go_back, "{request:?}");
            assert_eq!(tab.controller.home_setup(), "size=11&seed=1");
            assert_eq!(tab.ask(Request::Home).replay(), mine);
            assert_eq!(tab.ask(request).reload().go_to(&entry).replay(), mine);
        }
    }
}

#[test]
fn only_someone_with_a_game_is_offered_the_way_back_to_it() {
    let mut tab = Tab::open(&format!("#replay={RUN}"));
    assert!(!tab.report.can_go_back);
    tab.ask(Request::Home).eat(1).visit(&format!("#replay={RUN}")).unwrap();
    assert!(tab.report.can_go_back);
}

#[test]
fn a_game_that_was_left_for_another_choice_is_taken_up_again_by_its_rules() {
    let mut tab = Tab::open("");
    let replay = tab.choose("size=15&modes=zen").eat(1).replay();
    assert_eq!(tab.choose("rival=medium").choose("size=15&modes=zen").replay(), replay);
}
