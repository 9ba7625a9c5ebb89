//! Shortest routes by iterative deepening (IDA*), and short ones for hints where that is too slow.
//!
//! Moves are tried in a fixed order, so the route is the first of the shortest ones in that order,
//! whichever tables guide the search. A node is a position that is generated: the start of each
//! round, and every child whose bound is looked up, whether or not it is then cut off.

use std::ops::RangeInclusive;

use seedcore::{Budget, Error, Result};

use crate::board::{MAX_CELLS, neighbours};
use crate::tables::large::Large;
use crate::tables::{Change, View};
use crate::{Board, Tables, levels};

/// The tiles to slide, in order.
pub type Route = Vec<u8>;

/// No 4x4 board needs more moves.
const LONGEST_4X4: usize = 80;
/// The most nodes that a hint spends on a proof. It is enough for each of Korf's 100.
const PROOF_NODES: u64 = 2_000_000;
const NO_CELL: u8 = u8::MAX;

/// A shortest route, if one is within the reach of the small tables. Every 3x3 board's is.
pub fn near(board: &Board, budget: &mut Budget) -> Result<Option<Route>> {
    let lengths = 0..=levels::reach(board.size());
    shortest(board, [Tables::small(board)], lengths, budget)
}

/// A shortest route for a 4x4 board for which `near` has none.
pub fn far(board: &Board, large: &Large, budget: &mut Budget) -> Result<Option<Route>> {
    shortest(
        board,
        large.0.each_ref(),
        levels::reach(4) + 1..=LONGEST_4X4,
        budget,
    )
}

/// A route for a 4x4 hint, and whether it is a shortest one. Following the first moves never loops.
///
/// A proof is tried first. After its first move the next proof is no dearer: each of its rounds is
/// made of parts of two rounds of this one, which is why they start from 0. Failing that, the bounds
/// are inflated. What is left of that route fits a lower limit, so the limit falls with every move.
pub fn for_a_hint(board: &Board, large: &Large, budget: &mut Budget) -> Result<(Route, bool)> {
    let (tables, stop) = (large.0.each_ref(), budget.spent() + PROOF_NODES);
    if let Some(route) = deepen::<2, false>(board, tables, 0..=LONGEST_4X4, stop, budget)? {
        return Ok((route, true));
    }
    let route = deepen::<2, true>(board, tables, 0..=2 * LONGEST_4X4, u64::MAX, budget)?;
    Ok((route.ok_or(Error::NoSolution)?, false))
}

/// A shortest route, if its length is in the range. The caller knows that none is shorter.
pub fn shortest<const N: usize>(
    board: &Board,
    tables: [&Tables; N],
    lengths: RangeInclusive<usize>,
    budget: &mut Budget,
) -> Result<Option<Route>> {
    deepen::<N, false>(board, tables, lengths, u64::MAX, budget)
}

/// A bound, or if `INFLATED` about a quarter more, of the same parity. That is no longer a lower
/// bound, but it keeps a search to the routes that make steady progress.
#[inline(always)]
fn estimate<const INFLATED: bool>(bound: i16) -> i16 {
    if INFLATED {
        bound + bound / 8 * 2
    } else {
        bound
    }
}

/// The first route within the least of the limits that has one. It gives up once the budget has
/// spent more than `stop`.
fn deepen<const N: usize, const INFLATED: bool>(
    board: &Board,
    tables: [&Tables; N],
    lengths: RangeInclusive<usize>,
    stop: u64,
    budget: &mut Budget,
) -> Result<Option<Route>> {
    let mut views = [[View::default(); 2]; N];
    for (views, tables) in views.iter_mut().zip(tables) {
        *views = tables.views(board)?;
    }
    let bounds = views.as_flattened().iter().map(|view| view.bound);
    let bound = estimate::<INFLATED>(bounds.fold(0, i16::max)) as usize;
    let mut search = Search::<N, INFLATED> {
        tables,
        around: [[NO_CELL; 4]; MAX_CELLS],
        board: *board,
        views,
        backwards: Vec::new(),
        stop,
        budget,
    };
    for (cell, around) in search.around.iter_mut().enumerate() {
        for (slot, next) in around.iter_mut().zip(neighbours(board.size(), cell)) {
            *slot = next as u8;
        }
    }
    // Every route from a board has the parity of its bound.
    for length in lengths.filter(|&length| length >= bound && length % 2 == bound % 2) {
        search.budget.spend(1)?;
        if search.finishes(length as i16, NO_CELL)? {
            search.backwards.reverse();
            return Ok(Some(search.backwards));
        }
    }
    Ok(None)
}

struct Search<'a, 'host, const N: usize, const INFLATED: bool> {
    tables: [&'a Tables; N],
    around: [[u8; 4]; MAX_CELLS],
    board: Board,
    views: [[View; 2]; N],
    backwards: Route,
    stop: u64,
    budget: &'a mut Budget<'host>,
}

impl<const N: usize, const INFLATED: bool> Search<'_, '_, N, INFLATED> {
    /// Whether `left` moves finish. No bound is above that, so with none left this is the goal.
    fn finishes(&mut self, left: i16, came_from: u8) -> Result<bool> {
        if self.budget.spent() > self.stop {
            return Ok(false);
        }
        if left == 0 || (INFLATED && self.views[0][0].bound == 0) {
            return Ok(true);
        }
        let blank = self.board.blank();
        'moves: for next in self.around[blank] {
            if next == NO_CELL || next == came_from {
                continue;
            }
            self.budget.spend(1)?;
            let cell = usize::from(next);
            let mut changes = [[Change::default(); 2]; N];
            for (split, changes) in changes.iter_mut().enumerate() {
                for (side, change) in changes.iter_mut().enumerate() {
                    *change =
                        self.tables[split].change(&self.views[split], side, &self.board, cell);
                    if estimate::<INFLATED>(change.bound) >= left {
                        continue 'moves;
                    }
                }
            }
            self.exchange(&mut changes);
            let tile = self.board.slide(cell);
            if self.finishes(left - 1, blank as u8)? {
                self.backwards.push(tile);
                return Ok(true);
            }
            self.board.slide(blank);
            self.exchange(&mut changes);
        }
        Ok(false)
    }

    /// Makes the changes, and leaves in their place those that take them back.
    #[inline(always)]
    fn exchange(&mut self, changes: &mut [[Change; 2]; N]) {
        let views = self.views.as_flattened_mut();
        for (view, change) in views.iter_mut().zip(changes.as_flattened_mut()) {
            *change = view.apply(*change);
        }
    }
}
