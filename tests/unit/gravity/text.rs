//! The keys `gravity`, `shape` and `look`, in text and in links.

use crate::level::Level;
use crate::replay::Run;
use crate::tests::kit::cells;
use crate::tests::kit::levels::level;

fn refusal(text: &str) -> String {
    let error = Level::parse(&text.replace(';', "\n")).unwrap_err();
    format!("{} {error}", error.fault().name())
}

#[test]
fn a_shape_gives_the_body_its_length_and_its_facing() {
    let run = level("shape: l, l u;......;..@..E;......;......;......;......").start(0);
    assert_eq!(cells(run.board(), 0), [(2, 1), (1, 1), (0, 1), (0, 0)]);
    let snake = &run.board().snakes[0];
    assert_eq!((snake.heading.name(), snake.growth), ("right", 0));
}

#[test]
fn what_gravity_and_a_shape_imply_is_left_out_of_the_text() {
    let wordy = "GRAVITY = On;speed: manual;tail: solid;length: 2;facing: right;look: cliffs";
    let wordy = level(&format!("{wordy};shape: L;.@.e;##x#"));
    assert_eq!(wordy.to_string(), "gravity: on\nshape: L\n\n.@.E\n##X#\n");
    assert_eq!(Level::parse(&wordy.to_string()).unwrap().code(), wordy.code());
    assert_eq!(Level::parse(&format!("Try #level={}!", wordy.code())), Ok(wordy));
    assert_eq!(level("gravity: off;look: garden;@.E").code(), level("@.E").code());
}

#[test]
fn a_map_with_gravity_rests_on_the_bottom_edge_with_air_around_it() {
    let run = level("gravity: on;shape: L;.@.E;##..").start(0);
    assert_eq!(cells(run.board(), 0), [(2, 4), (1, 4)]);
    assert_eq!(run.board().walls().count(), 2);
}

#[test]
fn a_look_travels_with_a_level_and_is_no_part_of_what_it_is() {
    let (plain, temple) = (level("@.E"), level("look: temple;@.E"));
    assert_eq!((&plain, plain.setup().to_string()), (&temple, temple.setup().to_string()));
    let replayed = Level::of(&Run::from_replay(&temple.start(0).replay()).unwrap()).unwrap();
    let linked = Level::parse(&temple.code()).unwrap();
    let looks = [plain, replayed, linked, level("gravity: on;@E;#.")].map(|level| level.look());
    assert_eq!(looks, ["garden", "temple", "temple", "cliffs"]);
}

#[test]
fn a_shape_must_fit() {
    for (shape, map) in
        [("LL", ".@E"), ("RL", ".@.E"), ("L", "#@E"), ("L", "*@E"), ("L", "X@E"), ("L", "C@E")]
    {
        assert!(refusal(&format!("shape: {shape};{map}")).starts_with("level.shape line 1:"));
    }
    assert!(refusal("shape: LQ;.@E").starts_with("level.value"));
    assert!(refusal(&format!("shape: {};.@E", "L".repeat(50))).starts_with("level.long"));
    for (key, other) in [("length: 3", "length"), ("facing: up", "facing")] {
        let expected = format!("level.clash line 2: shape cannot be played with {other}");
        assert_eq!(refusal(&format!("shape: L;{key};.@E")), expected);
    }
    assert!(refusal("shape: L;.@E;.@.;.@.").ends_with("with players"));
}

#[test]
fn a_second_snake_has_the_shape_turned_half_round() {
    let run = crate::level::Level::parse("shape: LD\n.@....\n......\n....@.").unwrap().start(0);
    let cells = |player: usize| run.board().snakes[player].cells().map(|cell| (cell.x, cell.y));
    assert!(cells(0).eq([(1, 1), (0, 1), (0, 2)]) && cells(1).eq([(4, 3), (5, 3), (5, 2)]));
    for map in [".@E;.@#", "@.@;..E", "..@;@..;..E"] {
        assert!(refusal(&format!("shape: LD;{map}")).starts_with("level.shape"), "{map}");
    }
}

#[test]
fn nothing_may_fall_at_the_start() {
    assert!(refusal("gravity: on;shape: L;.@E;.X#").starts_with("level.fall line 3:"));
    assert!(refusal("gravity: on;shape: L;..C;.@E;##.").starts_with("level.fall line 3:"));
    // With no plate to press, a gate is open.
    assert!(refusal("gravity: on;@E;=.").starts_with("level.fall"));
    level("gravity: on;@E;=_");
}

#[test]
fn gravity_refuses_what_makes_no_sense_from_the_side() {
    for key in ["speed: 8", "edges: wrap", "body: pass", "tail: free", "apples: 1"] {
        let (other, _) = key.split_once(':').unwrap();
        let expected = format!("level.clash line 2: gravity cannot be played with {other}");
        assert_eq!(refusal(&format!("gravity: on;{key};@E;##")), expected);
    }
    assert!(refusal("gravity: on;modes: twin;@E;##").ends_with("with twin"));
    assert!(refusal("gravity: on;@>E;###").ends_with("with arrow"));
    assert!(refusal("gravity: on;@E@;###").ends_with("with players"));
}
