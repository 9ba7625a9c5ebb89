//! Tier 3: two pairs of cells each need a bulb, and a cell of one sees a cell of the other. Those two
//! cannot both have bulbs, so one of the far cells has, and whatever sees both far cells has none.

use seedcore::{Step, Work};

use super::either::{Either, argument};
use crate::layout::Few;
use crate::position::{BULB, Position};

pub fn linked_pairs(position: &mut Position, work: &mut Work) -> bool {
    let mut pairs = Either::of_dark_cells(position);
    pairs.extend(Either::of_numbers(position));
    // Each pair under each run of each of its cells, with that cell first.
    let mut ends: Vec<(u16, u16, bool)> = Vec::with_capacity(4 * pairs.len());
    for (index, either) in pairs.iter().enumerate() {
        for (cell, is_turned) in either.cells.into_iter().zip([false, true]) {
            ends.extend(
                position
                    .layout
                    .homes(cell)
                    .map(|run| (run as u16, index as u16, is_turned)),
            );
        }
    }
    ends.sort_unstable();
    let pair = |&(_, index, is_turned): &(u16, u16, bool)| {
        let either = pairs[usize::from(index)];
        if is_turned { either.turned() } else { either }
    };
    ends.chunk_by(|one, other| one.0 == other.0).any(|run| {
        (0..run.len()).any(|at| {
            run[at + 1..]
                .iter()
                .any(|other| link(position, work, [pair(&run[at]), pair(other)]))
        })
    })
}

/// The deduction for two pairs whose first cells share a run.
#[inline]
fn link(position: &mut Position, work: &mut Work, pairs: [Either; 2]) -> bool {
    let ([a, b], [c, d]) = (pairs[0].cells, pairs[1].cells);
    let (near, far) = ([a, c], [b, d]);
    if near[0] == near[1] || far.iter().any(|cell| near.contains(cell)) {
        return false;
    }
    let crosses: Few = position.onlookers(far).collect();
    position.conclude(work, (&crosses, &[]), |at| {
        let sentence = |phrase, [one, other]: [usize; 2]| {
            let step = Step::new(phrase).pattern(at.marks([one, other], BULB));
            step.arg("one", at.layout.spot(one))
                .arg("other", at.layout.spot(other))
        };
        let lines = crosses
            .each()
            .flat_map(|cross| far.map(|cell| [cross, cell]));
        let ending = at.writing(
            at.showing_sight(sentence("linked: so", far), lines),
            &crosses,
            &[],
        );
        let middle = at.showing_sight(sentence("linked", near), [near]);
        let [first, second] = pairs.map(|either| either.reason(at));
        let mut step = argument("linked pairs", vec![first, second, middle, ending]);
        step.args.clear();
        let names = ["near", "far", "other_near", "other_far"];
        for (name, cell) in names.into_iter().zip([near[0], far[0], near[1], far[1]]) {
            step = step.arg(name, at.layout.spot(cell));
        }
        step
    })
}
