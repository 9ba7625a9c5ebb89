//! Line solving to a standstill, with a way back.

use seedcore::{Budget, Cell, Result};

use super::cache::Cache;
use crate::line::Known;
use crate::sheet::{Lines, Sheet};
use crate::word::Word;

pub struct Trail<W> {
    pub sheet: Sheet<W>,
    /// How many cells the log has settled.
    pub settled: usize,
    /// The marks written, each batch with its line.
    log: Vec<(usize, Known<W>)>,
    cache: Option<Cache<W>>,
}

impl<W: Word> Trail<W> {
    pub fn new(sheet: Sheet<W>) -> Self {
        let log = Vec::with_capacity(4 * sheet.clues.lines());
        Self {
            sheet,
            settled: 0,
            log,
            cache: None,
        }
    }

    /// Remembers solved lines from now on. That pays only in a search, which meets them again.
    pub fn start_caching(&mut self) {
        self.cache.get_or_insert_with(Cache::new);
    }

    /// A point to which [`Trail::rewind`] can return.
    pub fn now(&self) -> usize {
        self.log.len()
    }

    pub fn rewind(&mut self, point: usize) {
        for (line, marks) in self.log.drain(point..) {
            self.settled -= self.sheet.toggle(line, marks);
        }
    }

    /// Erases the last batch of marks, and gives it with its line.
    pub fn undo(&mut self) -> Option<(usize, Known<W>)> {
        let last = *self.log.last()?;
        self.rewind(self.now() - 1);
        Some(last)
    }

    /// The cells settled since a point, with whether they are filled.
    pub fn since(&self, point: usize) -> impl Iterator<Item = (Cell, bool)> {
        self.log[point..].iter().flat_map(move |&(line, marks)| {
            let mark = move |at| (self.sheet.clues.cell(line, at), marks.filled.has(at));
            marks.cells().ones().map(mark)
        })
    }

    /// Solves every line. Returns false at a dead end.
    pub fn start(&mut self, budget: &mut Budget) -> Result<bool> {
        self.propagate(self.sheet.all_lines(), budget)
    }

    /// Settles an open cell, and solves the lines that follow. Returns false at a dead end.
    pub fn assume(&mut self, cell: Cell, filled: bool, budget: &mut Budget) -> Result<bool> {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        self.write(row, Known::all(W::bit(col), filled));
        self.propagate([W::bit(row), W::bit(col)], budget)
    }

    #[inline]
    pub fn write(&mut self, line: usize, new: Known<W>) {
        self.settled += self.sheet.toggle(line, new);
        self.log.push((line, new));
    }

    /// The open cells that a line settles, or `None` if it has no arrangement. A line solved is a
    /// node of the budget.
    #[inline(always)]
    pub fn news(&mut self, line: usize, budget: &mut Budget) -> Result<Option<Known<W>>> {
        budget.spend(1)?;
        let solved = match &mut self.cache {
            Some(cache) => cache.solve(&self.sheet, line),
            None => self.sheet.line(line).solve(),
        };
        Ok(solved.map(|solved| solved.without(self.sheet.known(line))))
    }

    fn propagate(&mut self, mut waiting: Lines<W>, budget: &mut Budget) -> Result<bool> {
        while (waiting[0] | waiting[1]).any() {
            for axis in 0..2 {
                while let Some(index) = waiting[axis].pop_lowest() {
                    let line = self.sheet.clues.line(axis, index);
                    let Some(new) = self.news(line, budget)? else {
                        return Ok(false);
                    };
                    if new.cells().any() {
                        self.write(line, new);
                        waiting[1 - axis] = waiting[1 - axis] | new.cells();
                    }
                }
            }
        }
        Ok(true)
    }
}
