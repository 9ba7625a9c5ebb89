//! No wall of shaded cells may close, as it would cut the other cells in two.

use seedcore::{Arg, Cell, Deduce, Work};

use super::settle;
use crate::flaws::{Pocket, pockets};
use crate::position::{Position, SHADED, WHITE};

/// A cell is white if it would close a wall.
pub fn cut_off(position: &mut Position, work: &mut Work) -> bool {
    let cuts = |position: &Position, cell| {
        (position.would_cut(cell) && !position.touches_shaded(cell)).then_some(())
    };
    settle(position, work, WHITE, cuts, |position, mark, ()| {
        let pocket = pocket_behind(position, &[mark.cell]);
        let phrase = match pocket.cells.len() {
            1 => "cut-off: one",
            _ => "cut-off",
        };
        pocket.step(phrase).arg("cell", mark.cell)
    })
}

/// The corner's patterns, at any wall. A cell is white if it would close one with the twin of its
/// neighbour, and shaded if two of its own twins would.
pub fn twins_at_wall(position: &mut Position, work: &mut Work) -> bool {
    let white = |position: &Position, cell| {
        let near = position.grid.beside(cell);
        near.filter(|&twin| position.is_contested(twin))
            .find_map(|twin| {
                let closes =
                    |&other: &Cell| other != cell && position.would_cut_together(cell, other);
                Some([twin, position.grid.twins(twin).find(closes)?])
            })
    };
    let shaded = |position: &Position, cell| {
        let twins = position.grid.twins(cell);
        twins.clone().find_map(|one| {
            let closes = |&other: &Cell| one < other && position.would_cut_together(one, other);
            Some([one, twins.clone().find(closes)?])
        })
    };
    let about = |position: &Position, phrase, cell, closing: [Cell; 2], twins: [Cell; 2]| {
        let step = pocket_behind(position, &closing).step(phrase).cells(twins);
        let number = usize::from(position.grid.number(twins[0]));
        step.arg("cell", cell).arg("number", number)
    };
    settle(position, work, WHITE, white, |position, mark, twins| {
        let step = about(
            position,
            "wall: white",
            mark.cell,
            [mark.cell, twins[1]],
            twins,
        );
        step.arg("twin", twins[0]).arg("other", twins[1])
    }) || settle(position, work, SHADED, shaded, |position, mark, twins| {
        let step = about(position, "wall: shaded", mark.cell, twins, twins);
        step.arg("twins", Arg::Cells(twins.to_vec()))
    })
}

/// The smallest part that shading some cells would cut off, with the part of its wall that stands already.
fn pocket_behind(position: &Position, closing: &[Cell]) -> Pocket {
    let mut trial = position.clone();
    closing
        .iter()
        .for_each(|cell| trial.place(cell.with(SHADED)));
    let Some(mut pocket) = pockets(&trial).into_iter().next() else {
        unreachable!("a wall that closes has cells on both sides");
    };
    pocket.wall.retain(|cell| !closing.contains(cell));
    pocket
}
