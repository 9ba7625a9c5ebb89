//! Suppose a digit, follow the other techniques, and reach a dead end. Never nested.

use seedcore::bits::{ones, size};
use seedcore::{Budget, Result};

use super::{CHEAP, COUNT, next};
use crate::cages::Cages;
use crate::cells::{Digits, each};
use crate::find::{Find, Move};
use crate::notes::{Notes, Sets};
use crate::way::Trail;

/// The most moves in a short way, with its dead end. Its lesson has two frames more.
const SHORT: usize = 8;
/// How far a supposition is followed in search of a short way.
const FOLLOWED: usize = 40;

/// What a player tries first: a cell with two candidates, of which one soon fails by tiers 1 and 2.
/// `truths` are known to hold, so they need no trial.
pub fn short(
    cages: &Cages,
    notes: &Notes,
    truths: &Sets,
    budget: &mut Budget,
) -> Result<Vec<Find>> {
    let mut found = Vec::new();
    for cell in each(notes.open).filter(|&cell| size(notes.sets[cell]) == 2) {
        for digit in ones(notes.sets[cell] & !truths[cell]).map(|index| 1 << index) {
            let way = refute(cages, notes, (cell, digit), (CHEAP, FOLLOWED), budget)?;
            let way = way.filter(|way| way.len() <= SHORT);
            found.extend(way.map(|way| Find::Contradiction {
                cell,
                digit,
                way: way.into(),
            }));
        }
    }
    Ok(found)
}

/// The short contradictions, or else all that there are.
pub fn all(cages: &Cages, notes: &Notes, truths: &Sets, budget: &mut Budget) -> Result<Vec<Find>> {
    let mut found = short(cages, notes, truths, budget)?;
    let cells = if found.is_empty() { notes.open } else { 0 };
    for cell in each(cells) {
        for digit in ones(notes.sets[cell] & !truths[cell]).map(|index| 1 << index) {
            let way = refute(cages, notes, (cell, digit), (COUNT, usize::MAX), budget)?;
            found.extend(way.map(|way| Find::Contradiction {
                cell,
                digit,
                way: way.into(),
            }));
        }
    }
    Ok(found)
}

/// The first of those with the shortest way.
pub fn nearest(found: Vec<Find>) -> Option<Find> {
    found.into_iter().min_by_key(|find| match find {
        Find::Contradiction { way, .. } => way.len(),
        _ => 0,
    })
}

/// The moves that a dead end rests on, if some rungs reach one within so many.
fn refute(
    cages: &Cages,
    notes: &Notes,
    (cell, digit): (usize, Digits),
    (rungs, most): (usize, usize),
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>> {
    let (mut trial, mut trail) = (notes.clone(), Trail::default());
    trial.fill(cages, cell, digit);
    let start = trial.sets;
    for _ in 0..most {
        budget.spend(cages.cost)?;
        let Some(step) = next(rungs, cages, &mut trial) else {
            break;
        };
        let is_over = step.1.is_dead_end();
        trail.take(step, cages, &mut trial);
        if is_over {
            return Ok(Some(trail.essentials(cages, &start, &trial, &mut [0; _])));
        }
    }
    Ok(None)
}
