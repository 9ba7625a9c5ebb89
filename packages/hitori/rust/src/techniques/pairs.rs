//! Patterns in the numbers alone. Of two twins one is shaded, and of two neighbours one is white.

use seedcore::{Arg, Cell, Step, Work};

use super::settle;
use crate::grid::{Grid, in_masks, line_of, touch};
use crate::position::{Position, SHADED, WHITE};

/// A step about two twins, whose sentence knows their `{number}` and their `{house}`.
fn about(grid: &Grid, phrase: &'static str, [one, other]: [Cell; 2]) -> Step {
    Step::new(phrase)
        .cells([one, other])
        .arg("number", usize::from(grid.number(one)))
        .arg("house", line_of(one, other))
}

/// Two twins that a cell lies between.
#[inline]
pub fn twins_round(grid: &Grid, cell: Cell) -> Option<[Cell; 2]> {
    [(0, 1), (1, 0)].into_iter().find_map(|(down, across)| {
        let before = grid.shift(cell, (-down, -across))?;
        let after = grid.shift(cell, (down, across))?;
        grid.are_twins(before, after).then_some([before, after])
    })
}

/// A cell between two twins is white.
pub fn sandwich(position: &mut Position, work: &mut Work) -> bool {
    let find = |position: &Position, cell| twins_round(&position.grid, cell);
    settle(position, work, WHITE, find, |position, _, twins| {
        about(&position.grid, "sandwich", twins)
    })
}

/// A cell is shaded if two of its twins are neighbours.
pub fn pair_and_third(position: &mut Position, work: &mut Work) -> bool {
    let find = |position: &Position, cell: Cell| {
        let pairs = position.grid.twin_masks(cell).map(|line| line & line >> 1);
        let first = in_masks(cell, pairs).next()?;
        let is_in_row = first.row == cell.row;
        let onwards = (i16::from(!is_in_row), i16::from(is_in_row));
        Some([first, position.grid.shift(first, onwards)?])
    };
    settle(position, work, SHADED, find, |position, _, pair| {
        about(&position.grid, "pair", pair)
    })
}

/// Two neighbours that each have a twin beside one cell make it white. Two twins that each have a
/// neighbour among one cell's twins make it shaded.
pub fn pairs_of_pairs(position: &mut Position, work: &mut Work) -> bool {
    let white = |Position { grid, .. }: &Position, cell| {
        two_ways(cell, grid.beside(cell), |one| grid.twins(one), touch)
    };
    let shaded = |Position { grid, .. }: &Position, cell| {
        let are_twins = |one, other| grid.are_twins(one, other);
        two_ways(cell, grid.twins(cell), |one| grid.beside(one), are_twins)
    };
    let describe = |phrase, cell: Cell, [near, far]: [[Cell; 2]; 2]| {
        let step = Step::new(phrase).cells(far).cells(near);
        let step = step.arg("far", Arg::Cells(far.to_vec())).arg("cell", cell);
        step.arg("one", near[0]).arg("other", near[1])
    };
    settle(position, work, WHITE, white, |_, mark, found| {
        describe("pairs: white", mark.cell, found)
    }) || settle(position, work, SHADED, shaded, |position, mark, found| {
        let number = usize::from(position.grid.number(mark.cell));
        describe("pairs: shaded", mark.cell, found).arg("number", number)
    })
}

/// Two of the cells `near` a start, and a cell `onwards` from each, such that those two `clash`. All five
/// differ, or a simpler technique would do.
#[inline]
fn two_ways<Onwards: Iterator<Item = Cell>>(
    start: Cell,
    mut near: impl Iterator<Item = Cell> + Clone,
    onwards: impl Fn(Cell) -> Onwards,
    clash: impl Fn(Cell, Cell) -> bool,
) -> Option<[[Cell; 2]; 2]> {
    while let Some(one) = near.next() {
        for other in near.clone() {
            let is_new = |cell: &Cell| ![start, one, other].contains(cell);
            for first in onwards(one).filter(is_new) {
                if let Some(second) = onwards(other).find(|far| clash(first, *far) && is_new(far)) {
                    return Some([[one, other], [first, second]]);
                }
            }
        }
    }
    None
}
