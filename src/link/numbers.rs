//! The bytes of a link, as unsigned LEB128 numbers.

use unsigned_varint::{decode, encode};

use super::LinkError::{self, Damaged};

#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

impl Writer {
    pub(crate) fn number(&mut self, number: u32) {
        self.0.extend(encode::u32(number, &mut encode::u32_buffer()));
    }

    /// Its length, and then its UTF-8.
    pub(crate) fn text(&mut self, text: &str) {
        self.number(text.len() as u32);
        self.0.extend(text.bytes());
    }

    /// Numbers below 4, four to a byte with the first lowest. Their count is not written.
    pub(crate) fn quarters(&mut self, numbers: &[u8]) {
        let pack = |four: &[u8]| four.iter().rev().fold(0, |byte, number| byte << 2 | number);
        self.0.extend(numbers.chunks(4).map(pack));
    }
}

pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn number(&mut self) -> Result<u32, LinkError> {
        let (number, rest) = decode::u32(self.0).map_err(|_| Damaged)?;
        self.0 = rest;
        Ok(number)
    }

    pub(crate) fn bytes(&mut self, count: u32) -> Result<&'a [u8], LinkError> {
        self.0.split_off(..count as usize).ok_or(Damaged)
    }

    pub(crate) fn text(&mut self) -> Result<String, LinkError> {
        let length = self.number()?;
        str::from_utf8(self.bytes(length)?).map(String::from).map_err(|_| Damaged)
    }

    pub(crate) fn quarters(&mut self, count: u32) -> Result<Vec<u8>, LinkError> {
        let bytes = self.bytes(count.div_ceil(4))?;
        Ok((0..count as usize).map(|at| bytes[at / 4] >> (at % 4 * 2) & 3).collect())
    }

    /// Refuses bytes that are left over.
    pub(crate) fn end(self) -> Result<(), LinkError> {
        self.0.is_empty().then_some(()).ok_or(Damaged)
    }
}
