//! Sorts the lines of a level's text, as people type it, into a title, keys and rows of the map.

use super::typed::{as_typed, is_invisible};
use crate::rules::mark;

pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: u32,
    /// As it is written, without any quoting or Markdown fence.
    pub text: &'a str,
    /// The same, with autocorrect undone.
    typed: String,
}

impl<'a> Line<'a> {
    fn new(number: u32, text: &'a str) -> Self {
        // Only the start loses what is invisible: a name may end in an emoji's selector.
        let text = text.trim_start_matches(|it: char| it.is_whitespace() || is_invisible(it));
        let text = without_fence(text.trim_end_matches('\u{feff}').trim());
        Self { number, text, typed: as_typed(text).trim().into() }
    }

    /// Its key, in lower case, and its value as written, as in `Speed: 8` or `speed = 8`. A row
    /// such as `CE=..` has none: that `=` is a gate, as only marks stand before it.
    pub(super) fn key(&self) -> Option<(String, &'a str)> {
        let (written, mut value) = self.text.split_once([':', '：', '=', '＝'])?;
        let typed = as_typed(written);
        // Chat makes a bullet of a key, or makes it bold.
        let key = typed.trim_start_matches(['-', '–', '*', ' ']).trim_end().trim_end_matches('*');
        let is_word = key.starts_with(char::is_alphabetic)
            && key.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let is_row = key.chars().all(|letter| mark_for(letter).is_some());
        if written.starts_with("**") {
            value = value.trim_start_matches('*');
        } else if written.starts_with('`') {
            value = value.trim_matches('`');
        }
        (is_word && !is_row).then(|| (key.to_ascii_lowercase(), value.trim()))
    }

    /// Its first word and what follows, which are a key and its value if the colon was forgotten.
    pub(super) fn first_word(&self) -> (&str, &str) {
        let rest = self.typed.trim_start_matches(char::is_alphabetic);
        let word = &self.typed[..self.typed.len() - rest.len()];
        (word, rest.trim_start_matches(|letter: char| !letter.is_alphanumeric()))
    }

    /// Each cell's mark, or the character that is none.
    pub(super) fn cells(&self) -> impl Iterator<Item = Result<u8, char>> {
        let letters = self.typed.chars().filter(|letter| !letter.is_whitespace());
        letters.map(|letter| mark_for(letter).ok_or(letter))
    }

    /// Its words without what makes them a heading, as in `# Title`, `== Title ==` or `**Title**`.
    pub(super) fn heading(&self) -> &'a str {
        let is_ornament = |word: &str| word.chars().all(|letter| "#*=_-".contains(letter));
        let mut text = self.text;
        if let Some((_, rest)) = text.split_once(' ').filter(|(first, _)| is_ornament(first)) {
            text = rest.rsplit_once(' ').filter(|(_, it)| is_ornament(it)).map_or(rest, |it| it.0);
        }
        text.strip_prefix("**").and_then(|text| text.strip_suffix("**")).unwrap_or(text).trim()
    }

    /// Whether it is a title above the `rest`. A row with a typo in it must not pass for one, or the
    /// map would lose that row in silence.
    fn is_title(&self, rest: &[Line]) -> bool {
        let Some(row) = rest.iter().find(|line| line.key().is_none()) else { return false };
        let words = Line::new(self.number, self.heading());
        let letters = words.typed.chars().filter(|letter| letter.is_alphabetic()).count();
        let is_link = ["level=", "replay="].iter().any(|marker| self.typed.contains(marker));
        if self.key().is_some() || is_link || letters <= words.punctuation_marks() {
            return false;
        }
        let is_heading = words.text != self.text && self.text.contains(' ');
        let unknown = self.cells().filter(Result::is_err).count();
        if self.cells().count() == row.cells().count() {
            // It is as wide as the map, so it is a row unless it is clearly not.
            let is_mostly_words = 2 * unknown > words.cells().count();
            is_mostly_words && (is_heading || !self.typed.starts_with(['.', '#', '@']))
        } else {
            // A title such as `Deck` is all marks, so something else must set it apart.
            unknown > 0 || is_heading || rest[0].key().is_some()
        }
    }

    /// How many of its cells are marks such as `.` and `#`, which words seldom have.
    fn punctuation_marks(&self) -> usize {
        self.cells().flatten().filter(u8::is_ascii_punctuation).count()
    }

    /// Whether it was meant as a row, though it may have a wrong mark in it.
    fn is_like_a_row(&self) -> bool {
        let is_mostly_marks = 2 * self.punctuation_marks() > self.cells().count();
        self.key().is_none() && (is_mostly_marks || self.cells().all(|cell| cell.is_ok()))
    }

    /// Whether the `>` that it starts with is a reply's, and cannot be an arrow. It is in
    /// `>speed: 8` and `> ..@.`, but `>..@.` and `> . . @ .` may be rows.
    fn is_surely_quoted(&self) -> bool {
        let cells = self.typed.rsplit("> ").next().unwrap_or_default();
        let is_set_apart = self.typed.starts_with("> ") && cells.len() > 1 && !cells.contains(' ');
        let inner = self.text.trim_start_matches(['>', ' ']);
        is_set_apart || Line::new(self.number, inner).key().is_some()
    }
}

/// The mark that a character stands for, in either case.
fn mark_for(letter: char) -> Option<u8> {
    let byte = u8::try_from(letter).ok()?;
    [byte.to_ascii_uppercase(), byte.to_ascii_lowercase()]
        .into_iter()
        .find(|&mark| mark::is_known(mark))
}

/// Drops the ``` that opens or closes a block of code, and a word after it, which names a language.
/// Anything else after it stays, since chat programs let the text begin on the same line.
fn without_fence(text: &str) -> &str {
    let Some(rest) = text.strip_prefix("```").or(text.strip_prefix("~~~")) else { return text };
    let rest = rest.trim_start_matches(['`', '~', ' ']);
    if rest.chars().all(|letter| letter.is_ascii_alphabetic()) { "" } else { rest }
}

/// The most `>` that are taken off a line. Each costs a pass over the whole text.
const MAX_QUOTE_DEPTH: usize = 8;

/// The lines that say something, without the `>` that a reply puts before each.
fn lines(text: &str) -> Vec<Line<'_>> {
    let texts = text.lines().flat_map(|line| line.split('\r'));
    let mut lines: Vec<_> = texts.zip(1..).map(|(text, number)| Line::new(number, text)).collect();
    lines.retain(|line| !line.typed.is_empty());
    let is_quoted = |line: &Line| line.text.starts_with('>');
    for _ in 0..MAX_QUOTE_DEPTH {
        // The first line may be the reply's own, such as "Ann wrote:".
        let quote = lines.get(1..).unwrap_or_default();
        let is_sure = |line: &Line| is_quoted(line) && line.is_surely_quoted();
        if !(quote.iter().all(is_quoted) && lines.iter().any(is_sure)) {
            break;
        }
        for line in lines.iter_mut().filter(|line| is_quoted(line)) {
            *line = Line::new(line.number, &line.text[1..]);
        }
        lines.retain(|line| !line.typed.is_empty());
    }
    lines
}

/// A text's title, if it has one, and its keys and rows.
pub(super) fn title_and_lines(text: &str) -> (Option<Line<'_>>, Vec<Line<'_>>) {
    let mut lines = lines(text);
    let has_title = lines.split_first().is_some_and(|(first, rest)| first.is_title(rest));
    (has_title.then(|| lines.remove(0)), lines)
}

/// Whether a text was meant as a level, and not as a link with words around it.
pub(super) fn has_map(text: &str) -> bool {
    // A reply quotes with `>`, which alone is no row.
    lines(text).iter().any(|line| line.typed.contains(['.', '#', '@']) && line.is_like_a_row())
}
