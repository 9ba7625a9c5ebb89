//! The generator: a winding loop with an even pattern of clues, and then as few of those as the level allows.

mod draft;
mod outline;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use seedcore::dig::{Verdict, dig};
use seedcore::editions::{LEVELS, Request, size_in};
use seedcore::grid::fairness::Limits;
use seedcore::grid::{EMPTY, Goal, Taught};
use seedcore::ladder::{Mode, advance};
use seedcore::symmetry::Symmetry;
use seedcore::{Budget, Mark, Random, Result, Rung, Work};

use crate::count::count;
use crate::lattice::Lattice;
use crate::position::Position;
use crate::solver::Solver;
use crate::techniques::{LADDER, PATTERNS, QUICK, contradiction};
use draft::{Draft, Plan};
use outline::Outline;

/// By tier.
const PLANS: [Plan; 4] = [
    Plan {
        share: 46,
        patience: 40,
    },
    Plan {
        share: 40,
        patience: 12,
    },
    Plan {
        share: 42,
        patience: 4,
    },
    Plan {
        share: 40,
        patience: 6,
    },
];
const SIDES: RangeInclusive<usize> = 5..=30;

pub fn levels(variant: &str) -> Vec<&'static str> {
    let is_made =
        size_in(variant).is_some_and(|size| SIDES.contains(&size.0) && SIDES.contains(&size.1));
    if is_made { LEVELS.to_vec() } else { Vec::new() }
}

/// Every easy puzzle has all of tier 1, so those techniques are not taught one by one.
pub fn teaches(_variant: &str) -> Vec<Taught> {
    LADDER[PATTERNS..].iter().map(Rung::taught).collect()
}

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let (tier, (columns, rows)) = (request.tier()?, request.size()?);
    if levels(request.variant).is_empty() {
        return Err(request.unsupported());
    }
    let Goal { within, below } = Goal::new(LADDER, tier..=tier, request);
    // A hard puzzle keeps to the quick rungs, unless it is to teach another.
    let within = &within[..within.len().min(below.len().max(QUICK - 1) + 1)];
    let (lattice, rungs) = (Lattice::new(rows, columns), within.len().min(QUICK));
    let mut blank = Solver::new(Position::blank(lattice), rungs);
    blank.settle();
    let plan = PLANS[usize::from(tier) - 1];
    // Each bend solves the whole grid again, so a large one gets fewer.
    let patience = (plan.patience * 150).div_ceil((rows * columns).max(150));
    let mut pairs = Symmetry::HalfTurn.orbits(columns, rows);
    loop {
        random.shuffle(&mut pairs);
        let mut draft = Draft::new(lattice, &pairs, plan.share, random);
        if !draft.fit(&blank, patience, random, budget)? {
            continue;
        }
        let (mut shown, mut kept): (Vec<&[usize]>, _) = (draft.shown().collect(), Vec::new());
        shown.sort_by_key(|pair| Reverse(draft.crowd(pair[0])));
        keep_needed(&blank, &draft.outline, &shown, &mut kept, budget)?;
        let mut clues = draft.clues(&kept);
        let has_level = if rungs < within.len() {
            dig_deeper(
                lattice,
                &draft.outline,
                &mut clues,
                kept,
                within,
                Limits::of(request.level),
                budget,
            )?
        } else {
            below.is_empty() || !solve(lattice, &clues, below.len()).is_solved()
        };
        // The digging took for granted that no ring round two 3s is a solution.
        if has_level && !Position::new(lattice, &clues).has_ring {
            return Ok([&[rows as u8, columns as u8], &clues[..]].concat());
        }
    }
}

fn solve(lattice: Lattice, clues: &[u8], rungs: usize) -> Solver {
    let mut solver = Solver::new(Position::new(lattice, clues), rungs);
    solver.settle();
    solver
}

/// Adds to `kept` those groups of clues that `known` cannot do without, given that all of them solve it.
///
/// The result is that of taking each out in turn. Working by halves lets the tries share their deductions.
fn keep_needed<'a>(
    known: &Solver,
    outline: &Outline,
    groups: &[&'a [usize]],
    kept: &mut Vec<&'a [usize]>,
    budget: &mut Budget,
) -> Result<()> {
    if known.is_solved() {
        return Ok(());
    }
    if let [only] = groups {
        kept.push(only);
        return budget.spend_slow();
    }
    let with = |cells: &mut dyn Iterator<Item = &usize>| {
        let mut solver = known.clone();
        cells.for_each(|&cell| {
            solver.add_clue(known.position.lattice.cell_at(cell), outline.clue(cell))
        });
        solver.settle();
        solver
    };
    let ((first, second), before) = (groups.split_at(groups.len() / 2), kept.len());
    keep_needed(
        &with(&mut second.iter().copied().flatten()),
        outline,
        first,
        kept,
        budget,
    )?;
    let known = with(&mut kept[before..].iter().copied().flatten());
    keep_needed(&known, outline, second, kept, budget)
}

/// Takes out more clues, for as long as the upper rungs of `within` make up for them. Returns whether
/// the puzzle now needs the last.
fn dig_deeper(
    lattice: Lattice,
    outline: &Outline,
    clues: &mut Vec<u8>,
    groups: Vec<&[usize]>,
    within: &[Rung<Position>],
    limits: Limits,
    budget: &mut Budget,
) -> Result<bool> {
    let mut truths: Vec<Mark> = Vec::new();
    for (cell, at) in lattice.cells().enumerate() {
        let mark = |side| {
            lattice
                .spot(lattice.sides(at)[side])
                .with(outline.has_line(cell, side).into())
        };
        truths.extend((0..4).map(mark));
    }
    truths.sort_unstable();
    let toggle = |clues: &mut Vec<u8>, group: &[usize]| {
        for &cell in group {
            clues[cell] = if clues[cell] == EMPTY {
                outline.clue(cell)
            } else {
                EMPTY
            };
        }
    };
    let mut needed = 0;
    dig(clues, groups, toggle, |clues, _| {
        let solver = solve(lattice, clues, QUICK);
        let work = &mut Work {
            truths: &truths,
            ..Work::new(Mode::Explain, budget)
        };
        // To find a second solution is much quicker than to run out of techniques.
        let is_unique = count(&solver.position, 2, work.budget)?.0 == 1;
        let Some(uses) = (if is_unique {
            uses_of_last(solver, within, limits, work)?
        } else {
            None
        }) else {
            return Ok(Verdict::Needed);
        };
        needed = uses;
        Ok(if uses == limits.contradictions {
            Verdict::Done
        } else {
            Verdict::Spare
        })
    })?;
    Ok(needed > 0)
}

/// How often the last of some rungs is used, if they finish within the limits. The ladder tries an upper
/// rung only where the quick ones stand still, so it takes the same steps as this does.
fn uses_of_last(
    mut solver: Solver,
    rungs: &[Rung<Position>],
    limits: Limits,
    work: &mut Work,
) -> Result<Option<usize>> {
    let supposes = rungs.len() == LADDER.len();
    let (plain, mut uses) = (&rungs[QUICK..rungs.len() - usize::from(supposes)], 0);
    while !solver.is_solved() {
        let rung = advance(plain, &mut solver.position.clone(), work)?;
        uses += usize::from(rung.unwrap_or(plain.len()) + QUICK + 1 == rungs.len());
        match work.steps.pop() {
            _ if uses > limits.contradictions => return Ok(None),
            Some(step) if step.reasons.len() <= limits.frames => {
                let lattice = solver.position.lattice;
                step.places
                    .iter()
                    .for_each(|mark| solver.set(lattice.at(mark.cell), mark.value));
            }
            None if supposes => match contradiction::shortest(&solver.position, work)? {
                Some((edge, mark)) => solver.set(edge, 1 - mark),
                None => return Ok(None),
            },
            _ => return Ok(None),
        }
        solver.settle();
    }
    Ok(Some(uses))
}
