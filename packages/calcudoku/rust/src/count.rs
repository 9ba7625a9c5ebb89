//! The counter: cages and singles, then a guess in a cell with few candidates.

use seedcore::backtrack::{self, Node};
use seedcore::bits::size;
use seedcore::{Budget, Result};

use crate::cages::Cages;
use crate::cells::{self, AREA, LINE, each};
use crate::clue::{Clue, PRIMES, Sign, exponent};
use crate::find::Find;
use crate::notes::Notes;
use crate::techniques::{self, COMBINATIONS};

/// Tier 1 and the locked digit, which pay for themselves inside a search.
const RUNGS: usize = COMBINATIONS + 2;

/// The number of solutions up to `limit`, and the first.
pub fn count(
    cages: &Cages,
    start: Notes,
    limit: u64,
    budget: &mut Budget,
) -> Result<(u64, Option<Notes>)> {
    // A cell counts as narrower for each dead end that it has had a part in.
    let mut failures = [1u64; AREA];
    backtrack::count(start, limit, budget, |notes, budget| {
        loop {
            let mut steps = 0;
            let found = techniques::leap(RUNGS, cages, notes, &mut steps);
            budget.spend(cages.cost * (1 + steps / 8))?;
            let Some(find) = found else { break };
            let blamed = match find {
                Find::NoDigit(cell) => 1 << cell,
                Find::NoPlace { line, .. } => LINE[line],
                Find::NoWay(index) => cages
                    .large(index)
                    .map_or_else(|| cages.listed[index].cells, |cage| cage.clue.cells),
                _ => {
                    find.apply(cages, notes);
                    continue;
                }
            };
            each(blamed).for_each(|cell| failures[cell] += 1);
            return Ok(Node::Dead);
        }
        let width = |&cell: &usize| ((size(notes.sets[cell]) as u64) << 40) / failures[cell];
        let Some(cell) = each(notes.open).min_by_key(width) else {
            return Ok(Node::Solved);
        };
        let (digit, mut other) = (1 << notes.sets[cell].trailing_zeros(), notes.clone());
        other.strike(cages, cell, digit);
        notes.fill(cages, cell, digit);
        Ok(Node::Split(other))
    })
}

/// Whether cages of one sign cover the grid and miss its sum or its product. A search would find
/// that out only at the last cell, for each way to fill the others.
pub fn misses_the_total(size: usize, clues: &[Clue]) -> bool {
    let covers = |sign| {
        let signed = clues
            .iter()
            .filter(|clue| [sign, Sign::Equals].contains(&clue.sign));
        signed.fold(0, |all, clue| all | clue.cells) == cells::grid(size)
    };
    let whole =
        |weight: &dyn Fn(u8) -> u32| Some(size as u32 * (1..=size as u8).map(weight).sum::<u32>());
    let total = |weight: &dyn Fn(&Clue) -> Option<u32>| {
        clues
            .iter()
            .try_fold(0u32, |sum, clue| sum.checked_add(weight(clue)?))
    };
    let misses_prime = |(at, &prime): (usize, &u8)| {
        total(&|clue| Some(clue.number.exponents()?[at])) != whole(&|digit| exponent(digit, prime))
    };
    covers(Sign::Add) && total(&|clue| clue.number.small()) != whole(&u32::from)
        || covers(Sign::Multiply) && PRIMES.iter().enumerate().any(misses_prime)
}
