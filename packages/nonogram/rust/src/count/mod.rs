//! Counting solutions: line solving, then a search with probing, which restarts until it has a
//! first solution.

mod belief;
mod cache;
mod probe;
mod trail;

use seedcore::{Budget, Cell, Random, Result};

use belief::Beliefs;
use probe::probe_all;
pub use trail::Trail;

use crate::sheet::Sheet;
use crate::word::Word;

/// The dead ends that the first searches bear. Each restart bears a quarter more.
const PATIENCE: u64 = 16;

/// What a search should do in a position where line solving stands still.
#[derive(Clone, Copy)]
enum Next {
    Solved,
    Dead,
    /// Branch on a cell, with this value first.
    Try(Cell, bool),
}

/// How a search chooses.
enum Strategy {
    /// Fills the first open cell, and does not probe. That is enough for a grid that is large and
    /// loose, on which probing is slow and finds nothing.
    Dive,
    /// Takes the cell and the value that probing suggests.
    Probe,
    /// Takes probing's cell, and its likelier value.
    Believe(Beliefs),
    /// Takes probing's cell, and its value in a known solution.
    Follow(Vec<u8>),
}

impl Strategy {
    /// May settle cells that hold in every solution from here.
    fn next<W: Word>(&mut self, trail: &mut Trail<W>, budget: &mut Budget) -> Result<Next> {
        if let Self::Dive = self {
            let first = trail.sheet.open_cells().next();
            return Ok(first.map_or(Next::Solved, |cell| Next::Try(cell, true)));
        }
        Ok(match (probe_all(trail, budget)?, self) {
            (Next::Try(cell, _), Self::Believe(beliefs)) => {
                Next::Try(cell, beliefs.favours(&trail.sheet, cell, budget)?)
            }
            (Next::Try(cell, _), Self::Follow(solution)) => {
                Next::Try(cell, solution[cell.index(trail.sheet.clues.width)] == 1)
            }
            (next, _) => next,
        })
    }
}

/// Whether probing reaches a dead end. If it does not, what it has settled is on the trail.
pub fn probing_fails<W: Word>(trail: &mut Trail<W>, budget: &mut Budget) -> Result<bool> {
    Ok(matches!(probe_all(trail, budget)?, Next::Dead))
}

/// The number of solutions up to `limit`, and one of them, which is empty if there is none.
pub fn count<W: Word>(sheet: Sheet<W>, limit: u64, budget: &mut Budget) -> Result<(u64, Vec<u8>)> {
    let mut trail = Trail::new(sheet);
    if !trail.start(budget)? {
        return Ok((0, Vec::new()));
    } else if trail.sheet.is_full() {
        return Ok((1, trail.sheet.to_bytes()));
    }
    trail.start_caching();
    let cells = trail.sheet.clues.height * trail.sheet.clues.width;
    let (mut random, mut solution) = (Random::new("restarts"), Vec::new());
    let mut openers = [Strategy::Dive, Strategy::Probe].into_iter();
    let mut patience = PATIENCE;
    loop {
        let strategy = if solution.is_empty() {
            openers.next().unwrap_or_else(|| {
                patience = patience.saturating_add(patience / 4);
                Strategy::Believe(Beliefs::new(cells, &mut random))
            })
        } else {
            // With a solution in hand, a restart would only repeat work.
            patience = u64::MAX;
            Strategy::Follow(solution.clone())
        };
        if let Some(found) = search(&mut trail, strategy, patience, limit, &mut solution, budget)? {
            return Ok((found, solution));
        }
    }
}

/// A depth-first search that counts from zero, or `None` after more than `patience` dead ends in
/// a row. What it proved before its first open choice then stays on the trail.
fn search<W: Word>(
    trail: &mut Trail<W>,
    mut strategy: Strategy,
    patience: u64,
    limit: u64,
    solution: &mut Vec<u8>,
    budget: &mut Budget,
) -> Result<Option<u64>> {
    let mut untried: Vec<(usize, Cell, bool)> = Vec::new();
    let (mut found, mut dead_ends, mut alive) = (0, 0, true);
    // Once a solution is behind the search, a refuted choice no longer proves anything.
    let mut proved = trail.now();
    loop {
        let next = match alive {
            true => strategy.next(trail, budget)?,
            false => Next::Dead,
        };
        if untried.is_empty() && found == 0 && !matches!(next, Next::Dead) {
            proved = trail.now();
        }
        match next {
            Next::Try(cell, filled) => {
                untried.push((trail.now(), cell, !filled));
                alive = trail.assume(cell, filled, budget)?;
                continue;
            }
            Next::Solved => {
                if solution.is_empty() {
                    *solution = trail.sheet.to_bytes();
                }
                (found, dead_ends) = (found + 1, 0);
                if found >= limit {
                    return Ok(Some(found));
                }
            }
            Next::Dead if dead_ends < patience => dead_ends += 1,
            Next::Dead => {
                trail.rewind(proved);
                return Ok(None);
            }
        }
        let Some((point, cell, filled)) = untried.pop() else {
            return Ok(Some(found));
        };
        trail.rewind(point);
        alive = trail.assume(cell, filled, budget)?;
    }
}
