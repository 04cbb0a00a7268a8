//! Sorts the lines of a level's text, as people type it, into keys and rows of the map.

use crate::rules::mark;

pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: u32,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Its key, in lower case, and its value. A gate is a `=` too, but follows only marks.
    pub(super) fn key(&self) -> Option<(String, &'a str)> {
        let (key, value) = self.text.split_once([':', '：', '='])?;
        let key = key.trim_end();
        let is_word = key.chars().all(char::is_alphabetic);
        let is_row = key.chars().all(|letter| mark_for(letter).is_some());
        (is_word && !is_row).then(|| (key.to_ascii_lowercase(), value.trim()))
    }

    /// Each cell's mark, or the character that is none.
    pub(super) fn cells(&self) -> impl Iterator<Item = Result<u8, char>> {
        let letters = self.text.chars().filter(|letter| !letter.is_whitespace());
        letters.map(|letter| mark_for(letter).ok_or(letter))
    }

    /// Whether it was meant as a row, though it may have a slip in it.
    fn is_like_a_row(&self) -> bool {
        let marks = self.cells().filter(|cell| cell.is_ok_and(|mark| mark.is_ascii_punctuation()));
        self.key().is_none()
            && (2 * marks.count() > self.cells().count() || self.cells().all(|cell| cell.is_ok()))
    }
}

fn mark_for(letter: char) -> Option<u8> {
    let byte = u8::try_from(letter).ok()?;
    [byte.to_ascii_uppercase(), byte.to_ascii_lowercase()]
        .into_iter()
        .find(|&mark| mark::is_known(mark))
}

/// The lines that say something: not blank, no Markdown fence and no title.
pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let is_blank = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    let texts =
        text.lines().flat_map(|line| line.split('\r')).map(|line| line.trim_matches(is_blank));
    let mut lines: Vec<_> = texts.zip(1..).map(|(text, number)| Line { number, text }).collect();
    lines.retain(|Line { text, .. }| {
        !(text.is_empty() || text.starts_with("```") || text.starts_with("~~~"))
    });
    if starts_with_title(&lines) {
        lines.remove(0);
    }
    lines
}

/// A title such as `# Deck` is all marks, and is told by the keys that part it from the map.
fn starts_with_title(lines: &[Line]) -> bool {
    let [first, second, rest @ ..] = lines else { return false };
    let is_above_keys = second.key().is_some() && rest.iter().any(|line| line.key().is_none());
    let is_as_wide = first.cells().count() == second.cells().count();
    let is_row = first.is_like_a_row() || (is_as_wide && first.text.contains(['.', '@']));
    first.key().is_none() && (is_above_keys || !is_row)
}

/// Whether a text was meant as a level, and not as a link with words around it.
pub(super) fn has_map(text: &str) -> bool {
    let lines = lines(text);
    // A reply quotes with `>`, which alone is no row.
    let mut rows = lines.iter().filter(|line| line.text.contains(['.', '#', '@']));
    rows.any(Line::is_like_a_row)
}
