//! Covers of cells by 2x2 blocks. A block holds one star at most, so a cover proves a lack of room.

use crate::layout::{Cells, Layout, only};
use crate::position::Position;

impl<const W: usize> Layout<W> {
    /// Visits each way to cover `cells` with at most `most` 2x2 blocks, as their shares of `pool`.
    fn each_cover(
        &self,
        [cells, pool]: [Cells<W>; 2],
        most: usize,
        blocks: &mut Vec<Cells<W>>,
        visit: &mut dyn FnMut(&[Cells<W>]),
    ) {
        let Some(first) = cells.first() else {
            return visit(blocks);
        };
        // Stars that do not touch each take a block of their own.
        if self
            .seat_backwards(cells, most - blocks.len() + 1)
            .is_some()
        {
            return;
        }
        let size = self.size;
        let (row, col) = (first / size, first % size);
        for top in (row.saturating_sub(1)..=row.min(size - 2)).rev() {
            for left in (col.saturating_sub(1)..=col.min(size - 2)).rev() {
                let corner = top * size + left;
                let block = self.around[corner] & self.around[corner + size + 1] & pool;
                blocks.push(block);
                self.each_cover([cells - block, pool - block], most, blocks, visit);
                blocks.pop();
            }
        }
    }

    /// The fewest 2x2 blocks that cover `cells`, if `most` do. Cells in a ring may need more blocks
    /// than the stars that they can hold.
    pub fn cover(&self, cells: Cells<W>, most: usize) -> Option<Vec<Cells<W>>> {
        let mut best: Option<Vec<_>> = None;
        self.each_cover([cells; 2], most, &mut Vec::new(), &mut |blocks| {
            if best.as_ref().is_none_or(|best| blocks.len() < best.len()) {
                best = Some(blocks.to_vec());
            }
        });
        best
    }

    /// The most stars that fit in `cells`, up to `limit`.
    #[inline]
    pub fn room(&self, cells: Cells<W>, limit: usize) -> usize {
        let fits = |count: &usize| self.seat(cells, *count).is_some();
        (1..=limit).rev().find(fits).unwrap_or(0)
    }
}

impl<const W: usize> Position<W> {
    /// The other open cells in which a star would rule out all of `core`.
    #[inline]
    pub fn closing(&self, core: Cells<W>) -> Cells<W> {
        let mut closers = self.open - core;
        for cell in core.iter() {
            closers = closers & self.shadow(cell);
            if closers.is_empty() {
                break;
            }
        }
        closers
    }

    /// Why a star in `spoiler` leaves `cells` no room for `need`: some blocks hold too few, and it
    /// rules out all the other cells. Gives the most of `spoilers` that one cover explains, and its
    /// blocks.
    pub fn crowded_out(
        &self,
        cells: Cells<W>,
        need: usize,
        spoiler: usize,
        spoilers: Cells<W>,
    ) -> (Cells<W>, Vec<Cells<W>>) {
        let left = (cells - self.shadow(spoiler)) | (cells & only(spoiler));
        let mut best = (Cells::EMPTY, Vec::new());
        self.layout
            .each_cover([left, cells], need - 1, &mut Vec::new(), &mut |blocks| {
                let closed =
                    spoilers & self.closing(blocks.iter().fold(cells, |core, &block| core - block));
                if closed.len() > best.0.len() {
                    best = (closed, blocks.to_vec());
                }
            });
        best
    }
}
