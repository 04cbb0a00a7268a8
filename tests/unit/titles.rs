use super::kit::bots::{steer, tourist};
use super::kit::run;
use crate::records::TitleProgress;

fn progress(text: &str, apples: u32) -> TitleProgress {
    let mut board = run(text).board().clone();
    (board.snakes[0].apples, board.snakes[0].growth) = (apples, apples);
    TitleProgress::of(&board)
}

#[test]
fn titles_come_at_their_numbers_of_apples() {
    for (title, apples) in (1..).zip([10, 25, 50, 100, 200]) {
        assert_eq!(
            [progress("", apples - 1).title, progress("", apples).title],
            [title - 1, title]
        );
    }
}

#[test]
fn the_bar_runs_from_one_title_to_the_next() {
    assert_eq!(progress("", 0), TitleProgress { title: 0, next: Some(1), eaten: 0, needed: 10 });
    assert_eq!(progress("", 30), TitleProgress { title: 2, next: Some(3), eaten: 5, needed: 20 });
    assert_eq!(
        progress("", 210),
        TitleProgress { title: 5, next: Some(6), eaten: 10, needed: 187 }
    );
}

#[test]
fn a_small_board_skips_the_titles_that_it_has_no_room_for() {
    assert_eq!(
        progress("size=6", 25),
        TitleProgress { title: 2, next: Some(6), eaten: 0, needed: 8 }
    );
}

#[test]
fn only_a_full_board_earns_the_top_title() {
    assert_eq!(progress("size=50", 2_000).title, 5);
    let progress = TitleProgress::of(steer(run("size=6&length=1"), 2_000, tourist).board());
    assert_eq!((progress.title, progress.next), (6, None));
}

#[test]
fn a_rivals_apples_earn_no_title() {
    let title = |text| {
        let mut board = run(text).board().clone();
        (board.snakes[1].apples, board.snakes[1].score) = (30, 30);
        TitleProgress::of(&board).title
    };
    assert_eq!([title("players=2"), title("rival=easy")], [2, 0]);
}
