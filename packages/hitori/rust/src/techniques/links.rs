//! What one mark says: the neighbours of a shaded cell are white, and the twins of a white cell are shaded.

use seedcore::{Cell, Deduce, Step, Work};

use crate::grid::line_of;
use crate::position::{Position, SHADED, WHITE};

pub fn beside(position: &mut Position, work: &mut Work) -> bool {
    let found = position.find_uncircled(|shaded| {
        work.found(|| {
            let near = position.grid.beside(shaded);
            beside_step("beside", shaded, near.filter(|&one| position.is_open(one)))
        })
    });
    let Some(shaded) = found else { return false };
    for cell in position.grid.beside(shaded) {
        if position.is_open(cell) {
            position.place(cell.with(WHITE));
        }
    }
    true
}

pub fn twin(position: &mut Position, work: &mut Work) -> bool {
    let found = position.find_doomed(|cell| {
        work.found(|| {
            let mut twins = position.grid.twins(cell);
            let white = twins.find(|&twin| position.is_white(twin));
            twin_step(position, "twin", white.unwrap_or(cell), cell)
        })
    });
    found
        .inspect(|cell| position.place(cell.with(SHADED)))
        .is_some()
}

pub fn beside_step(phrase: &'static str, shaded: Cell, near: impl Iterator<Item = Cell>) -> Step {
    Step::new(phrase)
        .cells([shaded])
        .places(near.map(|cell| cell.with(WHITE)))
        .needs([shaded.with(WHITE)])
}

pub fn twin_step(position: &Position, phrase: &'static str, white: Cell, twin: Cell) -> Step {
    Step::new(phrase)
        .cells([white])
        .places([twin.with(SHADED)])
        .needs([white.with(SHADED)])
        .arg("number", usize::from(position.grid.number(white)))
        .arg("house", line_of(white, twin))
}
