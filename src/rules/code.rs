//! Rules and levels as the bytes of a link. docs/formats.md has the layouts.

use super::{Key, Label, Look, Map, Rules, mark};
use crate::geometry::Direction;
use crate::link::LinkError::{self, Absent, Damaged, Newer};
use crate::link::{Kind, Reader, Writer, wrap};

/// A level's first number. No replay has such a version, and it makes the code begin with `L`.
pub(crate) const LEVEL_TAG: u32 = 44;
pub(crate) const LEVEL_LINK: Kind = Kind { marker: "level=", openings: &["LAE", "LAI"] };
/// A level is written in the first version unless it has gravity, a shape, a look or a nudge.
const PLAIN_VERSION: u32 = 1;
const SIDE_VIEW_VERSION: u32 = 2;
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
        let is_plain =
            !map.gravity && map.shape.is_empty() && label.look.is_none() && label.nudge.is_empty();
        writer.number(LEVEL_TAG);
        writer.number(if is_plain { PLAIN_VERSION } else { SIDE_VIEW_VERSION });
        self.write_keys(writer);
        map.write(writer);
        if !is_plain {
            writer.number(map.gravity.into());
            write_steps(&map.shape, writer);
            writer.number(label.look.map_or(0, |look| look as u32 + 1));
            writer.text(&label.nudge);
        }
        writer.text(&label.name);
        writer.text(&label.hint);
        write_steps(&label.solution, writer);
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
        let (tag, version) = (reader.number()?, reader.number()?);
        if tag != LEVEL_TAG || !matches!(version, PLAIN_VERSION | SIDE_VIEW_VERSION) {
            return Err(Newer);
        }
        let keys = read_changes(reader, Self::with_in_level)?;
        let (mut map, mut look, mut nudge) = (Map::read(reader)?, None, String::new());
        if version == SIDE_VIEW_VERSION {
            map.gravity = *[false, true].get(reader.number()? as usize).ok_or(Newer)?;
            map.shape = read_steps(reader, Map::MAX_SHAPE)?;
            if let Some(nth) = reader.number()?.checked_sub(1) {
                look = Some(*Look::ALL.get(nth as usize).ok_or(Newer)?);
            }
            nudge = reader.text()?;
        }
        let rules = keys.on(map).map_err(|_| Damaged)?;
        let (name, hint) = (reader.text()?, reader.text()?);
        let fits = |line| Label::fits(line, Label::MAX_HINT);
        if !(Label::fits(&name, Label::MAX_NAME) && fits(&hint) && fits(&nudge)) {
            return Err(Damaged);
        }
        let solution = read_steps(reader, Label::MAX_SOLUTION)?;
        Ok(rules.labelled(Label { name, hint, nudge, solution, look }))
    }
}

fn write_steps(steps: &[Direction], writer: &mut Writer) {
    writer.number(steps.len() as u32);
    writer.quarters(&steps.iter().map(|&way| way as u8).collect::<Vec<_>>());
}

fn read_steps(reader: &mut Reader, limit: usize) -> Result<Vec<Direction>, LinkError> {
    let count = reader.number()?;
    if count as usize > limit {
        return Err(Damaged);
    }
    Ok(reader.quarters(count)?.into_iter().map(|way| Direction::ALL[usize::from(way)]).collect())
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
        Ok(Self {
            width: width as u8,
            height: height as u8,
            marks,
            facing,
            seed,
            ..Self::default()
        })
    }
}
