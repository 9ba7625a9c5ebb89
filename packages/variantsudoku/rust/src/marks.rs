//! Candidates for deducing in bulk, with nothing explained. The counter and the generator use these.

use seedcore::bits::{at_most_one, ones};
use seedcore::grid::EMPTY;

use crate::constraints::{Family, Narrow, Part};
use crate::rules::Rules;
use crate::sets::{Cells, MAX_AREA, MAX_SIZE, at_most, digit, each, lowest, only};

/// How much [`Marks::settle`] deduces. Ids depend on all but the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Singles,
    /// Just what tier 1 of the ladder does.
    Entries,
    /// Just what tiers 1 and 2 do.
    Candidates,
    Counting,
}

impl Strength {
    pub const ALL: [Self; 4] = [
        Self::Singles,
        Self::Entries,
        Self::Candidates,
        Self::Counting,
    ];

    /// What it runs on a part, if anything.
    #[inline]
    pub fn of(self, part: &Part) -> Option<Narrow> {
        let rule = part.rule;
        let is_run = match self {
            Self::Singles => false,
            Self::Entries => rule.is_plain,
            Self::Candidates => !rule.is_implied && rule.family <= Family::Cage,
            Self::Counting => return rule.counting,
        };
        is_run.then_some(rule.narrow)
    }
}

/// A dead end, as the cells of the rule that cannot be met.
pub type Settled = Result<(), Cells>;

#[derive(Clone)]
pub struct Marks {
    /// Each cell's candidates. An entry is a cell with one.
    pub sets: [u16; MAX_AREA],
    /// For each digit, the cells that may hold it.
    pub places: [Cells; MAX_SIZE],
    /// The cells that are not yet entered.
    pub open: Cells,
    /// The open cells with one candidate or none.
    singles: Cells,
    /// For each digit, the houses that still lack it.
    pub lacking: [u64; MAX_SIZE],
    /// For each digit, the houses in which it has lost a place since they were last read.
    touched: [u64; MAX_SIZE],
    /// The parts whose cells have changed since they last ran, as in [`Rules::watchers`].
    waiting: u128,
}

impl Marks {
    pub fn new(rules: &Rules, grid: &[u8]) -> Self {
        let (size, board) = (rules.size(), only(grid.len()) - 1);
        let houses = (1 << rules.layout.houses.len()) - 1;
        let mut marks = Self {
            sets: [at_most(size); MAX_AREA],
            places: [0; MAX_SIZE],
            open: board,
            singles: 0,
            lacking: [0; MAX_SIZE],
            touched: [houses; MAX_SIZE],
            waiting: !0,
        };
        for (cell, &value) in grid
            .iter()
            .enumerate()
            .filter(|(_, value)| **value != EMPTY)
        {
            marks.sets[cell] = digit(value.into());
            marks.places[usize::from(value) - 1] |= only(cell);
            marks.singles |= only(cell);
        }
        for index in 0..size {
            marks.places[index] |= board ^ marks.singles;
            marks.lacking[index] = houses;
        }
        marks
    }

    /// The entries so far.
    pub fn grid(&self, size: usize) -> Vec<u8> {
        let entry = |cell: usize| match self.open & only(cell) {
            0 => lowest(self.sets[cell]) as u8,
            _ => EMPTY,
        };
        (0..size * size).map(entry).collect()
    }

    /// Drops a cell's other candidates.
    #[inline]
    pub fn keep(&mut self, rules: &Rules, cell: usize, digits: u16) {
        let gone = self.sets[cell] & !digits;
        if gone != 0 {
            for index in ones(gone) {
                self.places[index] ^= only(cell);
                self.touched[index] |= rules.layout.homes[cell];
            }
            self.lose(rules, cell, gone);
        }
    }

    /// Drops the digit with this index from some cells.
    #[inline]
    fn strike(&mut self, rules: &Rules, cells: Cells, index: usize) {
        let losers = cells & self.places[index];
        self.places[index] ^= losers;
        for cell in each(losers) {
            self.touched[index] |= rules.layout.homes[cell];
            self.lose(rules, cell, 1 << index);
        }
    }

    #[inline]
    fn lose(&mut self, rules: &Rules, cell: usize, gone: u16) {
        self.sets[cell] ^= gone;
        self.singles |= only(cell) & Cells::from(at_most_one(self.sets[cell])).wrapping_neg();
        self.waiting |= rules.watchers[cell];
    }

    /// Deduces to a standstill, which is the same in whatever order the deductions come.
    pub fn settle(&mut self, rules: &Rules, strength: Strength) -> Settled {
        let active = rules.active[strength as usize];
        loop {
            self.enter_singles(rules)?;
            for first in each(self.waiting & active) {
                self.waiting &= !only(first);
                for part in rules.parts[first..].iter().step_by(128) {
                    self.run(rules, part, strength)?;
                }
                self.enter_singles(rules)?;
            }
            if self.waiting & active == 0 && !self.read_houses(rules, strength)? {
                return Ok(());
            }
        }
    }

    #[inline]
    fn enter_singles(&mut self, rules: &Rules) -> Settled {
        while let Some(cell) = each(self.singles).next() {
            let index = ones(self.sets[cell]).next().ok_or(only(cell))?;
            self.singles ^= only(cell);
            self.open &= !only(cell);
            self.lacking[index] &= !rules.layout.homes[cell];
            self.strike(rules, rules.layout.peers[cell], index);
        }
        Ok(())
    }

    #[inline]
    fn run(&mut self, rules: &Rules, part: &Part, strength: Strength) -> Settled {
        let Some(narrow) = strength.of(part) else {
            return Ok(());
        };
        let mut sets = part.read(|cell| self.sets[cell]);
        if strength == Strength::Entries {
            let blank = at_most(part.size);
            sets = sets.map(|set| if at_most_one(set) { set } else { blank });
        }
        let required = narrow(part, &mut sets);
        for (cell, &set) in part.cells().zip(&sets) {
            if set & self.sets[cell] == 0 {
                return Err(part.mask);
            }
            self.keep(rules, cell, set);
        }
        if strength == Strength::Counting {
            for index in ones(required) {
                let places = self.places[index];
                self.strike(
                    rules,
                    rules.layout.seeing_all(places & part.mask, places),
                    index,
                );
            }
        }
        Ok(())
    }

    /// Hidden singles and common peers. Returns whether any candidate went.
    #[inline]
    fn read_houses(&mut self, rules: &Rules, strength: Strength) -> Result<bool, Cells> {
        let mut has_changed = false;
        for index in 0..rules.size() {
            for house in ones(std::mem::take(&mut self.touched[index]) & self.lacking[index]) {
                let (cells, places) = (rules.layout.houses[house].1, self.places[index]);
                let spots = cells & places;
                if spots & spots.wrapping_sub(1) == 0 {
                    self.keep(rules, each(spots).next().ok_or(cells)?, 1 << index);
                    self.enter_singles(rules)?;
                    has_changed = true;
                } else if strength >= Strength::Candidates {
                    let losers = rules.layout.seeing_all(spots, places & !cells);
                    if losers != 0 {
                        self.strike(rules, losers, index);
                        has_changed = true;
                    }
                }
            }
        }
        Ok(has_changed)
    }
}
