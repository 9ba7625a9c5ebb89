//! Sudoku's engine with a second edition that is never shipped, for `tests/test_second_edition.py`.
//!
//! It has an extra rung in the middle of the ladder, another default variant and a new variant.

use pyo3::prelude::*;
use seedcore::Rung;
use seedcore::editions::{Edition, Editions, Request, each_with};
use seedcore::grid::{self, Generator, Ladder};
use seedcore::latin::{self, Candidates};
use seedpuzzles_sudoku::generate::{LEVELS, generate};
use seedpuzzles_sudoku::techniques::LADDER;
use seedpuzzles_sudoku::{EDITIONS as SHIPPED, Sudoku};

/// It ends tier 4, so that some evil puzzles of edition 1 are only expert here.
const EXTRA: Rung<Candidates> = Rung::new("trial rung", 4, 130, latin::x_chain);

const RUNGS: [Rung<Candidates>; LADDER.len() + 1] = {
    let (mut rungs, mut index) = ([EXTRA; _], 0);
    while index < LADDER.len() {
        rungs[index + (LADDER[index].tier > EXTRA.tier) as usize] = LADDER[index];
        index += 1;
    }
    rungs
};

const EDITIONS: grid::Editions<Candidates> = Editions(&[
    SHIPPED.0[0],
    Edition {
        number: 2,
        variants: || each_with(["9x9-symmetric", "9x9", "small"], &LEVELS),
        ladder: Ladder {
            rungs: &RUNGS,
            ..SHIPPED.0[0].ladder
        },
        generate: Generator::new(|request, random, budget| {
            let variant = if request.variant == "small" {
                "6x6"
            } else {
                request.variant
            };
            generate(&RUNGS, Request { variant, ..request }, random, budget)
        }),
    },
]);

seedcore::grid_bindings!(Sudoku, EDITIONS);

#[pymodule]
fn second_edition(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
