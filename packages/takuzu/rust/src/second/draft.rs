//! A puzzle that loses clues for as long as its goal's techniques can bring them back.

use seedcore::dig::{Verdict, dig};
use seedcore::grid::{EMPTY, Goal};
use seedcore::ladder::{climb_until, up_to};
use seedcore::{Budget, Cell, Deduce, Result, Rung};

use super::ladder::{DIRECT, LADDER};
use super::trials::Trials;
use crate::position::{LineId, Position};

/// A given, or a sign by the cells on its two sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    Given(Cell),
    Sign(Cell, Cell),
}

impl Clue {
    pub fn cells(self) -> [Cell; 2] {
        match self {
            Self::Given(cell) => [cell; 2],
            Self::Sign(one, other) => [one, other],
        }
    }

    pub fn is_in(self, puzzle: &Position) -> bool {
        match self {
            Self::Given(cell) => puzzle.value(cell) != EMPTY,
            Self::Sign(one, other) => {
                let (id, at) = LineId::between(one, other);
                puzzle.signs(id).all() >> at & 1 == 1
            }
        }
    }

    /// Adds the clue as the solution has it, or takes it away.
    pub fn set(self, puzzle: &mut Position, solution: &Position, is_shown: bool) {
        match self {
            Self::Given(cell) if is_shown => puzzle.place(cell.with(solution.value(cell))),
            Self::Given(cell) => puzzle.erase(cell),
            Self::Sign(one, other) => {
                let are_equal = solution.value(one) == solution.value(other);
                puzzle.set_sign(one, other, is_shown.then_some(are_equal));
            }
        }
    }
}

pub struct Draft<'a> {
    pub solution: &'a Position,
    pub puzzle: Position,
    pub goal: Goal<'static, Position>,
}

impl Draft<'_> {
    /// Takes away the clues that it can, in order, and says whether the goal is then met.
    /// A clue goes together with its images in the puzzle's symmetry.
    /// `can_go` says whether the puzzle still looks right without a cell's clue.
    pub fn reach_goal<const IMAGES: usize>(
        &mut self,
        order: &[[Clue; IMAGES]],
        can_go: impl Fn(&Position, Cell) -> bool,
        budget: &mut Budget,
    ) -> Result<bool> {
        let (solution, direct) = (self.solution, self.direct());
        let toggle = |puzzle: &mut Position, clues: [Clue; IMAGES]| {
            let is_shown = !clues[0].is_in(puzzle);
            for clue in clues {
                clue.set(puzzle, solution, is_shown);
            }
        };
        let supposes = direct.len() < self.goal.within.len();
        let mut trials = supposes.then(|| Trials::new(solution));
        let tier = whole_tier(direct);
        dig(
            &mut self.puzzle,
            order.iter().copied(),
            toggle,
            |puzzle, clues| {
                budget.spend(1)?;
                let cells = || clues.into_iter().flat_map(Clue::cells);
                let cell = clues[0].cells()[0];
                // With the clues' cells filled, a solver has all that it had with the clues.
                let is_back =
                    |position: &Position| cells().all(|cell| position.value(cell) != EMPTY);
                let is_evident = |tier| cells().all(|cell| puzzle.is_evident(cell, tier));
                let is_spare = can_go(puzzle, cell)
                    && (tier.is_some_and(is_evident) || {
                        let mut trial = puzzle.clone();
                        deduces(direct, &mut trial, budget, is_back)?
                            || match &mut trials {
                                Some(trials) => trials.admit(trial, cells(), budget)?,
                                None => false,
                            }
                    });
                Ok(if is_spare {
                    Verdict::Spare
                } else {
                    Verdict::Needed
                })
            },
        )?;
        match trials {
            Some(trials) => Ok(trials.are_needed()),
            None => Ok(!self.is_finished_by(self.goal.below, budget)?),
        }
    }

    /// The goal's techniques, short of a contradiction.
    pub fn direct(&self) -> &'static [Rung<Position>] {
        up_to(self.goal.within, DIRECT)
    }

    pub fn is_finished_by(&self, rungs: &[Rung<Position>], budget: &mut Budget) -> Result<bool> {
        deduces(rungs, &mut self.puzzle.clone(), budget, Position::solved)
    }
}

/// The tier with which the first rungs of the ladder end, if they have all of it.
fn whole_tier(rungs: &[Rung<Position>]) -> Option<u8> {
    Some(rungs.last()?.tier).filter(|&tier| tier < LADDER[rungs.len()].tier)
}

/// Whether the first rungs of the ladder reach `done`. Whole tiers take the quick way.
fn deduces(
    rungs: &[Rung<Position>],
    position: &mut Position,
    budget: &mut Budget,
    done: impl Fn(&Position) -> bool,
) -> Result<bool> {
    match whole_tier(rungs) {
        Some(tier) => Ok(position.settle_until(tier, &done).is_ok() && done(position)),
        None => climb_until(rungs, position, budget, done),
    }
}
