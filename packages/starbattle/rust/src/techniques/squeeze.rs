//! The open cells of two adjacent lines split into 2x2 blocks. If there are only as many blocks as
//! missing stars, each block holds exactly one.

use std::ops::ControlFlow::{self, Continue};

use super::{Notes, cross, star};
use crate::layout::{Cells, MAX_STARS, meet, only};
use crate::position::{CROSS, Position, STAR};
use crate::words::stars;

pub fn squeeze<const W: usize>(at: &Position<W>, notes: &mut Notes<W>) -> ControlFlow<()> {
    let layout = &at.layout;
    let [rows, columns] = layout.directions();
    let mut blocks = [Cells::EMPTY; 2 * MAX_STARS + 1];
    for (lines, across) in [(rows.clone(), columns.clone()), (columns, rows)] {
        for first in lines.start..lines.end - 1 {
            let cells = at.open & layout.union([first, first + 1]);
            let need = at.need(first) + at.need(first + 1);
            let (mut count, mut line) = (0, across.start);
            while line < across.end && count <= need {
                if meet(cells, layout.houses[line]) {
                    blocks[count] = cells & layout.union(line..across.end.min(line + 2));
                    (count, line) = (count + 1, line + 1);
                }
                line += 1;
            }
            if count < need {
                notes.impossible(first)?;
            } else if count == need {
                one_star_each(at, notes, first, &blocks[..count])?;
            }
        }
    }
    Continue(())
}

fn one_star_each<const W: usize>(
    at: &Position<W>,
    notes: &mut Notes<W>,
    line: usize,
    blocks: &[Cells<W>],
) -> ControlFlow<()> {
    let layout = &at.layout;
    let describe = |phrase, pattern| {
        let band = layout.union([line, line + 1]);
        at.step(phrase, band, band)
            .pattern(at.marks(pattern, STAR))
            .arg("lines", at.names([line, line + 1]))
            .arg("stars", stars(blocks.len()))
            .arg("squares", at.rectangles(blocks))
            .arg("block", seedcore::Arg::Cells(at.list(pattern)))
    };
    for &block in blocks {
        let Some(first) = block.first() else { continue };
        if block == only(first) {
            notes.found(at, star(block), || describe("squeeze: star", block))?;
            continue;
        }
        let beside = block
            .iter()
            .fold(at.open, |all, cell| all & layout.around[cell]);
        notes.found(at, cross(beside - block), || {
            describe("squeeze: touch", block)
        })?;
        for house in layout.homes(first) {
            let within = |block: &&Cells<W>| (**block - layout.houses[house]).is_empty();
            if within(&&block) && blocks.iter().filter(within).count() == at.need(house) {
                let used = blocks.iter().filter(within).fold(block, |all, &b| all | b);
                notes.found(at, cross(at.open_in(house) - used), || {
                    describe("squeeze: fill", used)
                        .needs(at.marks(layout.houses[house] & at.stars, CROSS))
                        .arg("house", at.names([house]))
                })?;
            }
        }
    }
    Continue(())
}
