//! The one loop that grades and hints: take the simplest technique that makes progress, then
//! start again from the simplest.

use crate::{Budget, Mark, Result, Step};

/// A position as a human solver sees it: entries and candidates.
pub trait Board: Clone {
    fn solved(&self) -> bool;
    /// Whether a rule is broken or can no longer be met.
    fn dead(&self) -> bool;
    /// Why the board is dead. Only called when it is.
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
}

/// A technique makes one deduction and returns whether it did.
pub struct Rung<B> {
    pub name: &'static str,
    pub tier: u8,
    pub apply: fn(&mut B, &mut Work) -> bool,
}

impl<B> Rung<B> {
    pub const fn new(name: &'static str, tier: u8, apply: fn(&mut B, &mut Work) -> bool) -> Self {
        Self { name, tier, apply }
    }
}

/// The rungs of tier `tier` and below.
pub fn up_to<B>(ladder: &[Rung<B>], tier: u8) -> &[Rung<B>] {
    &ladder[..ladder.partition_point(|rung| rung.tier <= tier)]
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Deduce without building steps, as generators do.
    Quiet,
    Explain,
    /// Record every instance of a technique and change nothing.
    Survey,
}

/// What a technique works with, besides the board.
pub struct Work<'a, 'host> {
    pub budget: &'a mut Budget<'host>,
    pub mode: Mode,
    pub steps: Vec<Step>,
}

impl<'a, 'host> Work<'a, 'host> {
    pub fn new(mode: Mode, budget: &'a mut Budget<'host>) -> Self {
        Self {
            budget,
            mode,
            steps: Vec::new(),
        }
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
    pub fn attempt<B>(&mut self, rung: &Rung<B>, board: &mut B) -> bool {
        let known = self.steps.len();
        let progress = (rung.apply)(board, self);
        for step in &mut self.steps[known..] {
            (step.technique, step.tier) = (rung.name, rung.tier);
        }
        progress
    }
}

/// Makes the simplest deduction and returns its rung's index, or `None` if there is none.
#[inline]
pub fn advance<B>(ladder: &[Rung<B>], board: &mut B, work: &mut Work) -> Result<Option<usize>> {
    let rung = ladder.iter().position(|rung| work.attempt(rung, board));
    work.budget.spend_slow()?;
    Ok(rung)
}

/// Deduces until `done`, a dead end or a standstill, and returns whether `done` was reached.
#[inline]
pub fn climb_until<B: Board>(
    ladder: &[Rung<B>],
    board: &mut B,
    budget: &mut Budget,
    done: impl Fn(&B) -> bool,
) -> Result<bool> {
    let mut work = Work::new(Mode::Quiet, budget);
    while !board.dead() {
        if done(board) {
            return Ok(true);
        }
        if advance(ladder, board, &mut work)?.is_none() {
            break;
        }
    }
    Ok(false)
}

/// Whether the ladder solves the board.
pub fn finishes<B: Board>(ladder: &[Rung<B>], board: &mut B, budget: &mut Budget) -> Result<bool> {
    climb_until(ladder, board, budget, B::solved)
}

/// Steps with the board as it stood before each, from which the ones that matter can be picked.
pub struct Trail<B>(Vec<(B, Step)>);

impl<B: Board> Trail<B> {
    /// Deduces until `done` holds for the board and the last step, or to a standstill.
    pub fn follow(
        ladder: &[Rung<B>],
        board: &mut B,
        budget: &mut Budget,
        done: impl Fn(&B, Option<&Step>) -> bool,
    ) -> Result<Self> {
        let mut trail: Vec<(B, Step)> = Vec::new();
        let mut work = Work::new(Mode::Explain, budget);
        while !done(board, trail.last().map(|(_, step)| step)) {
            let before = board.clone();
            if advance(ladder, board, &mut work)?.is_none() {
                break;
            }
            trail.extend(work.steps.drain(..).map(|step| (before.clone(), step)));
        }
        Ok(Self(trail))
    }

    pub fn last(&self) -> Option<&Step> {
        self.0.last().map(|(_, step)| step)
    }

    pub fn push(&mut self, before: B, step: Step) {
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
                        // The last board that allows a mark is the one whose step removed it.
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
