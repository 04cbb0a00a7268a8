//! Bytes as URL-safe text: base64, then a checksum. Replays and levels both travel this way.
//!
//! This wrapping is the same in every version, which is how a newer link is told from a broken one.

mod numbers;

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
pub(crate) use numbers::{Reader, Writer};
use percent_encoding::percent_decode;

const CHECKSUM_DIGITS: usize = 8;
/// These two keep the search for a link's end in line with its length.
const MAX_ENDINGS_TRIED: usize = 8;
const MAX_DASHES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LinkError {
    /// Nothing in the text looks like such a link.
    Absent,
    Damaged,
    Newer,
}

/// What marks one kind of link out.
pub(crate) struct Kind {
    /// What stands before its text in an address.
    pub marker: &'static str,
    /// How its text can begin. With none, only the marker makes a text a link of this kind.
    pub openings: &'static [&'static str],
}

impl Kind {
    /// The bytes of a link, or of just its text, as chat and mail leave it.
    pub(crate) fn find(&self, link: &str) -> Result<Vec<u8>, LinkError> {
        // Twice, because redirectors escape a link that was escaped already.
        let once: Vec<u8> = percent_decode(link.as_bytes()).collect();
        // Autocorrect makes a dash of two hyphens. The gap is for a dash that follows the link.
        let twice = percent_decode(&once).decode_utf8_lossy().replace(['–', '—'], " --");
        let (mut kept, mut gaps) = (Vec::new(), Vec::new());
        for byte in twice.replace(['‐', '‑', '−'], "-").bytes() {
            if is_base64(byte.into()) || b"=&?".contains(&byte) {
                kept.push(byte);
            } else if gaps.last() != Some(&kept.len()) {
                gaps.push(kept.len());
            }
        }
        let wanted = self.marker.as_bytes();
        let marker = kept.windows(wanted.len()).rposition(|at| at.eq_ignore_ascii_case(wanted));
        if marker.is_none() && self.openings.is_empty() {
            let is_cut = ends_inside(&kept, wanted);
            return Err(if is_cut { LinkError::Damaged } else { LinkError::Absent });
        }
        let start = marker.map_or(0, |at| at + wanted.len());
        let end = start + kept[start..].iter().take_while(|byte| !b"&?".contains(byte)).count();
        // A gap is either a break in the link or its end, with words after it. The checksum tells.
        gaps.retain(|&gap| start < gap && gap < end);
        gaps.push(end);
        let texts = gaps.iter().rev().filter_map(|&gap| up_to_checksum(&kept[start..gap]));
        texts.take(MAX_ENDINGS_TRIED).find_map(unwrap).ok_or_else(|| {
            let is_meant = marker.is_some() || self.has_a_piece_in(link);
            if is_meant { LinkError::Damaged } else { LinkError::Absent }
        })
    }

    /// Whether a text holds the start or the end of such a link's text, in no other address.
    fn has_a_piece_in(&self, text: &str) -> bool {
        let is_piece = |word: &str| {
            self.openings.iter().any(|opening| word.starts_with(opening))
                || up_to_checksum(word.as_bytes()).is_some()
        };
        !text.contains("://") && text.split(|letter: char| !is_base64(letter)).any(is_piece)
    }
}

/// Whether a text stops after a `&` and part of a marker. In HTML that `&` is `&amp;`.
fn ends_inside(text: &[u8], marker: &[u8]) -> bool {
    let Some(at) = text.iter().rposition(|&byte| byte == b'&') else { return false };
    let rest = &text[at + 1..];
    marker.starts_with(rest.strip_prefix(b"amp").unwrap_or(rest))
}

fn is_base64(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

/// A text without the punctuation after it, if it then ends in what could be a checksum.
fn up_to_checksum(text: &[u8]) -> Option<&str> {
    let dashes = text.iter().rev().take(MAX_DASHES).take_while(|byte| b"-_".contains(byte));
    let text = &text[..text.len() - dashes.count()];
    let is_hex = text.last_chunk::<CHECKSUM_DIGITS>()?.iter().all(u8::is_ascii_hexdigit);
    is_hex.then(|| str::from_utf8(text).ok())?
}

pub(crate) fn wrap(bytes: &[u8]) -> String {
    Base64UrlUnpadded::encode_string(bytes) + &checksum(bytes)
}

pub(crate) fn unwrap(text: &str) -> Option<Vec<u8>> {
    let (body, sum) = text.split_at_checked(text.len().checked_sub(CHECKSUM_DIGITS)?)?;
    Base64UrlUnpadded::decode_vec(body).ok().filter(|bytes| sum == checksum(bytes))
}

/// In hex, so that no link ends in a `-` or `_`, which chat programs take for punctuation.
fn checksum(bytes: &[u8]) -> String {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(bytes))
}
