//! A record as a list of numbers. docs/formats.md has the layout.

use super::ReplayError::{self, Damaged, Newer, NotAReplay, TooManySteps};
use super::{Record, Turn};
use crate::link::{Reader, Writer};
use crate::rules::{LEVEL_TAG, Rules};
use crate::world::{MAX_STEPS, solution_holds};

/// A record that needs nothing of a later version is written in the first.
const PLAIN_VERSION: u32 = 1;
const LEVEL_VERSION: u32 = 2;

impl Record {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        if let Some(level) = &self.rules.level {
            writer.number(LEVEL_VERSION);
            self.rules.write_level(&level.map, &level.label, &mut writer);
        } else {
            writer.number(PLAIN_VERSION);
            self.rules.write_keys(&mut writer);
        }
        writer.number(self.seed);
        writer.number(self.steps);
        writer.number(self.helped.into());
        for turns in &self.turns {
            writer.number(turns.len() as u32);
            let mut previous = 0;
            for turn in turns {
                writer.number((turn.step - previous) << 1 | u32::from(turn.clockwise));
                previous = turn.step;
            }
        }
        writer.0
    }

    /// The bytes have passed their checksum, so a rule that is unknown here is a newer one.
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let mut reader = Reader(bytes);
        let rules = match reader.number()? {
            0 => return Err(Damaged),
            PLAIN_VERSION => Rules::read_keys(&mut reader)?,
            LEVEL_VERSION => Rules::read_level(&mut reader)?,
            LEVEL_TAG => return Err(NotAReplay),
            _ => return Err(Newer),
        };
        let mut record = Self::new(rules, reader.number()?);
        let has_other_seed = record.rules.fixed_seed().is_some_and(|seed| seed != record.seed);
        if has_other_seed || !solution_holds(&record.rules) {
            return Err(Damaged);
        }
        record.steps = reader.number()?;
        if record.steps > MAX_STEPS {
            return Err(TooManySteps);
        }
        record.helped = reader.number()? != 0;
        for turns in &mut record.turns {
            *turns = read_turns(&mut reader, record.steps)?;
        }
        reader.end()?;
        Ok(record)
    }
}

fn read_turns(reader: &mut Reader, steps: u32) -> Result<Vec<Turn>, ReplayError> {
    let mut turns = Vec::new();
    let mut step = 0;
    for _ in 0..reader.number()? {
        let number = reader.number()?;
        step += number >> 1;
        if step >= steps {
            return Err(Damaged);
        }
        let clockwise = number & 1 == 1;
        turns.push(Turn { step, clockwise });
    }
    Ok(turns)
}
