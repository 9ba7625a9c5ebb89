//! Why a cell is the same in every way to finish its line, or why there is no way.

use seedcore::bits::ones;
use seedcore::{Arg, Step};

use super::joined;
use super::triples::Triples;
use crate::line::{Line, Places};
use crate::position::{LineId, Position, only};
use crate::rules::{self, whole_line, with_twins};
use crate::signs::Signs;

/// The most ways to finish a line that a lesson lists.
const LISTED: usize = 4;

/// The plainest reason for some of the entries `wanted` in a line.
pub fn plainest(position: &Position, id: LineId, wanted: Places) -> Option<Step> {
    let line = position.line(id);
    let cells = || (0..2).flat_map(|value| ones(wanted[value]).map(move |at| (at, value)));
    let spare = |(at, value): (usize, usize)| {
        let triples = Triples::sparing(line, 1 - value, at)?;
        Some((triples, value))
    };
    let gain =
        |&(triples, value): &(Triples, usize)| (triples.spared() & wanted[value]).count_ones();
    if let Some((triples, _)) = cells().filter_map(spare).max_by_key(gain) {
        return Some(triples.deduction(id));
    }
    let copied = |(at, value)| copying(position, id, at, value);
    few_ways(position, id, wanted).or_else(|| cells().find_map(copied))
}

/// Any simple step in a line, for an entry that has no plain reason until others are made.
pub fn any(position: &Position, id: LineId) -> Option<Step> {
    let line = position.line(id);
    let third = |(first, value): (usize, usize)| {
        let two = line.holds[value] & 0b111 << first;
        let places = Some(line.thirds_of(two)).filter(|&places| places != 0)?;
        let step = id.step("pair", only(value, two)).arg("value", value);
        Some(step.places(id.marks(only(1 - value, places))))
    };
    let spare = |(at, value)| Some(Triples::sparing(line, value, at)?.deduction(id));
    let both = |at| [(at, 0), (at, 1)];
    let mut thirds = (0..line.len).flat_map(both);
    thirds
        .find_map(third)
        .or_else(|| ones(line.open()).flat_map(both).find_map(spare))
}

/// The ways to finish a line by the first two rules and some signs, as their 1s, if there are at
/// most `most`.
pub fn ways(line: Line, signs: Signs, most: usize) -> Option<Vec<u32>> {
    let (mut ways, mut unfinished) = (Vec::new(), vec![line]);
    while let Some(line) = unfinished.pop() {
        let possible = line.possible_with(signs);
        match ones(line.open()).next() {
            Some(at) => {
                let values = [1, 0].into_iter().filter(|&v| possible[v] >> at & 1 != 0);
                unfinished.extend(values.map(|value| line.with(at, value)));
            }
            None if possible == [0; 2] => {}
            None if ways.len() == most => return None,
            None => ways.push(line.holds[1]),
        }
    }
    Some(ways)
}

/// Ways as the digits that they put into a line's open places.
pub fn spell(line: Line, ways: &[u32]) -> Arg {
    let digits = |way: u32| ones(line.open()).map(move |at| ['0', '1'][(way >> at & 1) as usize]);
    Arg::Names(
        ways.iter()
            .map(|&way| ("way", digits(way).collect()))
            .collect(),
    )
}

/// Of some ways, those that are finished lines already, and those lines in the same order.
fn copies(position: &Position, id: LineId, ways: &[u32]) -> (Vec<u32>, u64) {
    let held = |twin: LineId| position.line(twin).holds[1];
    let twins = LineId::each(position.twins(id)).filter(|&twin| ways.contains(&held(twin)));
    let set = twins.clone().fold(0, |set, twin| set | twin.bit());
    (twins.map(held).collect(), set)
}

/// Lists all the ways to finish the line, and drops those that copy another if it must.
fn few_ways(position: &Position, id: LineId, wanted: Places) -> Option<Step> {
    let line = position.line(id);
    let ways = ways(line, Signs::NONE, LISTED)?;
    let shared = |without: &[u32]| {
        let kept = ways.iter().filter(|way| !without.contains(way));
        kept.fold([line.open(); 2], |[zeros, ones], way| {
            [zeros & !way, ones & way]
        })
    };
    let listed = whole_line(position, id, "ways: list").arg("ways", spell(line, &ways));
    let (copied, twins) = copies(position, id, &ways);
    let is_enough = |places: Places| places[0] & wanted[0] | places[1] & wanted[1] != 0;
    let step = if is_enough(shared(&[])) {
        joined("ways", vec![listed]).places(id.marks(shared(&[])))
    } else {
        let drop = with_twins(position, id, "ways: copy", twins).arg("ways", spell(line, &copied));
        joined("ways: twins", vec![listed, drop])
            .arg("twins", LineId::list(twins))
            .places(id.marks(shared(&copied)))
    };
    Some(step.arg("line", LineId::list(id.bit())))
}

/// With the other digit, each way to finish the line would copy another.
fn copying(position: &Position, id: LineId, at: usize, value: usize) -> Option<Step> {
    let line = position.line(id);
    let ways = ways(line.with(at, 1 - value), Signs::NONE, LISTED)?;
    let (copied, twins) = copies(position, id, &ways);
    let step = with_twins(position, id, "copying", twins)
        .marking([id.cell(at).with(1 - value as u8)])
        .arg("cell", id.cell(at))
        .arg("wrong", 1 - value)
        .arg("ways", spell(line, &copied));
    (twins != 0).then(|| step.places([id.cell(at).with(value as u8)]))
}

/// Why a line that breaks no rule yet cannot be finished.
pub fn dead_end(position: &Position, id: LineId) -> Step {
    let line = position.line(id);
    if let Some(triples) = Triples::too_many(line) {
        return triples.dead_end(id);
    }
    match ways(line, Signs::NONE, LISTED).map(|ways| copies(position, id, &ways)) {
        Some((copied, twins)) if twins != 0 => {
            with_twins(position, id, "dead end: copies", twins).arg("ways", spell(line, &copied))
        }
        _ => rules::no_way(position, id),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triples_explain_all_that_line_analysis_finds() {
        let (mut explained, mut dead) = (0, 0);
        for len in (2..=crate::line::PROVED_SIZE).step_by(2) {
            let all = (1u32 << len) - 1;
            for zeros in (0..=all).filter(|zeros| zeros & zeros >> 1 & zeros >> 2 == 0) {
                let mut held = all & !zeros;
                while held != 0 {
                    held = (held - 1) & !zeros;
                    let line = Line {
                        holds: [zeros, held],
                        len,
                    };
                    let is_simple =
                        |v| line.triples(v) | line.third_places(v) != 0 || line.room(v) < 1;
                    if is_simple(0) || is_simple(1) {
                        continue;
                    }
                    assert!(
                        !line.is_loose() || line.analyse() == Some([0; 2]),
                        "{line:?}"
                    );
                    let Some(forced) = line.analyse() else {
                        assert!(Triples::too_many(line).is_some(), "{line:?}");
                        dead += 1;
                        continue;
                    };
                    assert!(Triples::too_many(line).is_none(), "{line:?}");
                    let mut found = [0; 2];
                    for (at, value) in ones(line.open()).flat_map(|at| [(at, 0), (at, 1)]) {
                        let triples = Triples::sparing(line, 1 - value, at);
                        found[value] |= triples.map_or(0, Triples::spared);
                    }
                    assert_eq!([found[0] & forced[0], found[1] & forced[1]], found);
                    assert_eq!(found == [0; 2], forced == [0; 2], "{line:?}");
                    explained += usize::from(found != [0; 2]);
                }
            }
        }
        assert!(explained > 1000 && dead > 100, "{explained} {dead}");
    }
}
