//! Two numbers share cells, and one needs so many mines that the shared cells fill the other.

use seedcore::{Budget, Result, Step};

use super::{about, marks, mines};
use crate::Position;
use crate::position::Known;

/// The undecided cells within two of a number, as bits of a 5x5 block in reading order.
fn block(position: &Position, number: usize) -> u32 {
    const BITS: [u32; 8] = [6, 7, 8, 11, 13, 16, 17, 18];
    let around = position.shape.around(number).into_iter().zip(BITS);
    around
        .map(|(cell, bit)| u32::from(position.is_undecided(cell)) << bit)
        .sum()
}

/// Two numbers, the first of which lacks as many more mines than the second as it has cells of
/// its own. Those are then mines, and the second's own cells are safe.
fn pairs(position: &Position) -> impl Iterator<Item = (usize, usize)> {
    let stride = position.shape.stride() as isize;
    position.numbers().into_iter().flat_map(move |first| {
        let cells = block(position, first);
        let steps = (-2..=2isize).flat_map(|down| (-2..=2isize).map(move |right| (down, right)));
        steps.filter_map(move |(down, right)| {
            let second = first.checked_add_signed(down * stride + right)?;
            if position.known.get(second) != Some(&Known::Open) || position.room[second] == 0 {
                return None;
            }
            // What a shift carries over the block's edge lands in its outer ring, where the
            // first number has no cells.
            let shifted =
                block(position, second).rotate_left((5 * down + right).rem_euclid(32) as u32);
            let shared = (cells & shifted).count_ones() as u8;
            let (own, others) = (
                position.room[first] - shared,
                position.room[second] - shared,
            );
            let surplus = position.lacks[first] - position.lacks[second];
            (shared > 0 && surplus == own as i8 && own + others > 0).then_some((first, second))
        })
    })
}

/// The undecided neighbours of one number that the other does not touch.
pub fn own_cells(position: &Position, number: usize, other: usize) -> Vec<usize> {
    let cells = position.near(number, Known::Undecided);
    cells
        .filter(|&cell| position.shape.distance(cell, other) > 1)
        .collect()
}

/// A step whose reason is two numbers, and the mines that each still needs.
pub fn about_pair(phrase: &'static str, position: &Position, first: usize, second: usize) -> Step {
    about(phrase, position, &[first, second])
        .arg("first", position.shape.place(first))
        .arg("first_number", position.shown(first))
        .arg("first_lacks", mines(position.lacks[first] as usize))
        .arg("second", position.shape.place(second))
        .arg("second_number", position.shown(second))
        .arg("second_lacks", mines(position.lacks[second] as usize))
}

pub fn find(position: &Position, _: &mut Budget) -> Result<Option<Step>> {
    let frees_a_cell =
        |&(first, second): &(usize, usize)| !own_cells(position, second, first).is_empty();
    let Some((first, second)) = pairs(position)
        .find(frees_a_cell)
        .or_else(|| pairs(position).next())
    else {
        return Ok(None);
    };
    let (mined, safe) = (
        own_cells(position, first, second),
        own_cells(position, second, first),
    );
    let phrase = match (mined.is_empty(), safe.is_empty()) {
        (true, _) => "overlap: safe",
        (_, true) => "overlap: mines",
        _ => "overlap: both",
    };
    let step = about_pair(phrase, position, first, second);
    Ok(Some(
        step.places(marks(position, safe, false))
            .places(marks(position, mined, true)),
    ))
}
