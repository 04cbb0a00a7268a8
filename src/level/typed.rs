//! Undoes what keyboards, autocorrect, chat and mail do to the marks of a level.

/// Each spelling that has one reading, and that reading. Full-width forms are worked out.
const SPELLINGS: &[(&str, &str)] = &[
    // Autocorrect.
    ("…", "..."),
    ("⋯", "..."),
    ("‥", ".."),
    ("․", "."),
    ("·", "."),
    ("•", "*"),
    ("∗", "*"),
    ("×", "X"),
    ("ˆ", "^"),
    ("«", "<<"),
    ("»", ">>"),
    ("≤", "<="),
    ("≥", ">="),
    ("❤", "<3"),
    // The same keys on a Chinese keyboard.
    ("。", "."),
    ("、", ","),
    ("《", "<"),
    ("》", ">"),
    ("——", "_"),
    // On a Russian one, and the Cyrillic letters that look like marks.
    ("№", "#"),
    ("Е", "E"),
    ("С", "C"),
    ("К", "K"),
    ("Х", "X"),
    // Escapes of HTML and Markdown, and inline code.
    ("&gt;", ">"),
    ("&lt;", "<"),
    ("&nbsp;", " "),
    ("\\", ""),
    ("`", ""),
];

/// How far the full-width form of an ASCII character lies from it.
const FULL_WIDTH_OFFSET: u32 = '＃' as u32 - '#' as u32;

/// A text as it was typed. It is not for names and hints, where `…` is meant.
pub(super) fn as_typed(mut text: &str) -> String {
    let mut typed = String::new();
    while let Some(letter) = text.chars().next() {
        // A draft is read again at each cell of a stroke, so plain marks skip the table.
        let spellings = if letter.is_ascii() && !"&\\`".contains(letter) { &[] } else { SPELLINGS };
        if let Some((spelling, reading)) = spellings.iter().find(|(it, _)| text.starts_with(it)) {
            typed += reading;
            text = &text[spelling.len()..];
            continue;
        }
        match letter {
            '！'..='～' => typed.extend(char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET)),
            _ if is_invisible(letter) => {}
            _ => typed.push(letter),
        }
        text = &text[letter.len_utf8()..];
    }
    typed
}

/// Soft hyphens, zero-width spaces, direction marks, emoji selectors and the byte-order mark.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}
