//! Grow a shape, fill it, then refill patches until the level's techniques finish it.

mod draft;
mod fill;
mod outline;

use std::rc::Rc;

use seedcore::ladder::{finishes, up_to};
use seedcore::{Budget, Random, Result};

use crate::Trigon;
use crate::position::Position;
use crate::series::Series;
use crate::shape::Side;
use crate::techniques::{LADDER, pencil};
use draft::{Draft, Patch};
use fill::{BLANK, Fill, Filler};

/// The most pencilled steps that an expert puzzle needs.
pub const PENCILLED_STEPS: usize = 2;
/// The most deductions, the dead end included, that explain one of them.
pub const PENCILLED_LENGTH: usize = 8;

/// The highest series whose easy puzzles never have givens. Above it the search takes too long.
const EASY_WITHOUT_GIVENS: u8 = 4;
/// How many shapes an easy puzzle chooses from.
const EASY_SHAPES: usize = 12;

const PATCH: Patch = Patch {
    sizes: (8, 20),
    nodes: 120,
};
/// An easy 4-series puzzle takes thousands of refills, and small ones get there sooner. In higher
/// series they would leave more to be given.
const SMALL_PATCH: Patch = Patch {
    sizes: (6, 14),
    nodes: 40,
};

/// Refills without progress, for each triangle, after which a shape is given up.
const PATIENCE: usize = 30;

/// What a puzzle is made to need.
#[derive(Clone, Copy)]
pub struct Aim {
    pub tier: u8,
    /// The tier that finishes the fill from which the search for a harder one starts.
    pub start: u8,
    /// The fewest triangles in a hundred that the lower tiers leave unsettled.
    pub percent: usize,
}

pub fn generate(
    series: &'static Series,
    aim: Aim,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Trigon> {
    let filler = Filler::of(series);
    let shapes = if aim.tier == 1 { EASY_SHAPES } else { 1 };
    loop {
        let mut draft = Draft::new(series, filler, shapes, random, budget)?;
        let solved = improve(&mut draft, filler, aim.start, random, budget)?;
        let found = match aim.tier {
            1 if solved || series.highest > EASY_WITHOUT_GIVENS => {
                Some(with_givens(&mut draft, random))
            }
            _ if solved => harden(&mut draft, filler, aim, random, budget)?,
            _ => None,
        };
        if let Some(puzzle) = found {
            return Ok(puzzle);
        }
    }
}

/// Refills where `tier` stands still, and returns whether it came to finish the draft.
fn improve(
    draft: &mut Draft,
    filler: &Filler,
    tier: u8,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool> {
    let mut doubt = draft.judge(&draft.fill.clone(), &[], tier);
    let patience = if tier == 1 { PATIENCE / 3 } else { PATIENCE };
    let small = tier == 1 && draft.figure.series.highest == EASY_WITHOUT_GIVENS;
    let patch = if small { SMALL_PATCH } else { PATCH };
    let mut idle = 0;
    while doubt.size > 0 && idle < patience * draft.figure.shape.places.len() {
        budget.spend(8)?;
        idle += 1;
        let Some(fill) = draft.vary(filler, patch, doubt.open, random) else {
            continue;
        };
        let after = draft.judge(&fill, &[], tier);
        if after.size < doubt.size {
            idle = 0;
        }
        if after.size <= doubt.size {
            (draft.fill, doubt) = (fill, after);
        }
    }
    Ok(doubt.size == 0)
}

/// Wanders among fills that the ladder finishes, until one needs `tier`.
fn harden(
    draft: &mut Draft,
    filler: &Filler,
    Aim { tier, percent, .. }: Aim,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Trigon>> {
    let mut next = Some(draft.fill);
    for _ in 0..PATIENCE * draft.figure.shape.places.len() {
        budget.spend(8)?;
        if let Some(fill) = next {
            let left = draft.judge(&fill, &[], tier - 1).open.len();
            // The hardest technique should open up the figure, not tidy a corner.
            let matters = 100 * left >= percent * draft.figure.shape.places.len();
            if tier == 4 && matters {
                if yields_to_trials(draft, &fill) {
                    let puzzle = publish(draft, &[]);
                    if yields_to_pencil(&puzzle, budget)? {
                        return Ok(Some(puzzle));
                    }
                }
            } else if left == 0 || tier < 4 && draft.judge(&fill, &[], tier).size == 0 {
                draft.fill = fill;
                if matters {
                    return Ok(Some(publish(draft, &[])));
                }
            }
        }
        next = draft.vary(filler, PATCH, crate::Set::EMPTY, random);
    }
    Ok(None)
}

/// Whether tier 3 finishes if each pencilled step settles every edge that one could settle. An
/// expert puzzle passes, and most others fail far sooner than in [`yields_to_pencil`].
fn yields_to_trials(draft: &mut Draft, fill: &Fill) -> bool {
    let mut ways = draft.deduce(fill, &[], 3);
    for _ in 0..PENCILLED_STEPS {
        let start = ways;
        for at in draft.figure.shape.edges() {
            let options = draft.figure.sum(at.triangle).options(start[at.triangle]);
            let right = 1 << fill[at.triangle][at.side];
            let wrong = options.digits[at.side] ^ right;
            if wrong.is_power_of_two() && draft.assume(start, at, wrong, 3).is_none() {
                ways = draft.assume(ways, at, right, 3).unwrap_or(ways);
            }
        }
        if ways == start {
            break;
        }
    }
    draft.doubt(&ways).size == 0
}

/// Whether the ladder finishes with few and short pencilled steps, each of which writes a digit.
fn yields_to_pencil(puzzle: &Trigon, budget: &mut Budget) -> Result<bool> {
    let lower = up_to(LADDER, 3);
    let mut position = Position::new(&puzzle.figure, &puzzle.givens);
    finishes(lower, &mut position, budget)?;
    for _ in 0..PENCILLED_STEPS {
        let Some(mark) = pencil::nearest(&position, true, 3 * PENCILLED_LENGTH, budget)? else {
            break;
        };
        if pencil::describe(&position, mark, budget)?.reasons.len() > PENCILLED_LENGTH {
            break;
        }
        pencil::rule_out(&mut position, mark);
        if finishes(lower, &mut position, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Gives the digits that tier 1 still needs, the most helpful first, and none that it can spare.
fn with_givens(draft: &mut Draft, random: &mut Random) -> Trigon {
    let fill = draft.fill;
    let mut edges: Vec<Side> = draft.figure.shape.edges().collect();
    random.shuffle(&mut edges);
    let mut given = Vec::new();
    let mut ways = draft.deduce(&fill, &[], 1);
    while draft.doubt(&ways).size > 0 {
        let giving = |at: Side| draft.assume(ways, at, 1 << fill[at.triangle][at.side], 1);
        let outcomes = edges.iter().filter_map(|&at| Some((at, giving(at)?)));
        let best = outcomes.min_by_key(|(_, after)| draft.doubt(after).size);
        let (edge, after) = best.expect("the fill is a solution");
        given.push(edge);
        ways = after;
    }
    for index in (0..given.len()).rev() {
        let edge = given.remove(index);
        if draft.judge(&fill, &given, 1).size > 0 {
            given.push(edge);
        }
    }
    publish(draft, &given)
}

/// The puzzle with the sums that were last judged.
fn publish(draft: &Draft, given: &[Side]) -> Trigon {
    let shape = &draft.figure.shape;
    let mut givens = BLANK[shape.triangles()].to_vec();
    for Side { triangle, side } in given.iter().flat_map(|&at| shape.both(at)) {
        givens[triangle][side] = draft.fill[triangle][side];
    }
    let figure = Rc::new(draft.figure.clone());
    Trigon::new(figure, givens)
}
