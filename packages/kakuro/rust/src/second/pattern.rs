//! Anneals the black cells: symmetric under a half turn, and mostly alone or touching at corners.

use seedcore::graph::flood;
use seedcore::{Budget, Random, Result};

use super::LONGEST_SIDE;
use crate::generate::slack;
use crate::layout::Layout;

/// What a level asks of its patterns.
pub struct Style {
    pub longest_run: usize,
    /// The least and the most white cells in a hundred that are aimed at, without the clue border.
    pub white: (usize, usize),
}

/// A line's white cells. The clue border and the places after the last stay black.
type Line = u64;
type Lines = [Line; LONGEST_SIDE + 2];

const HEAT: usize = 4;
/// Flips tried for each cell while the price of a flaw rises, and before the pattern is given up.
const COOLING: usize = 12;
const PATIENCE: usize = 100;
/// The price of a flaw at the start and at the end of the cooling.
const FLAW: (usize, usize) = (6, 24);
/// The price of a run, by its length.
const RUN: [isize; 10] = [0, 0, -1, -1, -1, -1, -1, 0, 0, 0];
/// The price of two black cells side by side, and of each square of four.
const WALL: isize = 3;
const SLAB: isize = 4;
/// The price of each white cell too many or too few.
const ASTRAY: isize = 2;

/// What is wrong with a pattern, or how a flip changes that.
#[derive(Clone, Copy, Default)]
struct Cost {
    /// Runs of one cell, cells too many in a run, and white blocks of 3 by 4, which resist deduction.
    flaws: isize,
    blemishes: isize,
}

struct Pattern<'a> {
    style: &'a Style,
    width: usize,
    height: usize,
    rows: Lines,
    columns: Lines,
    whites: usize,
    cost: Cost,
}

pub fn draw(
    (width, height): (usize, usize),
    style: &Style,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Layout> {
    let inner = (width - 1) * (height - 1);
    loop {
        let target = inner * random.between(style.white.0, style.white.1) / 100;
        let mut pattern = Pattern::all_white(width, height, style);
        for turn in 0..PATIENCE * inner {
            if turn % inner == 0 {
                budget.spend_slow()?;
            }
            let cooled = turn.min(COOLING * inner);
            if cooled < turn && pattern.cost.flaws == 0 {
                let layout = pattern.layout();
                if !pattern.has_long_bar() && is_varied(&layout) {
                    return Ok(layout);
                }
                break;
            }
            let flaw = FLAW.0 + (FLAW.1 - FLAW.0) * cooled / (COOLING * inner);
            let cell = random.below(inner);
            let cell = (1 + cell / (width - 1), 1 + cell % (width - 1));
            pattern.try_flip(cell, flaw as isize, target, random);
        }
    }
}

/// Whether runs come in several lengths, and at most half of them have two cells.
fn is_varied(layout: &Layout) -> bool {
    let lengths = layout.runs.chunk_by(|a, b| a.len == b.len).count();
    let pairs = layout.runs.iter().filter(|run| run.len == 2).count();
    // A small grid has too few patterns to choose among.
    let is_small = layout.whites.len() < 30;
    is_small || lengths >= 3 && 2 * pairs <= layout.runs.len()
}

/// How many white cells there are in a row before a place, and after it.
fn arms(line: Line, at: usize) -> (usize, usize) {
    let (before, after) = (
        (line << (64 - at)).leading_ones(),
        (line >> (at + 1)).trailing_ones(),
    );
    (before as usize, after as usize)
}

/// How many white blocks of 3 by 4, with the 4 along the lines, would have a cell if it were white.
fn blocks(lines: &Lines, line: usize, at: usize) -> isize {
    let count = |first: usize| {
        let three = (first..first + 3).map(|index| lines[index] | Line::from(index == line) << at);
        let (before, after) = match three.fold(!0, |all, one| all & one) {
            all if all >> at & 1 == 0 => return 0,
            all => arms(all, at),
        };
        (before.min(3) + after.min(3)).saturating_sub(2) as isize
    };
    (line.saturating_sub(2)..=line).map(count).sum()
}

impl<'a> Pattern<'a> {
    fn all_white(width: usize, height: usize, style: &'a Style) -> Self {
        let mut pattern = Self {
            style,
            width,
            height,
            rows: [0; _],
            columns: [0; _],
            whites: 0,
            cost: Cost::default(),
        };
        for row in 1..height {
            (1..width).for_each(|col| pattern.flip((row, col)));
        }
        pattern
    }

    fn is_white(&self, (row, col): (usize, usize)) -> bool {
        self.rows[row] >> col & 1 == 1
    }

    /// What a cell costs when it is white, less what it costs when it is black.
    fn cost_of_white(&self, (row, col): (usize, usize)) -> Cost {
        let mut cost = Cost::default();
        for (lines, line, at) in [(&self.rows, row, col), (&self.columns, col, row)] {
            let (before, after) = arms(lines[line], at);
            for (len, sign) in [(before + 1 + after, 1), (before, -1), (after, -1)] {
                let flaws = usize::from(len == 1) + len.saturating_sub(self.style.longest_run);
                cost.flaws += sign * flaws as isize;
                cost.blemishes += sign * RUN[len.min(9)];
            }
            cost.flaws += blocks(lines, line, at);
        }
        let is_wall = |cell @ (row, col): (usize, usize)| {
            (1..self.height).contains(&row)
                && (1..self.width).contains(&col)
                && !self.is_white(cell)
        };
        let (rows, cols) = ([row - 1, row + 1], [col - 1, col + 1]);
        let (upright, flat) = (
            rows.map(|r| is_wall((r, col))),
            cols.map(|c| is_wall((row, c))),
        );
        for side in 0..2 {
            cost.blemishes -= WALL * (isize::from(upright[side]) + isize::from(flat[side]));
            for end in 0..2 {
                let is_slab = upright[side] && flat[end] && is_wall((rows[side], cols[end]));
                cost.blemishes -= SLAB * isize::from(is_slab);
            }
        }
        cost
    }

    fn toggle(&mut self, (row, col): (usize, usize)) {
        self.whites = if self.is_white((row, col)) {
            self.whites - 1
        } else {
            self.whites + 1
        };
        self.rows[row] ^= 1 << col;
        self.columns[col] ^= 1 << row;
    }

    fn flip(&mut self, cell: (usize, usize)) {
        let (change, sign) = (
            self.cost_of_white(cell),
            if self.is_white(cell) { -1 } else { 1 },
        );
        self.cost.flaws += sign * change.flaws;
        self.cost.blemishes += sign * change.blemishes;
        self.toggle(cell);
    }

    /// Flips a cell and its opposite, unless that costs too much or cuts the white cells in two.
    fn try_flip(&mut self, cell: (usize, usize), flaw: isize, target: usize, random: &mut Random) {
        let price = |pattern: &Self| {
            let astray = pattern.whites.abs_diff(target) as isize;
            flaw * pattern.cost.flaws + pattern.cost.blemishes + ASTRAY * astray
        };
        let pair = [cell, (self.height - cell.0, self.width - cell.1)];
        let cells = &pair[..1 + usize::from(pair[0] != pair[1])];
        let (cost, before) = (self.cost, price(self));
        cells.iter().for_each(|&cell| self.flip(cell));
        // A pair pays twice for what each of its cells does.
        let allowed = (cells.len() * slack(HEAT, random)) as isize / 2;
        if price(self) > before + allowed || !self.is_connected() {
            cells.iter().for_each(|&cell| self.toggle(cell));
            self.cost = cost;
        }
    }

    fn is_connected(&self) -> bool {
        let mut seed = [0; _];
        let middle = self.height / 2;
        seed[middle] = self.rows[middle] & self.rows[middle].wrapping_neg();
        flood(seed, &self.rows) == self.rows
    }

    /// Whether some line has more than three black cells in a row, and they fill over half of it.
    fn has_long_bar(&self) -> bool {
        let has_bar = |lines: &[Line], end: usize| {
            let bar: Line = (1 << (end.div_ceil(2).max(4))) - 1;
            let last = end - bar.count_ones() as usize;
            lines
                .iter()
                .any(|line| (1..=last).any(|at| line >> at & bar == 0))
        };
        has_bar(&self.rows[1..self.height], self.width)
            || has_bar(&self.columns[1..self.width], self.height)
    }

    fn layout(&self) -> Layout {
        let squares = 0..self.width * self.height;
        let white: Vec<bool> = squares
            .map(|s| self.is_white((s / self.width, s % self.width)))
            .collect();
        Layout::new(self.width, &white, |_, _| true)
    }
}
