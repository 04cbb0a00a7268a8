//! Rules as text, from the address bar or a paste.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::kit::{Chance, rules};
use crate::rules::{Key, RulesError, Setup};

fn refusal(text: &str) -> String {
    Setup::parse(text).expect_err(text).to_string()
}

#[test]
fn a_key_overrides_its_preset_wherever_it_stands() {
    let arcade = rules("edges=wrap&preset=arcade");
    assert_eq!((arcade.size, arcade.wraps), (25, true));
    assert_eq!(rules("preset=go&modes=").word(Key::Modes), "");
}

#[test]
fn any_rules_come_back_from_their_text() {
    for case in 0..2_000 {
        let mut chance = Chance::new(case);
        let setup = Setup { rules: chance.rules(50), seed: chance.one_in(2).then_some(case) };
        assert_eq!(Setup::parse(&setup.to_string()), Ok(setup));
    }
}

#[test]
fn the_same_rules_always_have_the_same_shortest_text() {
    for (text, shortest) in [
        ("preset=classic&size=20&grace=on", ""),
        ("modes=twin,big,twin&size=010", "size=10&modes=big,twin"),
        ("seed=0&preset=pocket&edges=wrap", "preset=pocket&seed=0"),
        ("seed=4294967295", "seed=4294967295"),
        ("rival=hard", "players=2&rival=hard"),
    ] {
        assert_eq!(Setup::parse(text).unwrap().to_string(), shortest);
    }
}

#[test]
fn rules_survive_chat_and_mail() {
    let wanted = Setup::parse("size=12&modes=big,pace&seed=7");
    for pasted in [
        "?size=12&modes=big,pace&seed=7",
        "  SIZE = 12 & Modes = Big, PACE & seed=7\n",
        "size=12&modes=big%2Cpace&seed=%37",
        "size=12&modes=big+pace&seed=7",
        "size=12&amp;modes=big,pace&amp;seed=7",
        "utm_source=chat&size=12&&fbclid=%ff=&modes=big,pace&seed=7&",
        "size=12&modes=big,pace&seed=7?utm_source=mail",
        "https://example.org/snake/?size=12&modes=big,pace&seed=7",
        "size=12&modes=big,pace&seed=7).",
        "size=12&modes=big,pace&seed=7。",
        "> size=1\r\n> 2&mo\r\n> > des=big,\npace&seed=7",
        "size=12&modes=big,pace&seed=7&size=12",
    ] {
        assert_eq!(Setup::parse(pasted), wanted, "{pasted}");
    }
}

#[test]
fn what_follows_a_link_in_a_sentence_is_left_off() {
    let escape = |text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    for rules in ["size=10", "size=10&edges=wrap", "modes=big,pace", "seed=7"] {
        let wanted = Setup::parse(rules);
        for ending in ["。", "\"", "'", ">", "）", "…", "».", "，快来玩", "试试", "\nHave a go"]
        {
            for ending in [ending.into(), escape(ending)] {
                assert_eq!(Setup::parse(&format!("?{rules}{ending}")), wanted, "{rules}{ending}");
            }
        }
        for words in [" try it", ", 2 of us won. Can you? Me & Al", "\">Snake</a>", "#top"] {
            let text = format!("Look: https://example.org/?{rules}{words}");
            assert_eq!(Setup::parse(&text), wanted, "{text}");
        }
    }
}

#[test]
fn words_that_could_belong_to_a_value_are_not_dropped() {
    for text in ["modes=big huge", "modes=big, pase", "size=10 seed=3", "modes=大"] {
        assert!(refusal(text).contains("may be"), "{text}");
    }
}

#[test]
fn a_wrapped_link_gives_the_same_game_or_says_that_it_is_broken() {
    let link = "https://example.org/?size=12&modes=big%2Ctwin,pace&edges=wrap&seed=1234567";
    let seed = link.find("1234567").unwrap();
    for at in 1..link.len() {
        // A one-line field makes a space of a line break.
        for gap in ["\n", "\r\n", "\n> ", " ", " > "] {
            let text = [&link[..at], gap, &link[at..]].concat();
            let broken = Err(RulesError::Broken { key: "seed" });
            let wanted = if at > seed { broken } else { Setup::parse(link) };
            assert_eq!(Setup::parse(&text), wanted, "{text}");
        }
    }
}

#[test]
fn the_digits_of_a_later_line_never_join_a_number_in_silence() {
    for text in ["seed=7\n2 of us won", "seed=7\n42", "seed=1 000", "seed=7%2042"] {
        assert_eq!(Setup::parse(text), Err(RulesError::Broken { key: "seed" }), "{text}");
    }
    for (text, wanted) in [
        ("seed=7\n\n42", "seed=7"),
        ("seed=7\r\n\r\n2 of us won", "seed=7"),
        ("size=12\n3 of us won", "size=12"),
        ("size=1\n2", "size=12"),
    ] {
        assert_eq!(Setup::parse(text), Setup::parse(wanted), "{text}");
    }
}

#[test]
fn rules_that_were_escaped_whole_are_read() {
    for text in [
        "?size%3D10%26seed%3D3",
        "?size%253D10%2526seed%253D3",
        "?size=10%26seed%3D3",
        "?size%3D10&seed=3",
        "https://example.com/out?to=https%3A%2F%2Fexample.org%2F%3Fsize%3D10%26seed%3D3&n=1",
        "size=10&seed=3&from=https%3A%2F%2Fexample.org%2F%3Fsize%3D20",
    ] {
        assert_eq!(Setup::parse(text), Setup::parse("size=10&seed=3"), "{text}");
    }
}

#[test]
fn a_text_tells_whether_it_names_any_rule() {
    let texts = ["", "hello", "https://example.org/?utm=1", "size=20", "seed=1", "size=99"];
    assert_eq!(texts.map(Setup::is_named_in), [false, false, false, true, true, true]);
}

#[test]
fn a_bad_value_names_its_key_and_what_it_may_be() {
    assert_eq!(refusal("size=51"), "size may be: 6–50");
    assert_eq!(refusal("speed=0"), "speed may be: 1–50, manual");
    assert_eq!(refusal("edges=soft"), "edges may be: wall, wrap");
    assert_eq!(refusal("seed=4294967296"), "seed may be: 0–4294967295");
    for key in Key::NAMES.iter().chain(&["seed"]) {
        for value in ["-1", "1.5", "1e1", "99999999999", "big,huge", "１０", "%00"] {
            assert!(refusal(&format!("{key}={value}")).starts_with(&format!("{key} may be")));
        }
    }
}

#[test]
fn numbers_stop_at_the_ends_of_their_ranges() {
    for (key, min, max) in
        [("size", 6, 50), ("speed", 1, 50), ("length", 1, 5), ("apples", 1, 10), ("players", 1, 4)]
    {
        let taken = (0..300).filter(|value| Setup::parse(&format!("{key}={value}")).is_ok());
        assert!(taken.eq(min..=max), "{key}");
    }
}

#[test]
fn rules_that_cannot_be_played_together_are_refused() {
    assert_eq!(Setup::parse("size=8&size=9"), Err(RulesError::Conflict { key: "size" }));
    assert_eq!(refusal("maze=cross&size=9"), "maze=cross needs a size of 10 or more");
    assert_eq!(refusal("maze=star&preset=pocket"), "maze=star needs a size of 14 or more");
    assert_eq!(Setup::parse("rival=easy&players=1"), Err(RulesError::RivalAlone));
}
