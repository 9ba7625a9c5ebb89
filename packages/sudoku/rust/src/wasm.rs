//! The browser's engines: the whole game, or with a `light-` feature one part of it. The linker
//! drops whatever the table of editions does not reach.

use seedcore::Rung;
use seedcore::editions::{Edition, Editions};
use seedcore::grid::{Generator, Ladder};
use seedcore::latin::Candidates;

use crate::editions::FIRST;
use crate::second;

seedcore::grid_exports!(crate::Sudoku, BUILT);

const BUILT: grid::Editions<Candidates> = if cfg!(feature = "light-first") {
    Editions(&[FIRST])
} else if cfg!(feature = "light-second") {
    Editions(&[SECOND_BELOW_EVIL])
} else {
    crate::EDITIONS
};

const SECOND: grid::Edition<Candidates> = crate::EDITIONS.0[1];

/// A copy of the first four tiers, since a slice would keep every technique in the module. One more
/// rung, which does nothing, stands for the rest: the coach and the generator treat the last apart.
const BELOW_EVIL: &[Rung<Candidates>; 12] = &{
    let mut rungs: [_; 12] = *SECOND.ladder.rungs.first_chunk().unwrap();
    assert!(rungs[10].tier == 4 && rungs[11].tier == 5);
    rungs[11].apply = |_, _| false;
    rungs
};

/// It gives the puzzles and lessons of the whole edition, as those levels never reach a higher rung.
const SECOND_BELOW_EVIL: grid::Edition<Candidates> = Edition {
    ladder: Ladder {
        rungs: BELOW_EVIL,
        ..SECOND.ladder
    },
    generate: Generator {
        make: |request, random, budget| {
            if request.level == "evil" {
                return Err(request.unsupported());
            }
            second::generate::generate(BELOW_EVIL, request, random, budget)
        },
        teaches: |_| Vec::new(),
        ..SECOND.generate
    },
    ..SECOND
};
