//! The contradiction: suppose that a span gets one more bridge, or no more, and reach a dead end.

use seedcore::ladder::Mode;
use seedcore::{Budget, Result, Work};

use super::{Change, Deduction, Follower, Rule};
use crate::lessons;
use crate::position::Position;

/// The most deductions between a supposition and its dead end that a player is asked to hold in mind.
const SHORT: usize = 5;
/// How far a supposition is followed in the search for a short one. Most of that plays no part.
const NEAR: usize = 20;

pub struct Refutation {
    pub span: usize,
    /// Whether it supposes one more bridge, and not that there is none.
    pub more: bool,
    pub steps: Vec<Deduction>,
    /// The island that ends up short of room or cut off.
    pub culprit: usize,
}

/// The change that gives a span one more bridge, or else no more, and the island that it goes by.
pub fn either(position: &Position, span: usize, more: bool) -> (usize, Change) {
    let (island, side) = (
        position.map.spans[span].ends[0],
        position.map.spans[span].side,
    );
    let change = if more {
        Change::one_more(side)
    } else {
        Change::Limit(side, position.drawn(span))
    };
    (island, change)
}

impl Refutation {
    pub fn conclude(&self, position: &mut Position) {
        let (island, change) = either(position, self.span, !self.more);
        change.make(position, island);
    }

    /// Those of some steps that still apply in turn, if they reach the dead end.
    fn replay(
        &self,
        start: &Position,
        steps: &[Deduction],
        without: usize,
    ) -> Option<Vec<Deduction>> {
        let (mut trial, mut made) = (start.clone(), Vec::new());
        let (island, change) = either(start, self.span, self.more);
        change.make(&mut trial, island);
        for (_, step) in steps.iter().enumerate().filter(|&(at, _)| at != without) {
            if let Some(found) = step.rule.look(&trial, step.island, step.side) {
                found.change.make(&mut trial, found.island);
                made.push(found);
            }
        }
        (trial.is_short(self.culprit) || trial.is_cut_off(self.culprit)).then_some(made)
    }

    /// Drops each step, from the last, that the dead end can do without.
    fn prune(&mut self, start: &Position, budget: &mut Budget) -> Result<()> {
        for without in (0..self.steps.len()).rev() {
            budget.spend(1)?;
            if let Some(fewer) = self.replay(start, &self.steps, without) {
                self.steps = fewer;
            }
        }
        Ok(())
    }

    /// Whether its conclusion lets simple counting draw no bridge.
    fn is_idle(&self, start: &Position) -> bool {
        let (mut position, mut follower) = (start.clone(), Follower::new(start));
        follower.most = 1;
        let (island, change) = either(start, self.span, !self.more);
        follower.make(&mut position, island, change);
        follower.follow(&mut position, Rule::AtLeastOne);
        self.more && follower.made.is_empty()
    }
}

/// Every supposition that fails within `most` deductions. It passes over those that `is_true`.
fn refutations(
    position: &Position,
    most: usize,
    is_true: &dyn Fn(usize, bool) -> bool,
    budget: &mut Budget,
) -> Result<Vec<Refutation>> {
    let (mut found, mut follower) = (Vec::new(), Follower::new(position));
    follower.most = most;
    for span in (0..position.map.spans.len()).filter(|&span| position.room(span) > 0) {
        for more in [false, true]
            .into_iter()
            .filter(|&more| !is_true(span, more))
        {
            budget.spend_slow()?;
            let (mut trial, (island, change)) = (position.clone(), either(position, span, more));
            follower.reset();
            follower.make(&mut trial, island, change);
            if let Some(culprit) = follower.follow(&mut trial, Rule::EscapeRoute) {
                let steps = follower.made.clone();
                found.push(Refutation {
                    span,
                    more,
                    steps,
                    culprit,
                });
            }
        }
    }
    Ok(found)
}

/// The short ones, best first: those that lead on to a bridge, and then those with fewest steps.
pub fn short(
    position: &Position,
    is_true: &dyn Fn(usize, bool) -> bool,
    budget: &mut Budget,
) -> Result<Vec<Refutation>> {
    let mut found = refutations(position, NEAR, is_true, budget)?;
    for one in &mut found {
        one.prune(position, budget)?;
    }
    found.retain(|one| one.steps.len() <= SHORT);
    found.sort_by_cached_key(|one| (one.is_idle(position), one.steps.len()));
    Ok(found)
}

/// The short ones, or if there are none, the one that fails soonest.
fn best(position: &Position, work: &mut Work) -> Result<Vec<Refutation>> {
    let truths = work.truths;
    let is_true = |span, more| {
        let (spot, drawn) = (position.map.spot(span), position.drawn(span));
        let mut values = if more { drawn + 1..3 } else { drawn..drawn + 1 };
        values.any(|value| truths.binary_search(&spot.with(value)).is_ok())
    };
    let mut found = short(position, &is_true, work.budget)?;
    if found.is_empty() {
        let all = refutations(position, usize::MAX, &is_true, work.budget)?;
        found.extend(all.into_iter().min_by_key(|one| one.steps.len()));
        if let Some(one) = found.first_mut().filter(|_| work.mode != Mode::Quiet) {
            one.prune(position, work.budget)?;
        }
    }
    Ok(found)
}

pub fn contradiction(position: &mut Position, work: &mut Work) -> bool {
    // A spent budget stays spent, so the ladder reports it.
    for one in best(position, work).unwrap_or_default() {
        if work.found(|| lessons::refutation(position, &one, "contradiction")) {
            one.conclude(position);
            return true;
        }
    }
    false
}
