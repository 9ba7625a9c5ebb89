//! A shorter way to an entry than the ladder's, which takes whatever it meets first.

use crate::ladder::Mode;
use crate::{Budget, Deduce, Mark, Result, Rung, Step, Work};

/// A step, and all that must be done for it: indices of earlier steps, in order, and then its own.
struct Reached {
    step: Step,
    way: Vec<usize>,
}

/// A way to some entry that is no longer than `known`, and needs no harder technique.
pub fn shorten<P: Deduce>(
    rungs: &[Rung<P>],
    position: &P,
    known: Vec<Step>,
    budget: &mut Budget,
) -> Result<Vec<Step>> {
    let is_used = |rung: &Rung<P>| known.iter().any(|step| step.technique == rung.name);
    let hardest = rungs.iter().rposition(is_used).unwrap_or(0);
    // To list every chain or contradiction would take many times as long as to find one.
    let is_slow = hardest + 1 == rungs.len() || known.iter().any(|step| step.reasons.len() > 1);
    if known.len() == 1 || is_slow {
        return Ok(known);
    }
    let found = shortest(&rungs[..=hardest], position.clone(), known.len(), budget)?;
    Ok(found.unwrap_or(known))
}

/// Makes every deduction on offer, round by round, and keeps the shortest way to each removal.
fn shortest<P: Deduce>(
    rungs: &[Rung<P>],
    mut position: P,
    mut longest: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>> {
    let mut reached: Vec<Reached> = Vec::new();
    // Both are sorted, so that a mark's remover is found by bisection.
    let mut open = position.open_marks();
    open.sort_unstable();
    let mut removers: Vec<Option<usize>> = vec![None; open.len()];
    let mut best = None;
    for round in 0.. {
        if round >= longest {
            break;
        }
        let mut work = Work::new(Mode::Survey, budget);
        for rung in rungs {
            work.attempt(rung, &mut position);
        }
        work.budget.spend(1)?;
        let earlier = removers.clone();
        let remover = |mark: &Mark| earlier[open.binary_search(mark).ok()?];
        for step in work.steps {
            let mut way: Vec<usize> = match &step.needs {
                Some(needs) => needs.iter().filter_map(remover).collect(),
                None if round == 0 => Vec::new(),
                None => continue,
            };
            way = way
                .iter()
                .flat_map(|&at| &reached[at].way)
                .copied()
                .collect();
            way.sort_unstable();
            way.dedup();
            way.push(reached.len());
            if way.len() > longest {
                continue;
            }
            if !step.places.is_empty() {
                (best, longest) = (Some(reached.len()), way.len() - 1);
            }
            for at in step
                .removes
                .iter()
                .filter_map(|mark| open.binary_search(mark).ok())
            {
                if removers[at]
                    .is_none_or(|old| old < reached.len() && reached[old].way.len() > way.len())
                {
                    removers[at] = Some(reached.len());
                }
            }
            reached.push(Reached { step, way });
        }
        if earlier == removers {
            break;
        }
        for (&mark, remover) in open.iter().zip(&removers) {
            if remover.is_some() && position.allows(mark) {
                position.remove(mark);
            }
        }
    }
    let steps = |last: usize| reached[last].way.iter().map(|&at| reached[at].step.clone());
    Ok(best.map(|last| steps(last).collect()))
}
