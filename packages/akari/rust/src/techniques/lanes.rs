//! Tier 3: two pairs of cells each need a bulb, and face each other along two lanes. A lane holds one
//! bulb at most, so each lane and each pair has exactly one.

use seedcore::{Arg, Step, Work};

use super::either::{Cause, Either, argument};
use crate::position::{BULB, Position};

pub fn facing_numbers(position: &mut Position, work: &mut Work) -> bool {
    let pairs: Vec<Either> = Either::of_numbers(position).collect();
    among(position, work, &pairs, pairs.len())
}

/// The same, where one pair or both are the last sources of a dark cell.
pub fn two_lanes(position: &mut Position, work: &mut Work) -> bool {
    let mut pairs = Either::of_dark_cells(position);
    let dark = pairs.len();
    pairs.extend(Either::of_numbers(position));
    among(position, work, &pairs, dark)
}

/// Tries each of the first `leading` pairs with every later one.
fn among(position: &mut Position, work: &mut Work, pairs: &[Either], leading: usize) -> bool {
    // A bit for the runs of each cell, folded into a word. Cells that see each other share a bit.
    let folded = |cell| {
        position
            .layout
            .homes(cell)
            .iter()
            .fold(0u64, |bits, run| bits | 1 << (run % 64))
    };
    let runs: Vec<[u64; 2]> = pairs
        .iter()
        .map(|either| either.cells.map(folded))
        .collect();
    (0..leading).any(|first| {
        let [a, b] = runs[first];
        (first + 1..pairs.len()).any(|second| {
            let ([c, d], turned) = (runs[second], pairs[second].turned());
            (a & c != 0 && b & d != 0 && facing(position, work, [pairs[first], pairs[second]]))
                || (a & d != 0 && b & c != 0 && facing(position, work, [pairs[first], turned]))
        })
    })
}

/// The deduction, if each cell of one pair sees its counterpart in the other.
fn facing(position: &mut Position, work: &mut Work, pairs: [Either; 2]) -> bool {
    let (layout, [near, far]) = (&position.layout, pairs.map(|either| either.cells));
    let ends = [[near[0], far[0]], [near[1], far[1]]];
    let [Some(one), Some(other)] = ends.map(|[from, to]| layout.lane(from, to)) else {
        return false;
    };
    if one == other || near.iter().any(|cell| far.contains(cell)) {
        return false;
    }
    let along = layout.runs[one].cells().chain(layout.runs[other].cells());
    let inside =
        along.filter(|cell| position.is_free(*cell) && !ends.as_flattened().contains(cell));
    let mut crosses: Vec<u16> = inside.map(|cell| cell as u16).collect();
    let mut bulbs = [&*pairs[0].rest(position), &*pairs[1].rest(position)].concat();
    for cells in [&mut crosses, &mut bulbs] {
        cells.sort_unstable();
        cells.dedup();
    }
    position.conclude(work, (&crosses, &bulbs), |at| {
        let lanes =
            ends.map(|[from, to]| [from.min(to), from.max(to)].map(|cell| at.layout.spot(cell)));
        let sentence = |phrase| {
            let step = Step::new(phrase).pattern(at.marks(ends.concat(), BULB));
            at.showing_sight(step.arg("lanes", Arg::Ranges(lanes.to_vec())), ends)
        };
        let mut ending = sentence(match (crosses.is_empty(), bulbs.is_empty()) {
            (false, true) => "lanes: crosses",
            (true, _) => "lanes: bulbs",
            (false, false) => "lanes: both",
        });
        let mut walls = Vec::new();
        for either in pairs
            .into_iter()
            .filter(|either| !either.rest(at).is_empty())
        {
            if let Cause::Number(number) = either.cause {
                walls.push(at.layout.spot(at.layout.numbers[number].wall));
            }
        }
        ending = ending.cells(walls.clone()).arg("walls", Arg::Cells(walls));
        let [first, second] = pairs.map(|either| either.reason(at));
        let sentences = vec![
            first,
            second,
            sentence("lanes"),
            at.writing(ending, &crosses, &bulbs),
        ];
        let phrase = match pairs[0].cause {
            Cause::Number(_) => "facing numbers",
            Cause::Dark(_) => "two lanes",
        };
        argument(phrase, sentences).arg("lanes", Arg::Ranges(lanes.to_vec()))
    })
}
