//! The complete line solver: what all arrangements of one clue have in common.

use crate::word::{Descent, Word};

/// The cells of a line whose value is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Known<W> {
    pub filled: W,
    pub empty: W,
}

impl<W: Word> Known<W> {
    #[inline]
    pub fn new(filled: W, empty: W) -> Self {
        Self { filled, empty }
    }

    /// These cells, all with one value.
    #[inline]
    pub fn all(cells: W, filled: bool) -> Self {
        match filled {
            true => Self::new(cells, W::ZERO),
            false => Self::new(W::ZERO, cells),
        }
    }

    #[inline]
    pub fn cells(self) -> W {
        self.filled | self.empty
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self::new(self.filled | other.filled, self.empty | other.empty)
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self::new(self.filled & !other.filled, self.empty & !other.empty)
    }
}

/// A row or a column. Its clue has no zero, and fits its length.
#[derive(Clone, Copy)]
pub struct Line<'a, W> {
    pub clue: &'a [u8],
    pub len: usize,
    pub known: Known<W>,
}

impl<W: Word> Line<'_, W> {
    /// The cells that are not known.
    #[inline]
    pub fn open(&self) -> W {
        W::below(self.len) & !self.known.cells()
    }

    /// How many cells the clue fills.
    #[inline]
    pub fn total(&self) -> usize {
        self.clue.iter().map(|&length| usize::from(length)).sum()
    }

    /// How far the blocks can slide in a blank line.
    #[inline]
    pub fn slack(&self) -> usize {
        self.len + 1 - self.total() - self.clue.len()
    }

    /// The same line with no marks.
    pub fn blank(mut self) -> Self {
        self.known = Known::default();
        self
    }

    /// The same line for someone who looks only at the crosses.
    #[inline]
    pub fn crosses_only(mut self) -> Self {
        self.known.filled = W::ZERO;
        self
    }

    /// The cells on which all arrangements agree, or `None` if there is no arrangement.
    #[inline]
    pub fn solve(&self) -> Option<Known<W>> {
        self.arrange(|_, _| {})
    }

    /// Like [`Line::solve`], and tells `visit` each block's length and the cells at which it
    /// starts in some arrangement, last block first.
    #[inline]
    pub fn arrange(&self, visit: impl FnMut(usize, W)) -> Option<Known<W>> {
        let cells = W::below(self.len);
        // With an empty cell past the end, the last block is followed by a gap like the others.
        let passable = W::below(self.len + 1) & !self.known.filled;
        let mut pass = Pass {
            fillable: cells & !self.known.empty,
            passable,
            descent: Descent::over(passable),
            end: W::bit(self.len + 1),
            ever_filled: W::ZERO,
            ever_empty: W::ZERO,
            visit,
        };
        pass.place(self.clue, W::ONE)?;
        Some(Known::new(
            cells & !pass.ever_empty,
            cells & !pass.ever_filled,
        ))
    }
}

/// Follows all arrangements at once, as sets of positions: forwards on the way into the recursion,
/// and backwards on the way out.
struct Pass<W, V> {
    fillable: W,
    passable: W,
    descent: Descent<W>,
    end: W,
    ever_filled: W,
    ever_empty: W,
    visit: V,
}

impl<W: Word, V: FnMut(usize, W)> Pass<W, V> {
    /// Given where the earlier blocks can leave off, finds from where `blocks` can finish the line.
    fn place(&mut self, blocks: &[u8], from: W) -> Option<W> {
        let reached = from.walk_up(self.passable);
        let starts = match blocks {
            [] => Some(reached & self.end).filter(|end| end.any())?,
            [length, later @ ..] => {
                let length = usize::from(*length);
                let fits = reached & self.fillable.run_starts(length) & self.passable >> length;
                let starts = fits & self.place(later, fits << (length + 1))? >> (length + 1);
                self.ever_filled = self.ever_filled | starts.runs_from(length);
                self.ever_empty = self.ever_empty | starts << length;
                (self.visit)(length, starts);
                starts
            }
        };
        let finishing = self.descent.walk_down(starts);
        self.ever_empty = self.ever_empty | reached & self.passable & finishing >> 1;
        Some(finishing)
    }
}
