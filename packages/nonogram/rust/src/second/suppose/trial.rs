//! One supposed mark, followed in rounds: the rows that it reaches, then the columns, and so on.

use std::mem::take;

use seedcore::{Budget, Mark, Result};

use crate::count::Trail;
use crate::line::Known;
use crate::word::Word;

#[derive(Clone, Copy)]
pub struct Trial {
    pub mark: Mark,
    /// That of the first round: 0 for the mark's row, or 1 for its column.
    pub axis: usize,
    /// The index of a parallel line. If there is one, marks are made only in it and in the first.
    pub beside: Option<usize>,
    pub rounds: usize,
}

pub enum End {
    /// This line has no arrangement, as this many rounds show.
    Broken {
        line: usize,
        rounds: usize,
    },
    Standstill,
    /// The rounds ran out.
    Cut,
}

/// The other mark of the same cell.
pub fn other(mark: Mark) -> Mark {
    mark.cell.with(1 - mark.value)
}

impl Trial {
    /// A trial that goes wherever the mark leads.
    pub fn free(mark: Mark) -> Self {
        Self {
            mark,
            axis: 0,
            beside: None,
            rounds: usize::MAX,
        }
    }

    /// The indices of the mark's row and column.
    pub fn indices(self) -> [usize; 2] {
        [self.mark.cell.row.into(), self.mark.cell.col.into()]
    }

    /// Writes the mark and what follows, and leaves that on the trail.
    pub fn follow<W: Word>(self, trail: &mut Trail<W>, budget: &mut Budget) -> Result<End> {
        let [row, col] = self.indices();
        trail.write(row, Known::all(W::bit(col), self.mark.value == 1));
        let mut waiting = [W::bit(row), W::bit(col)];
        let own = waiting[self.axis];
        let strip = self.beside.map_or(!W::ZERO, |index| own | W::bit(index));
        for round in 0..self.rounds {
            if !(waiting[0] | waiting[1]).any() {
                return Ok(End::Standstill);
            }
            let axis = (self.axis + round) % 2;
            let writable = if axis == self.axis { !W::ZERO } else { strip };
            for index in take(&mut waiting[axis]).ones() {
                let line = trail.sheet.clues.line(axis, index);
                let Some(new) = trail.news(line, budget)? else {
                    let rounds = round + 1;
                    return Ok(End::Broken { line, rounds });
                };
                let new = Known::new(new.filled & writable, new.empty & writable);
                if new.cells().any() {
                    trail.write(line, new);
                    waiting[1 - axis] = waiting[1 - axis] | new.cells();
                }
            }
        }
        Ok(End::Cut)
    }
}
