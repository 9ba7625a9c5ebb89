//! What is left of a run, and what follows from it. The ladder and the quick propagation both
//! reason with these functions, so they cannot disagree.

use std::sync::LazyLock;

use seedcore::bits::size;
use seedcore::subsets::find_subset;
use seedcore::sums::{MAX_SUM, combinations, total};

use crate::layout::Run;
use crate::{ALL, arrangements};

#[inline]
fn slot(len: usize, sum: usize, used: u16) -> usize {
    (len * (MAX_SUM + 1) + sum) << 9 | usize::from(used)
}

/// The union of the run's combinations that include the digits `used`; 0 if there is none.
#[inline]
pub fn completions(run: Run, used: u16) -> u16 {
    static TABLE: LazyLock<Vec<u16>> = LazyLock::new(|| {
        let mut table = vec![0; slot(10, 0, 0)];
        for combination in 1..=ALL {
            let (len, sum) = (size(combination), total(combination));
            // Subtracting 1 and masking gives the next smaller subset.
            let smaller = |&part: &u16| Some(part.checked_sub(1)? & combination);
            for used in std::iter::successors(Some(combination), smaller) {
                table[slot(len, sum, used)] |= combination;
            }
        }
        table
    });
    TABLE[slot(run.len.into(), run.sum.into(), used)]
}

/// The open cells of a run. A place is an index among them.
pub struct Remainder {
    pub run: Run,
    /// The digits of the other cells.
    pub used: u16,
    /// What the open cells add up to.
    pub sum: usize,
    len: usize,
    squares: [u16; 9],
    options: [u16; 9],
}

impl Remainder {
    /// `look` gives a square's digits, and whether it is open.
    #[inline]
    pub fn new(run: Run, look: impl Fn(usize) -> (u16, bool)) -> Self {
        let (mut squares, mut options) = ([0; 9], [0; 9]);
        let (mut len, mut used, mut spent) = (0, 0, 0);
        for square in run.squares() {
            let (set, open) = look(square);
            // Writing every cell and keeping the open ones avoids an unpredictable branch.
            (squares[len], options[len]) = (square as u16, set);
            len += usize::from(open);
            used |= if open { 0 } else { set };
            spent += usize::from(!open) * (set.trailing_zeros() as usize + 1);
        }
        Self {
            run,
            used,
            sum: usize::from(run.sum).saturating_sub(spent),
            len,
            squares,
            options,
        }
    }

    #[inline]
    pub fn options(&self) -> &[u16] {
        &self.options[..self.len]
    }

    #[inline]
    pub fn square(&self, place: usize) -> usize {
        self.squares[place].into()
    }

    /// The open squares, each with its options.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = (usize, u16)> + Clone {
        (0..self.len).map(|place| (self.square(place), self.options[place]))
    }

    /// The digits that the sum leaves for the open cells.
    #[inline]
    pub fn offered(&self) -> u16 {
        completions(self.run, self.used) & !self.used
    }

    /// Whether the other cells repeat no digit and leave the sum within reach.
    pub fn is_possible(&self) -> bool {
        size(self.used) + self.len == usize::from(self.run.len)
            && completions(self.run, self.used) != 0
    }

    /// Whether only one set of digits finishes the sum.
    pub fn is_unique(&self) -> bool {
        size(self.offered()) == self.len
    }

    /// The combinations in which every digit has a cell and every cell has a digit.
    #[inline]
    pub fn fitting(&self) -> impl Iterator<Item = u16> {
        let present = self.options().iter().fold(0, |all, set| all | set);
        let meets_all = |combination| self.options().iter().all(|set| set & combination != 0);
        let all = combinations(self.len, self.sum).iter().copied();
        all.filter(move |&combination| combination & !present == 0 && meets_all(combination))
    }

    /// The digits that every fitting combination has, and that only one cell can take.
    #[inline]
    pub fn cornered(&self) -> u16 {
        let (mut once, mut twice) = (0, 0);
        for set in self.options() {
            twice |= once & set;
            once |= set;
        }
        match once & !twice {
            0 => 0,
            lone => lone & self.needed(),
        }
    }

    /// The digits that every fitting combination has.
    #[inline]
    pub fn needed(&self) -> u16 {
        self.fitting().reduce(|a, b| a & b).unwrap_or(0)
    }

    /// The places that can take one of some digits, with a bit for each.
    #[inline]
    pub fn homes(&self, digits: u16) -> u16 {
        let places = self.options().iter().enumerate();
        places.fold(0, |all, (place, set)| {
            all | u16::from(set & digits != 0) << place
        })
    }

    /// Calls `visit(pair, kept)` for two cells with the same two options, until it returns true.
    /// `kept` is each cell's options once the pair's digits are spent.
    #[inline]
    pub fn pairs(&self, mut visit: impl FnMut(u16, [u16; 9]) -> bool) -> bool {
        self.len > 2
            && find_subset(self.options(), 2, |places, pair| {
                let used = self.used | pair;
                let others = completions(self.run, used) & !used;
                let keep = |place: usize| {
                    if places >> place & 1 == 1 {
                        pair
                    } else {
                        others
                    }
                };
                visit(
                    pair,
                    std::array::from_fn(|place| self.options[place] & keep(place)),
                )
            })
    }

    /// For each cell, the options that some way of filling all the cells uses.
    #[inline]
    pub fn supported(&self) -> [u16; 9] {
        arrangements::supported(self.options(), self.sum)
    }
}
