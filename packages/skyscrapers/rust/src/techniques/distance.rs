//! A tall tower near a clue would leave too few to be seen behind it.

use seedcore::{Step, Work};

use crate::position::Position;

pub fn distance(position: &mut Position, work: &mut Work) -> bool {
    let Position {
        candidates, clues, ..
    } = position;
    let shape = candidates.shape;
    for (view, clue) in clues.given() {
        let near = view
            .squares(shape.size)
            .take(usize::from(clue) - 1)
            .enumerate();
        let too_tall = near.map(|(distance, square)| (square, !clues.low_enough(clue, distance)));
        if too_tall
            .clone()
            .all(|(square, heights)| candidates.options(square) & heights == 0)
        {
            continue;
        }
        let describe = || {
            Step::new("distance from the clue")
                .cells(view.squares(shape.size).map(|square| shape.cell(square)))
                .removes(
                    too_tall
                        .clone()
                        .flat_map(|(square, heights)| candidates.marks([square], heights)),
                )
                .needs([])
                .arg("house", view.line.house())
                .arg("clues", clues.describe([view]))
        };
        if work.found(describe) {
            too_tall.for_each(|(square, heights)| candidates.strike(square, heights));
            return true;
        }
    }
    false
}
