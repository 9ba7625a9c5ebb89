//! The few short contradictions that an expert puzzle may need.
//!
//! Tiers 1 to 4 stop at the same position in whatever order they are applied. So the grade and the
//! coach meet the very contradictions that are followed here, and no others. A clue that those tiers
//! bring back changes none of them. That keeps a puzzle within the [`Limits`] at a small part of
//! the cost of following every lesson.

use seedcore::grid::EMPTY;
use seedcore::grid::fairness::Limits;
use seedcore::{Budget, Cell, Deduce, Mark, Result, coach};

use super::ladder::{DIRECT, LADDER};
use crate::position::Position;

/// A grid looks for a contradiction for each of so many cells, or part of that.
const CELLS_FOR_EACH: usize = 100;

pub struct Trials<'a> {
    solution: &'a Position,
    truths: Vec<Mark>,
    /// How many the puzzle needs so far.
    needed: usize,
}

impl<'a> Trials<'a> {
    pub fn new(solution: &'a Position) -> Self {
        let truth = |cell: Cell| cell.with(solution.value(cell));
        Self {
            solution,
            truths: solution.cells().map(truth).collect(),
            needed: 0,
        }
    }

    pub fn are_needed(&self) -> bool {
        self.needed > 0
    }

    /// Whether a puzzle may do without the clues at some cells, which leaves tiers 1 to 4 `stuck`.
    pub fn admit(
        &mut self,
        mut stuck: Position,
        mut cells: impl Iterator<Item = Cell>,
        budget: &mut Budget,
    ) -> Result<bool> {
        let limits = Limits::of("expert");
        let wanted = self.truths.len().div_ceil(CELLS_FOR_EACH);
        // Most such puzzles have several solutions. One trial at the clue itself passes over them.
        let is_refuted = |cell: Cell| {
            let mut trial = stuck.clone();
            trial.remove(cell.with(self.solution.value(cell)));
            trial.settle(DIRECT).is_err()
        };
        let open = cells.find(|&cell| stuck.value(cell) == EMPTY);
        if self.needed >= wanted || !open.is_some_and(is_refuted) {
            return Ok(false);
        }
        // A player gets going before the first one is due.
        let filled = stuck.cells().filter(|&cell| stuck.value(cell) != EMPTY);
        if 3 * filled.count() <= self.truths.len() {
            return Ok(false);
        }
        for needed in 1..=limits.contradictions.min(wanted + 1) {
            let lesson = coach::lesson(LADDER, &stuck, &self.truths, budget)?;
            let Some((step, _)) = lesson.filter(|(_, frames)| frames.len() <= limits.frames) else {
                break;
            };
            step.apply(&mut stuck);
            if stuck.settle(DIRECT).is_ok() && stuck.solved() {
                self.needed = needed;
                return Ok(true);
            }
        }
        Ok(false)
    }
}
