//! Entries and candidates.
//!
//! The generator solves many drafts and follows the coach for each puzzle, and the coach copies the
//! position at each step. So this stands in for `seedcore::latin::Candidates` at a fraction of its
//! size, and remembers where each technique has already looked.

use seedcore::Mark;
use seedcore::bits::{at_most_one, ones};

use crate::cages::Cages;
use crate::cells::{self, AREA, Cells, Digits, LINES, SIDE, each, lines_of, spot};
use crate::techniques::COUNT;

/// A set of digits for each cell.
pub type Sets = [Digits; AREA];

// A technique looks at one *unit* at a time, and a set of units is 128 bits. The first are cages: 81
// listed ones and 11 large ones at most.
/// The first bit of the lines in which a cell has changed.
pub const OWN_LINES: usize = 92;
/// The first bit of the lines that cross a cage in which a cell has changed.
pub const CAGE_LINES: usize = OWN_LINES + LINES;

#[derive(Clone)]
pub struct Notes {
    /// A cell's entry, or else its candidates.
    pub sets: Sets,
    /// The cells without an entry.
    pub open: Cells,
    /// Those of them with one candidate or none.
    pub narrow: Cells,
    /// The digits that each line lacks.
    pub missing: [Digits; LINES],
    /// For each technique, the units that may have something for it. This only saves time.
    pub stale: [u128; COUNT],
    /// The units that have changed since `stale` was brought up to date.
    pub touched: u128,
}

impl Notes {
    pub fn new(cages: &Cages) -> Self {
        let (open, all) = (cells::grid(cages.size), cages.all_digits());
        let mut notes = Self {
            sets: [0; AREA],
            open,
            narrow: 0,
            missing: std::array::from_fn(|line| if line % SIDE < cages.size { all } else { 0 }),
            stale: [0; COUNT],
            touched: 0,
        };
        for cell in each(open) {
            notes.sets[cell] = all;
            notes.touched |= cages.wakes[cell];
        }
        notes
    }

    /// The position that has these sets, and entries in the cells that are not open.
    pub fn with(cages: &Cages, sets: &Sets, open: Cells) -> Self {
        let mut notes = Self::new(cages);
        each(notes.open & !open).for_each(|cell| notes.fill(cages, cell, sets[cell]));
        each(open).for_each(|cell| notes.strike(cages, cell, !sets[cell]));
        notes
    }

    #[inline]
    pub fn refresh(&mut self) {
        if self.touched != 0 {
            let touched = std::mem::take(&mut self.touched);
            self.stale.iter_mut().for_each(|units| *units |= touched);
        }
    }

    #[inline]
    pub fn is_open(&self, cell: usize) -> bool {
        self.open >> cell & 1 == 1
    }

    /// Removes candidates from an open cell.
    #[inline]
    pub fn strike(&mut self, cages: &Cages, cell: usize, digits: Digits) {
        if self.sets[cell] & digits != 0 {
            self.sets[cell] &= !digits;
            self.touched |= cages.wakes[cell];
            if at_most_one(self.sets[cell]) {
                self.narrow |= 1 << cell;
            }
        }
    }

    /// Writes a digit, and strikes it from the cell's row and column.
    #[inline]
    pub fn fill(&mut self, cages: &Cages, cell: usize, digit: Digits) {
        self.sets[cell] = digit;
        self.open &= !(1 << cell);
        self.narrow &= self.open;
        self.touched |= cages.wakes[cell];
        for line in lines_of(cell) {
            self.missing[line] &= !digit;
        }
        // Which peers have the digit cannot be predicted, so they are gathered without a branch.
        let [row, column] = [cell - cell % SIDE, cell % SIDE];
        let mut holders = 0u32;
        for place in 0..SIDE {
            holders |= u32::from(self.sets[row + place] & digit != 0) << place;
            holders |= u32::from(self.sets[SIDE * place + column] & digit != 0) << (SIDE + place);
        }
        holders &= !(1 << column | 1 << (SIDE + cell / SIDE));
        for at in ones(holders) {
            let peer = if at < SIDE {
                row + at
            } else {
                SIDE * (at - SIDE) + column
            };
            if self.is_open(peer) {
                self.strike(cages, peer, digit);
            }
        }
    }

    /// The candidates of a line's open cells, by their place along it.
    #[inline]
    pub fn along(&self, line: usize) -> [Digits; SIDE] {
        // An entry is not missing, and a candidate is.
        let missing = self.missing[line];
        match line.checked_sub(SIDE) {
            None => std::array::from_fn(|place| self.sets[SIDE * line + place] & missing),
            Some(column) => std::array::from_fn(|place| self.sets[SIDE * place + column] & missing),
        }
    }

    /// Whether one of some cells has one of some candidates.
    #[inline]
    pub fn any(&self, cells: Cells, digits: Digits) -> bool {
        each(cells & self.open).any(|cell| self.sets[cell] & digits != 0)
    }

    /// The candidates among some cells and digits.
    pub fn marks(&self, cells: Cells, digits: Digits) -> Vec<Mark> {
        let of = |cell| marks_of(cell, self.sets[cell] & digits);
        each(cells & self.open).flat_map(of).collect()
    }
}

pub fn marks_of(cell: usize, digits: Digits) -> impl Iterator<Item = Mark> {
    ones(digits).map(move |index| spot(cell).with(index as u8 + 1))
}
