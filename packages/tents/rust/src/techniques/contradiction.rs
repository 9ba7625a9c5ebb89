//! Suppose a tent or grass in one cell, follow the simpler techniques, and reach a dead end.

use seedcore::coach::needed;
use seedcore::contradiction::explain;
use seedcore::ladder::Mode;
use seedcore::{Arg, Budget, Deduce, Mark, Result, Rung, Step, Work};

use super::{LADDER, round};
use crate::board::TENT;
use crate::position::Position;
use crate::words::with_marked;

/// What a supposition follows. It leaves out the two techniques that count trees, as no fault shows when
/// their count has gone wrong.
const FOLLOWED: &[Rung<Position>] = &[
    LADDER[0], LADDER[1], LADDER[2], LADDER[3], LADDER[4], LADDER[5], LADDER[6], LADDER[7],
    LADDER[9], LADDER[11],
];

/// How many of the suppositions that fail soonest are written out, to find the one with fewest steps.
const SHORTLIST: usize = 4;

pub fn contradiction(at: &mut Position, work: &mut Work) -> bool {
    // A spent budget stays spent, so the ladder reports it.
    if work.mode == Mode::Survey {
        let _ = survey(at, work);
        return false;
    }
    let Ok(Some(step)) = shortest(at, work) else {
        return false;
    };
    step.apply(at);
    work.found(|| step)
}

fn survey(at: &Position, work: &mut Work) -> Result<()> {
    for mark in at.open_marks() {
        if rounds_to_fail(at, mark, usize::MAX, work.budget)?.is_some() {
            work.steps.push(refutation(at, mark, work.budget)?);
        }
    }
    Ok(())
}

/// A contradiction with few steps, if there is any.
pub fn shortest(at: &Position, work: &mut Work) -> Result<Option<Step>> {
    let mut shortlist: Vec<(usize, Mark)> = Vec::new();
    // A tent rules out more than grass does, so it fails sooner, and is what a player would try.
    let mut marks = at.open_marks();
    marks.retain(|&mark| work.may_be_false(mark));
    marks.sort_by_key(|mark| mark.value != TENT);
    for mark in marks {
        let most = shortlist
            .get(SHORTLIST - 1)
            .map_or(usize::MAX, |last| last.0);
        if let Some(rounds) = rounds_to_fail(at, mark, most, work.budget)? {
            let place = shortlist.partition_point(|other| other.0 <= rounds);
            shortlist.insert(place, (rounds, mark));
            shortlist.truncate(SHORTLIST);
        }
    }
    let steps = shortlist
        .into_iter()
        .map(|(_, mark)| refutation(at, mark, work.budget));
    let steps: Vec<Step> = steps.collect::<Result<_>>()?;
    Ok(steps.into_iter().min_by_key(|step| step.reasons.len()))
}

/// How many rounds of deductions lead from a mark to a dead end, if they are fewer than `bound`.
fn rounds_to_fail(
    at: &Position,
    mark: Mark,
    bound: usize,
    budget: &mut Budget,
) -> Result<Option<usize>> {
    budget.spend_slow()?;
    let mut trial = at.clone();
    trial.place(mark);
    for rounds in 0..bound {
        if rounds > 0 && !round(FOLLOWED, &mut trial, budget)? {
            break;
        }
        if trial.dead() {
            return Ok(Some(rounds));
        }
    }
    Ok(None)
}

/// The step, with only the entries that its dead end needs.
fn refutation(at: &Position, mark: Mark, budget: &mut Budget) -> Result<Step> {
    let mut step = explain(at, mark, FOLLOWED, budget)?;
    let reasons = needed::<Position>(std::mem::take(&mut step.reasons));
    step.cells.truncate(1);
    step.pattern = reasons.iter().flat_map(|one| one.places.clone()).collect();
    let cells: Vec<_> = reasons
        .last()
        .into_iter()
        .flat_map(|end| end.cells.clone())
        .collect();
    let entry = |value: u8| Arg::term(["value 0", "value 1"][usize::from(value)], 0);
    Ok(step
        .cells(cells)
        .reasons(reasons.into_iter().map(with_marked))
        .arg("entry", entry(mark.value))
        .arg("other", entry(mark.value ^ 1)))
}
