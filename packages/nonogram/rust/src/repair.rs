//! Making a given picture fair, by flipping cells or by giving some.

use std::cmp::Reverse;

use seedcore::{Budget, Cell, Deduce, Result};

use crate::picture::Picture;
use crate::sheet::Sheet;
use crate::techniques::Position;
use crate::word::Word;

/// How many cells are tried for each flip.
const CANDIDATES: usize = 48;

/// What line solving finds of a picture. It can meet no dead end, so full lines need no look.
pub fn line_solved(picture: &Picture, budget: &mut Budget) -> Result<Sheet<u64>> {
    let mut sheet = picture.sheet();
    let mut waiting = sheet.all_lines();
    while waiting != [0; 2] {
        for axis in 0..2 {
            let unfinished = sheet.unfinished(axis);
            for index in (std::mem::take(&mut waiting[axis]) & unfinished).ones() {
                budget.spend(1)?;
                let number = sheet.clues.line(axis, index);
                let line = sheet.line(number);
                let new = line.solve().unwrap_or_default().without(line.known);
                sheet.toggle(number, new);
                waiting[1 - axis] |= new.cells();
            }
        }
    }
    Ok(sheet)
}

/// Flips cells until line solving finishes the picture, each time the one that leaves the least
/// open. Returns false if that takes more than `most` flips.
///
/// It ends: a cell that was flipped is never emptied again, and some open cell is always empty, as
/// a line whose open cells were all filled would be finished.
pub fn repair(picture: &mut Picture, most: usize, budget: &mut Budget) -> Result<bool> {
    let mut flipped = Picture::from_fn(picture.height, picture.width, |_| false);
    for _ in 0..most {
        let sheet = line_solved(picture, budget)?;
        let free = |&cell: &Cell| !(picture.get(cell) && flipped.get(cell));
        let mut cells: Vec<Cell> = sheet.open_cells().filter(free).collect();
        // Cells that stand out come first: their loss shows least, and it joins blocks.
        cells.sort_by_key(|&cell| Reverse(picture.contrast(cell)));
        let mut best: Option<(usize, Cell)> = None;
        for cell in cells.into_iter().take(CANDIDATES) {
            picture.flip(cell);
            let open = line_solved(picture, budget)?.open_count();
            picture.flip(cell);
            if best.is_none_or(|(least, _)| open < least) {
                best = Some((open, cell));
            }
        }
        let Some((_, cell)) = best else {
            return Ok(true);
        };
        picture.flip(cell);
        if !flipped.get(cell) {
            flipped.flip(cell);
        }
    }
    Ok(line_solved(picture, budget)?.is_full())
}

/// At most `most` cells which, once given, let the tiers up to `tier` finish the picture. Each is
/// the one that leaves the least open.
pub fn ease(
    picture: &Picture,
    tier: u8,
    most: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Cell>>> {
    let mut position = Position::new(picture.sheet());
    position.climb(tier, budget)?;
    let mut givens = Vec::new();
    while !position.solved() && givens.len() < most {
        let mut best: Option<(usize, Cell, Position<u64>)> = None;
        for cell in position.sheet.open_cells() {
            let mut trial = position.clone();
            trial.place(cell.with(picture.get(cell).into()));
            trial.climb(tier, budget)?;
            let open = trial.sheet.open_count();
            if best.as_ref().is_none_or(|(least, ..)| open < *least) {
                best = Some((open, cell, trial));
            }
        }
        if let Some((_, cell, trial)) = best {
            givens.push(cell);
            position = trial;
        }
    }
    Ok(position.solved().then_some(givens))
}
