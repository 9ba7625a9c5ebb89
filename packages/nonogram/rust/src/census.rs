//! Counts over every small square picture, which have known answers.

use seedcore::editions::LEVELS;
use seedcore::{Budget, Error, Result};

use crate::count::Trail;
use crate::picture::Picture;
use crate::techniques::Position;

/// Every picture as a number, with a bit a cell.
fn numbers(side: usize) -> Result<std::ops::Range<u32>> {
    match side {
        1..=5 => Ok(0..1 << (side * side)),
        _ => Err(Error::Unsupported(
            "a census takes a side from 1 to 5".into(),
        )),
    }
}

fn picture(side: usize, number: u32) -> Picture {
    Picture::from_fn(side, side, |index| number >> index & 1 == 1)
}

/// How many pictures line solving finishes. Mirror images fare alike, so only the lowest number
/// among them is solved, and counts for all.
pub fn line_solvable(side: usize, budget: &mut Budget) -> Result<u64> {
    let mut total = 0;
    for number in numbers(side)? {
        let half_turn = |number: u32| number.reverse_bits() >> (32 - side * side);
        let row = |index| number >> (index * side) & ((1 << side) - 1);
        let upside_down = (0..side).fold(0, |rows, index| rows << side | row(index));
        let images = [
            number,
            upside_down,
            half_turn(number),
            half_turn(upside_down),
        ];
        if images.iter().all(|&image| number <= image) {
            let mut trail = Trail::new(picture(side, number).sheet());
            if trail.start(budget)? && trail.sheet.is_full() {
                total += 4 / images.iter().filter(|&&image| image == number).count() as u64;
            }
        }
    }
    Ok(total)
}

/// How many pictures with `filled` cells have each level.
pub fn levels(side: usize, filled: u32, budget: &mut Budget) -> Result<[u64; 4]> {
    let mut counts = [0; 4];
    for number in numbers(side)?.filter(|number| number.count_ones() == filled) {
        let level = Position::new(picture(side, number).sheet()).climb(4, budget)?;
        if let Some(index) = LEVELS.iter().position(|&name| Some(name) == level) {
            counts[index] += 1;
        }
    }
    Ok(counts)
}
