//! Rules and levels as the bytes of a link. docs/formats.md has the layouts.

use super::{Key, Label, Map, Rules, mark};
use crate::geometry::Direction;
use crate::link::LinkError::{self, Absent, Damaged, Newer};
use crate::link::{Kind, Reader, Writer, wrap};

/// A level's first number. No replay has such a version, and it makes the code begin with `L`.
pub(crate) const LEVEL_TAG: u32 = 44;
pub(crate) const LEVEL_LINK: Kind = Kind { marker: "level=", openings: &["LAE"] };
const LEVEL_VERSION: u32 = 1;
/// The marks that take two bits. Any other is a 3 there, and a byte after the last row.
const COMMON_MARKS: [u8; 3] = [mark::FLOOR, mark::WALL, mark::APPLE];

impl Rules {
    pub(crate) fn write_keys(&self, writer: &mut Writer) {
        writer.number(self.changes().count() as u32);
        for (key, value) in self.changes() {
            writer.number(key as u32);
            writer.number(value);
        }
    }

    pub(crate) fn read_keys(reader: &mut Reader) -> Result<Self, LinkError> {
        read_changes(reader, Self::with)
    }

    pub(crate) fn level_code(&self, map: &Map, label: &Label) -> String {
        let mut writer = Writer::default();
        self.write_level(map, label, &mut writer);
        wrap(&writer.0)
    }

    pub(crate) fn write_level(&self, map: &Map, label: &Label, writer: &mut Writer) {
        writer.number(LEVEL_TAG);
        writer.number(LEVEL_VERSION);
        self.write_keys(writer);
        map.write(writer);
        writer.text(&label.name);
        writer.text(&label.hint);
        writer.number(label.solution.len() as u32);
        writer.quarters(&label.solution.iter().map(|&way| way as u8).collect::<Vec<_>>());
    }

    pub(crate) fn from_level_bytes(bytes: &[u8]) -> Result<Self, LinkError> {
        if bytes.first() != Some(&(LEVEL_TAG as u8)) {
            return Err(Absent);
        }
        let mut reader = Reader(bytes);
        let rules = Self::read_level(&mut reader)?;
        reader.end().map(|()| rules)
    }

    /// Whether the solution wins is for the caller to find out.
    pub(crate) fn read_level(reader: &mut Reader) -> Result<Self, LinkError> {
        if (reader.number()?, reader.number()?) != (LEVEL_TAG, LEVEL_VERSION) {
            return Err(Newer);
        }
        let keys = read_changes(reader, Self::with_in_level)?;
        let rules = keys.on(Map::read(reader)?).map_err(|_| Damaged)?;
        let (name, hint, steps) = (reader.text()?, reader.text()?, reader.number()?);
        let fits = Label::fits(&name, Label::MAX_NAME) && Label::fits(&hint, Label::MAX_HINT);
        if !fits || steps as usize > Label::MAX_SOLUTION {
            return Err(Damaged);
        }
        let ways = reader.quarters(steps)?.into_iter();
        let solution = ways.map(|way| Direction::ALL[usize::from(way)]).collect();
        Ok(rules.labelled(Label { name, hint, solution }))
    }
}

fn read_changes(
    reader: &mut Reader,
    with: fn(Rules, Key, u32) -> Option<Rules>,
) -> Result<Rules, LinkError> {
    let mut rules = Rules::default();
    for _ in 0..reader.number()? {
        let key = Key::ALL.get(reader.number()? as usize).ok_or(Newer)?;
        rules = with(rules, *key, reader.number()?).ok_or(Newer)?;
    }
    rules.playable().map_err(|_| Damaged)
}

impl Map {
    fn write(&self, writer: &mut Writer) {
        writer.number(self.facing.map_or(0, |way| way as u32 + 1));
        writer.number(self.seed.is_some().into());
        self.seed.into_iter().for_each(|seed| writer.number(seed));
        writer.number(self.width.into());
        writer.number(self.height.into());
        let class = |mark| COMMON_MARKS.iter().take_while(|&common| common != mark).count() as u8;
        writer.quarters(&self.marks.iter().map(class).collect::<Vec<_>>());
        writer.0.extend(self.marks.iter().filter(|mark| !COMMON_MARKS.contains(mark)));
    }

    fn read(reader: &mut Reader) -> Result<Self, LinkError> {
        let way = reader.number()?.checked_sub(1);
        let facing =
            way.map(|way| Direction::ALL.get(way as usize).copied().ok_or(Damaged)).transpose()?;
        let seed = (reader.number()? != 0).then(|| reader.number()).transpose()?;
        let (width, height) = (reader.number()?, reader.number()?);
        if width.max(height) > u32::from(Self::MAX_SIDE) {
            return Err(Newer);
        }
        let mut marks = reader.quarters(width * height)?;
        for class in &mut marks {
            *class = match COMMON_MARKS.get(usize::from(*class)) {
                Some(&common) => common,
                None => {
                    let byte = reader.bytes(1)?[0];
                    mark::is_known(byte).then_some(byte).ok_or(Newer)?
                }
            };
        }
        Ok(Self { width: width as u8, height: height as u8, marks, facing, seed })
    }
}
