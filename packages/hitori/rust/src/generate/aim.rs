//! What a puzzle of each level must ask, beyond needing its hardest technique once.

use std::ops::Range;
use std::rc::Rc;

use seedcore::editions::Request;
use seedcore::form::Size;
use seedcore::grid::Goal;
use seedcore::grid::fairness::Limits;
use seedcore::ladder::{Mode, advance, up_to};
use seedcore::{Budget, Deduce, Mark, Result, Rung, Work};

use crate::grid::Grid;
use crate::position::{Position, SHADED};
use crate::techniques::{LADDER, short_contradiction};

/// A step that a quota lacks weighs as much as so many cells that were shaded too easily.
const CELLS_A_STEP: usize = 2;

pub struct Aim {
    pub tier: u8,
    /// These must finish the puzzle.
    rungs: Vec<Rung<Position>>,
    /// How many of them are simpler than the level, or than the technique to teach.
    simpler: usize,
    /// The cells that must still be left to shade when those stand still.
    left: usize,
    /// Some rungs, and the fewest steps that they must take.
    quotas: [(Range<usize>, usize); 2],
    most_contradictions: usize,
}

pub enum Outcome {
    Stuck(Position),
    Finished(Finish),
}

pub struct Finish {
    /// How far the puzzle is from the aim.
    pub missing: usize,
    /// Where the simpler rungs stop.
    pub standstill: Position,
}

impl Aim {
    /// `relief` lowers each quota, for sizes that seldom meet them.
    pub fn new(size: Size, request: Request, relief: usize) -> Result<Self> {
        let (tier, side) = (request.tier()?, (size.rows * size.columns).isqrt());
        let goal = Goal::new(LADDER, tier..=tier, request);
        let (left, own, third_tier) = match (tier, request.technique) {
            (1, _) => (0, 0, 0),
            (2 | 3, Some(_)) => (1, 1, 0),
            (2, _) => (side * 3 / 4, (side / 4).min(2), 0),
            (3, _) => (side, side / 2, 0),
            _ => (side * 3 / 4, (side / 4).min(2), side / 2 - 1),
        };
        let eased = |least: usize| least.saturating_sub(relief).max(least.min(1));
        let mut rungs = goal.within.to_vec();
        for rung in rungs.iter_mut().filter(|rung| rung.tier == 4) {
            rung.apply = short_contradiction;
        }
        let third = up_to(LADDER, 2).len()..up_to(LADDER, 3).len();
        Ok(Self {
            tier,
            simpler: goal.below.len(),
            left: eased(left),
            quotas: [
                (goal.below.len()..rungs.len(), eased(own)),
                (third, eased(third_tier)),
            ],
            rungs,
            most_contradictions: Limits::of(request.level).contradictions,
        })
    }

    /// The ladder takes a rung only when those below it stand still, so each step that counts is needed.
    pub fn solve(&self, grid: &Rc<Grid>, truths: &[Mark], budget: &mut Budget) -> Result<Outcome> {
        let (mut position, mut uses) = (Position::new(grid, &[]), [0; LADDER.len()]);
        let mut work = Work {
            truths,
            ..Work::new(Mode::Quiet, budget)
        };
        while let Some(rung) = advance(&self.rungs[..self.simpler], &mut position, &mut work)? {
            uses[rung] += 1;
        }
        let standstill = position.clone();
        while !position.solved() {
            let is_spent = uses[LADDER.len() - 1] == self.most_contradictions;
            let rungs = &self.rungs[..self.rungs.len() - usize::from(is_spent)];
            match advance(rungs, &mut position, &mut work)? {
                Some(rung) => uses[rung] += 1,
                None => return Ok(Outcome::Stuck(position)),
            }
        }
        let is_left = |mark: &&Mark| (mark.value == SHADED) & standstill.is_open(mark.cell);
        let mut missing = (self.left).saturating_sub(truths.iter().filter(is_left).count());
        for (rungs, least) in &self.quotas {
            missing += CELLS_A_STEP * least.saturating_sub(uses[rungs.clone()].iter().sum());
        }
        Ok(Outcome::Finished(Finish {
            missing,
            standstill,
        }))
    }
}
