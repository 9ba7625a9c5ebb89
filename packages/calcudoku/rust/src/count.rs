//! The counter: cages and singles, then a guess in a cell with few candidates.

use seedcore::backtrack::{self, Node};
use seedcore::bits::{ones, size};
use seedcore::{Budget, Result};

use crate::cages::Cages;
use crate::cells::{self, AREA, LINE, each};
use crate::clue::{Clue, PRIMES, Sign, exponent};
use crate::find::Find;
use crate::notes::{Notes, Sets};
use crate::techniques::{self, COMBINATIONS};

/// Tier 1 and the locked digit, which pay for themselves inside a search.
const RUNGS: usize = COMBINATIONS + 2;

/// The guesses of the first search. Each next one gets a third more.
const FIRST_RUN: u64 = 100;
/// A search for more solutions than this is not started again, as it would have to keep them all.
const FEW: u64 = 16;

/// The number of solutions up to `limit`, and one of them.
///
/// Among large cages, one bad early guess can take very long to undo. So a search that drags on starts
/// again, with the cells that have caused its dead ends.
pub fn count(
    cages: &Cages,
    start: Notes,
    limit: u64,
    budget: &mut Budget,
) -> Result<(u64, Option<Notes>)> {
    let mut search = Search {
        cages,
        failures: [1; AREA],
        turn: 0,
    };
    let (mut met, mut allowed) = (Vec::<Sets>::new(), FIRST_RUN);
    loop {
        let (mut left, mut solution) = (if limit > FEW { u64::MAX } else { allowed }, None);
        let result = backtrack::count(start.clone(), limit, budget, |notes, budget| {
            if left == 0 {
                return Ok(Node::Dead);
            }
            left -= 1;
            let node = search.expand(notes, budget)?;
            if matches!(node, Node::Solved) && limit <= FEW && !met.contains(&notes.sets) {
                met.push(notes.sets);
                if met.len() as u64 == limit {
                    (left, solution) = (0, Some(notes.clone()));
                }
            }
            Ok(node)
        })?;
        match solution {
            Some(_) => return Ok((limit, solution)),
            None if left > 0 => return Ok(result),
            None => (allowed, search.turn) = (allowed + allowed / 3, search.turn + 1),
        }
    }
}

struct Search<'a> {
    cages: &'a Cages,
    /// A cell counts as narrower for each dead end that it has had a part in.
    failures: [u64; AREA],
    /// Varies which candidate is tried first, from one start to the next.
    turn: usize,
}

impl Search<'_> {
    fn expand(&mut self, notes: &mut Notes, budget: &mut Budget) -> Result<Node<Notes>> {
        let cages = self.cages;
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
            each(blamed).for_each(|cell| self.failures[cell] += 1);
            return Ok(Node::Dead);
        }
        let width = |&cell: &usize| ((size(notes.sets[cell]) as u64) << 40) / self.failures[cell];
        let Some(cell) = each(notes.open).min_by_key(width) else {
            return Ok(Node::Solved);
        };
        // Always to try the least digit would leave the greatest to the last cages, and miss their totals.
        let choice = (self.turn + notes.open.count_ones() as usize) % size(notes.sets[cell]);
        let digit = 1 << ones(notes.sets[cell]).nth(choice).unwrap_or(0);
        let mut other = notes.clone();
        other.strike(cages, cell, digit);
        notes.fill(cages, cell, digit);
        Ok(Node::Split(other))
    }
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
