//! The lesson for a block that starts at an end of what is left of its line.

use std::cmp::Reverse;

use seedcore::Step;
use seedcore::coach::Told;

use super::rest::Rest;
use crate::sheet::Sheet;
use crate::techniques::{AnchoredBlock, Technique};
use crate::word::Word;

/// The lesson in the first of the lines where anchored blocks settle the most cells.
pub fn anchored_lesson<W: Word>(sheet: &Sheet<W>) -> Option<Told> {
    let rests = (0..sheet.clues.lines()).filter_map(|line| Rest::of(sheet, line));
    let findings = rests.map(|rest| {
        let new = AnchoredBlock::deduce(rest.line).without(rest.line.known);
        (rest, new)
    });
    let (rest, new) = findings.min_by_key(|(_, new)| Reverse(new.cells().count()))?;
    let (line, last) = (rest.line, rest.line.clue.len().checked_sub(1)?);
    let length = |block: usize| usize::from(line.clue[block]);
    let (starts, ends) = (
        line.known.filled.has(0),
        line.known.filled.has(line.len - 1),
    );
    let (phrase, blocks, cells) = match (starts, ends) {
        (true, true) if last > 0 => ("anchored: both", vec![0, last], W::ZERO),
        (true, _) => ("anchored: first", vec![0], W::below(length(0))),
        _ => (
            "anchored: last",
            vec![last],
            W::span(line.len - length(last), line.len),
        ),
    };
    let mut reason = Step::new(phrase).arg("owners", rest.blocks(&blocks));
    if cells.any() {
        reason = reason.arg("stretch", rest.ranges(cells));
    }
    let step = rest.conclude("anchored", vec![rest.opening(), reason], new);
    Some(step.arg("blocks", rest.ringed(blocks.into_iter())).into())
}
