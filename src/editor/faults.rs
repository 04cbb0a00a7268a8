//! What is wrong with a draft, and where.

use crate::level::Draft;
use crate::named::named;
use crate::rules::{Map, MapFault, Rules, RulesError, mark};
use crate::world::{Board, Cell, PieceKind};

named! {
    /// With any before `WalledIn`, there is no game to test.
    pub(crate) enum FaultKind {
        Clash = "clash",
        NoStart = "start",
        Starts = "starts",
        LoneTunnel = "tunnel",
        Goal = "goal",
        ArrowWithGravity = "arrow",
        KeysClash = "keys",
        Shape = "shape",
        Falls = "fall",
        WalledIn = "walled",
        NoKey = "door",
        NoPlate = "gate",
    }
}

pub(crate) struct Fault {
    pub kind: FaultKind,
    /// Positions in the map's marks. What is missing has none.
    pub cells: Vec<usize>,
    /// For `KeysClash`, the two names as the text has them.
    pub keys: Vec<&'static str>,
}

/// The gravest first.
pub(crate) fn faults(draft: &Draft) -> Vec<Fault> {
    let (keys, map) = (draft.keys(), &draft.map);
    let fault = keys.clone().on(map.clone()).err();
    let has = |mark| map.count(mark) > 0;
    let find = |is_wrong: &dyn Fn(usize, u8) -> bool| -> Vec<usize> {
        (0..map.marks.len()).filter(|&at| is_wrong(at, map.marks[at])).collect()
    };
    let refusal = keys.playable().err();
    let has_wrong_starts =
        matches!(fault, Some(MapFault::Starts)) || matches!(refusal, Some(RulesError::RivalAlone));
    let (is_start, is_reached, body) =
        (has(mark::START), reach(&draft.unchecked_rules(), map), map.body());
    let clashing = match fault {
        Some(MapFault::Clash { key, other }) if other != PieceKind::Arrow.name() => {
            vec![key, other]
        }
        _ => Vec::new(),
    };

    let mut faults = Vec::new();
    for &kind in FaultKind::ALL {
        let cells = find(&|at, mark| match kind {
            FaultKind::Clash | FaultKind::NoStart | FaultKind::Goal | FaultKind::KeysClash => false,
            FaultKind::ArrowWithGravity => map.gravity && mark::ARROWS.contains(&mark),
            FaultKind::Shape => matches!(fault, Some(MapFault::Shape)) && body.last() == Some(&at),
            FaultKind::Falls => match fault {
                Some(MapFault::Falls(first)) if body.contains(&first) => body.contains(&at),
                Some(MapFault::Falls(first)) => at == first,
                _ => false,
            },
            FaultKind::Starts => mark == mark::START && has_wrong_starts,
            FaultKind::LoneTunnel => mark::TUNNELS.contains(&mark) && map.count(mark) != 2,
            FaultKind::WalledIn => {
                matches!(mark, mark::APPLE | mark::EXIT) && is_start && !is_reached[at]
            }
            FaultKind::NoKey => mark == PieceKind::Door.mark() && !has(PieceKind::Key.mark()),
            FaultKind::NoPlate => mark == PieceKind::Gate.mark() && !has(PieceKind::Plate.mark()),
        });
        let is_missing = match kind {
            FaultKind::Clash => matches!(refusal, Some(RulesError::Clash { .. })),
            FaultKind::NoStart => !is_start,
            FaultKind::Goal => matches!(fault, Some(MapFault::Goal)),
            FaultKind::KeysClash => !clashing.is_empty(),
            _ => false,
        };
        if is_missing || !cells.is_empty() {
            let keys = if kind == FaultKind::KeysClash { clashing.clone() } else { Vec::new() };
            faults.push(Fault { kind, cells, keys });
        }
    }
    faults
}

/// For each of a map's marks, whether a head could ever come to it.
fn reach(rules: &Rules, map: &Map) -> Vec<bool> {
    let layout = rules.layout();
    let board = Board::bare(rules.clone(), &layout);
    let is_reached = board.reach(layout.starts.iter().map(|start| start.head).collect());
    let (left, top) = map.corner();
    let mut reach = Vec::new();
    for y in top..top + map.height {
        reach.extend((left..left + map.width).map(|x| is_reached[board.grid.index(Cell { x, y })]));
    }
    reach
}
