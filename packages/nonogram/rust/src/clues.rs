//! The clues of a puzzle. Lines are numbered through the rows and on through the columns.

use seedcore::{Arg, Cell, Error, Result};

use crate::word::{NARROW, Word};

pub const LARGEST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    pub height: usize,
    pub width: usize,
    /// Each line's blocks, then a zero.
    blocks: Vec<u8>,
    /// Where each line starts in `blocks`, and where one more would.
    starts: Vec<usize>,
}

impl Clues {
    /// The clues of a picture's rows and columns.
    pub fn of(height: usize, width: usize, lines: impl Iterator<Item = u64>) -> Self {
        let mut blocks = Vec::with_capacity(height * width + 2 * (height + width));
        let mut starts = Vec::with_capacity(height + width + 1);
        starts.push(0);
        for line in lines {
            // A run starts and ends where a cell differs from the one before.
            let mut edges = line ^ line << 1;
            while let (Some(start), Some(end)) = (edges.pop_lowest(), edges.pop_lowest()) {
                blocks.push((end - start) as u8);
            }
            blocks.push(0);
            starts.push(blocks.len());
        }
        Self {
            height,
            width,
            blocks,
            starts,
        }
    }

    /// Reads each line's blocks, ended by a zero, and refuses clues that cannot be met by count.
    pub(crate) fn read(height: usize, width: usize, blocks: Vec<u8>) -> Result<Self> {
        let refuse = |cause: String| Err(Error::InvalidPuzzle(cause));
        let ends = (0..blocks.len()).filter(|&at| blocks[at] == 0);
        let starts: Vec<usize> = [0].into_iter().chain(ends.map(|end| end + 1)).collect();
        let clues = Self {
            height,
            width,
            blocks,
            starts,
        };
        let mut totals = [0, 0];
        for line in 0..clues.lines() {
            let total: usize = clues.clue(line).iter().map(|&n| usize::from(n)).sum();
            let (needed, len) = (total + clues.clue(line).len().max(1) - 1, clues.len(line));
            if needed > len {
                let ((kind, number), clue) = (clues.name(line), clues.text(line));
                return refuse(format!(
                    "the clue of {kind} {number} ({clue}) needs {needed} cells, \
                     and the {kind} has {len}"
                ));
            }
            totals[clues.locate(line).0] += total;
        }
        match totals {
            [rows, columns] if rows == columns => Ok(clues),
            [rows, columns] => refuse(format!(
                "the row clues add up to {rows} and the column clues to {columns}; \
                 both must count the same cells"
            )),
        }
    }

    /// What [`Clues::read`] reads.
    pub fn bytes(&self) -> &[u8] {
        &self.blocks
    }

    /// Whether every line fits a `u64`.
    pub fn narrow(&self) -> bool {
        self.height.max(self.width) <= NARROW
    }

    /// How many cells the picture fills.
    pub fn total(&self) -> usize {
        self.blocks.iter().map(|&n| usize::from(n)).sum::<usize>() / 2
    }

    #[inline]
    pub fn lines(&self) -> usize {
        self.height + self.width
    }

    #[inline]
    pub fn clue(&self, line: usize) -> &[u8] {
        &self.blocks[self.starts[line]..self.starts[line + 1] - 1]
    }

    #[inline]
    pub fn len(&self, line: usize) -> usize {
        if line < self.height {
            self.width
        } else {
            self.height
        }
    }

    /// A line's axis, 0 for a row and 1 for a column, and its index among those.
    #[inline]
    pub fn locate(&self, line: usize) -> (usize, usize) {
        let axis = usize::from(line >= self.height);
        (axis, line - axis * self.height)
    }

    /// The inverse of [`Clues::locate`].
    #[inline]
    pub fn line(&self, axis: usize, index: usize) -> usize {
        axis * self.height + index
    }

    #[inline]
    pub fn cell(&self, line: usize, position: usize) -> Cell {
        match self.locate(line) {
            (0, row) => Cell::new(row, position),
            (_, col) => Cell::new(position, col),
        }
    }

    fn name(&self, line: usize) -> (&'static str, usize) {
        let (axis, index) = self.locate(line);
        (["row", "column"][axis], index + 1)
    }

    /// A line's name, for a sentence.
    pub fn term(&self, line: usize) -> Arg {
        let (kind, number) = self.name(line);
        Arg::term(kind, number)
    }

    /// A line's clue as it is printed.
    pub fn text(&self, line: usize) -> String {
        let blocks: Vec<String> = self.clue(line).iter().map(u8::to_string).collect();
        if blocks.is_empty() {
            "0".into()
        } else {
            blocks.join(" ")
        }
    }
}
