//! Edition 1's searches, aimed at edition 2's ladder, with a new style of regions for each draft.

use seedcore::editions::Request;
use seedcore::grid::fairness::Limits;
use seedcore::grid::{Goal, GridGame};
use seedcore::ladder::finishes;
use seedcore::{Budget, Random, Result};

use super::aims::{Rounds, Rungs};
use super::ladder::{LADDER, NAMED};
use super::plans;
use crate::StarBattle;
use crate::generate::{self as first, Draft, Plan};
use crate::ladder::AnyPosition;
use crate::settle::CROSSING_OUT;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let tier = request.tier()?;
    // Only a puzzle that teaches contradictions has any.
    let rungs = if request.technique.is_some() {
        LADDER
    } else {
        &LADDER[..NAMED]
    };
    let goal = Goal::new(rungs, tier..=tier, request);
    match request.size()?.0 {
        ..=8 => search::<1>(request, goal, random, budget),
        9..=11 => search::<2>(request, goal, random, budget),
        _ => search::<4>(request, goal, random, budget),
    }
}

fn search<const W: usize>(
    request: Request,
    goal: Goal<AnyPosition>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    let aim = Rungs::of(goal);
    let blank = first::blank::<W>(&plans::draw(request, random)?);
    loop {
        let plan = plans::draw(request, random)?;
        let plan = Plan {
            base: plan.base.min(goal.within.len() - CROSSING_OUT),
            ..plan
        };
        let mut draft = Draft::sketch(&plan, &blank, random, budget)?;
        if !draft.ease(random, budget)? {
            continue;
        }
        // Published grids with three stars are often more ragged than smaller ones.
        if !(plan.winding && plan.quota == 3) {
            draft.polish(random, budget)?;
        }
        let is_hard_enough = match (plan.tier, plan.quota, request.technique) {
            (1, ..) => true,
            (2, 1, None) => draft.harden(&Rounds::of(&plan), random, budget)?,
            _ => draft.harden(&aim, random, budget)?,
        };
        if is_hard_enough {
            let packed = first::pack(&draft.layout);
            let solution = draft
                .layout
                .all
                .iter()
                .map(|cell| draft.stars.contains(cell).into());
            if plan.tier < 4 || is_fair(&packed, &solution.collect::<Vec<u8>>(), goal, budget)? {
                return Ok(packed);
            }
        }
    }
}

/// Whether an expert puzzle meets its goal a step at a time. The patterns of tier 4 are not quite
/// monotone, so taking them in bulk may end elsewhere.
fn is_fair(
    packed: &[u8],
    solution: &[u8],
    goal: Goal<AnyPosition>,
    budget: &mut Budget,
) -> Result<bool> {
    let puzzle = StarBattle::unpack(packed)?;
    let breach = Limits::of("expert").breach(&puzzle, goal.within, solution, budget)?;
    Ok(breach.is_none() && !finishes(goal.below, &mut puzzle.position(&[]), budget)?)
}
