//! The supposition that the coach teaches.
//!
//! The ladder counts every step on the way to a dead end, and its grades depend on that. A reader
//! meets only the steps that the dead end rests on, so the coach chooses by those.

use seedcore::bits::size;
use seedcore::contradiction::{explain, refutation_length};
use seedcore::{Deduce, Mark, Result, Rung, Step, Work};

use crate::position::Position;

/// How many of the nearest dead ends are traced back, which is slow.
const SHORTLIST: usize = 3;
/// A way of no more steps than this is taken without a look at the rest.
const SHORT: usize = 7;

/// Rules out a false candidate whose cell, or whose height in a line, then has one choice left.
/// Returns whether `lower` refutes any.
pub fn suppose(position: &mut Position, work: &mut Work, lower: &[Rung<Position>]) -> Result<bool> {
    let (mut refuted, mut longest) = (Vec::new(), usize::MAX);
    for mark in position.open_marks() {
        if work.may_be_false(mark)
            && is_one_of_two(position, mark)
            && let Some(length) = refutation_length(position, mark, lower, longest, work.budget)?
        {
            let at = refuted.partition_point(|&(other, _)| other <= length);
            refuted.insert(at, (length, mark));
            refuted.truncate(SHORTLIST);
            longest = match refuted[..] {
                [(nearest, _), ..] if nearest < SHORT => nearest,
                [.., (furthest, _)] if refuted.len() == SHORTLIST => furthest,
                _ => longest,
            };
        }
    }
    let mut best: Option<Step> = None;
    for (_, mark) in refuted {
        let steps = best.as_ref().map_or(usize::MAX, |best| best.reasons.len());
        if steps > SHORT {
            let step = explain(position, mark, lower, work.budget)?;
            best = if step.reasons.len() < steps {
                Some(step)
            } else {
                best
            };
        }
    }
    let Some(step) = best else { return Ok(false) };
    position.remove(step.removes[0]);
    work.steps.push(step);
    Ok(true)
}

fn is_one_of_two(position: &Position, mark: Mark) -> bool {
    let candidates = &position.candidates;
    let (square, height) = candidates.shape.locate(mark);
    let mut lines = candidates.shape.homes(square).iter();
    size(candidates.options(square)) == 2
        || lines.any(|&(line, _)| size(candidates.spots(line)[height.index()]) == 2)
}
