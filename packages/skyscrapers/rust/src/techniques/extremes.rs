//! The smallest and the largest clue, which place towers outright.

use seedcore::{Step, Work};

use crate::position::Position;

pub fn clue_1(position: &mut Position, work: &mut Work) -> bool {
    build(position, work, "clue 1", 1)
}

pub fn clue_n(position: &mut Position, work: &mut Work) -> bool {
    let size = position.clues.size as u8;
    build(position, work, "clue n", size)
}

/// Writes the towers that a clue of this value fixes.
#[inline]
fn build(position: &mut Position, work: &mut Work, phrase: &'static str, value: u8) -> bool {
    let Position {
        candidates, clues, ..
    } = position;
    let shape = candidates.shape;
    for (view, _) in clues.given().filter(|&(_, clue)| clue == value) {
        let towers = view
            .squares(shape.size)
            .zip((0..).map_while(|distance| clues.fixed(value, distance)));
        let towers: Vec<_> = towers
            .filter(|&(square, _)| !candidates.is_filled(square))
            .collect();
        let describe = || {
            Step::new(phrase)
                .cells(view.squares(shape.size).map(|square| shape.cell(square)))
                .places(
                    towers
                        .iter()
                        .map(|&(square, height)| shape.mark(square, height)),
                )
                .needs([])
                .arg("house", view.line.house())
                .arg("clues", clues.describe([view]))
        };
        if !towers.is_empty() && work.found(describe) {
            towers
                .into_iter()
                .for_each(|(square, height)| candidates.fill(square, height));
            return true;
        }
    }
    false
}
