//! A position as the ladder sees it: tents, grass and open cells.

use std::ops::Range;

use seedcore::coach::Told;
use seedcore::grid::EMPTY;
use seedcore::{Budget, Deduce, Mark, Result, Rung, Step};

use crate::board::{GRASS, TENT, TREE};
use crate::line::{Line, STRIDE, Spot, beside, cell, flanks, spot};
use crate::{faults, lessons};

const BORDER: u8 = 253;

#[derive(Clone)]
pub struct Position {
    /// By spot: an entry, [`TREE`] or the border.
    pub(crate) cells: Vec<u8>,
    /// The rows and then the columns, each between two empty lines for the border.
    pub(crate) lines: Vec<Line>,
    /// The index of the border before the first column.
    across: usize,
    /// By spot: the distance to its partner in the [pairing](crate::pairing), or 0.
    pub(crate) partners: Vec<i8>,
    /// Whether a tent has no tree of its own, or a tree can get no tent.
    pub(crate) has_stray: bool,
    /// How many cells are open.
    pub(crate) open: usize,
    /// How many more trees there are than tents.
    pub(crate) missing: i32,
    /// Whether a technique makes all its deductions in one go, which searches ask for.
    pub(crate) in_bulk: bool,
}

impl Position {
    pub fn new(rows: &[u8], columns: &[u8], entries: &[u8]) -> Self {
        let mut lines = Vec::with_capacity(rows.len() + columns.len() + 4);
        for (counts, apart, step) in [(rows, STRIDE, 1), (columns, 1, STRIDE)] {
            let counts = [EMPTY].iter().chain(counts).chain(&[EMPTY]);
            lines.extend(counts.enumerate().map(|(index, &count)| Line {
                need: (count != EMPTY).then_some(count.into()),
                origin: (index * apart) as u16,
                step: step as u16,
                ..Line::default()
            }));
        }
        let across = rows.len() + 2;
        let mut cells = vec![BORDER; across * STRIDE];
        for (row, entries) in (1..).zip(entries.chunks(columns.len())) {
            cells[row * STRIDE + 1..][..entries.len()].copy_from_slice(entries);
            for (column, &entry) in (1..).zip(entries) {
                for (index, bit) in [(row, column), (across + column, row)] {
                    let line = &mut lines[index];
                    line.open |= u64::from(entry == EMPTY) << bit;
                    line.tents |= u64::from(entry == TENT) << bit;
                    line.trees |= u64::from(entry == TREE) << bit;
                }
            }
        }
        for line in &mut lines {
            line.free = line.trees;
            line.need = line
                .need
                .map(|count| count - line.tents.count_ones() as i32);
        }
        let total = |of: fn(&Line) -> u64| -> u32 {
            lines[..across]
                .iter()
                .map(|line| of(line).count_ones())
                .sum()
        };
        let mut position = Self {
            partners: vec![0; cells.len()],
            has_stray: false,
            open: total(|line| line.open) as usize,
            missing: total(|line| line.trees) as i32 - total(|line| line.tents) as i32,
            in_bulk: false,
            cells,
            lines,
            across,
        };
        position.pair_all();
        position
    }

    /// The indices of the rows in `lines`. Each is also its row's number.
    #[inline]
    pub(crate) fn rows(&self) -> Range<usize> {
        1..self.across - 1
    }

    #[inline]
    pub(crate) fn columns(&self) -> Range<usize> {
        self.across + 1..self.lines.len() - 1
    }

    /// The rows and the columns. The borders between them have no cells and no count.
    #[inline]
    pub(crate) fn all_lines(&self) -> Range<usize> {
        1..self.lines.len() - 1
    }

    /// A spot's row and column, each with the spot's bit in it.
    #[inline]
    pub(crate) fn lines_of(&self, spot: Spot) -> [(usize, u64); 2] {
        let (row, column) = (spot / STRIDE, spot % STRIDE);
        [(row, 1 << column), (self.across + column, 1 << row)]
    }

    /// The spots of one mask of every row, in reading order.
    #[inline]
    pub(crate) fn spots(&self, mask: impl Fn(usize) -> u64) -> impl Iterator<Item = Spot> {
        self.rows()
            .flat_map(move |row| self.lines[row].spots(mask(row)))
    }

    /// The cells of a line that share a side with a cell of some kind.
    #[inline]
    pub(crate) fn next_to(&self, index: usize, kind: impl Fn(&Line) -> u64) -> u64 {
        let [before, own, after] = [index - 1, index, index + 1].map(|at| kind(&self.lines[at]));
        before | flanks(own) | after
    }

    #[inline]
    pub(crate) fn is_open(&self, spot: Spot) -> bool {
        self.cells[spot] == EMPTY
    }

    /// The open cells beside a tree.
    #[inline]
    pub(crate) fn places_of(&self, tree: Spot) -> impl Iterator<Item = Spot> + Clone {
        beside(tree).into_iter().filter(|&at| self.is_open(at))
    }

    /// Makes an entry, if the cell is open.
    #[inline]
    pub(crate) fn write(&mut self, spot: Spot, value: u8) {
        if !self.is_open(spot) {
            return;
        }
        self.cells[spot] = value;
        self.open -= 1;
        for (index, bit) in self.lines_of(spot) {
            let line = &mut self.lines[index];
            line.open &= !bit;
            if value == TENT {
                line.tents |= bit;
                line.need = line.need.map(|need| need - 1);
            }
        }
        self.missing -= i32::from(value == TENT);
        self.pair_after(spot);
    }

    /// The entries in reading order, with grass in the open cells.
    pub(crate) fn answer(&self) -> Vec<u8> {
        let width = self.columns().len();
        let rows = (self.rows()).flat_map(|row| &self.cells[row * STRIDE + 1..][..width]);
        rows.map(|&entry| if entry == EMPTY { GRASS } else { entry })
            .collect()
    }
}

impl Deduce for Position {
    fn solved(&self) -> bool {
        self.missing <= 0 || self.open == 0
    }

    fn dead(&self) -> bool {
        faults::is_dead(self)
    }

    fn dead_end(&self) -> Step {
        faults::dead_end(self)
    }

    fn open_marks(&self) -> Vec<Mark> {
        let open = self.spots(|row| self.lines[row].open);
        open.flat_map(|at| [GRASS, TENT].map(|value| cell(at).with(value)))
            .collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        [EMPTY, mark.value].contains(&self.cells[spot(mark.cell)])
    }

    fn place(&mut self, mark: Mark) {
        self.write(spot(mark.cell), mark.value);
    }

    fn remove(&mut self, mark: Mark) {
        self.write(spot(mark.cell), mark.value ^ 1);
    }

    fn opposite(mark: Mark) -> Option<Mark> {
        Some(mark.cell.with(mark.value ^ 1))
    }

    fn teach(&self, rungs: &[Rung<Self>], budget: &mut Budget) -> Result<Option<Told>> {
        Ok(lessons::chores(self, rungs, budget))
    }
}
