//! A run that only settled cells part from an end of its line is a known block with a known start.

use seedcore::Step;

use super::{Place, Stretch, Technique};
use crate::line::{Known, Line};
use crate::word::Word;

pub struct AnchoredBlock;

/// The block that runs into the line's first open cell, and the one that runs into its last.
#[inline]
fn anchored<W: Word>(line: Line<W>) -> [Option<Stretch>; 2] {
    let (open, filled) = (line.open(), line.known.filled);
    let (first, past) = (open.lowest(), open.highest() + 1);
    let heads = filled & !(filled << 1);
    let stretch = |length: usize, start: usize| Stretch {
        length,
        start,
        end: start + length,
    };
    let early = (filled << 1).has(first).then(|| {
        let begun = heads & W::below(first);
        stretch(line.clue[begun.count() - 1].into(), begun.highest())
    });
    let late = filled.has(past).then(|| {
        let length = line.clue[line.clue.len() - (heads >> past).count()].into();
        stretch(length, (!filled & !W::below(past)).lowest() - length)
    });
    [early, late]
}

/// A block, and the empty cell at each end of it.
#[inline]
fn closed<W: Word>(block: Stretch, len: usize) -> Known<W> {
    let cells = W::span(block.start, block.end);
    Known::new(cells, (cells << 1 | cells >> 1) & !cells & W::below(len))
}

impl Technique for AnchoredBlock {
    #[inline]
    fn deduce<W: Word>(line: Line<W>) -> Known<W> {
        let blocks = anchored(line).into_iter().flatten();
        blocks.fold(Known::default(), |all, block| {
            all.with(closed(block, line.len))
        })
    }

    fn describe<W: Word>(line: Line<W>, _: Known<W>, cell: Place) -> Step {
        let mut blocks: Vec<Stretch> = anchored(line).into_iter().flatten().collect();
        blocks.dedup_by_key(|block| block.start);
        let reasons = blocks.into_iter().map(|block| {
            let phrase = match block.length {
                1 => "block: one cell",
                _ => "block: fixed",
            };
            Step::new(phrase)
                .arg("first", cell(block.start))
                .arg("last", cell(block.end - 1))
                .arg("length", block.length)
        });
        Step::new("anchored block").reasons(reasons)
    }
}
