//! No digit repeats. With as many cells as a row it is a house, on which every technique works.

use super::{Constraint, Kind, Peers};
use crate::sets::gather;

pub static DISTINCT: Kind = Kind {
    name: "distinct",
    lengths: |size| (1, size),
    peers: Peers::within("sees: distinct"),
    broken: |_, _| 0,
    parts: |_, _, _| {},
};

const DIAGONALS: [&str; 2] = ["falling diagonal", "rising diagonal"];
const WINDOWS: [&str; 4] = [
    "top left window",
    "top right window",
    "bottom left window",
    "bottom right window",
];

pub fn diagonals(size: usize) -> [Vec<usize>; 2] {
    let falling = (0..size).map(|row| row * size + row);
    let rising = (0..size).map(|row| row * size + size - 1 - row);
    [falling.collect(), rising.collect()]
}

/// The four extra boxes of a 9x9 Windoku.
pub fn windows() -> [Vec<usize>; 4] {
    [10, 14, 46, 50].map(|corner| (0..9).map(|at| corner + at / 3 * 9 + at % 3).collect())
}

/// What sentences call a house.
pub fn term(house: &Constraint, size: usize) -> &'static str {
    let windows = windows().into_iter().zip(WINDOWS);
    let mut known = diagonals(size).into_iter().zip(DIAGONALS).chain(windows);
    let found = known.find(|(cells, _)| gather(cells.iter().copied()) == house.mask);
    found.map_or("extra house", |(_, term)| term)
}
