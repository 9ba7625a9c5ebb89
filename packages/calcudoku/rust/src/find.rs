//! A deduction as the pattern that was seen. What it changes is worked out where it is applied, so a
//! way can be replayed without the steps that play no part.

use std::rc::Rc;

use seedcore::bits::at_most_one;

use crate::cages::{Cage, Cages, Packed, slot, union};
use crate::cells::{Cells, Digits, LINE, covered, each};
use crate::notes::Notes;
use crate::techniques::totals::Share;

/// A deduction, after the index of its rung.
pub type Move = (usize, Find);

/// A condition on the ways to fill a cage.
#[derive(Clone, Copy)]
pub enum Filter {
    /// Only that they fit the candidates.
    Fits,
    /// The line has no other place for the digit.
    Needed {
        line: usize,
        digit: Digits,
    },
    /// The cage `by` puts one of two digits in the line.
    Blocked {
        line: usize,
        pair: Digits,
        by: usize,
    },
    Total(Share),
}

impl Filter {
    #[inline]
    pub fn keeps(&self, cage: &Cage, way: Packed) -> bool {
        match *self {
            Self::Fits => true,
            Self::Needed { line, digit } => union(way & cage.slots[line]) & digit != 0,
            Self::Blocked { line, pair, .. } => union(way & cage.slots[line]) & pair != pair,
            Self::Total(ref share) => share.keeps(way),
        }
    }

    /// The candidates of the ways that fit and that it keeps.
    #[inline]
    pub fn used(&self, cage: &Cage, candidates: Packed) -> Packed {
        if matches!(self, Self::Fits) {
            return cage.used(candidates);
        }
        let kept = cage
            .fitting(candidates)
            .filter(|&way| self.keeps(cage, way));
        kept.fold(0, |all, way| all | way)
    }
}

/// Cages, cells and lines are given by their indices.
#[derive(Clone)]
pub enum Find {
    NakedSingle(usize),
    HiddenSingle {
        line: usize,
        cell: usize,
        digit: Digits,
    },
    /// Narrows a listed cage, and fills each cell that is left with one digit.
    Cage(usize, Filter),
    /// The same for a large cage.
    Large(usize),
    /// Every way to fill the cage puts these digits in the line.
    Locked {
        cage: usize,
        line: usize,
        digits: Digits,
    },
    NakedSubset {
        line: usize,
        cells: Cells,
        digits: Digits,
    },
    HiddenSubset {
        line: usize,
        cells: Cells,
        digits: Digits,
    },
    Fish {
        digit: Digits,
        bases: u32,
        covers: u32,
    },
    /// With the digit in the cell, the way leads to a dead end, which is its last move.
    Contradiction {
        cell: usize,
        digit: Digits,
        way: Rc<[Move]>,
    },
    NoDigit(usize),
    NoPlace {
        line: usize,
        digit: Digits,
    },
    /// Of a listed cage or a large one.
    NoWay(usize),
}

impl Find {
    #[inline]
    pub fn is_dead_end(&self) -> bool {
        matches!(
            self,
            Self::NoDigit(_) | Self::NoPlace { .. } | Self::NoWay(_)
        )
    }

    /// The cells and the digits, if it only strikes those from them.
    #[inline]
    pub fn strikes(&self, cages: &Cages) -> Option<(Cells, Digits)> {
        Some(match *self {
            Self::Locked { cage, line, digits } => (LINE[line] & !cages.listed[cage].cells, digits),
            Self::NakedSubset {
                line,
                cells,
                digits,
            } => (LINE[line] & !cells, digits),
            Self::HiddenSubset { cells, digits, .. } => (cells, !digits),
            Self::Fish {
                digit,
                bases,
                covers,
            } => (covered(covers) & !covered(bases), digit),
            Self::Contradiction { cell, digit, .. } => (1 << cell, digit),
            _ => return None,
        })
    }

    #[inline]
    pub fn apply(&self, cages: &Cages, notes: &mut Notes) {
        match *self {
            Self::NakedSingle(cell) => notes.fill(cages, cell, notes.sets[cell]),
            Self::HiddenSingle { cell, digit, .. } => notes.fill(cages, cell, digit),
            Self::Cage(index, ref filter) => {
                let cage = &cages.listed[index];
                let used = filter.used(cage, cage.pack(&notes.sets));
                let kept = cage
                    .members()
                    .map(|(index, cell)| (cell, slot(used, index)));
                narrow(cages, notes, kept);
            }
            Self::Large(index) => {
                let cage = &cages.large[index];
                let used = cage.used(&notes.sets);
                narrow(
                    cages,
                    notes,
                    each(cage.clue.cells).map(|cell| (cell, used[cell])),
                );
            }
            _ => {
                let (cells, digits) = self.strikes(cages).unwrap_or_default();
                each(cells & notes.open).for_each(|cell| notes.strike(cages, cell, digits));
            }
        }
    }
}

#[inline]
fn narrow(cages: &Cages, notes: &mut Notes, kept: impl Iterator<Item = (usize, Digits)>) {
    for (cell, digits) in kept {
        if notes.is_open(cell) {
            if at_most_one(digits) && digits & notes.sets[cell] != 0 {
                notes.fill(cages, cell, digits);
            } else {
                notes.strike(cages, cell, !digits);
            }
        }
    }
}
