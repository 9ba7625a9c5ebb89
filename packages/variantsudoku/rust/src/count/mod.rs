//! The counter. Backtracking settles nearly every puzzle at once. Where it does not, seedcore's search
//! with clause learning joins it, and whichever ends first gives the answer.

mod backtrack;
mod statement;

pub use statement::Statement;

use seedcore::{Budget, Result};

use crate::marks::{Marks, Strength};
use crate::rules::Rules;
use backtrack::Backtrack;

/// The nodes that backtracking has to itself.
const HEAD_START: usize = 1000;
/// Its nodes for each guess of the learning search, which gives the two about equal time.
const TURNS: usize = 6;
/// With this many solutions the work is in listing them, at which backtracking is faster.
const MANY: u64 = 16;

/// The number of solutions up to `limit`, and the first.
pub fn count(
    rules: &Rules,
    grid: &[u8],
    limit: u64,
    budget: &mut Budget,
) -> Result<(u64, Option<Vec<u8>>)> {
    let mut start = Marks::new(rules, grid);
    budget.spend(1)?;
    if start.settle(rules, Strength::Counting).is_err() {
        return Ok((0, None));
    }
    let (mut search, mut nodes) = (Backtrack::new(rules, start.clone(), limit), 0);
    while search.step() {
        budget.spend(1)?;
        nodes += 1;
        if nodes == HEAD_START
            && let Some(answer) = race(rules, &start, &mut search, budget)?
        {
            return Ok(answer);
        }
    }
    Ok((search.found, search.first))
}

/// The learning search's answer, unless backtracking ends first or finds many solutions.
fn race(
    rules: &Rules,
    start: &Marks,
    search: &mut Backtrack,
    budget: &mut Budget,
) -> Result<Option<(u64, Option<Vec<u8>>)>> {
    let (limit, mut is_called_off) = (search.limit, false);
    let statement = Statement::of(rules, start);
    let (found, first) = statement.flags().count(limit, budget, |_, _| {
        // A dead end that has no cause ends the learning search.
        is_called_off = !(0..TURNS).all(|_| search.step()) || search.found >= MANY;
        is_called_off
    })?;
    Ok((!is_called_off).then(|| (found, first.map(|flags| statement.grid(&flags)))))
}
