//! Where the triangles lie, and which of them meet.

use std::cell::OnceCell;

use seedcore::edges::{self, Tiling};
use seedcore::{Cell, graph};

pub const SIDES: [&str; 3] = ["left", "right", "flat"];

/// A triangle's left side is its neighbour's right side, and flat sides meet flat sides.
const FACING: [usize; 3] = [1, 0, 2];

/// Marks, rows and arrays have three columns a triangle, one for each side.
pub const TRIANGLES: Tiling = Tiling {
    noun: "triangle",
    sides: &SIDES,
    across: |edges::Side { cell, side }| {
        let (row, col) = around((cell.row as u8, cell.col as u8))[side];
        let (cell, side) = (Cell::new(row.into(), col.into()), FACING[side]);
        Some(edges::Side { cell, side })
    },
    spot: |at| Cell::new(at.cell.row.into(), 3 * usize::from(at.cell.col) + at.side),
};

/// One side of one triangle, which the searches know by its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side {
    pub triangle: usize,
    /// An index into [`SIDES`].
    pub side: usize,
}

pub fn sides(triangle: usize) -> [Side; 3] {
    [0, 1, 2].map(|side| Side { triangle, side })
}

/// The places across the left, right and flat sides. They wrap out of range above row or column 0.
pub fn around((row, col): (u8, u8)) -> [(u8, u8); 3] {
    let points_up = row % 2 == col % 2;
    let flat = row.wrapping_add_signed(if points_up { 1 } else { -1 });
    [(row, col.wrapping_sub(1)), (row, col + 1), (flat, col)]
}

#[derive(Clone)]
pub struct Shape {
    /// Rows and columns, in reading order.
    pub places: Vec<(u8, u8)>,
    neighbours: Vec<[Option<u8>; 3]>,
    edges: OnceCell<Vec<Side>>,
}

impl Shape {
    pub fn new(places: Vec<(u8, u8)>) -> Self {
        let find = |place| places.binary_search(&place).ok().map(|index| index as u8);
        let neighbours = places.iter().map(|&p| around(p).map(find)).collect();
        Self {
            places,
            neighbours,
            edges: OnceCell::new(),
        }
    }

    #[inline]
    pub fn triangles(&self) -> std::ops::Range<usize> {
        0..self.places.len()
    }

    /// The same edge as the neighbour sees it, unless it is exposed.
    #[inline]
    pub fn twin(&self, at: Side) -> Option<Side> {
        self.neighbours[at.triangle][at.side].map(|triangle| Side {
            triangle: triangle.into(),
            side: FACING[at.side],
        })
    }

    /// A side, and its twin if it has one.
    #[inline]
    pub fn both(&self, at: Side) -> impl Iterator<Item = Side> + use<> {
        std::iter::once(at).chain(self.twin(at))
    }

    /// Each edge once, as a side of the first triangle that has it.
    pub fn edges(&self) -> impl Iterator<Item = Side> {
        let is_first = |&at: &Side| self.twin(at).is_none_or(|twin| at < twin);
        let list = || self.triangles().flat_map(sides).filter(is_first).collect();
        self.edges.get_or_init(list).iter().copied()
    }

    #[inline]
    pub fn neighbours(&self, triangle: usize) -> impl Iterator<Item = usize> + use<> {
        let present = self.neighbours[triangle].into_iter().flatten();
        present.map(usize::from)
    }

    /// For an ear, which is a triangle with two exposed edges, its third side.
    #[inline]
    pub fn ear(&self, triangle: usize) -> Option<usize> {
        match self.neighbours[triangle] {
            [Some(_), None, None] => Some(0),
            [None, Some(_), None] => Some(1),
            [None, None, Some(_)] => Some(2),
            _ => None,
        }
    }

    /// Whether a triangle has exactly one exposed edge.
    #[inline]
    pub fn on_rim(&self, triangle: usize) -> bool {
        self.neighbours(triangle).count() == 2
    }

    /// A triangle that cannot be reached from the first.
    pub fn stray(&self) -> Option<usize> {
        let parts = graph::parts(self.places.len(), |triangle| self.neighbours(triangle));
        graph::stray(&parts, self.triangles())
    }

    /// A triangle as sentences name it.
    pub fn place(&self, triangle: usize) -> Cell {
        let (row, col) = self.places[triangle];
        Cell::new(row.into(), col.into())
    }

    /// A side as moves and sentences name it.
    pub fn named(&self, Side { triangle, side }: Side) -> edges::Side {
        let cell = self.place(triangle);
        edges::Side { cell, side }
    }

    /// Where marks show a side.
    pub fn spot(&self, at: Side) -> Cell {
        (TRIANGLES.spot)(self.named(at))
    }

    /// The inverse of [`Self::spot`].
    pub fn side(&self, cell: Cell) -> Side {
        let place = (cell.row as u8, (cell.col / 3) as u8);
        Side {
            triangle: self.places.partition_point(|&other| other < place),
            side: usize::from(cell.col % 3),
        }
    }
}
