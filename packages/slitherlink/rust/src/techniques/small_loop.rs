//! An edge between the two ends of a piece is a cross, unless it would finish the puzzle.

use seedcore::Step;

use super::Finding;
use crate::lattice::is_cell;
use crate::position::Position;
use crate::ways::{CROSS, LINE};
use crate::{faults, words};

pub const PHRASE: &str = "small loop";

/// The open edge from a dot where a piece ends to that piece's other end.
#[inline]
pub fn gap(position: &Position, dot: usize) -> Option<usize> {
    let other = position.other_end(dot);
    let edge = (dot + other) / 2;
    let is_near = position.lattice.neighbours(dot).contains(&other);
    (is_near && position.is_open(edge) && position.count(dot, LINE) == 1).then_some(edge)
}

#[inline]
pub fn look(position: &Position, dot: usize) -> Option<Finding> {
    let edge = gap(position, dot).filter(|_| !is_cell(dot))?;
    let is_early = position.pieces > 1 || position.lacking > position.clues_beside(edge);
    is_early.then(|| Finding::new(PHRASE, dot).write(position, [edge], CROSS))
}

pub fn describe(position: &Position, dot: usize, edge: usize) -> Step {
    let lines = position
        .holding(dot, LINE)
        .flat_map(|line| position.piece(line));
    let phrases = ["small loop: clue", "small loop: lines"];
    let mut step = faults::too_small(position, lines.collect(), edge, phrases);
    let others = std::mem::take(&mut step.cells);
    words::at_edge(position, step, position.lattice.owner(edge), edge).cells(others)
}
