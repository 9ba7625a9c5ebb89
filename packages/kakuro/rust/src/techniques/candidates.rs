//! Entries and pencil marks. A cell's marks are the digits with which both its runs can still
//! reach their sums, less those that a technique has removed.

use std::rc::Rc;

use seedcore::bits::at_most_one;
use seedcore::coach::Told;
use seedcore::coach::refute::Refute;
use seedcore::grid::{BLOCKED, EMPTY};
use seedcore::sums::OpenSum;
use seedcore::{Deduce, Mark, Step, Work};

use crate::layout::Layout;
use crate::remainder::Remainder;
use crate::{ALL, bit, lessons, lowest};

/// In a step's needs, the mark of this value stands for the cell's being empty. Needing its
/// absence keeps the step that filled the cell in an explanation.
const VACANT: u8 = 0;

/// The techniques that look at one run at a time.
#[derive(Clone, Copy)]
pub enum Scan {
    OnePlace = 1,
    NakedPair = 2,
    FullRun = 4,
    NoPartner = 8,
    SumLimits = 16,
    HiddenPair = 32,
    NakedTriple = 64,
    HiddenTriple = 128,
}

#[derive(Clone)]
pub struct Candidates {
    pub layout: Rc<Layout>,
    /// Whether the coach is telling the steps of a supposition.
    pub supposing: bool,
    values: Vec<u8>,
    /// An empty square's marks, or a filled one's digit.
    options: Vec<u16>,
    /// The empty squares with one mark, in reading order.
    singles: Vec<usize>,
    /// For each run, the scans that have found nothing there since it last changed.
    barren: Vec<u8>,
    empty: usize,
    dead: bool,
}

impl Candidates {
    pub fn new(layout: Rc<Layout>, grid: &[u8]) -> Self {
        let mut board = Self {
            values: grid.to_vec(),
            options: vec![0; grid.len()],
            singles: Vec::new(),
            barren: vec![0; layout.runs.len()],
            empty: grid.iter().filter(|&&value| value == EMPTY).count(),
            dead: false,
            supposing: false,
            layout: layout.clone(),
        };
        for &square in &layout.whites {
            let value = grid[square];
            board.options[square] = if value == EMPTY { ALL } else { bit(value) };
        }
        (0..layout.runs.len()).for_each(|run| board.apply_sum(run));
        board
    }

    /// The position in which each white square has these options, and is filled if it has only one.
    pub fn within(layout: Rc<Layout>, options: &[u16]) -> Self {
        let entry = |&set: &u16| match set {
            0 => BLOCKED,
            _ if at_most_one(set) => lowest(set),
            _ => EMPTY,
        };
        let grid: Vec<u8> = options.iter().map(entry).collect();
        let mut board = Self::new(layout.clone(), &grid);
        for &square in &layout.whites {
            board.keep(square, options[square]);
        }
        board
    }

    pub fn options(&self, square: usize) -> u16 {
        self.options[square]
    }

    pub fn is_empty(&self, square: usize) -> bool {
        self.values[square] == EMPTY
    }

    pub fn singles(&self) -> &[usize] {
        &self.singles
    }

    pub fn remainder(&self, run: usize) -> Remainder {
        Remainder::new(self.layout.runs[run], |square| {
            (self.options[square], self.values[square] == EMPTY)
        })
    }

    /// The runs that have an empty square.
    pub fn open_runs(&self) -> impl Iterator<Item = usize> {
        let is_open = |&run: &usize| self.layout.runs[run].squares().any(|s| self.is_empty(s));
        (0..self.layout.runs.len()).filter(is_open)
    }

    pub fn open_sum(&self, rest: &Remainder) -> OpenSum {
        let cells = rest
            .cells()
            .map(|(s, options)| (self.layout.cell(s), options));
        OpenSum {
            supposing: self.supposing,
            ..OpenSum::new(cells, rest.sum as isize)
        }
    }

    fn apply_sum(&mut self, run: usize) {
        let rest = self.remainder(run);
        self.barren[run] = 0;
        self.dead |= !rest.is_possible();
        for (square, _) in rest.cells() {
            self.keep(square, rest.offered());
        }
    }

    /// Strikes all but `set` from an empty square's marks.
    pub fn keep(&mut self, square: usize, set: u16) {
        let left = self.options[square] & set;
        if left == self.options[square] {
            return;
        }
        self.options[square] = left;
        self.dead |= left == 0;
        for run in self.layout.homes(square) {
            self.barren[run] = 0;
        }
        if left == 0 {
            self.singles.retain(|&single| single != square);
        } else if at_most_one(left) {
            let place = self.singles.partition_point(|&single| single < square);
            self.singles.insert(place, square);
        }
    }

    pub fn fill(&mut self, square: usize, digit: u8) {
        self.dead |= self.options[square] & bit(digit) == 0;
        (self.values[square], self.options[square]) = (digit, bit(digit));
        self.empty -= 1;
        self.singles.retain(|&single| single != square);
        for run in self.layout.homes(square) {
            self.apply_sum(run);
        }
    }

    /// Tries a technique on each run that has changed since it last failed there.
    pub fn scan(
        &mut self,
        scan: Scan,
        mut apply: impl FnMut(&mut Self, &Remainder) -> bool,
    ) -> bool {
        for run in 0..self.barren.len() {
            if self.barren[run] & scan as u8 == 0 {
                let rest = self.remainder(run);
                if rest.options().len() > 1 && apply(self, &rest) {
                    return true;
                }
                self.barren[run] |= scan as u8;
            }
        }
        false
    }

    /// Narrows a run's cells to `kept` as one deduction, if that removes anything.
    /// `describe` gives the step without its removals. Returns whether the board changed.
    pub fn narrow(
        &mut self,
        rest: &Remainder,
        kept: [u16; 9],
        work: &mut Work,
        describe: impl FnOnce(&Self) -> Step,
    ) -> bool {
        let cells = rest.cells().zip(kept);
        let lost = cells.map(|((square, set), kept)| (square, set & !kept));
        let marks = lost.clone().flat_map(|(s, set)| self.layout.marks(s, set));
        if lost.clone().all(|(_, set)| set == 0) || !work.found(|| describe(self).removes(marks)) {
            return false;
        }
        lost.for_each(|(square, set)| self.keep(square, !set));
        true
    }

    /// A step about a run, which rests on its entries.
    pub fn about(&self, phrase: &'static str, rest: &Remainder) -> Step {
        Step::new(phrase)
            .cells(self.layout.cells(rest.run))
            .needs(self.entries(rest))
            .arg("run", rest.run)
            .arg("start", self.layout.cell(rest.run.first.into()))
    }

    /// The needs of a step that rests on a run's entries.
    pub fn entries(&self, rest: &Remainder) -> Vec<Mark> {
        let filled = rest.run.squares().filter(|&s| self.values[s] != EMPTY);
        filled.map(|s| self.layout.cell(s).with(VACANT)).collect()
    }

    /// The needs of a step that rests on all the marks of a run.
    pub fn struck(&self, rest: &Remainder) -> Vec<Mark> {
        let gone = |(square, set): (usize, u16)| self.layout.marks(square, rest.offered() & !set);
        rest.cells().flat_map(gone).collect()
    }

    /// Makes a step place a digit. The marks that this strikes depend on both runs' entries.
    pub fn placing(&self, step: Step, square: usize, digit: u8) -> Step {
        let (cell, homes) = (self.layout.cell(square), self.layout.homes(square));
        step.places([cell.with(digit)])
            .needs(homes.map(|run| self.entries(&self.remainder(run))).concat())
            .arg("cell", cell)
            .arg("digit", usize::from(digit))
    }
}

impl Refute for Candidates {
    fn blanks(&self) -> usize {
        self.empty
    }
}

impl Deduce for Candidates {
    fn solved(&self) -> bool {
        self.empty == 0
    }

    fn dead(&self) -> bool {
        self.dead
    }

    fn dead_end(&self) -> Step {
        let mut whites = self.layout.whites.iter();
        match whites.find(|&&square| self.options[square] == 0) {
            Some(&square) => Step::new("dead end: no candidate")
                .cells([self.layout.cell(square)])
                .needs(self.layout.marks(square, ALL)),
            None => Step::new("dead end"),
        }
    }

    fn open_marks(&self) -> Vec<Mark> {
        let empty = self
            .layout
            .whites
            .iter()
            .filter(|&&s| self.values[s] == EMPTY);
        let marks = empty.flat_map(|&square| self.layout.marks(square, self.options[square]));
        marks.collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        let square = mark.cell.index(self.layout.width);
        match mark.value {
            VACANT => self.values[square] == EMPTY,
            digit => self.options[square] & bit(digit) != 0,
        }
    }

    fn place(&mut self, mark: Mark) {
        self.fill(mark.cell.index(self.layout.width), mark.value);
    }

    fn remove(&mut self, mark: Mark) {
        self.keep(mark.cell.index(self.layout.width), !bit(mark.value));
    }

    fn tell(&self, step: Step, wanted: &[Mark]) -> Vec<Told> {
        lessons::tell(self, step, wanted)
    }
}
