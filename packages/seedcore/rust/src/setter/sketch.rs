//! Candidates for deducing in bulk, with nothing explained. The state is small, and only the lines
//! that have changed are looked at again, which is many times as fast as the ladder.

use super::{Line, MAX_SIZE};
use crate::bits::{at_most_one, ones, size};
use crate::grid::EMPTY;
use crate::latin::{Digit, Square, all_singles};

/// The digits that each square may have. An entry is a square with one.
#[derive(Clone, Copy)]
pub struct Sketch {
    size: usize,
    sets: [u16; MAX_SIZE * MAX_SIZE],
    /// The lines that have changed since singles were looked for in them.
    unchecked: u32,
    /// The lines that have changed since the game's rules were tried on them.
    unanalysed: u32,
}

impl Sketch {
    /// The entries of a grid. `limit` may narrow the sets, which it gets in reading order.
    #[inline]
    pub fn new(size: usize, grid: &[u8], limit: impl FnOnce(&mut [u16])) -> Self {
        let mut sets = [0; MAX_SIZE * MAX_SIZE];
        for (set, &value) in sets.iter_mut().zip(grid) {
            *set = match value {
                EMPTY => (1 << size) - 1,
                _ => Digit::of(value).bit(),
            };
        }
        limit(&mut sets);
        let mut sketch = Self {
            size,
            sets,
            unchecked: 0,
            unanalysed: 0,
        };
        sketch.wake();
        sketch.unchecked = sketch.unanalysed;
        sketch
    }

    #[inline]
    pub fn get(&self, square: Square) -> u16 {
        self.sets[square.index()]
    }

    /// The squares that have more than one digit left.
    #[inline]
    pub fn open(&self) -> impl Iterator<Item = Square> + Clone {
        let squares = (0..self.size.pow(2)).map(|index| Square(index as u8));
        squares.filter(|&square| !at_most_one(self.get(square)))
    }

    #[inline]
    pub fn solved(&self) -> bool {
        self.open().next().is_none()
    }

    /// The entries.
    pub fn grid(&self) -> Vec<u8> {
        let entry = |&set: &u16| match size(set) {
            1 => set.trailing_zeros() as u8 + 1,
            _ => EMPTY,
        };
        self.sets[..self.size.pow(2)].iter().map(entry).collect()
    }

    /// A square's column and row.
    #[inline]
    pub fn lines_of(&self, square: Square) -> [Line; 2] {
        let column = Line(square.index() % self.size);
        [column, column.crossing(square.index() / self.size)]
    }

    #[inline]
    pub fn keep(&mut self, square: Square, digits: u16) {
        self.sets[square.index()] &= digits;
        for line in self.lines_of(square) {
            self.unchecked |= 1 << line.0;
            self.unanalysed |= 1 << line.0;
        }
    }

    /// Has every line analysed again, as when the rules have grown stronger.
    #[inline]
    pub fn wake(&mut self) {
        let columns = (1 << self.size) - 1;
        self.unanalysed = columns | columns << MAX_SIZE;
    }

    /// Leaves a line alone until a crossing line changes it.
    #[inline]
    pub fn rest(&mut self, line: Line) {
        self.unchecked &= !(1 << line.0);
        self.unanalysed &= !(1 << line.0);
    }

    /// Takes singles, and has `analyse` revise each line that has changed, to a standstill. An error
    /// is a line that cannot be finished.
    #[inline]
    pub fn settle(
        &mut self,
        mut analyse: impl FnMut(&mut Self, Line) -> Result<(), Line>,
    ) -> Result<(), Line> {
        loop {
            if let Some(line) = ones(self.unchecked).next().map(Line) {
                self.unchecked ^= 1 << line.0;
                self.revise(line, all_singles)?;
            } else if let Some(line) = ones(self.unanalysed).next().map(Line) {
                self.unanalysed ^= 1 << line.0;
                analyse(self, line)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Goes round the lines that have changed, with singles and a rule, to a standstill. This beats
    /// [`Self::settle`] if the rule costs little more than singles. The sketch must have a solution.
    #[inline]
    pub fn go_round(&mut self, mut rule: impl FnMut(Line, &mut [u16])) {
        while self.unanalysed != 0 {
            for line in ones(self.unanalysed).map(Line) {
                self.unanalysed ^= 1 << line.0;
                let _ = self.revise(line, |sets| {
                    if !sets.iter().all(|&set| at_most_one(set)) {
                        all_singles(sets);
                        rule(line, sets);
                    }
                    true
                });
            }
        }
        self.unchecked = 0;
    }

    /// Applies a rule to a line's sets. It says whether the line can still be finished.
    #[inline]
    pub fn revise(
        &mut self,
        line: Line,
        rule: impl FnOnce(&mut [u16]) -> bool,
    ) -> Result<(), Line> {
        let first = line.square(0, self.size).index();
        let stride = if line.is_row() { 1 } else { self.size };
        let sets = &mut [0; MAX_SIZE][..self.size];
        for (at, set) in sets.iter_mut().enumerate() {
            *set = self.sets[first + at * stride];
        }
        if !rule(sets) {
            return Err(line);
        }
        let mut changed = 0;
        for (at, &set) in sets.iter().enumerate() {
            changed |=
                u32::from(std::mem::replace(&mut self.sets[first + at * stride], set) != set) << at;
        }
        let touched = changed << line.crossing(0).0 | u32::from(changed != 0) << line.0;
        self.unchecked |= touched;
        self.unanalysed |= touched;
        Ok(())
    }
}

/// Naked pairs in a line. Returns whether each square still has a digit.
#[inline]
pub fn naked_pairs(sets: &mut [u16]) -> bool {
    for at in 1..sets.len() {
        let pair = sets[at];
        if size(pair) == 2
            && let Some(other) = sets[..at].iter().position(|&set| set == pair)
        {
            sets.iter_mut().for_each(|set| *set &= !pair);
            (sets[at], sets[other]) = (pair, pair);
        }
    }
    !sets.contains(&0)
}

/// Hidden pairs in a line.
#[inline]
pub fn hidden_pairs(sets: &mut [u16]) {
    let (mut once, mut twice, mut more) = (0, 0, 0);
    for &set in sets.iter() {
        (once, twice, more) = (once | set, twice | once & set, more | twice & set);
    }
    for at in 1..sets.len() {
        let scarce = sets[at] & twice & !more;
        if !at_most_one(scarce)
            && let Some(other) = sets[..at].iter().position(|&set| size(set & scarce) == 2)
        {
            sets[other] &= scarce;
            sets[at] = sets[other];
        }
    }
}
