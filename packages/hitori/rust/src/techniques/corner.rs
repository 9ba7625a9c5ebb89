//! A corner cell has two neighbours, and shading both would cut it off.

use seedcore::{Arg, Cell, Deduce, Mark, Step, Work};

use crate::position::{Position, SHADED, WHITE};

pub fn corner(position: &mut Position, work: &mut Work) -> bool {
    let size = position.grid.size;
    let ends = |length: usize| [[0, 1], [length - 1, length - 2]];
    for [row, next_row] in ends(size.rows) {
        for [col, next_col] in ends(size.columns) {
            let (corner, inner) = (Cell::new(row, col), Cell::new(next_row, next_col));
            let sides = [Cell::new(row, next_col), Cell::new(next_row, col)];
            if let Some(mark) = in_corner(position, work, corner, sides, inner) {
                position.place(mark);
                return true;
            }
        }
    }
    false
}

/// `inner` is the fourth cell of the corner's block.
fn in_corner(
    position: &Position,
    work: &mut Work,
    corner: Cell,
    sides: [Cell; 2],
    inner: Cell,
) -> Option<Mark> {
    let grid = &position.grid;
    let step = |phrase, mark, twin| {
        let step = Step::new(phrase).places([mark]).needs([]);
        let step = step.arg("number", usize::from(grid.number(twin)));
        let step = step.arg("pocket", Arg::Cells(vec![corner]));
        step.arg("corner", corner)
    };
    let mark = corner.with(SHADED);
    if position.is_contested(corner)
        && sides.iter().all(|&side| grid.are_twins(side, corner))
        && work.found(|| step("corner: three", mark, corner).cells(sides))
    {
        return Some(mark);
    }
    [sides, [sides[1], sides[0]]]
        .into_iter()
        .filter(|&[side, _]| position.is_contested(side))
        .find_map(|[side, other]| {
            let mut near = [corner, inner].into_iter();
            let twin = near.find(|&cell| grid.are_twins(other, cell))?;
            let mark = side.with(WHITE);
            let describe = || {
                let step = step("corner: pair", mark, twin).cells([twin, other]);
                step.arg("cell", side).arg("twin", twin).arg("other", other)
            };
            work.found(describe).then_some(mark)
        })
}
