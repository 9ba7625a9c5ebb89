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

/// Makes every deduction on offer, round by round, until none can lead to a shorter way.
fn shortest<P: Deduce>(
    rungs: &[Rung<P>],
    mut position: P,
    longest: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>> {
    let mut ways = Ways {
        longest,
        ..Ways::default()
    };
    let mut round = 0;
    while round < ways.longest {
        let mut work = Work::new(Mode::Survey, budget);
        for rung in rungs {
            work.attempt(rung, &mut position);
        }
        work.budget.spend(1)?;
        let removed = ways.extend(work.steps, round == 0);
        if removed.is_empty() {
            break;
        }
        for mark in removed {
            if position.allows(mark) {
                position.remove(mark);
            }
        }
        round += 1;
    }
    Ok(ways.best())
}

/// The shortest known way to each removal, and to an entry.
#[derive(Default)]
struct Ways {
    reached: Vec<Reached>,
    /// Each removed candidate, in order, with the index of the step that removes it soonest.
    removers: Vec<(Mark, usize)>,
    entry: Option<usize>,
    /// The most steps in a way that is still worth keeping.
    longest: usize,
}

fn find(removers: &[(Mark, usize)], mark: Mark) -> core::result::Result<usize, usize> {
    removers.binary_search_by_key(&mark, |&(mark, _)| mark)
}

impl Ways {
    /// Takes the steps of a round, and gives the candidates that none had removed before.
    fn extend(&mut self, steps: Vec<Step>, is_first: bool) -> Vec<Mark> {
        let (earlier, mut removed) = (self.removers.clone(), Vec::new());
        for step in steps {
            let mut way = self.before(&step, &earlier);
            // A later step that names nothing earlier was met before, or cannot be traced.
            if (way.is_empty() && !is_first) || way.len() >= self.longest {
                continue;
            }
            let own = self.reached.len();
            if !step.places.is_empty() {
                (self.entry, self.longest) = (Some(own), way.len());
            }
            way.push(own);
            for &mark in &step.removes {
                match find(&self.removers, mark) {
                    Err(at) => {
                        self.removers.insert(at, (mark, own));
                        removed.push(mark);
                    }
                    Ok(at) => {
                        let old = self.reached.get(self.removers[at].1);
                        if old.is_some_and(|old| old.way.len() > way.len()) {
                            self.removers[at].1 = own;
                        }
                    }
                }
            }
            self.reached.push(Reached { step, way });
        }
        removed
    }

    /// All that a step rests on, in order.
    fn before(&self, step: &Step, removers: &[(Mark, usize)]) -> Vec<usize> {
        let mut way = Vec::new();
        for &mark in step.needs.iter().flatten() {
            let Ok(at) = find(removers, mark) else {
                continue;
            };
            for &index in &self.reached[removers[at].1].way {
                if let Err(place) = way.binary_search(&index) {
                    way.insert(place, index);
                }
            }
        }
        way
    }

    fn best(&self) -> Option<Vec<Step>> {
        let way = &self.reached[self.entry?].way;
        Some(
            way.iter()
                .map(|&at| self.reached[at].step.clone())
                .collect(),
        )
    }
}
