//! Cages, and what follows from their layout alone.

use std::cell::OnceCell;

use seedcore::bits::BitSet;
use seedcore::latin::{House, Shape, Square};
use seedcore::{Cell, Step};

use crate::leftovers::{Leftover, Span, leftovers};

pub const MAX_SIZE: usize = 9;
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// A set of cells, by their indices in reading order.
pub type Cells = BitSet<2>;

#[inline]
pub fn squares(cells: Cells) -> impl Iterator<Item = Square> + Clone {
    cells.iter().map(|index| Square(index as u8))
}

pub fn places(shape: &Shape, cells: Cells) -> Vec<Cell> {
    squares(cells).map(|square| shape.cell(square)).collect()
}

pub fn house_cells(shape: &Shape, house: House) -> Cells {
    shape.members(house).iter().map(|s| s.index()).collect()
}

/// What the digits of one house add up to: 45 on a 9x9 grid.
pub fn house_total(shape: &Shape) -> usize {
    shape.size * (shape.size + 1) / 2
}

/// Cells that hold different digits with a known sum. A cage is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    pub cells: Cells,
    pub sum: usize,
}

impl Cage {
    /// The first cell, in which the sum is printed.
    pub fn head(&self) -> usize {
        self.cells.first().unwrap_or(0)
    }

    /// A step about this cage, which its sentence can name by `sum` and `head`.
    pub fn step(&self, shape: &Shape, phrase: &'static str) -> Step {
        Step::new(phrase)
            .cells(places(shape, self.cells))
            .arg("sum", self.sum)
            .arg("head", Cell::at(self.head(), shape.size))
    }
}

/// A cage that has two or more cells in a house.
pub struct Crossing {
    pub cage: Cage,
    pub house: House,
    pub house_cells: Cells,
}

/// A puzzle's cages. What only the higher tiers use is worked out when they first ask.
pub struct Layout {
    pub shape: &'static Shape,
    /// In the order of their heads. They do not overlap, and need not cover the grid.
    pub cages: Vec<Cage>,
    cage_of: [u8; MAX_CELLS],
    leftovers: [OnceCell<Vec<Leftover>>; 2],
    crossings: OnceCell<Vec<Crossing>>,
}

impl Layout {
    pub fn new(shape: &'static Shape, mut cages: Vec<Cage>) -> Self {
        cages.sort_by_key(Cage::head);
        let mut cage_of = [u8::MAX; MAX_CELLS];
        for (number, cage) in cages.iter().enumerate() {
            for cell in cage.cells.iter() {
                cage_of[cell] = number as u8;
            }
        }
        Self {
            shape,
            cages,
            cage_of,
            leftovers: Default::default(),
            crossings: OnceCell::new(),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.shape.size * self.shape.size
    }

    #[inline]
    pub fn cage_of(&self, cell: usize) -> Option<&Cage> {
        self.cages.get(usize::from(self.cage_of[cell]))
    }

    /// The other cells that share a house or a cage with this one.
    #[inline]
    pub fn peers(&self, cell: usize) -> Cells {
        let [low, high, ..] = self.shape.peers(Square(cell as u8)).0;
        let mut peers = self.cage_of(cell).map_or(Cells::EMPTY, |cage| cage.cells);
        peers.remove(cell);
        peers | BitSet([low, high])
    }

    pub fn leftovers(&self, span: Span) -> &[Leftover] {
        self.leftovers[span as usize].get_or_init(|| leftovers(self, span))
    }

    /// Those of one house, and then those of several.
    pub fn all_leftovers(&self) -> impl Iterator<Item = &Leftover> {
        let spans = [Span::OneHouse, Span::SeveralHouses].into_iter();
        spans.flat_map(|span| self.leftovers(span))
    }

    pub fn crossings(&self) -> &[Crossing] {
        self.crossings.get_or_init(|| {
            let mut crossings = Vec::new();
            for &house in &self.shape.houses {
                let house_cells = house_cells(self.shape, house);
                let crosses = |cage: &&Cage| (cage.cells & house_cells).iter().nth(1).is_some();
                crossings.extend(self.cages.iter().filter(crosses).map(|&cage| Crossing {
                    cage,
                    house,
                    house_cells,
                }));
            }
            crossings
        })
    }
}
