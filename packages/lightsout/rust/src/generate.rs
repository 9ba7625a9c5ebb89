//! Puzzles from a seed. They depend on the stream and on par, never on which solution is found.

use std::sync::OnceLock;

use seedcore::{Budget, Cell, Error, Random, Result};

use crate::{Board, Shape, System, level};

/// No variant is larger, so a set of its cells fits 128 bits.
const LARGEST_SIDE: usize = 11;

/// Presses different cells of a dark board, until the par of the result is the level's.
pub fn generate(
    side: usize,
    level: &str,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Board> {
    let shape = Shape::new(side, side)?;
    let pars = level::pars(shape, level)
        .ok_or_else(|| Error::Unsupported(format!("there is no {level} {side}x{side}")))?;
    let quiet = quiet_patterns(shape);
    let mut cells: Vec<Cell> = shape.cells().collect();
    loop {
        let count = random.between(*pars.start(), *pars.end());
        for taken in 0..count {
            let pick = random.between(taken, cells.len() - 1);
            cells.swap(taken, pick);
        }
        budget.spend(1)?;
        if pars.contains(&par(bits(cells[..count].iter().copied()), quiet)) {
            let mut lights = Board::empty(shape);
            cells[..count].iter().for_each(|&cell| lights.press(cell));
            return Ok(lights);
        }
    }
}

/// Cells of a variant's board, as one word.
fn bits(cells: impl Iterator<Item = Cell>) -> u128 {
    cells.map(|cell| 1 << cell.index(LARGEST_SIDE)).sum()
}

/// The basis of a variant's quiet patterns, which is worked out once.
fn quiet_patterns(shape: Shape) -> &'static [u128] {
    static KNOWN: [OnceLock<Vec<u128>>; LARGEST_SIDE + 1] = [const { OnceLock::new() }; _];
    KNOWN[shape.width()].get_or_init(|| {
        let system = System::new(shape);
        let patterns = system.quiet_patterns().iter();
        patterns.map(|quiet| bits(quiet.cells())).collect()
    })
}

/// The fewest presses that do what these do. A Gray code visits each sum with the patterns.
fn par(mut presses: u128, quiet: &[u128]) -> usize {
    let mut fewest = presses.count_ones();
    for step in 1..1u32 << quiet.len() {
        presses ^= quiet[step.trailing_zeros() as usize];
        fewest = fewest.min(presses.count_ones());
    }
    fewest as usize
}
