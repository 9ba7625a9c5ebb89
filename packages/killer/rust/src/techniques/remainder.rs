//! The empty cells of a sum, and the deductions that all techniques about sums end in.

use seedcore::ladder::Mode;
use seedcore::latin::{Digit, Shape, Square};
use seedcore::{Arg, Mark, Step, Work};

use crate::cages::{Cells, MAX_SIZE, places, squares};
use crate::position::{Broken, Position};
use crate::support::Options;

pub struct Remainder {
    shape: &'static Shape,
    /// All cells of the sum.
    whole: Cells,
    pub cells: Cells,
    pub squares: [Square; MAX_SIZE],
    options: Options,
    count: usize,
    /// What the empty cells must add up to.
    pub left: isize,
}

impl Remainder {
    #[inline]
    pub fn new(position: &Position, whole: Cells, sum: isize) -> Self {
        let mut rest = Self {
            shape: position.layout.shape,
            whole,
            cells: whole & position.empty,
            squares: Default::default(),
            options: Default::default(),
            count: 0,
            left: sum - position.entered(whole) as isize,
        };
        for square in squares(rest.cells) {
            rest.squares[rest.count] = square;
            rest.options[rest.count] = position.candidates.options(square);
            rest.count += 1;
        }
        rest
    }

    #[inline]
    pub fn options(&self) -> &[u16] {
        &self.options[..self.count]
    }

    pub fn has_entries(&self) -> bool {
        self.cells != self.whole
    }

    /// Gives a step's sentence the empty cells as `open`, and their sum as `left`.
    pub fn name_in(&self, step: Step) -> Step {
        step.arg("open", Arg::Cells(places(self.shape, self.cells)))
            .arg("left", Arg::Numbers(vec![self.left as i64]))
    }

    fn marks(&self, digits: impl Fn(usize) -> u16) -> Vec<Mark> {
        let of = |index| self.shape.marks([self.squares[index]], digits(index));
        (0..self.count).flat_map(of).collect()
    }

    /// The entries, and the absent candidates without whose absence `holds` would fail.
    pub fn needs(&self, position: &Position, holds: impl Fn(&[u16]) -> bool) -> Vec<Mark> {
        let mut widened = self.options;
        for index in 0..self.count {
            for digit in Digit::each(self.shape.all ^ self.options[index]) {
                widened[index] |= digit.bit();
                if !holds(&widened[..self.count]) {
                    widened[index] ^= digit.bit();
                }
            }
        }
        let mut needs = self.marks(|index| self.shape.all ^ widened[index]);
        needs.extend(position.displaced(self.whole));
        needs
    }

    /// Keeps only the candidates in `support` as one deduction, if that removes any. A last cell
    /// is filled. `describe` is given the candidates that go, and leaves out the move.
    #[inline]
    pub fn narrow(
        &self,
        position: &mut Position,
        work: &mut Work,
        support: Options,
        describe: impl FnOnce(&Position, &Options) -> Step,
    ) -> bool {
        let gone: Options = std::array::from_fn(|index| self.options[index] & !support[index]);
        let step = || match self.count {
            1 => describe(position, &gone).places(self.marks(|index| support[index])),
            _ => describe(position, &gone).removes(self.marks(|index| gone[index])),
        };
        if gone == [0; MAX_SIZE] || !work.found(step) {
            return false;
        }
        if let (1, Some(digit)) = (self.count, Digit::each(support[0]).next()) {
            position.candidates.fill(self.squares[0], digit);
        }
        for (&square, &digits) in self.squares.iter().zip(&gone).take(self.count) {
            position.candidates.strike(square, digits);
        }
        true
    }
}

/// Whether none of the candidates `gone` has support.
pub fn rules_out(support: Option<Options>, gone: &Options) -> bool {
    support.is_none_or(|kept| kept.iter().zip(gone).all(|(kept, gone)| kept & gone == 0))
}

/// Ends the position at a sum that cannot be made. A survey goes on to the other sums.
pub fn give_up(position: &mut Position, work: &Work, broken: Broken) -> bool {
    let stop = work.mode != Mode::Survey;
    position.broken = stop.then_some(broken);
    stop
}
