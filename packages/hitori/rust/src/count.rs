//! The counter: the techniques that need no supposition, and then a search over the cells that are left.
//!
//! Every shading that keeps the rules counts, also one that shades a cell needlessly.

use seedcore::flags::{Claim, Flags, Joined};
use seedcore::grid::EMPTY;
use seedcore::ladder::{climb_until, up_to};
use seedcore::{Budget, Cell, Deduce, Result, graph};

use crate::grid::in_masks;
use crate::position::{Position, WHITE};
use crate::techniques::LADDER;

/// The number of solutions up to `limit`, and the first.
pub fn count(
    mut position: Position,
    limit: u64,
    budget: &mut Budget,
) -> Result<(u64, Option<Vec<u8>>)> {
    climb_until(up_to(LADDER, 3), &mut position, budget, |_| false)?;
    if position.dead() {
        return Ok((0, None));
    }
    // The ladder passes over cells that settle no repeat.
    for cell in position.grid.cells() {
        if position.is_open(cell) && position.would_cut(cell) {
            position.place(cell.with(WHITE));
        }
    }
    let mut entries = position.entries();
    if !entries.contains(&EMPTY) {
        return Ok((limit.min(1), Some(entries)));
    }
    let open = position.grid.cells().filter(|&cell| position.is_open(cell));
    let open: Vec<Cell> = open.collect();
    let mut joined = white_parts(&position, &open);
    let (found, first) = limits(&position, &open)
        .count(limit, budget, |known, cause| joined.is_broken(known, cause))?;
    let solution = first.map(|shaded| {
        for (&cell, is_shaded) in open.iter().zip(shaded) {
            entries[position.grid.index(cell)] = u8::from(is_shaded);
        }
        entries
    });
    Ok((found, solution))
}

/// A flag for each open cell, which is true if it is shaded. No open cell has a shaded neighbour or a
/// white twin, so the rules on those concern open cells alone.
fn limits(position: &Position, open: &[Cell]) -> Flags {
    let (grid, flag_of) = (&position.grid, |cell| open.binary_search(&cell).ok());
    let mut flags = Flags::new(open.len());
    for (flag, &cell) in open.iter().enumerate() {
        let later = grid.beside(cell).filter(|&other| other > cell);
        for other in later.filter_map(flag_of) {
            flags.at_most(1, [flag, other].map(Claim::yes));
        }
        let [in_row, in_column] = grid.twin_masks(cell);
        for line in [[in_row, 0], [0, in_column]] {
            let twins = in_masks(cell, line).filter_map(flag_of);
            if twins.clone().next().is_some_and(|first| first > flag) {
                flags.at_most(1, twins.chain([flag]).map(Claim::no));
            }
        }
    }
    flags
}

/// The open cells, and after them one node for each part of the white cells.
fn white_parts(position: &Position, open: &[Cell]) -> Joined {
    let grid = &position.grid;
    let cells: Vec<Cell> = grid.cells().collect();
    let parts = graph::parts(cells.len(), |index| {
        let cell = cells[index];
        let is_linked = move |&other: &Cell| position.is_white(cell) & position.is_white(other);
        let linked = grid.beside(cell).filter(is_linked);
        linked.map(|other| grid.index(other))
    });
    let is_first = |&index: &usize| parts[index] == index && position.is_white(cells[index]);
    let firsts: Vec<usize> = (0..cells.len()).filter(is_first).collect();
    let mut links = vec![Vec::new(); open.len() + firsts.len()];
    for (node, &cell) in open.iter().enumerate() {
        for other in grid.beside(cell) {
            if let Ok(part) = firsts.binary_search(&parts[grid.index(other)]) {
                links[node].push(open.len() + part);
                links[open.len() + part].push(node);
            } else {
                links[node].extend(open.binary_search(&other));
            }
        }
    }
    let claim = |node| (node < open.len()).then(|| Claim::no(node));
    Joined::new((0..links.len()).map(claim).collect(), |node| {
        links[node].iter().map(|&other| (other, None))
    })
}
