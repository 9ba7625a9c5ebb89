//! The generator. It draws a solution, and changes the numbers in its shaded cells: first until the
//! level's techniques finish the puzzle, and then until it needs the hardest of them often enough.

mod aim;
mod change;
mod draft;

use seedcore::editions::{LEVELS, Request, size_in};
use seedcore::form::Size;
use seedcore::grid::fairness::Limits;
use seedcore::grid::{Taught, truths};
use seedcore::{Budget, Random, Result, Rung};

use crate::Hitori;
use crate::techniques::LADDER;
use aim::{Aim, Outcome};
use draft::Draft;

const SIDES: std::ops::RangeInclusive<usize> = 4..=20;
/// With more cells, a puzzle for one of the last techniques may take over a second.
const LARGE: usize = 15 * 15;
/// How many changes a draft gets for each of its shaded cells, before another is drawn.
const PATIENCE: usize = 12;
/// After so many drafts, each quota is one lower, down to 1.
const DRAFTS_A_QUOTA: usize = 4;

fn size_of(variant: &str) -> Option<Size> {
    let (columns, rows) = size_in(variant)?;
    (SIDES.contains(&rows) && SIDES.contains(&columns)).then_some(Size { rows, columns })
}

pub fn levels(variant: &str) -> Vec<&'static str> {
    size_of(variant).map_or_else(Vec::new, |_| LEVELS.to_vec())
}

/// The first two rungs only follow marks, so no puzzle starts with them.
pub fn teaches(variant: &str) -> Vec<Taught> {
    let is_large = size_of(variant).is_some_and(|size| size.rows * size.columns > LARGE);
    let is_slow = |name| is_large && ["pairs of pairs", "contradiction"].contains(&name);
    let taught = LADDER[2..].iter().map(Rung::taught);
    taught.filter(|(name, _)| !is_slow(name)).collect()
}

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let size = size_of(request.variant).ok_or_else(|| request.unsupported())?;
    Ok(make(size, request, random, budget)?.pack())
}

fn make(size: Size, request: Request, random: &mut Random, budget: &mut Budget) -> Result<Hitori> {
    let (limits, mut drafts) = (Limits::of(request.level), 0);
    loop {
        let aim = Aim::new(size, request, drafts / DRAFTS_A_QUOTA)?;
        drafts += 1;
        let mut draft = Draft::new(size, random);
        if aim.tier == 1 {
            change::add_sandwiches(&mut draft, random);
        }
        if reach(&aim, &mut draft, random, budget)? {
            let game = Hitori { grid: draft.grid };
            let breach = limits.breach(&game, LADDER, &draft.solution, budget)?;
            if breach.is_none() {
                return Ok(game);
            }
        }
    }
}

/// Returns whether the draft has come to meet the aim.
fn reach(aim: &Aim, draft: &mut Draft, random: &mut Random, budget: &mut Budget) -> Result<bool> {
    let grid = draft.grid.clone();
    let truths = truths(&Hitori { grid }, &draft.solution);
    let mut tries = 0..PATIENCE * draft.shaded.len();
    let mut best = loop {
        match aim.solve(&draft.grid, &truths, budget)? {
            Outcome::Finished(finish) => break finish,
            Outcome::Stuck(_) if tries.next().is_none() => return Ok(false),
            Outcome::Stuck(position) => change::unstick(draft, &position, random),
        }
    };
    while best.missing > 0 && tries.next().is_some() {
        let change = change::harden(draft, aim.tier, &best.standstill, random);
        if change.is_idle(draft) {
            continue;
        }
        match aim.solve(&draft.grid, &truths, budget)? {
            Outcome::Finished(finish) if finish.missing + change.must_gain <= best.missing => {
                best = finish;
            }
            _ => change.undo(draft),
        }
    }
    Ok(best.missing == 0)
}
