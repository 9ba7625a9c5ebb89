//! Assume one value, follow lower tiers, reach a dead end. Never nested.

use crate::ladder::{Mode, Trail, advance};
use crate::{Budget, Deduce, Mark, Result, Rung, Step, Work};

/// Rules out the candidate that `lower` refutes in the fewest steps, `longest` at most.
pub fn contradiction<P: Deduce>(
    position: &mut P,
    work: &mut Work,
    lower: &[Rung<P>],
    longest: usize,
) -> bool {
    let marks = position.open_marks();
    contradiction_among(position, work, lower, longest, marks)
}

/// [`contradiction`] for just these candidates, in games that can tell quickly which might fall.
pub fn contradiction_among<P: Deduce>(
    position: &mut P,
    work: &mut Work,
    lower: &[Rung<P>],
    longest: usize,
    marks: Vec<Mark>,
) -> bool {
    // A spent budget stays spent, so the ladder reports it.
    search(position, work, lower, longest, marks).unwrap_or(false)
}

fn search<P: Deduce>(
    position: &mut P,
    work: &mut Work,
    lower: &[Rung<P>],
    mut longest: usize,
    marks: Vec<Mark>,
) -> Result<bool> {
    let mut best = None;
    for mark in marks {
        if !work.may_be_false(mark) {
            continue;
        }
        let Some(length) = refutation_length(position, mark, lower, longest, work.budget)? else {
            continue;
        };
        if work.mode == Mode::Survey {
            work.steps
                .push(explain(position, mark, lower, work.budget)?);
            continue;
        }
        best = Some(mark);
        let Some(shorter) = length.checked_sub(1) else {
            break;
        };
        longest = shorter;
    }
    let Some(mark) = best else { return Ok(false) };
    if work.mode == Mode::Explain {
        work.steps
            .push(explain(position, mark, lower, work.budget)?);
    }
    match P::opposite(mark) {
        Some(other) => position.place(other),
        None => position.remove(mark),
    }
    Ok(true)
}

/// How many steps lead from `mark` to a dead end, if `longest` or fewer do.
pub fn refutation_length<P: Deduce>(
    position: &P,
    mark: Mark,
    lower: &[Rung<P>],
    longest: usize,
    budget: &mut Budget,
) -> Result<Option<usize>> {
    let mut trial = position.clone();
    trial.place(mark);
    let mut work = Work::new(Mode::Quiet, budget);
    let mut length = 0;
    while !trial.dead() {
        if length == longest || advance(lower, &mut trial, &mut work)?.is_none() {
            return Ok(None);
        }
        length += 1;
    }
    Ok(Some(length))
}

/// The step that rules out `mark`, which `lower` must refute.
pub fn explain<P: Deduce>(
    position: &P,
    mark: Mark,
    lower: &[Rung<P>],
    budget: &mut Budget,
) -> Result<Step> {
    let mut trial = position.clone();
    trial.place(mark);
    let mut trail = Trail::follow(lower, &mut trial, budget, |position, _| position.dead())?;
    let dead_end = trial.dead_end();
    trail.push(trial, dead_end);
    let reasons = trail.essentials();

    let mut step = position
        .name(Step::new("contradiction"), mark.cell)
        .cells(reasons.iter().flat_map(|reason| reason.cells.clone()))
        .arg("value", usize::from(mark.value));
    let needs: Option<Vec<_>> = reasons.iter().map(|reason| reason.needs.clone()).collect();
    if let Some(needs) = needs {
        step = step.needs(needs.concat().into_iter().filter(|&m| !position.allows(m)));
    }
    step.pattern = reasons.iter().flat_map(|r| r.places.clone()).collect();
    Ok(match P::opposite(mark) {
        Some(other) => step.places([other]),
        None => step.removes([mark]),
    }
    .reasons(reasons))
}
