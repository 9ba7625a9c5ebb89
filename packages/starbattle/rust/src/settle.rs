//! Deducing in bulk and without words, for the counter and the generator.

use crate::layout::{Cells, only};
use crate::position::Position;
use crate::techniques::*;

/// How many of [`settling`] make up tiers 1, 2 and 3.
pub const TIER_ENDS: [usize; 3] = [1, 3, 7];

/// The rungs that [`settling`] lacks, as it crosses out while it places a star.
pub const CROSSING_OUT: usize = 2;

/// The techniques, the cheapest first. Crossing out round a star is part of placing it.
pub fn settling<const W: usize>() -> [Technique<W>; TIER_ENDS[2]] {
    [
        last_cells,
        inside_line,
        no_room,
        regions_in_lines,
        squeeze,
        blocks,
        short_chain,
    ]
}

/// Applies techniques to a standstill, many findings at a time, or names a house that breaks.
///
/// The position must have come to a standstill before the cells in `changed` changed, its stars
/// must have had their shadows crossed out, and the first technique must be [`last_cells`].
pub fn settle<const W: usize>(
    position: &mut Position<W>,
    techniques: &[Technique<W>],
    changed: Cells<W>,
) -> Result<(), usize> {
    let mut unseen = [changed; TIER_ENDS[2]];
    let unseen = &mut unseen[..techniques.len()];
    while let Some(index) = unseen.iter().position(|cells| !cells.is_empty()) {
        let mut notes = Notes::new(None, std::mem::replace(&mut unseen[index], Cells::EMPTY));
        let _ = techniques[index](position, &mut notes);
        if let Some(house) = notes.broken {
            return Err(house);
        }
        let before = position.open;
        position.open = before - notes.crosses;
        for star in notes.stars.iter() {
            if !position.open.contains(star) {
                return Err(position.layout.homes(star)[2]);
            }
            position.put_star(star);
        }
        if position.open.is_empty() && position.has_all_stars() {
            break;
        }
        for cells in unseen.iter_mut() {
            *cells = *cells | (before - position.open);
        }
    }
    Ok(())
}

/// Puts a star into a position that was at a standstill, and settles it again.
#[inline]
pub fn suppose_star<const W: usize>(
    position: &mut Position<W>,
    techniques: &[Technique<W>],
    cell: usize,
) -> Result<(), usize> {
    let before = position.open;
    position.put_star(cell);
    let changed = before - position.open;
    settle(position, techniques, changed)
}

/// Crosses out a cell of a position that was at a standstill, and settles it again.
#[inline]
pub fn suppose_cross<const W: usize>(
    position: &mut Position<W>,
    techniques: &[Technique<W>],
    cell: usize,
) -> Result<(), usize> {
    position.open = position.open - only(cell);
    settle(position, techniques, only(cell))
}
