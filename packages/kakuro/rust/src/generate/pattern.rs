//! Draws the black cells: symmetric under a half turn, with the white cells in one piece.

use seedcore::bits::{ones, size};
use seedcore::graph::flood;
use seedcore::{Budget, Random, Result};

use crate::layout::Layout;

/// What a level asks of its patterns.
pub struct Style {
    pub longest_run: usize,
    /// Rectangles that may not be all white, either way up. Open areas resist deduction.
    pub too_open: &'static [(usize, usize)],
    /// The least and the most white cells in a hundred, without the clue border.
    pub white: (usize, usize),
}

/// The white cells, a word a row. The clue border and the row after the last stay black.
#[derive(Clone, Copy, PartialEq)]
struct Pattern {
    side: usize,
    rows: [u16; 17],
}

/// The most cells that one stroke may turn black, which keeps black areas small.
const WIDEST_STROKE: usize = 6;

pub fn draw(
    side: usize,
    style: &Style,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Layout> {
    let share = |percent: usize| (side - 1) * (side - 1) * percent / 100;
    let (least, most) = (share(style.white.0), share(style.white.1));
    loop {
        budget.spend(1)?;
        let target = random.between((least + most) / 2, most);
        let mut pattern = Pattern::all_white(side);
        for _ in 0..side * side {
            let flaws = pattern.flaws(style);
            if flaws.count() == 0 && pattern.count() <= target {
                let layout = pattern.layout();
                if is_varied(&layout) {
                    return Ok(layout);
                }
                break;
            }
            let choices = if flaws.count() == 0 { pattern } else { flaws };
            let next = pattern.blacken(choices.pick(random));
            let small = pattern.count() - next.count() <= WIDEST_STROKE;
            if small && next.count() >= least && next.has_thin_walls() && next.is_connected() {
                pattern = next;
            }
        }
    }
}

/// Whether runs come in several lengths, and at most half of them have two cells.
fn is_varied(layout: &Layout) -> bool {
    let lengths = layout.runs.chunk_by(|a, b| a.len == b.len).count();
    let pairs = layout.runs.iter().filter(|run| run.len == 2).count();
    lengths >= (layout.width / 2 - 1).min(4) && 2 * pairs <= layout.runs.len()
}

impl Pattern {
    fn all_white(side: usize) -> Self {
        let mut rows = [0; 17];
        rows[1..side].fill(u16::MAX >> (16 - side) & !1);
        Self { side, rows }
    }

    /// The pattern that has `row(index)` in each row but the border.
    fn with_rows(self, row: impl Fn(usize) -> u16) -> Self {
        let mut rows = [0; 17];
        (1..self.side).for_each(|index| rows[index] = row(index));
        Self { rows, ..self }
    }

    fn count(&self) -> usize {
        self.rows.iter().map(|&row| size(row)).sum()
    }

    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        (1..self.side).flat_map(|row| ones(self.rows[row]).map(move |col| (row, col)))
    }

    fn pick(&self, random: &mut Random) -> (usize, usize) {
        self.cells()
            .nth(random.below(self.count()))
            .unwrap_or((1, 1))
    }

    /// Turns a cell and its opposite black, then every cell that is left as a run of one.
    fn blacken(mut self, (row, col): (usize, usize)) -> Self {
        self.rows[row] &= !(1 << col);
        self.rows[self.side - row] &= !(1 << (self.side - col));
        self.settle(|rows, i| rows[i] & (rows[i] << 1 | rows[i] >> 1) & (rows[i - 1] | rows[i + 1]))
    }

    /// Applies a rule to all rows until it changes nothing.
    fn settle(mut self, rule: impl Fn(&[u16; 17], usize) -> u16) -> Self {
        loop {
            let next = self.with_rows(|index| rule(&self.rows, index));
            if next == self {
                return self;
            }
            self = next;
        }
    }

    fn is_connected(&self) -> bool {
        let (row, col) = self.cells().next().unwrap_or((1, 1));
        let seed = self.with_rows(|index| u16::from(index == row) << col);
        flood(seed.rows, &self.rows) == self.rows
    }

    /// The cells of the rectangles of one shape that lie wholly within the pattern.
    fn rectangles(&self, height: usize, width: usize) -> Self {
        let mut found = self.with_rows(|_| 0);
        for top in 1..(self.side + 1).saturating_sub(height) {
            let columns = self.rows[top..top + height]
                .iter()
                .fold(!0, |all, row| all & row);
            let corners = (0..width).fold(!0, |all, shift| all & columns >> shift);
            let cells = (0..width).fold(0, |all, shift| all | corners << shift);
            found.rows[top..top + height]
                .iter_mut()
                .for_each(|row| *row |= cells);
        }
        found
    }

    /// The cells of runs that are too long and of areas that are too open.
    fn flaws(&self, style: &Style) -> Self {
        let too_long = [(1, style.longest_run + 1)];
        let shapes = style.too_open.iter().chain(&too_long);
        shapes.fold(self.with_rows(|_| 0), |all, &(a, b)| {
            let (flat, upright) = (self.rectangles(a, b), self.rectangles(b, a));
            all.with_rows(|i| all.rows[i] | flat.rows[i] | upright.rows[i])
        })
    }

    /// Whether the black cells form no slab and no long bar. Small grids have too few patterns
    /// without a slab of 2 by 3.
    fn has_thin_walls(&self) -> bool {
        let frame = Self::all_white(self.side);
        let black = self.with_rows(|index| frame.rows[index] ^ self.rows[index]);
        let (thick, bar) = (
            if self.side < 10 { 3 } else { 2 },
            (self.side / 2 + 1).min(5),
        );
        let slabs = [(thick, 3), (3, thick), (1, bar), (bar, 1)];
        slabs
            .iter()
            .all(|&(height, width)| black.rectangles(height, width).count() == 0)
    }

    fn layout(&self) -> Layout {
        let mut white = vec![false; self.side * self.side];
        self.cells()
            .for_each(|(row, col)| white[row * self.side + col] = true);
        Layout::new(self.side, &white, |_, _| true)
    }
}
