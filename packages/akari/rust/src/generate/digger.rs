//! Takes the numbers off a draft's walls, one at a time.

use seedcore::dig::{Verdict, dig};
use seedcore::grid::truths;
use seedcore::ladder::Mode;
use seedcore::{Budget, Deduce, Mark, Random, Result, Rung, Work};

use super::draft::Draft;
use crate::Akari;
use crate::layout::{BARE, WHITE};
use crate::position::Position;
use crate::techniques::{Uses, exhaust, short_contradiction};

pub struct Digger {
    width: usize,
    pub draft: Draft,
    pub walls: Vec<u8>,
    /// The walls that still have numbers, in the order in which they are tried.
    pub order: Vec<usize>,
}

impl Digger {
    pub fn new(width: usize, draft: Draft, random: &mut Random) -> Self {
        let walls = draft.numbered.clone();
        let mut order: Vec<usize> = (0..walls.len())
            .filter(|&cell| walls[cell] != WHITE)
            .collect();
        random.shuffle(&mut order);
        Self {
            width,
            draft,
            walls,
            order,
        }
    }

    /// Removes the numbers that the rungs and so many short contradictions can do without. It stops at
    /// `fewest` numbers, or at the last contradiction. If any went, it gives the steps of the result.
    pub fn dig(
        &mut self,
        rungs: &[Rung<Position>],
        contradictions: usize,
        fewest: usize,
        budget: &mut Budget,
    ) -> Result<Option<Uses>> {
        let (width, numbered) = (self.width, &self.draft.numbered);
        let truths = truths(
            &Akari {
                width,
                walls: numbered,
            },
            &self.draft.solution,
        );
        let toggle = |walls: &mut Vec<u8>, cell: usize| {
            walls[cell] = if walls[cell] == BARE {
                numbered[cell]
            } else {
                BARE
            };
        };
        let (mut left, mut last) = (self.order.len(), None);
        dig(
            &mut self.walls,
            self.order.iter().copied(),
            toggle,
            |walls, _| {
                let start = Akari { width, walls }.blank();
                let Some(uses) = steps_to_finish(start, rungs, contradictions, &truths, budget)?
                else {
                    return Ok(Verdict::Needed);
                };
                (left, last) = (left - 1, Some(uses));
                let is_done = left <= fewest || uses[4] == contradictions.max(1);
                Ok(if is_done {
                    Verdict::Done
                } else {
                    Verdict::Spare
                })
            },
        )?;
        self.order.retain(|&cell| self.walls[cell] != BARE);
        Ok(last)
    }
}

fn steps_to_finish(
    mut position: Position,
    rungs: &[Rung<Position>],
    contradictions: usize,
    truths: &[Mark],
    budget: &mut Budget,
) -> Result<Option<Uses>> {
    let mut uses = Uses::default();
    loop {
        let more = exhaust(rungs, &mut position, budget)?;
        uses.iter_mut()
            .zip(more)
            .for_each(|(total, more)| *total += more);
        if position.solved() {
            return Ok(Some(uses));
        }
        let mut work = Work {
            truths,
            ..Work::new(Mode::Quiet, budget)
        };
        if uses[4] == contradictions || !short_contradiction(&mut position, &mut work) {
            return Ok(None);
        }
        uses[4] += 1;
    }
}
