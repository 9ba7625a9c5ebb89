//! The one loop that grades and hints: take the simplest technique that makes progress, then
//! start again from the simplest.

use crate::coach::{self, Told};
use crate::{Budget, Cell, Mark, Result, Step};

/// A position as a human solver sees it: entries and candidates.
pub trait Deduce: Clone {
    fn solved(&self) -> bool;
    /// Whether a rule is broken or can no longer be met.
    fn dead(&self) -> bool;
    /// Why the position is dead. Only called when it is.
    fn dead_end(&self) -> Step;
    /// The candidates of the undecided cells, cell by cell.
    fn open_marks(&self) -> Vec<Mark>;
    /// Whether the mark is entered or still a candidate.
    fn allows(&self, mark: Mark) -> bool;
    fn place(&mut self, mark: Mark);
    fn remove(&mut self, mark: Mark);

    /// In a game of two marks, the one that must hold when `mark` does not.
    fn opposite(_mark: Mark) -> Option<Mark> {
        None
    }

    /// Makes a step about the place of a mark, and names it for the sentence. A game that is played
    /// on edges overrides this with [`Tiling::name`](crate::edges::Tiling::name).
    fn name(&self, step: Step, place: Cell) -> Step {
        step.cells([place]).arg("cell", place)
    }

    /// How the coach tells a step that holds in this position. A game overrides this to name a reason
    /// more exactly, or to split the step into several that a reader can check. Together they must make
    /// its entries and at least the removals `wanted`. A lesson is the first; a supposition has all.
    fn tell(&self, step: Step, _wanted: &[Mark]) -> Vec<Told> {
        vec![coach::tell(self, step)]
    }

    /// The next lesson by some rungs, in a game that finds its own way to the next entry. With none,
    /// the coach looks for one.
    fn teach(&self, _rungs: &[Rung<Self>], _budget: &mut Budget) -> Result<Option<Told>> {
        Ok(None)
    }
}

/// A technique makes one deduction and returns whether it did.
pub struct Rung<P> {
    pub name: &'static str,
    pub tier: u8,
    /// What each use adds to a puzzle's score.
    pub weight: u16,
    pub apply: fn(&mut P, &mut Work) -> bool,
}

// Derived, these would ask that the position can be copied too.
impl<P> Copy for Rung<P> {}

impl<P> Clone for Rung<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Rung<P> {
    pub const fn new(
        name: &'static str,
        tier: u8,
        weight: u16,
        apply: fn(&mut P, &mut Work) -> bool,
    ) -> Self {
        Self {
            name,
            tier,
            weight,
            apply,
        }
    }
}

/// The rungs of tier `tier` and below.
pub fn up_to<P>(ladder: &[Rung<P>], tier: u8) -> &[Rung<P>] {
    &ladder[..ladder.partition_point(|rung| rung.tier <= tier)]
}

/// The highest tier that lies wholly within the first `count` rungs, and is at most `highest`.
pub fn whole_tiers<P>(ladder: &[Rung<P>], count: usize, highest: u8) -> u8 {
    let next = ladder.get(count);
    next.map_or(highest, |next| highest.min(next.tier - 1))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Deduce without building steps, as generators do.
    Quiet,
    Explain,
    /// Record every instance of a technique and change nothing.
    Survey,
}

/// What a technique works with, besides the position.
pub struct Work<'a, 'host> {
    pub budget: &'a mut Budget<'host>,
    pub mode: Mode,
    pub steps: Vec<Step>,
    /// Candidates that are known to be true, in order, which a search for a contradiction can skip.
    pub truths: &'a [Mark],
    /// Whether the coach is asking. A technique may then choose the instance that teaches best.
    pub coaching: bool,
}

impl<'a, 'host> Work<'a, 'host> {
    pub fn new(mode: Mode, budget: &'a mut Budget<'host>) -> Self {
        Self {
            budget,
            mode,
            steps: Vec::new(),
            truths: &[],
            coaching: false,
        }
    }

    /// Whether a supposition could fail, as far as is known.
    #[inline]
    pub fn may_be_false(&self, mark: Mark) -> bool {
        self.truths.binary_search(&mark).is_err()
    }

    /// Reports a deduction before it is made; `describe` runs only if someone will read it.
    /// If this returns true the technique makes the deduction and stops, else it searches on.
    #[inline]
    #[must_use]
    pub fn found(&mut self, describe: impl FnOnce() -> Step) -> bool {
        if self.mode != Mode::Quiet {
            self.steps.push(describe());
        }
        self.mode != Mode::Survey
    }

    /// Runs one technique and signs the steps that it records.
    #[inline]
    pub fn attempt<P>(&mut self, rung: &Rung<P>, position: &mut P) -> bool {
        let known = self.steps.len();
        let progress = (rung.apply)(position, self);
        for step in &mut self.steps[known..] {
            (step.technique, step.tier) = (rung.name, rung.tier);
        }
        progress
    }
}

/// Makes the simplest deduction and returns its rung's index, or `None` if there is none.
#[inline]
pub fn advance<P>(ladder: &[Rung<P>], position: &mut P, work: &mut Work) -> Result<Option<usize>> {
    let rung = ladder.iter().position(|rung| work.attempt(rung, position));
    work.budget.spend_slow()?;
    Ok(rung)
}

/// Deduces until `done`, a dead end or a standstill, and returns whether `done` was reached.
#[inline]
pub fn climb_until<P: Deduce>(
    ladder: &[Rung<P>],
    position: &mut P,
    budget: &mut Budget,
    done: impl Fn(&P) -> bool,
) -> Result<bool> {
    let mut work = Work::new(Mode::Quiet, budget);
    while !position.dead() {
        if done(position) {
            return Ok(true);
        }
        if advance(ladder, position, &mut work)?.is_none() {
            break;
        }
    }
    Ok(false)
}

/// Whether the ladder solves the position.
pub fn finishes<P: Deduce>(
    ladder: &[Rung<P>],
    position: &mut P,
    budget: &mut Budget,
) -> Result<bool> {
    climb_until(ladder, position, budget, P::solved)
}

/// Steps with the position as it stood before each, from which the ones that matter can be picked.
pub struct Trail<P>(Vec<(P, Step)>);

impl<P: Deduce> Trail<P> {
    /// Deduces until `done` holds for the position and the last step, or to a standstill.
    pub fn follow(
        ladder: &[Rung<P>],
        position: &mut P,
        budget: &mut Budget,
        done: fn(&P, Option<&Step>) -> bool,
    ) -> Result<Self> {
        Self::follow_with(ladder, position, Work::new(Mode::Explain, budget), done)
    }

    /// [`Self::follow`], for a `work` that explains.
    pub fn follow_with(
        ladder: &[Rung<P>],
        position: &mut P,
        mut work: Work,
        done: fn(&P, Option<&Step>) -> bool,
    ) -> Result<Self> {
        let mut trail: Vec<(P, Step)> = Vec::new();
        while !done(position, trail.last().map(|(_, step)| step)) {
            let before = position.clone();
            if advance(ladder, position, &mut work)?.is_none() {
                break;
            }
            trail.extend(work.steps.drain(..).map(|step| (before.clone(), step)));
        }
        Ok(Self(trail))
    }

    pub fn last(&self) -> Option<&Step> {
        self.0.last().map(|(_, step)| step)
    }

    pub fn push(&mut self, before: P, step: Step) {
        self.0.push((before, step));
    }

    /// The last step, after the earlier ones that it rests on.
    pub fn essentials(self) -> Vec<Step> {
        let trail = self.0;
        let mut keep = vec![false; trail.len()];
        if let Some(last) = keep.last_mut() {
            *last = true;
        }
        for index in (0..trail.len()).rev() {
            match &trail[index].1.needs {
                _ if !keep[index] => {}
                None => keep[..index].fill(true),
                Some(needs) => {
                    for &mark in needs {
                        // The last position that allows a mark is the one whose step removed it.
                        let alive = trail[..=index].partition_point(|(b, _)| b.allows(mark));
                        if let Some(remover) = alive.checked_sub(1) {
                            keep[remover] = true;
                        }
                    }
                }
            }
        }
        let kept = trail.into_iter().zip(keep).filter(|(_, keep)| *keep);
        kept.map(|((_, step), _)| step).collect()
    }
}
