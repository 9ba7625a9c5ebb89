//! Pencil in a digit, follow tiers 1 to 3, and reach a dead end. Never nested.

use seedcore::bits::ones;

use seedcore::contradiction::{explain, refutation_length};
use seedcore::ladder::{Mode, up_to};
use seedcore::{Budget, Deduce, Mark, Result, Step, Work};

use super::LADDER;
use crate::position::Position;
use crate::settle::{restrict, settle};
use crate::shape::Side;

pub fn apply(position: &mut Position, work: &mut Work) -> bool {
    // A spent budget stays spent, so the ladder reports it.
    search(position, work).unwrap_or(false)
}

fn search(position: &mut Position, work: &mut Work) -> Result<bool> {
    if work.mode == Mode::Survey {
        for mark in position.open_marks() {
            let lower = up_to(LADDER, 3);
            if refutation_length(position, mark, lower, usize::MAX, work.budget)?.is_some() {
                work.steps.push(describe(position, mark, work.budget)?);
            }
        }
        return Ok(false);
    }

    // An edge with two candidates comes first, since ruling one out writes the other.
    let mut best = nearest(position, true, usize::MAX, work.budget)?;
    if best.is_none() {
        best = nearest(position, false, usize::MAX, work.budget)?;
    }
    let Some(mark) = best else { return Ok(false) };
    if work.mode == Mode::Explain {
        work.steps.push(describe(position, mark, work.budget)?);
    }
    rule_out(position, mark);
    Ok(true)
}

/// The candidate with the nearest dead end, `longest` steps away at most, among the edges that
/// have two candidates or among the others.
pub fn nearest(
    position: &Position,
    two: bool,
    mut longest: usize,
    budget: &mut Budget,
) -> Result<Option<Mark>> {
    let (shape, lower) = (&position.figure.shape, up_to(LADDER, 3));
    let mut best = None;
    for at in shape.edges().filter(|&at| position.is_open(at)) {
        let digits = position.agreed(at);
        for digit in ones(digits).filter(|_| (digits.count_ones() == 2) == two) {
            budget.spend(1)?;
            let mark = shape.spot(at).with(digit as u8);
            if fails(position, at, 1 << digit)
                && let Some(length) = refutation_length(position, mark, lower, longest, budget)?
            {
                (best, longest) = (Some(mark), length.saturating_sub(1));
            }
        }
    }
    Ok(best)
}

/// Whether there is a dead end at all, which is much quicker to learn than the way there.
fn fails(position: &Position, at: Side, digits: u8) -> bool {
    let (figure, mut ways) = (&position.figure, position.ways);
    restrict(figure, &mut ways, at, digits);
    settle(figure, &mut ways, [at.triangle].into_iter().collect(), 3).is_err()
}

/// The candidates that an edge has besides a mark.
fn besides(position: &Position, mark: Mark) -> (Side, u8) {
    let at = position.figure.shape.side(mark.cell);
    (at, position.agreed(at) & !(1 << mark.value))
}

pub fn rule_out(position: &mut Position, mark: Mark) {
    match besides(position, mark) {
        (at, rest) if rest.is_power_of_two() => position.write(at, rest.trailing_zeros() as u8),
        _ => position.remove(mark),
    }
}

pub fn describe(position: &Position, mark: Mark, budget: &mut Budget) -> Result<Step> {
    let (figure, (at, rest)) = (&position.figure, besides(position, mark));
    let mut step = explain(position, mark, up_to(LADDER, 3), budget)?;
    step.phrase = "pencilled step";
    if rest.is_power_of_two() {
        step.phrase = "pencilled step: settles";
        let gone = figure.series.digits() & !position.agreed(at);
        for Side { triangle, side } in figure.shape.both(at) {
            step = step.needs(position.blame(triangle, figure.sum(triangle).with(side, gone)));
        }
        step = step
            .arg("digit", rest.trailing_zeros() as usize)
            .places(position.digit_marks(at, rest));
    }
    Ok(step)
}
