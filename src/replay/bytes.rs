//! A record as a list of varints. docs/formats.md has the layout.

use unsigned_varint::{decode, encode};

use super::ReplayError::{self, Damaged, Newer, TooManySteps};
use super::{Record, Turn};
use crate::rules::{Key, Rules};
use crate::world::MAX_STEPS;

const VERSION: u32 = 1;

impl Record {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut put = |number| bytes.extend(encode::u32(number, &mut encode::u32_buffer()));
        put(VERSION);
        put(self.rules.changes().count() as u32);
        for (key, value) in self.rules.changes() {
            put(key as u32);
            put(value);
        }
        put(self.seed);
        put(self.steps);
        put(self.helped.into());
        for turns in &self.turns {
            put(turns.len() as u32);
            let mut previous = 0;
            for turn in turns {
                put((turn.step - previous) << 1 | u32::from(turn.clockwise));
                previous = turn.step;
            }
        }
        bytes
    }

    /// The bytes have passed their checksum, so a rule that is unknown here is a newer one.
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let mut reader = Reader(bytes);
        match reader.number()? {
            VERSION => {}
            0 => return Err(Damaged),
            _ => return Err(Newer),
        }
        let mut record = Self::new(reader.rules()?, reader.number()?);
        record.steps = reader.number()?;
        if record.steps > MAX_STEPS {
            return Err(TooManySteps);
        }
        record.helped = reader.number()? != 0;
        for turns in &mut record.turns {
            *turns = reader.turns(record.steps)?;
        }
        reader.0.is_empty().then_some(record).ok_or(Damaged)
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn number(&mut self) -> Result<u32, ReplayError> {
        let (number, rest) = decode::u32(self.0).map_err(|_| Damaged)?;
        self.0 = rest;
        Ok(number)
    }

    fn rules(&mut self) -> Result<Rules, ReplayError> {
        let mut rules = Rules::default();
        for _ in 0..self.number()? {
            let key = Key::ALL.get(self.number()? as usize).ok_or(Newer)?;
            rules = rules.with(*key, self.number()?).ok_or(Newer)?;
        }
        rules.playable().map_err(|_| Damaged)
    }

    fn turns(&mut self, steps: u32) -> Result<Vec<Turn>, ReplayError> {
        let mut turns = Vec::new();
        let mut step = 0;
        for _ in 0..self.number()? {
            let number = self.number()?;
            step += number >> 1;
            if step >= steps {
                return Err(Damaged);
            }
            let clockwise = number & 1 == 1;
            turns.push(Turn { step, clockwise });
        }
        Ok(turns)
    }
}
