//! The editor's model: strokes, undo, resizing, faults and the solution.

use super::kit::{Chance, directions, rules};
use crate::editor::{Brush, Editor, Mirror, Stroke, faults};
use crate::level::{Draft, Level, LevelFault};
use crate::render::{self, Appearance};
use crate::rules::Maze;
use crate::world::{Cell, Direction, PieceKind};

/// Lines are parted by slashes.
fn editor(text: &str) -> Editor {
    Editor::new(Draft::parse(&text.replace('/', "\n")).unwrap())
}

fn shown(editor: &Editor) -> String {
    let text = editor.draft().to_string();
    text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("/")
}

fn stroke(brush: Brush, mirror: Mirror, points: &[(u8, u8)]) -> Stroke {
    Stroke { brush, mirror, points: points.iter().map(|&(x, y)| Cell { x, y }).collect() }
}

fn draw(editor: &mut Editor, brush: Brush, points: &[(u8, u8)]) -> String {
    editor.paint(&stroke(brush, Mirror::None, points));
    editor.commit();
    shown(editor)
}

fn moves(initials: &str) -> Vec<Direction> {
    directions(initials).collect()
}

/// Whatever its faults, a draft reads back and draws, and it plays unless one of them says not.
pub(super) fn assert_usable(draft: &Draft) {
    let draft = Editor::new(draft.clone()).draft().clone();
    let text = draft.to_string();
    assert_eq!(Draft::parse(&text).map(|again| again.to_string()), Ok(text.clone()));
    let is_grave = |kind: &str| !["walled", "door", "gate"].contains(&kind);
    let has_grave = faults(&draft).iter().any(|fault| is_grave(fault.kind.name()));
    assert_eq!(draft.level().is_err(), has_grave, "{text}");
    let (mut fills, style) = (Vec::new(), Appearance::default().menu_style());
    render::plan(&mut fills, 100, &draft.unchecked_rules(), &style);
    assert!(!fills.is_empty());
}

#[test]
fn a_drag_paints_a_line_with_no_gaps() {
    let mut editor = editor("..../..../....");
    assert_eq!(draw(&mut editor, Brush::Wall, &[(0, 0), (3, 2)]), "##../.##./..##");
    assert_eq!(draw(&mut editor, Brush::Apple, &[(0, 2), (0, 99)]), "##../.##./*.##");
}

#[test]
fn painting_what_a_cell_holds_erases_only_that() {
    let mut editor = editor("#*##@");
    assert_eq!(draw(&mut editor, Brush::Wall, &[(0, 0), (2, 0)]), ".*.#@");
    assert_eq!(draw(&mut editor, Brush::Floor, &[(0, 0), (3, 0)]), "....@");
    assert_eq!(draw(&mut editor, Brush::Start, &[(4, 0)]), ".....");
}

#[test]
fn each_snake_has_one_start_which_moves() {
    let mut editor = editor("@....");
    assert_eq!(draw(&mut editor, Brush::Start, &[(2, 0)]), "..@..");
    editor.set(&[("players", "2")]).unwrap();
    assert_eq!(draw(&mut editor, Brush::Start, &[(0, 0)]), "@.@..");
    assert_eq!(draw(&mut editor, Brush::Start, &[(2, 0), (4, 0)]), "@...@");
}

#[test]
fn a_drag_lays_the_snake_from_tail_to_head() {
    let mut editor = editor("length: 9/facing: up/@.#./.K.#");
    let slip_and_back = [(1, 1), (1, 0), (3, 0), (3, 1), (3, 0)];
    assert_eq!(draw(&mut editor, Brush::Start, &slip_and_back), "shape: LLD/...@/.K.#");
    assert_eq!(editor.draft().level().unwrap().start(0).board().snakes[0].cells().count(), 4);
    assert_eq!(draw(&mut editor, Brush::Start, &[(2, 0)]), "shape: LLD/..@./.K.#");
    assert_eq!(draw(&mut editor, Brush::Wall, &[(0, 1)]), "shape: LL/..@./#K.#");
    assert_eq!(draw(&mut editor, Brush::Floor, &[(0, 0)]), "shape: L/..@./#K.#");
    assert_eq!(draw(&mut editor, Brush::Start, &[(2, 0)]), "..../#K.#");
}

#[test]
fn a_long_drag_lays_the_longest_snake() {
    let mut editor = editor(&[".".repeat(40), ".".repeat(40)].join("/"));
    draw(&mut editor, Brush::Start, &[(0, 0), (39, 0), (39, 1), (0, 1)]);
    assert_eq!(editor.draft().level().unwrap().setup().rules.length, 50);
}

#[test]
fn a_drawn_body_gives_way_to_a_key_that_it_clashes_with() {
    for (key, wanted) in [
        (("length", "5"), "length: 5/..@"),
        (("facing", "up"), "facing: up/..@"),
        (("players", "2"), "players: 2/..@"),
        (("name", "A"), "name: A/shape: L/..@"),
    ] {
        let mut editor = editor("shape: L/..@");
        editor.set(&[key]).unwrap();
        assert_eq!(shown(&editor), wanted);
    }
}

#[test]
fn gravity_takes_away_the_keys_that_it_refuses_until_it_is_undone() {
    let mut editor = editor("speed: 5/edges: wrap/body: pass/apples: 2/modes: dark/@*/##");
    let before = shown(&editor);
    editor.switch_gravity();
    assert_eq!(shown(&editor), "gravity: on/@*/##");
    editor.switch_gravity();
    assert_eq!(shown(&editor), "speed: manual/@*/##");
    (0..2).for_each(|_| editor.undo());
    assert_eq!(shown(&editor), before);
}

#[test]
fn with_gravity_it_is_the_sky_that_grows_and_shrinks() {
    let mut editor = editor("gravity: on/shape: L/.../..@/..#");
    editor.resize(3, 4);
    assert_eq!(shown(&editor), "gravity: on/shape: L/.../.../..@/..#");
    editor.resize(2, 2);
    assert_eq!(shown(&editor), "gravity: on/shape: L/.@/.#");
}

#[test]
fn a_look_is_drawn_and_leaves_the_level_and_its_solution_the_same() {
    let mut editor = editor("solution: RR/@.*");
    let plain = editor.draft().level().unwrap();
    editor.set(&[("look", "temple")]).unwrap();
    let dressed = editor.draft().level().unwrap();
    assert_eq!(
        (dressed.look(), editor.draft().unchecked_rules().look().name()),
        ("temple", "temple")
    );
    assert_eq!((&dressed, dressed.solution()), (&plain, plain.solution()));
    assert_eq!(dressed.setup().rules.to_string(), plain.setup().rules.to_string());
}

#[test]
fn tunnels_pair_up_and_arrows_follow_the_drag() {
    let mut editor = editor("..../....");
    assert_eq!(draw(&mut editor, Brush::Piece(PieceKind::Tunnel), &[(0, 0), (3, 0)]), "1..1/....");
    assert_eq!(draw(&mut editor, Brush::Piece(PieceKind::Tunnel), &[(0, 1)]), "1..1/2...");
    assert_eq!(draw(&mut editor, Brush::Piece(PieceKind::Tunnel), &[(3, 1)]), "1..1/2..2");
    assert_eq!(
        draw(&mut editor, Brush::Arrow(Direction::Up), &[(1, 0), (2, 0), (2, 1)]),
        "1>v1/2.v2"
    );
}

#[test]
fn a_mirror_reflects_cells_and_arrows() {
    for (mirror, wanted) in [
        (Mirror::Sides, ">.</.../..."),
        (Mirror::Ends, ">../.../>.."),
        (Mirror::Both, ">.</.../>.<"),
    ] {
        let mut editor = editor(".../.../...");
        editor.paint(&stroke(Brush::Arrow(Direction::Right), mirror, &[(0, 0)]));
        assert_eq!(shown(&editor), wanted);
    }
}

#[test]
fn a_stroke_is_one_edit_and_can_be_cancelled() {
    let mut editor = editor("@...");
    editor.paint(&stroke(Brush::Wall, Mirror::None, &[(1, 0)]));
    assert_eq!(draw(&mut editor, Brush::Wall, &[(1, 0), (2, 0)]), "@##.");
    editor.undo();
    assert_eq!((shown(&editor).as_str(), editor.can_undo()), ("@...", false));
    editor.paint(&stroke(Brush::Apple, Mirror::None, &[(3, 0)]));
    editor.cancel();
    assert_eq!(shown(&editor), "@...");
    editor.redo();
    assert_eq!((shown(&editor).as_str(), editor.can_redo()), ("@##.", false));
}

#[test]
fn resizing_keeps_the_drawing() {
    let mut editor = editor("..../..@#/..*.");
    editor.resize(2, 2);
    assert_eq!(shown(&editor), "@#/*.");
    editor.resize(1, 0);
    editor.resize(5, 4);
    assert_eq!(shown(&editor), "...../..@#./..*../.....");
}

#[test]
fn keys_follow_the_map_until_they_are_chosen() {
    let mut editor = editor("@..");
    draw(&mut editor, Brush::Apple, &[(2, 0)]);
    assert_eq!(editor.draft().level(), Level::parse("goal: all\napples: 0\n@.*"));
    editor.set(&[("goal", "none"), ("name", " a\nspeed: 1 ")]).unwrap();
    let named = "name: a speed: 1/goal: none/@**";
    assert_eq!(draw(&mut editor, Brush::Apple, &[(1, 0)]), named);
    let refusal = editor.set(&[("speed", "99")]).unwrap_err();
    assert_eq!((refusal.fault(), refusal.line()), (LevelFault::BadValue, None));
    assert_eq!(editor.replace("@.\n.").unwrap_err().fault(), LevelFault::UnequalRows);
    assert_eq!(shown(&editor), named);
}

#[test]
fn faults_point_at_their_cells() {
    for (text, wanted) in [
        ("@.*", &[][..]),
        ("..*", &[("start", &[][..])]),
        ("players: 2/.@.", &[("starts", &[1])]),
        ("modes: zen, trail/@..", &[("clash", &[])]),
        ("modes: mirror/@..", &[("starts", &[0])]),
        ("@1.22", &[("tunnel", &[1])]),
        ("goal: 2/@.*", &[("goal", &[])]),
        ("@*#*/..#E", &[("walled", &[3, 7])]),
        ("@1#1*", &[]),
        ("gravity: on/shape: L/.@/..", &[("fall", &[0, 1])]),
        ("gravity: on/@C/#.", &[("fall", &[1])]),
        ("gravity: on/@/X", &[("fall", &[0])]),
        ("gravity: on/@>/##", &[("arrow", &[1])]),
        ("gravity: on/edges: wrap/@./##", &[("keys", &[])]),
        ("shape: LL/#.@", &[("shape", &[1])]),
        ("shape: LLLLLLLL/@", &[("shape", &[0])]),
        ("@X*", &[("walled", &[2])]),
        ("@<*", &[("walled", &[2])]),
        ("@D=", &[("door", &[1]), ("gate", &[2])]),
    ] {
        let found = faults(editor(text).draft());
        let found: Vec<_> = found.iter().map(|it| (it.kind.name(), &it.cells[..])).collect();
        assert_eq!(found, wanted, "{text}");
    }
}

#[test]
fn the_shortest_win_is_the_solution_until_an_edit_breaks_it() {
    let mut editor = editor("@.*/...");
    for (tried, par) in [("RD", 0), ("DRRU", 4), ("RR", 2), ("DRRU", 2)] {
        editor.prove(&moves(tried));
        assert_eq!(editor.draft().label.solution.len(), par, "{tried}");
    }
    assert_eq!(draw(&mut editor, Brush::Wall, &[(0, 1)]), "solution: RR/@.*/#..");
    assert_eq!(draw(&mut editor, Brush::Wall, &[(1, 0)]), "@#*/#..");
    editor.undo();
    assert_eq!(shown(&editor), "solution: RR/@.*/#..");
}

#[test]
fn undo_and_redo_keep_a_solution_that_still_wins() {
    let mut editor = editor("@.*/...");
    editor.set(&[("name", "One")]).unwrap();
    draw(&mut editor, Brush::Wall, &[(0, 1)]);
    editor.undo();
    editor.prove(&moves("RR"));
    editor.undo();
    assert_eq!((&*shown(&editor), editor.can_undo()), ("solution: RR/@.*/...", false));
    (0..2).for_each(|_| editor.redo());
    assert_eq!(shown(&editor), "name: One/solution: RR/@.*/#..");
}

#[test]
fn a_solution_found_elsewhere_is_no_edit_and_a_drawing_is_one() {
    let mut editor = editor("@.*.");
    editor.adopt(Draft::parse("solution: RR\n@.*.").unwrap());
    assert_eq!((&*shown(&editor), editor.can_undo()), ("solution: RR/@.*.", false));
    editor.adopt(Draft::parse("@#*.").unwrap());
    editor.undo();
    assert_eq!(shown(&editor), "solution: RR/@.*.");
}

#[test]
fn a_wrong_solution_in_a_text_is_reported() {
    for (solution, is_wrong) in [("RR", false), ("R", true), ("RRR", true), ("", false)] {
        let text = format!("solution: {solution}\n@.*.");
        let mut typed = editor("@");
        typed.replace(&text).unwrap();
        assert_eq!([&typed, &editor(&text)].map(Editor::had_wrong_solution), [is_wrong; 2]);
        draw(&mut typed, Brush::Wall, &[(1, 0)]);
        assert!(!typed.had_wrong_solution());
    }
}

#[test]
fn a_mirror_image_is_no_second_player_and_leaves_a_level_its_solution() {
    let mut editor = editor("modes: mirror/@*..../....*@");
    editor.prove(&moves("R"));
    let level = editor.draft().level().unwrap();
    assert_eq!(level.solution(), Some(&moves("R")[..]));
}

#[test]
fn the_moves_of_a_game_play_it_again() {
    for seed in 0..200 {
        let mut chance = Chance::new(seed);
        let level = chance.level(8, 1);
        let (mut run, mut again) = (level.start(0), level.start(0));
        for _ in 0..30 {
            let way = chance.pick(Direction::ALL);
            if run.board().is_safe(0, way) {
                run.step(&[way]);
            }
        }
        again.take_steps(&run.record.moves());
        assert_eq!(again, run, "{level}");
    }
}

#[test]
fn any_level_or_maze_opens_as_a_copy() {
    for seed in 0..200 {
        let level = Chance::new(seed).level(10, 1 + seed as usize % 2);
        let copy = Draft::parse(&level.code()).unwrap();
        assert_eq!((copy.to_string(), copy.level()), (level.to_string(), Ok(level)));
    }
    for maze in Maze::NAMES {
        let rules = rules(&format!("maze={maze}&players=2&edges=wrap"));
        let copy = Draft::of(&rules).level().unwrap().setup().rules;
        assert_eq!(copy.layout().ground, rules.layout().ground);
        assert_eq!((copy.players, copy.wraps), (2, true));
    }
}

#[test]
fn any_edits_leave_a_usable_draft_and_can_all_be_undone() {
    const KEYS: &[(&str, &str)] = &[
        ("players", "1"),
        ("players", "2"),
        ("rival", "easy"),
        ("goal", "3"),
        ("facing", "up"),
        ("modes", "mirror"),
        ("modes", ""),
        ("length", "5"),
        ("look", "temple"),
    ];
    for seed in 0..40 {
        let (mut chance, mut editor) = (Chance::new(seed), editor("solution: RR/@.*/..."));
        let first = shown(&editor);
        for _ in 0..25 {
            let mut point = || (chance.below(12) as u8, chance.below(12) as u8);
            let points = [point(), point()];
            match chance.below(10) {
                2 => editor.switch_gravity(),
                3 => editor.paint(&stroke(Brush::Start, Mirror::None, &points)),
                0 => editor.resize(points[0].0, points[0].1),
                1 => editor.set(&[chance.pick(KEYS)]).unwrap(),
                _ => {
                    let (brush, mirror) = (chance.pick(&Brush::all()), chance.pick(Mirror::ALL));
                    editor.paint(&stroke(brush, mirror, &points[..1 + chance.below(2)]));
                }
            }
            editor.commit();
            assert_usable(editor.draft());
        }
        let last = shown(&editor);
        (0..25).for_each(|_| editor.undo());
        assert_eq!(shown(&editor), first);
        (0..25).for_each(|_| editor.redo());
        assert_eq!(shown(&editor), last);
    }
}

#[test]
fn another_editor_takes_up_the_history() {
    let mut first = editor("@....");
    for column in 1..=3 {
        draw(&mut first, Brush::Wall, &[(column, 0)]);
    }
    first.undo();
    let recalled = |text| {
        let mut later = editor(text);
        let [past, future] = first.history();
        later.restore(&past, &future);
        later
    };
    let mut same = recalled("@##..");
    same.redo();
    assert_eq!(shown(&same), "@###.");
    (0..3).for_each(|_| same.undo());
    assert_eq!((&*shown(&same), same.can_undo()), ("@....", false));

    let mut changed = recalled("@##.#");
    assert!(!changed.can_redo());
    changed.undo();
    assert_eq!(shown(&changed), "@##..");
}

#[test]
fn an_edit_under_way_is_in_the_history_and_a_damaged_text_is_not() {
    let mut first = editor("@..");
    first.set(&[("name", "Half typed")]).unwrap();
    let mut later = editor("name: Half typed/@..");
    let [past, future] = first.history();
    later.restore(&[&["?".into()], &past[..]].concat(), &future);
    later.undo();
    assert_eq!((&*shown(&later), later.can_undo()), ("@..", false));
}
