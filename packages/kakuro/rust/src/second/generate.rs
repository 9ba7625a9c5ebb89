//! Makes a fill that easy techniques solve, then loosens it one tier at a time.
//!
//! The hard part of a large grid is kept to a few patches, as in published ones. That also bounds
//! the cost of following the coach, which every puzzle above `easy` must pass.

use std::rc::Rc;

use seedcore::bits::at_most_one;
use seedcore::editions::Request;
use seedcore::grid::fairness::Limits;
use seedcore::grid::{Goal, solve};
use seedcore::ladder::{Mode, finishes, up_to, whole_tiers};
use seedcore::{Budget, Random, Result, Rung, Work};

use super::LADDER;
use super::pattern::{self, Style};
use crate::count::{FULL, search};
use crate::generate::{Fill, loosen, standstill, tighten};
use crate::layout::Layout;
use crate::propagate::Propagator;
use crate::techniques::{Candidates, contradiction_within};
use crate::{ALL, Kakuro};

type Rungs = &'static [Rung<Candidates>];

/// By tier.
const STYLES: [Style; 4] = [
    Style {
        longest_run: 7,
        white: (66, 76),
    },
    Style {
        longest_run: 8,
        white: (69, 78),
    },
    Style {
        longest_run: 9,
        white: (71, 80),
    },
    Style {
        longest_run: 9,
        white: (71, 80),
    },
];
/// The most steps from a supposition to its dead end.
const LONGEST_CONTRADICTION: usize = 6;
/// How often a fill is loosened afresh before its pattern is given up.
const ATTEMPTS: usize = 3;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Layout> {
    let (tier, size) = (request.tier()?, request.size()?);
    let mut goal = Goal::new(LADDER, tier..=tier, request);
    if request.technique.is_none() {
        goal.within = without_contradiction(goal.within);
    }
    // The rungs that solve the fill before it is loosened.
    let base = match request.technique {
        Some(_) if tier == 1 => goal.within,
        _ => up_to(LADDER, if tier < FULL { 1 } else { 2 }),
    };
    loop {
        let layout = pattern::draw(size, &STYLES[usize::from(tier) - 1], random, budget)?;
        let Some(mut tight) = Fill::new(layout, random) else {
            continue;
        };
        let judge = |fill: &Fill, at: &mut _, budget: &mut Budget| settle(base, fill, at, budget);
        if !tighten(&mut tight, judge, random, budget)? {
            continue;
        }
        if goal.below.is_empty() {
            return Ok(tight.layout);
        }
        for _ in 0..ATTEMPTS {
            let mut fill = tight.clone();
            if harden(&mut fill, goal, request, random, budget)? && is_fair(&fill, request, budget)?
            {
                return Ok(fill.layout);
            }
        }
    }
}

fn without_contradiction(rungs: Rungs) -> Rungs {
    &rungs[..rungs.len().min(LADDER.len() - 1)]
}

/// Loosens a fill until the rungs below the goal fall short, and tells whether they do.
fn harden(
    fill: &mut Fill,
    goal: Goal<'static, Candidates>,
    request: Request,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool> {
    let (tier, cells) = (request.tier()?, fill.layout.whites.len());
    let patches = cells.div_ceil(3).min(16 + cells / 10);
    let mut stages = Vec::new();
    if tier > FULL {
        let third = Goal {
            within: up_to(LADDER, FULL),
            below: up_to(LADDER, FULL - 1),
        };
        stages.push((third, cells.div_ceil(3).min(3 * patches)));
    }
    let wanted = match (request.technique, tier) {
        (Some(_), _) => 1,
        (None, 2) => cells.div_ceil(3),
        (None, FULL) => patches,
        (None, _) => patches / 2,
    };
    stages.push((goal, wanted));
    for (Goal { within, below }, wanted) in stages {
        let lower = |fill: &Fill, at: &mut _, budget: &mut Budget| settle(below, fill, at, budget);
        let is_within =
            |fill: &Fill, at: &mut _, budget: &mut Budget| solves(within, fill, at, budget);
        if !loosen(fill, wanted, lower, is_within, random, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Puts `position` where some rungs stand still, from the sums alone.
fn settle(rungs: Rungs, fill: &Fill, position: &mut Propagator, budget: &mut Budget) -> Result<()> {
    let tier = whole_tiers(LADDER, rungs.len(), FULL);
    match tier {
        0 => {
            position.options = vec![0; fill.layout.area()];
            fill.layout
                .whites
                .iter()
                .for_each(|&square| position.options[square] = ALL);
        }
        _ => standstill(position, fill, tier),
    }
    climb(rungs, fill, position, budget)
}

/// Goes on from the standstill of the whole tiers, with the rungs that are in none.
fn climb(rungs: Rungs, fill: &Fill, position: &mut Propagator, budget: &mut Budget) -> Result<()> {
    let tier = whole_tiers(LADDER, rungs.len(), FULL);
    if up_to(LADDER, tier).len() == rungs.len() || position.open(&fill.layout).next().is_none() {
        return Ok(());
    }
    let mut board = Candidates::within(Rc::new(fill.layout.clone()), &position.options);
    let named = without_contradiction(rungs);
    if !finishes(named, &mut board, budget)? && named.len() < rungs.len()
        // Counting is far quicker than failing to find a contradiction.
        && search(&fill.layout, position, 2, None, budget)? == 1
        && contradiction_within(&mut board, &mut Work::new(Mode::Quiet, budget), LONGEST_CONTRADICTION)
    {
        finishes(named, &mut board, budget)?;
    }
    for &square in &fill.layout.whites {
        // A cell with one mark that none of the rungs can place is open, so it counts as having two.
        let marks = board.options(square);
        let is_stranded = board.is_empty(square) && at_most_one(marks);
        position.options[square] = if is_stranded { 0b11 } else { marks };
    }
    Ok(())
}

/// Whether some rungs finish a puzzle whose lower ones stand still at `position`.
fn solves(
    rungs: Rungs,
    fill: &Fill,
    position: &mut Propagator,
    budget: &mut Budget,
) -> Result<bool> {
    if rungs.len() > up_to(LADDER, FULL).len() {
        climb(rungs, fill, position, budget)?;
    } else {
        settle(rungs, fill, position, budget)?;
    }
    Ok(position.surplus(&fill.layout) == 0)
}

fn is_fair(fill: &Fill, request: Request, budget: &mut Budget) -> Result<bool> {
    let puzzle = Kakuro(Rc::new(fill.layout.clone()));
    let solution = solve(&puzzle, budget)?;
    // The rungs up to "one place left" only make entries.
    let limits = Limits {
        entering: 5,
        ..Limits::of(request.level)
    };
    Ok(limits.breach(&puzzle, LADDER, &solution, budget)?.is_none())
}
