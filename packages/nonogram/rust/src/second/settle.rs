//! The rungs for single lines in bulk, for the generator. They end in the same place in any order.

use std::mem::take;

use seedcore::{Budget, Result};

use crate::line::{Known, Line};
use crate::sheet::{Lines, Sheet};
use crate::techniques::{
    AnchoredBlock, FinishedLine, Forcing, OutOfReach, SimpleBoxes, SplitLine, Technique, caps,
};
use crate::word::Word;

// Places in the ladder.
const FINISHED_LINE: usize = 1;
const ANCHORED_BLOCK: usize = 2;
const SPLIT_LINE: usize = 3;
const SIMPLE_SPACES: usize = 4;
const FORCING: usize = 5;
const OUT_OF_REACH: usize = 6;
pub const LINE_ANALYSIS: usize = 7;

/// The rungs are taken in three groups, so that the dearer ones see few lines.
#[derive(Clone, Copy)]
enum Group {
    Glance,
    /// Slides blocks between crosses, and so has no use for a newly filled cell.
    Crosses,
    Marks,
}

impl Group {
    #[inline]
    fn deduce(self, line: Line<u64>, rungs: usize) -> Known<u64> {
        match self {
            Self::Glance => glance(line, rungs),
            Self::Crosses if rungs > SIMPLE_SPACES => {
                line.crosses_only().solve().unwrap_or_default()
            }
            Self::Crosses => SplitLine::deduce(line),
            Self::Marks if rungs > LINE_ANALYSIS => line.solve().unwrap_or_default(),
            Self::Marks if rungs > OUT_OF_REACH => {
                Forcing::deduce(line).with(OutOfReach::deduce(line))
            }
            Self::Marks => Forcing::deduce(line),
        }
    }
}

#[inline]
fn glance(mut line: Line<u64>, rungs: usize) -> Known<u64> {
    if rungs > ANCHORED_BLOCK {
        line.known = line.known.with(AnchoredBlock::deduce(line));
    }
    if rungs > SIMPLE_SPACES {
        line.known.empty |= caps(line);
    }
    if line.open() != 0 {
        line.known = line.known.with(SimpleBoxes::deduce(line));
    }
    if rungs > FINISHED_LINE {
        line.known = line.known.with(FinishedLine::deduce(line));
    }
    line.known
}

/// Deduces with the ladder's first `rungs` to a standstill, in a sheet that has a solution. They
/// must have nothing to find outside the `lines`.
pub fn settle(
    sheet: &mut Sheet<u64>,
    lines: Lines<u64>,
    rungs: usize,
    budget: &mut Budget,
) -> Result<()> {
    let count = 1 + usize::from(rungs > SPLIT_LINE) + usize::from(rungs > FORCING);
    // Line analysis finds all that the other groups do.
    let first = if rungs > LINE_ANALYSIS { 2 } else { 0 };
    let groups = &[Group::Glance, Group::Crosses, Group::Marks][first..count];
    let mut waiting: [Lines<u64>; 3] = [lines; 3];
    while let Some(&group) = groups.iter().find(|&&one| waiting[one as usize] != [0; 2]) {
        for axis in 0..2 {
            let lines = take(&mut waiting[group as usize][axis]) & sheet.unfinished(axis);
            budget.spend(lines.count() as u64)?;
            // What is new along the lines and across them, of either mark and of crosses.
            let (mut marked, mut crossed) = ([0; 2], [0; 2]);
            for index in lines.ones() {
                let number = sheet.clues.line(axis, index);
                let line = sheet.line(number);
                let new = group.deduce(line, rungs).without(line.known);
                sheet.toggle(number, new);
                for (lines, cells) in [(&mut marked, new.cells()), (&mut crossed, new.empty)] {
                    lines[axis] |= u64::from(cells != 0) << index;
                    lines[1 - axis] |= cells;
                }
            }
            for (lines, news) in waiting.iter_mut().zip([marked, crossed, marked]) {
                *lines = [lines[0] | news[0], lines[1] | news[1]];
            }
        }
    }
    Ok(())
}

/// Whether the ladder's first `rungs` fill the sheet, which is left as far as they get.
pub fn finishes(sheet: &mut Sheet<u64>, rungs: usize, budget: &mut Budget) -> Result<bool> {
    if rungs > 0 {
        settle(sheet, sheet.all_lines(), rungs, budget)?;
    }
    Ok(sheet.is_full())
}

#[cfg(test)]
mod tests {
    use seedcore::grid::GridGame;
    use seedcore::ladder;
    use seedcore::{Cell, Random};

    use super::*;
    use crate::Nonogram;
    use crate::picture::Picture;
    use crate::second::ladder::RUNGS;

    #[test]
    fn it_ends_where_the_same_rungs_of_the_ladder_end() {
        let (mut random, budget) = (Random::new("settle"), &mut Budget::unlimited());
        for round in 0..200 {
            let (height, width) = (5 + round % 14, 4 + round % 13);
            let picture = Picture::from_fn(height, width, |_| random.below(100) < 52 + round % 25);
            let packed = picture.pack(&[]);
            let game = Nonogram::unpack(&packed).unwrap();
            let mut slow = game.position(&game.start());
            for rungs in 1..=LINE_ANALYSIS + 1 {
                let mut quick = picture.sheet();
                finishes(&mut quick, rungs, budget).unwrap();
                ladder::finishes(&RUNGS[..rungs], &mut slow, budget).unwrap();
                for cell in (0..height * width).map(|index| Cell::at(index, width)) {
                    assert_eq!(quick.value(cell), slow.sheet.value(cell));
                }
            }
        }
    }
}
