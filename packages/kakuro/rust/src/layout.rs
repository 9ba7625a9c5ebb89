//! The cells and runs of a grid. A square is a cell's index in reading order.

use seedcore::form::{Field, Form, Frame, Kind};
use seedcore::sums::{combinations, total};
use seedcore::{Arg, Cell, Error, Mark, Result};

use crate::{ALL, digits};

/// Its sides count the clue border.
pub const FORM: Form = Form {
    frame: Frame::Rectangle(2, 64),
    fields: &[Field::new("grid", Kind::Sums).values(0, 45)],
};
/// Both bytes of a white cell in a packed puzzle.
pub const WHITE: u8 = 255;

/// In the order of a black cell's clues.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Down,
    Across,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Down, Self::Across];

    pub fn name(self) -> &'static str {
        ["down", "across"][self as usize]
    }

    /// The argument of a step that has a cell of each run of this direction that a picture marks.
    pub fn list(self) -> &'static str {
        ["down_runs", "across_runs"][self as usize]
    }
}

/// White cells in a line, and their sum.
#[derive(Clone, Copy)]
pub struct Run {
    pub first: u16,
    /// From one of its squares to the next.
    stride: u8,
    pub len: u8,
    pub sum: u8,
    pub direction: Direction,
}

impl Run {
    #[inline]
    pub fn squares(self) -> impl Iterator<Item = usize> + Clone {
        let (first, stride) = (usize::from(self.first), usize::from(self.stride));
        (0..usize::from(self.len)).map(move |place| first + place * stride)
    }

    /// The black square that holds the sum.
    fn head(self) -> usize {
        usize::from(self.first) - usize::from(self.stride)
    }
}

impl From<Run> for Arg {
    fn from(run: Run) -> Self {
        Self::term(run.direction.name(), run.sum.into())
    }
}

#[derive(Clone)]
pub struct Layout {
    pub width: usize,
    pub whites: Vec<usize>,
    /// Shortest first, which is the cheapest order for people and searches alike.
    pub runs: Vec<Run>,
    /// A white square's down run and across run. With only one clue, it has that run twice.
    homes: Vec<[u16; 2]>,
}

const NO_RUN: u16 = u16::MAX;

impl Layout {
    /// The runs of a grid whose first row and column are black, with sums still to be set.
    /// A lone cell is a run only if `clued(head, direction)`.
    pub fn new(width: usize, white: &[bool], clued: impl Fn(usize, Direction) -> bool) -> Self {
        let whites: Vec<usize> = (0..white.len()).filter(|&square| white[square]).collect();
        let mut runs = Vec::with_capacity(whites.len());
        for &first in &whites {
            for (direction, stride) in [(Direction::Down, width), (Direction::Across, 1)] {
                if white[first - stride] {
                    continue;
                }
                // The black first column ends a run at the end of its row.
                let line = white[first..].iter().step_by(stride);
                let len = line.take_while(|&&white| white).count();
                if len > 1 || clued(first - stride, direction) {
                    runs.push(Run {
                        first: first as u16,
                        stride: stride as u8,
                        len: len as u8,
                        sum: 0,
                        direction,
                    });
                }
            }
        }
        runs.sort_by_key(|run| run.len);
        let mut homes = vec![[NO_RUN; 2]; white.len()];
        for (index, run) in runs.iter().enumerate() {
            for square in run.squares() {
                match &mut homes[square] {
                    both @ [NO_RUN, _] => *both = [index as u16; 2],
                    home => home[run.direction as usize] = index as u16,
                }
            }
        }
        Self {
            width,
            whites,
            runs,
            homes,
        }
    }

    pub fn pack(&self) -> Vec<u8> {
        let mut cells = vec![[0; 2]; self.area()];
        for &square in &self.whites {
            cells[square] = [WHITE; 2];
        }
        for run in &self.runs {
            cells[run.head()][run.direction as usize] = run.sum;
        }
        let size = [(self.area() / self.width) as u8, self.width as u8];
        [&size, cells.as_flattened()].concat()
    }

    /// The inverse of `pack`, for any bytes.
    pub fn unpack(packed: &[u8]) -> Result<Self> {
        let (size, [bytes]) = FORM.read(packed)?;
        let width = size.columns;
        let cells: &[[u8; 2]] = bytes.as_chunks().0;
        let white: Vec<bool> = cells.iter().map(|&cell| cell == [WHITE; 2]).collect();
        let mut border = (0..width).chain((0..white.len()).step_by(width));
        if let Some(square) = border.find(|&square| white[square]) {
            let cause = "is white, but the first row and column are for clues";
            return Err(fault(square, width, cause));
        }
        let mut layout = Self::new(width, &white, |head, way| cells[head][way as usize] != 0);
        if layout.whites.is_empty() {
            return Err(Error::InvalidPuzzle("the grid has no white cell".into()));
        }
        layout.take_sums(cells)?;
        Ok(layout)
    }

    /// Gives each run its clue, and refuses runs and clues that do not go together.
    fn take_sums(&mut self, cells: &[[u8; 2]]) -> Result<()> {
        let mut spare = cells.to_vec();
        for run in &mut self.runs {
            run.sum = std::mem::take(&mut spare[run.head()][run.direction as usize]);
            if combinations(run.len.into(), run.sum.into()).is_empty() {
                return Err(fault(run.head(), self.width, &impossible(*run)));
            }
        }
        for (square, &clues) in spare.iter().enumerate() {
            if clues == [WHITE; 2] {
                if self.homes[square][0] == NO_RUN {
                    return Err(fault(square, self.width, "is in no run that has a sum"));
                }
            } else if let Some(side) = clues.iter().position(|&sum| sum != 0) {
                let (sum, way) = (clues[side], Direction::BOTH[side]);
                let cause = format!("has the sum {sum} {}, but no white cell there", way.name());
                return Err(fault(square, self.width, &cause));
            }
        }
        Ok(())
    }

    /// The number of squares, black ones included.
    #[inline]
    pub fn area(&self) -> usize {
        self.homes.len()
    }

    /// The indices of a white square's down run and across run.
    #[inline]
    pub fn homes(&self, square: usize) -> [usize; 2] {
        self.homes[square].map(usize::from)
    }

    /// The other run through a square of a run, or that run again if the square has only one clue.
    #[inline]
    pub fn crossing(&self, run: usize, square: usize) -> usize {
        let [down, across] = self.homes(square);
        down ^ across ^ run
    }

    pub fn cell(&self, square: usize) -> Cell {
        Cell::at(square, self.width)
    }

    pub fn cells(&self, run: Run) -> impl Iterator<Item = Cell> {
        run.squares().map(|square| self.cell(square))
    }

    pub fn marks(&self, square: usize, set: u16) -> impl Iterator<Item = Mark> + use<> {
        let cell = self.cell(square);
        digits(set).map(move |digit| cell.with(digit))
    }
}

fn fault(square: usize, width: usize, cause: &str) -> Error {
    let (row, col) = (square / width + 1, square % width + 1);
    Error::InvalidPuzzle(format!("r{row}c{col} {cause}"))
}

/// Why no digits fit a run, said of the black cell before it.
fn impossible(run: Run) -> String {
    let (len, sum, way) = (run.len, run.sum, run.direction.name());
    if len > 9 {
        return format!("starts a run of {len} cells {way}, but there are only 9 digits");
    }
    if sum == 0 {
        return format!("has no sum for its run of {len} cells {way}");
    }
    let (least, most) = (total(ALL >> (9 - len)), total(ALL << (9 - len) & ALL));
    let range = match len {
        1 => "1 cell holds from 1 to 9".into(),
        9 => "9 cells add up to 45".into(),
        _ => format!("{len} cells add up to between {least} and {most}"),
    };
    format!("has the impossible sum {sum} {way}: {range}")
}
