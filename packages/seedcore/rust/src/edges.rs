//! The edges of a figure of cells, for games that are played on them.
//!
//! An edge is one place, and takes one entry. Moves and sentences name it as a side of a cell, as in
//! `r1c3.left`, so one that two cells share has two names.

use std::sync::OnceLock;

use crate::{Arg, Cell, Step};

/// One side of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side {
    pub cell: Cell,
    /// An index into [`Tiling::sides`].
    pub side: usize,
}

/// How cells of one kind meet.
pub struct Tiling {
    /// What sentences call a cell. It is the placeholder for the cell that names an edge.
    pub noun: &'static str,
    /// Each is a term of the game's `hints.json`.
    pub sides: &'static [&'static str],
    /// The same edge as a neighbour would have it, if one can lie there.
    pub across: fn(Side) -> Option<Side>,
    /// The row and column by which marks, rows of text and arrays show a side.
    pub spot: fn(Side) -> Cell,
}

/// Squares. Their spots are those of a drawing in text: cell `(r, c)` is at `(2r + 1, 2c + 1)`, with
/// its sides round it.
pub const SQUARES: Tiling = Tiling {
    noun: "cell",
    sides: &["top", "left", "right", "bottom"],
    across: |Side { cell, side }| {
        let (down, right) = OUTWARDS[side];
        let row = cell.row.checked_add_signed(down)?;
        let col = cell.col.checked_add_signed(right)?;
        let (cell, side) = (Cell { row, col }, 3 - side);
        Some(Side { cell, side })
    },
    spot: |Side { cell, side }| Cell {
        row: (2 * cell.row + 1).wrapping_add_signed(OUTWARDS[side].0),
        col: (2 * cell.col + 1).wrapping_add_signed(OUTWARDS[side].1),
    },
};
const OUTWARDS: [(i16, i16); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Tiling {
    /// Makes a step about an edge. Its sentence gets `{side}` and the noun.
    pub fn name(&self, step: Step, at: Side) -> Step {
        let step = step.cells([at.cell]).arg(self.noun, at.cell);
        step.arg("side", Arg::term(self.sides[at.side], 0))
    }
}

/// A figure's edges, numbered in the order of their first sides.
#[derive(Clone)]
pub struct Edges {
    pub tiling: &'static Tiling,
    /// Each edge's first side in reading order, and its second unless it is exposed.
    sides: Vec<(Side, Option<Side>)>,
    /// Each spot and its edge, in order. Counting never asks for one, so it is made on demand.
    spots: OnceLock<Vec<(Cell, usize)>>,
}

/// Edges as hosts get them: the noun, the names of the sides, and for each edge its sides, each as a
/// cell, an index into those names, and a spot.
pub type Described = (
    &'static str,
    &'static [&'static str],
    Vec<Vec<(Cell, usize, Cell)>>,
);

impl Edges {
    /// `cells` are in reading order.
    pub fn new(tiling: &'static Tiling, cells: &[Cell]) -> Self {
        let of = |&cell| (0..tiling.sides.len()).map(move |side| Side { cell, side });
        let present = |twin: &Side| cells.binary_search(&twin.cell).is_ok();
        let sides = cells.iter().flat_map(of);
        let both = sides.map(|at| (at, (tiling.across)(at).filter(present)));
        let firsts = both.filter(|&(at, twin)| twin.is_none_or(|twin| at < twin));
        Self::of(tiling, firsts.collect())
    }

    /// Edges whose sides the board pairs, and not the tiling: a bridge joins cells that lie apart. They
    /// are in the order of their first sides.
    pub fn of(tiling: &'static Tiling, sides: Vec<(Side, Option<Side>)>) -> Self {
        let spots = OnceLock::new();
        Self {
            tiling,
            sides,
            spots,
        }
    }

    pub fn count(&self) -> usize {
        self.sides.len()
    }

    /// The side by which moves name an edge.
    pub fn first(&self, edge: usize) -> Side {
        self.sides[edge].0
    }

    pub fn sides(&self, edge: usize) -> impl Iterator<Item = Side> + use<> {
        let (first, second) = self.sides[edge];
        std::iter::once(first).chain(second)
    }

    /// The edge that marks show at a spot.
    pub fn at_spot(&self, spot: Cell) -> Option<usize> {
        let spots = self.spots.get_or_init(|| {
            let of = |edge| {
                self.sides(edge)
                    .map(move |at| ((self.tiling.spot)(at), edge))
            };
            let mut spots: Vec<_> = (0..self.count()).flat_map(of).collect();
            spots.sort_unstable();
            spots
        });
        let found = spots.get(spots.partition_point(|&(other, _)| other < spot))?;
        (found.0 == spot).then_some(found.1)
    }

    pub fn describe(&self) -> Described {
        let Tiling {
            noun, sides, spot, ..
        } = *self.tiling;
        let of = |edge| self.sides(edge).map(|at| (at.cell, at.side, spot(at)));
        let edges = (0..self.count()).map(|edge| of(edge).collect());
        (noun, sides, edges.collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_edge_has_two_names_and_one_number() {
        let cells: Vec<Cell> = (0..6).map(|index| Cell::at(index, 3)).collect();
        let edges = Edges::new(&SQUARES, &cells);
        let shared = (0..edges.count()).filter(|&edge| edges.sides(edge).count() == 2);
        assert_eq!((edges.count(), shared.count()), (17, 7));
        for edge in 0..edges.count() {
            for at in edges.sides(edge) {
                assert_eq!(edges.at_spot((SQUARES.spot)(at)), Some(edge));
            }
        }
        let names: Vec<_> = edges
            .sides(2)
            .map(|at| (at.cell, SQUARES.sides[at.side]))
            .collect();
        assert_eq!(names, [(cells[0], "right"), (cells[1], "left")]);
        assert_eq!(edges.at_spot(Cell::new(1, 1)), None);
    }
}
