//! What a draft is hardened towards.

use seedcore::grid::Goal;
use seedcore::{Budget, Result};

use super::ladder::{NAMED, climb};
use crate::generate::{self as first, Aim, Plan};
use crate::ladder::AnyPosition;
use crate::layout::Cells;
use crate::position::Position;
use crate::settle::{CROSSING_OUT, TIER_ENDS};
use crate::techniques::{Notes, no_room};

/// A level or a technique, as numbers of rungs.
pub struct Rungs {
    /// The slope towards the goal. The last must stall.
    stages: Vec<usize>,
    /// These must finish.
    within: usize,
}

impl Rungs {
    pub fn of(goal: Goal<AnyPosition>) -> Self {
        let (below, within) = (goal.below.len(), goal.within.len());
        let [one, two, three] = TIER_ENDS.map(|end| CROSSING_OUT + end);
        let slope: &[usize] = if below < three {
            &[one, two]
        } else {
            &[two, two + 1, three - 1, three]
        };
        let stages = slope.iter().copied().filter(|&stage| stage < below);
        Self {
            stages: stages.chain([below]).collect(),
            within,
        }
    }
}

impl<const W: usize> Aim<W> for Rungs {
    fn stages(&self) -> &[usize] {
        &self.stages
    }

    fn advance(&self, at: &mut Position<W>, stage: usize) {
        climb(at, stage);
    }

    fn finishes(&self, mut at: Position<W>, stars: Cells<W>, budget: &mut Budget) -> Result<bool> {
        climb(&mut at, self.within.min(NAMED));
        match self.within > NAMED {
            true => first::finishes(at, 4, stars, budget),
            false => Ok(at.open.is_empty()),
        }
    }
}

/// A medium puzzle with one star a house. Tier 1 stalls on nearly any such grid, and one step of
/// tier 2 may then open all of it. So much must stay open after whole rounds of tier 2.
pub struct Rounds(&'static [usize]);

impl Rounds {
    pub fn of(plan: &Plan) -> Self {
        Self(if plan.size < 7 { &[1] } else { &[1, 2] })
    }
}

impl<const W: usize> Aim<W> for Rounds {
    fn stages(&self) -> &[usize] {
        self.0
    }

    /// With one star a house, this technique finds all that tier 2 does.
    fn advance(&self, at: &mut Position<W>, _: usize) {
        let mut notes = Notes::new(None, at.layout.all);
        let _ = no_room(at, &mut notes);
        at.open = at.open - notes.crosses;
        climb(at, CROSSING_OUT + TIER_ENDS[0]);
    }

    fn finishes(&self, at: Position<W>, stars: Cells<W>, budget: &mut Budget) -> Result<bool> {
        first::finishes(at, 2, stars, budget)
    }
}
