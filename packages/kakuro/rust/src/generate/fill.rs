//! The digits of a puzzle in the making, and the small changes that annealing tries.

use seedcore::Random;
use seedcore::bits::size;

use crate::layout::Layout;
use crate::remainder::completions;
use crate::{ALL, bit, digits};

/// New digits for two squares. A change of one cell names it twice.
pub type Change = [(usize, u8); 2];

/// A layout whose sums always follow its digits, which never repeat in a run.
#[derive(Clone)]
pub struct Fill {
    pub layout: Layout,
    digits: Vec<u8>,
}

impl Fill {
    /// Random digits, unless they run into a cell that none fits.
    pub fn new(mut layout: Layout, random: &mut Random) -> Option<Self> {
        let mut used = vec![0; layout.runs.len()];
        let mut grid = vec![0; layout.area()];
        for &square in &layout.whites {
            let [down, across] = layout.homes(square);
            let free = ALL & !used[down] & !used[across];
            let digit = digits(free).nth(random.below(size(free).max(1)))?;
            grid[square] = digit;
            for run in [down, across] {
                used[run] |= bit(digit);
                layout.runs[run].sum += digit;
            }
        }
        Some(Self {
            layout,
            digits: grid,
        })
    }

    pub fn any_square(&self, random: &mut Random) -> usize {
        self.layout.whites[random.below(self.layout.whites.len())]
    }

    /// The square of a run that holds a digit.
    fn holder(&self, run: usize, digit: u8) -> Option<usize> {
        self.layout.runs[run]
            .squares()
            .find(|&square| self.digits[square] == digit)
    }

    /// Another digit for a square. If one of its runs has that digit, the two cells swap.
    pub fn propose(&self, square: usize, random: &mut Random) -> Option<Change> {
        let old = self.digits[square];
        let new = (old + random.below(8) as u8) % 9 + 1;
        let (other, side) = match self.layout.homes(square).map(|run| self.holder(run, new)) {
            [None, None] => return Some([(square, new); 2]),
            [Some(other), None] => (other, 1),
            [None, Some(other)] => (other, 0),
            _ => return None,
        };
        let clash = self.holder(self.layout.homes(other)[side], old);
        clash.is_none().then_some([(square, new), (other, old)])
    }

    /// Makes a change, and returns the one that takes it back.
    pub fn apply(&mut self, change: Change) -> Change {
        let undo = change.map(|(square, _)| (square, self.digits[square]));
        for (square, digit) in change {
            let old = std::mem::replace(&mut self.digits[square], digit);
            for run in self.layout.homes(square) {
                self.layout.runs[run].sum = self.layout.runs[run].sum + digit - old;
            }
        }
        undo
    }

    /// How many candidates the sums alone leave in the runs through a change.
    pub fn looseness(&self, change: Change) -> usize {
        let layout = &self.layout;
        let candidates = |square| {
            let [down, across] = layout
                .homes(square)
                .map(|run| completions(layout.runs[run], 0));
            size(down & across)
        };
        let [first, second] = change.map(|(square, _)| layout.homes(square));
        let others = second.into_iter().filter(|run| !first.contains(run));
        let runs = first.into_iter().chain(others);
        runs.map(|run| layout.runs[run].squares().map(candidates).sum::<usize>())
            .sum()
    }
}
