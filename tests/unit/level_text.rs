//! Levels as text and as links.

use super::kit::damage::{seal, unseal};
use super::kit::levels::{after, level};
use super::kit::{Chance, outcome};
use crate::level::{Draft, Level, LevelFault};
use crate::replay::{ReplayError, Run};
use crate::rules::{Goal, RulesError, Setup};
use crate::world::Direction;

const DOOR: &str = "name: Hold the door
speed: manual
length: 4
solution: RRRRRR

.........
.........
......###
.@.._=.E#
......###
.........
.........
";

fn refusal(text: &str) -> (LevelFault, Option<u32>) {
    let error = Level::parse(&text.replace(';', "\n")).expect_err(text);
    (error.fault(), error.line())
}

#[test]
fn a_level_reads_the_same_however_it_is_typed() {
    let (keys, map) = DOOR.split_once("\n\n").unwrap();
    let spaced: String = map.chars().flat_map(|mark| [mark, ' ']).collect();
    for text in [
        DOOR.into(),
        DOOR.to_uppercase().replace("HOLD THE DOOR", "Hold the door"),
        DOOR.to_lowercase().replace("hold", "Hold"),
        format!("\u{feff}{DOOR}"),
        DOOR.replace('\n', "\r\n"),
        DOOR.replace('\n', "\r"),
        DOOR.replace('\n', "\n\n \t\u{a0}"),
        format!("{keys}\n{spaced}"),
        format!("```text\n{DOOR}```\n"),
        format!("My first level!\n~~~\n{DOOR}~~~"),
        format!("# Deck\n{DOOR}"),
        format!("Level 3: the door\n{DOOR}"),
        format!("Try this.\n{map}{keys}"),
        DOOR.replace(": ", " = "),
        DOOR.replace(": ", "="),
        DOOR.replace(": ", "："),
        DOOR.replace("RRRRRR", "r r r, R R R"),
        format!("{map}\n{keys}"),
        format!("goal: all\nseed: 0\napples: 0\nlength: 4\n{DOOR}"),
    ] {
        assert_eq!(Level::parse(&text).map(|level| level.to_string()), Ok(DOOR.into()), "{text}");
    }
}

#[test]
fn autocorrect_and_chat_formatting_are_undone() {
    let each_line = |before: &str, after: &str| -> String {
        DOOR.lines().map(|line| [before, line, after, "\n"].concat()).collect()
    };
    let (keys, map) = DOOR.split_once("\n\n").unwrap();
    let wide = |mark| char::from_u32(mark as u32 + 0xfee0).filter(|_| mark > ' ').unwrap_or(mark);
    for text in [
        DOOR.replace("...", "…"),
        DOOR.replace('.', "。").replace('_', "——"),
        DOOR.replace('E', "Е").replace('#', "№"),
        format!("{}\n{}", keys.replace('4', "４"), map.chars().map(wide).collect::<String>()),
        DOOR.replace('.', ".\u{200b}").replace(": ", ":\u{a0}").replace("ual", "ual\u{200e}"),
        DOOR.replace('#', "\\#").replace('_', "\\_"),
        DOOR.replace("manual", "“manual”").replace('4', "4."),
        DOOR.replace("RRRRRR", "RRR–RRR"),
        DOOR.replace("speed:", "**Speed:**").replace("length:", "• length:"),
        format!("```{}```", DOOR.trim()),
        format!("```{map}{keys}"),
        each_line("`", "`"),
        each_line("> ", ""),
        each_line(">", ""),
        each_line("> > ", "\r"),
        format!("On Monday, Ann wrote:\n{}", each_line(">> ", "")),
    ] {
        assert_eq!(Level::parse(&text).map(|level| level.to_string()), Ok(DOOR.into()), "{text}");
    }
    assert_eq!(level("> >.@;>;> ..E").to_string(), ">.@\n..E\n");
    assert_eq!(
        Level::parse("name: Wait… ＃1 ❤️\n@&gt;E").unwrap().to_string(),
        "name: Wait… ＃1 ❤️\n\n@>E\n"
    );
}

#[test]
fn a_column_of_arrows_is_no_quote() {
    for text in [">.@;>.E", "> . @;> . E"] {
        assert_eq!(level(text).to_string(), ">.@\n>.E\n");
    }
}

#[test]
fn a_title_is_the_name() {
    for (title, name) in [
        ("My first level!", "My first level!"),
        ("Garden", "Garden"),
        ("Speed run", "Speed run"),
        ("Level 3: the door", "Level 3: the door"),
        ("# Deck", "Deck"),
        ("## Speed 2", "Speed 2"),
        ("=== Two bites ===", "Two bites"),
        ("**Two bites**", "Two bites"),
        ("Сад", "Сад"),
        ("门", "门"),
        ("Try this one:", ""),
        ("I made this one on the train, and you will never finish it", ""),
    ] {
        for rest in ["@....*;......", "speed: 3;@....*"] {
            let titled = level(&format!("{title};{rest}"));
            assert_eq!((titled.name(), &titled), (name, &level(rest)), "{title}");
        }
    }
}

#[test]
fn a_first_line_that_looks_like_a_key_or_a_row_is_no_title() {
    use LevelFault::*;
    for (first, fault) in [
        ("speed manual", NoColon),
        ("Speed Manual", NoColon),
        ("speed - manaul", NoColon),
        ("length4", NoColon),
        ("name Two bites", NoColon),
        ("solution RRRR", NoColon),
        ("max-length: 4", UnknownKey),
        ("##o##", UnknownMark),
        ("#ooo#", UnknownMark),
        ("CCoCC", UnknownMark),
        ("KD0E1", UnknownMark),
        ("# o . . #", UnknownMark),
        ("+---+", UnknownMark),
        (".o.", UnknownMark),
        ("####", UnequalRows),
    ] {
        for rest in ["@...*;.....", "edges: wrap;@...*;....."] {
            assert_eq!(refusal(&format!("{first};{rest}")), (fault, Some(1)), "{first}");
        }
    }
    assert_eq!(refusal("@.*;speed manual"), (NoColon, Some(2)));
    assert_eq!(level("###;speed: 3;@.*").to_string(), "speed: 3\n\n###\n@.*\n");
}

#[test]
fn a_link_whose_hyphens_became_a_dash_is_read() {
    let mut levels = (0..).map(|case| Chance::new(case).level(12, 1));
    let level = levels.find(|level| level.code().contains("--")).unwrap();
    for dash in ["–", "—"] {
        let text = format!("#level={}{dash}try it", level.code().replace("--", dash));
        assert_eq!(Level::parse(&text).as_ref(), Ok(&level), "{text}");
    }
}

#[test]
fn a_row_that_starts_like_a_key_is_a_row() {
    assert_eq!(level("dec=k;e=.@.").to_string(), "DEC=K\nE=.@.\n");
}

#[test]
fn a_fault_is_named_with_its_line() {
    use LevelFault::*;
    let (long, wide) = (format!("name: {};@E", "名".repeat(41)), format!("@;{}", ".".repeat(51)));
    for (text, fault, line) in [
        ("@..;..;...", UnequalRows, Some(2)),
        (";#  #;#@.#;####", UnequalRows, Some(2)),
        ("@..;.q.", UnknownMark, Some(2)),
        (".q.;@..", UnknownMark, Some(1)),
        ("colour: red;@E", UnknownKey, Some(1)),
        ("@E;size: 10", UnknownKey, Some(2)),
        ("length: 51;@E", BadValue, Some(1)),
        ("solution: RX;@E", BadValue, Some(1)),
        ("speed: 3;speed: 4;@E", Conflict, Some(2)),
        (&long, TooLong, Some(1)),
        (&wide, MapTooLarge, Some(2)),
        (&".;".repeat(51), MapTooLarge, Some(51)),
        ("...;.E.", NoStart, None),
        ("players: 2;@.E", WrongStarts, Some(1)),
        ("rival: easy;@.E", WrongStarts, Some(1)),
        ("@@@;@@.", WrongStarts, Some(2)),
        ("@.1;1.2", LoneTunnel, Some(2)),
        ("@11;.1.", LoneTunnel, Some(2)),
        ("goal: 3;@**", GoalOutOfReach, Some(1)),
        ("goal: all;@..", GoalOutOfReach, Some(1)),
        ("@.E;solution: R", BadSolution, Some(2)),
        ("@.E;solution: RRR", BadSolution, Some(2)),
        ("name: x", NoMap, None),
        ("", NoMap, None),
        ("hello there", NoMap, None),
        (&format!("@E{}", " ".repeat(65_535)), TooLarge, None),
    ] {
        assert_eq!(refusal(text), (fault, line), "{text}");
    }
    let message = Level::parse("@..\n..\n...").unwrap_err().to_string();
    assert_eq!(message, "line 2: this row has 2 cells and the others have 3; floor is a dot");
}

#[test]
fn a_map_implies_its_goal_apples_and_seed() {
    let implied = |text| {
        let rules = level(text).setup().rules;
        (rules.goal, rules.apples, rules.fixed_seed())
    };
    assert_eq!(implied("@.."), (Goal::None, 1, None));
    assert_eq!([implied("@.*"), implied("@.E")], [(Goal::All, 0, Some(0)); 2]);
    assert_eq!(implied("goal: 2;@..."), (Goal::Apples(2), 1, Some(0)));
    assert_eq!(implied("apples: 2;seed: 5;@.*"), (Goal::All, 2, Some(5)));
}

#[test]
fn a_snake_faces_its_longest_clear_run() {
    use Direction::*;
    for (text, facing) in [
        ("...;.@.;...", Right),
        ("...;.@#;...", Down),
        ("..@.", Left),
        ("C.@..C;", Right),
        ("facing: up;@..", Up),
    ] {
        assert_eq!(level(text).start(0).board().snakes[0].heading, facing, "{text}");
    }
}

#[test]
fn a_map_is_centred_in_a_square_of_wall() {
    let run = level("@.;..").start(0);
    let (board, head) = (run.board(), run.board().snakes[0].head());
    assert_eq!((board.size(), board.walls().count(), head.x, head.y), (6, 32, 2, 2));
}

#[test]
fn a_level_is_known_by_its_map_and_rules() {
    let known = |text| level(text).setup().rules.to_string();
    assert_eq!(known("name: A;hint: B;nudge: C;solution: RR;facing: right;@.E"), known("@.E"));
    for other in ["@E.", "speed: 3;@.E", "seed: 1;@.E", "facing: left;@.E"] {
        assert_ne!(known(other), known("@.E"));
    }
    let conflict = Setup::parse(&format!("{}&seed=1", known("@.E")));
    assert_eq!(conflict, Err(RulesError::Conflict { key: "seed" }));
}

#[test]
fn a_link_survives_chat_and_mail() {
    let code = level(DOOR).code();
    let (front, back) = code.split_at(30);
    for text in [
        code.clone(),
        format!("#level={code}"),
        format!("@ann try https://example.org/?size=9#level={code}). It is hard...\n...\n"),
        format!("> https://example.org/#level={front}\r\n> {back}\n>\n"),
        format!("https://example.com/?to=https%3A%2F%2Fexample.org%2F%23level%3D{code}&n=1"),
    ] {
        assert_eq!(Level::parse(&text).map(|level| level.to_string()), Ok(DOOR.into()), "{text}");
    }
}

#[test]
fn a_broken_or_newer_link_says_so() {
    let code = level(DOOR).code();
    for end in 3..code.len() {
        assert_eq!(refusal(&code[..end]), (LevelFault::Damaged, None));
    }
    let changed = |at: usize, byte| {
        let mut bytes = unseal(&code);
        bytes[at] = byte;
        refusal(&seal(&bytes)).0
    };
    let solution = unseal(&code).len() - 1;
    assert_eq!([changed(1, 3), changed(3, 99)], [LevelFault::Newer; 2]);
    assert_eq!(changed(solution, 0), LevelFault::Damaged);
    assert_eq!(Run::from_replay(&code), Err(ReplayError::NotAReplay));
}

#[test]
fn a_crowded_level_of_12_by_12_with_60_steps_has_a_link_of_200_characters() {
    let lanes = ["@KKKDDD.....", ".....DDDKKK.", "*.*.*.*.*.*.", "_<_<_<_<_<_.", "............"];
    let rest = "C_C_C_C_C_CE;".to_owned() + &"*#*#.>.<.=.#;".repeat(6);
    let solution = ["R", "L", "R", "L", "R"].map(|way| way.repeat(11)).join("D") + "D";
    let keys = format!("name: {};goal: none;solution: {solution}", "n".repeat(20));
    let level = level(&format!("{keys};{};{rest}", lanes.join(";")));
    assert_eq!(level.solution().map(<[_]>::len), Some(60));
    assert!(format!("#level={}", level.code()).len() <= 200, "{}", level.code().len());
}

#[test]
fn a_replay_holds_its_level() {
    let run = Run::from_replay(&after(&level(DOOR), "RRRRRR").replay()).unwrap();
    assert_eq!(
        (outcome(run.board()), Level::of(&run).unwrap().to_string()),
        (Some("won"), DOOR.into())
    );
    for link in
        [run.replay(), format!("Beat me: https://example.org/#replay={}\n...", run.replay())]
    {
        assert_eq!(Draft::parse(&link).map(|draft| draft.to_string()), Ok(DOOR.into()));
    }
    let no_level = Run::new("size=9&seed=1", 0).unwrap().replay();
    assert_eq!(refusal(&format!("#replay={no_level}")), (LevelFault::NoMap, None));
}

#[test]
fn any_level_comes_back_from_its_text_its_code_and_its_rules() {
    for case in 0..500 {
        let level = Chance::new(case).level(12, 1 + case as usize % 2);
        for text in [level.to_string(), level.code()] {
            let again = Level::parse(&text).unwrap_or_else(|error| panic!("{error}\n{level}"));
            assert_eq!((&again, again.code()), (&level, level.code()), "{level}");
        }
        assert_eq!(Setup::parse(&level.setup().to_string()), Ok(level.setup()), "{level}");
    }
}
