//! Undoes what chat, mail and sentences do to a query string.

use percent_encoding::percent_decode_str;

/// No value has this many words, so the search for its end stops there.
const MAX_ENDINGS_TRIED: usize = 64;

/// The `key=value` parts of a text, and whether another key follows each. Mail breaks a long line
/// anywhere, and a reply puts `>` before each part: such a break is kept as one `\n`, since it may
/// also be where the link ends.
pub(super) fn parts(text: &str) -> Vec<(String, bool)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let lines: Vec<_> = lines.map(|line| line.trim_start_matches(['>', ' '])).collect();
    // Trackers add their `?` to a link that has one already.
    const ENDS: [char; 3] = ['?', '&', '#'];
    let text = lines.join("\n");
    let parts = text.split_inclusive(ENDS);
    let parts = parts.map(|part| (part.trim_end_matches(ENDS).to_owned(), part.ends_with('&')));
    parts.filter(|(part, _)| !part.is_empty()).collect()
}

/// A text without its breaks. A one-line field turns each into a space, and keeps a reply's `>`.
pub(super) fn joined(text: &str) -> String {
    text.split_whitespace().map(|piece| piece.trim_start_matches('>')).collect()
}

/// If a value is a number with a break and more digits after it: that number, and the whole of
/// the digits. After an empty line, they belong to another paragraph.
pub(super) fn broken_number(escaped: &str) -> Option<[String; 2]> {
    let text = percent_decode_str(escaped).decode_utf8_lossy().replace('+', " ");
    let paragraph = text.trim_start().split("\n\n").next()?;
    let digits = |text: &str| text.chars().take_while(char::is_ascii_digit).collect::<String>();
    let (first, whole) = (digits(paragraph), digits(&joined(paragraph)));
    (!first.is_empty() && first != whole).then_some([first, whole])
}

/// A text with its lines joined, and one round of escapes undone.
pub(super) fn unescaped(text: &str) -> String {
    percent_decode_str(&text.replace('\n', "")).decode_utf8_lossy().into()
}

/// A key or a value as the rules spell it.
pub(super) fn tidy(text: &str) -> String {
    text.replace('\n', "").replace('+', " ").trim().to_ascii_lowercase()
}

/// What a value may be without the punctuation and the words after it, longest first.
/// `ends_at_space` says whether a plain space is sure to be no part of it.
pub(super) fn without_endings(escaped: &str, ends_at_space: bool) -> Vec<String> {
    let text = percent_decode_str(escaped).decode_utf8_lossy();
    let cuts = text.char_indices().map(|(at, _)| text.split_at(at));
    let cuts = cuts.filter(|(_, rest)| may_follow_value(rest)).take(MAX_ENDINGS_TRIED);
    let is_fair = |&(value, rest): &(&str, &str)| {
        let words = rest.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let gap = &rest[..rest.len() - words.len()];
        let could_go_on = !gap.is_empty() && gap.chars().all(|letter| " ,+".contains(letter));
        // Another key must not be dropped in silence.
        let has_key = words.split(' ').next().is_some_and(|word| word.contains('='));
        words.is_empty() || (!value.is_empty() && !has_key && (ends_at_space || !could_go_on))
    };
    let mut values: Vec<_> = cuts.filter(is_fair).map(|(value, _)| tidy(value)).collect();
    values.reverse();
    values
}

/// Not so in `1.5`, `1e1`, `big,huge` or `big,<huge>`.
/// Chinese puts no space between a link and a word.
fn may_follow_value(rest: &str) -> bool {
    let mut letters = rest.chars();
    let (Some(first), second) = (letters.next(), letters.next()) else { return false };
    if first.is_ascii_punctuation() {
        return !rest.starts_with(",<")
            && !second.is_some_and(|letter| letter.is_ascii_alphanumeric());
    }
    first.is_whitespace() || !(first.is_ascii() || first.is_numeric())
}
