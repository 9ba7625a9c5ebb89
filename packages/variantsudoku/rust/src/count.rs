//! The counter: deductions in bulk, then a guess where dead ends have been frequent.

use seedcore::bits::size;
use seedcore::{Budget, Result};

use crate::marks::{Marks, Strength};
use crate::rules::Rules;
use crate::sets::{MAX_AREA, each};

/// The number of solutions up to `limit`, and the first.
pub fn count(
    rules: &Rules,
    grid: &[u8],
    limit: u64,
    budget: &mut Budget,
) -> Result<(u64, Option<Vec<u8>>)> {
    let mut search = Search {
        rules,
        limit,
        found: 0,
        first: None,
        blame: [1; MAX_AREA],
    };
    for part in &rules.parts {
        part.cells().for_each(|cell| search.blame[cell] += 1);
    }
    search.explore(Marks::new(rules, grid), budget)?;
    Ok((search.found, search.first))
}

struct Search<'a> {
    rules: &'a Rules,
    limit: u64,
    found: u64,
    first: Option<Vec<u8>>,
    blame: [u64; MAX_AREA],
}

impl Search<'_> {
    fn explore(&mut self, mut marks: Marks, budget: &mut Budget) -> Result<()> {
        while self.found < self.limit {
            budget.spend(1)?;
            if let Err(cells) = marks.settle(self.rules, Strength::Counting) {
                each(cells).for_each(|cell| self.blame[cell] += 1);
                break;
            }
            let worth = |&cell: &usize| (self.blame[cell] << 8) / size(marks.sets[cell]) as u64;
            let Some(cell) = each(marks.open).max_by_key(worth) else {
                self.found += 1;
                self.first
                    .get_or_insert_with(|| marks.grid(self.rules.size()));
                break;
            };
            let (guess, mut trial) = (1 << marks.sets[cell].trailing_zeros(), marks.clone());
            trial.keep(self.rules, cell, guess);
            self.explore(trial, budget)?;
            marks.keep(self.rules, cell, !guess);
        }
        Ok(())
    }
}
