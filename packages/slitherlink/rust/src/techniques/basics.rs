//! The rule of one clue, and the rule of one dot.

use super::Finding;
use crate::lattice::is_cell;
use crate::position::Position;
use crate::ways::{CROSS, LINE, OPEN};

/// A node's lines and open edges, if it has any of those.
#[inline]
fn tally(position: &Position, node: usize) -> Option<(usize, usize)> {
    let open = position.count(node, OPEN);
    (open > 0).then(|| (position.count(node, LINE), open))
}

/// Gives every open edge of a node a mark, because of the edges that have the other.
#[inline]
fn fill(position: &Position, node: usize, phrase: &'static str, mark: u8) -> Finding {
    let finding = Finding::new(phrase, node).using(position.holding(node, 1 - mark));
    finding.write(position, position.lattice.sides(node), mark)
}

#[inline]
pub fn finished_clue(position: &Position, cell: usize) -> Option<Finding> {
    let (clue, (lines, open)) = (position.clue(cell)?, tally(position, cell)?);
    let (phrase, mark) = match clue {
        0 if lines == 0 => ("clue: zero", CROSS),
        _ if lines == clue => ("clue: full", CROSS),
        _ if lines + open == clue => ("clue: last sides", LINE),
        _ => return None,
    };
    Some(fill(position, cell, phrase, mark))
}

#[inline]
pub fn line_goes_on(position: &Position, dot: usize) -> Option<Finding> {
    match tally(position, dot).filter(|_| !is_cell(dot))? {
        (1, 1) => {
            Some(fill(position, dot, "dot: one way", LINE).using(position.lattice.sides(dot)))
        }
        (2, _) => Some(fill(position, dot, "dot: full", CROSS)),
        _ => None,
    }
}

#[inline]
pub fn dead_end(position: &Position, dot: usize) -> Option<Finding> {
    let is_cut_off = !is_cell(dot) && tally(position, dot)? == (0, 1);
    is_cut_off.then(|| fill(position, dot, "dot: no way", CROSS).using(position.lattice.sides(dot)))
}
