//! The ladder. A step places 1 for a mine and 0 for a safe cell.

mod enumeration;
mod mine_count;
mod one_number;
pub(crate) mod overlap;

use seedcore::{Arg, Budget, Mark, Result, Step};

use crate::Position;
use crate::position::Known;

pub const GUESS: &str = "guess";
pub const GUESS_TIER: u8 = 5;

type Technique = fn(&Position, &mut Budget) -> Result<Option<Step>>;

pub const LADDER: [(&str, u8, Technique); 4] = [
    ("one number", 1, one_number::find),
    ("overlap", 2, overlap::find),
    ("enumeration", 3, enumeration::find),
    ("mine count", 4, mine_count::find),
];

/// The tier of each rung, and last of a guess.
pub const TECHNIQUES: [(&str, u8); LADDER.len() + 1] = {
    let mut all = [(GUESS, GUESS_TIER); LADDER.len() + 1];
    let mut rung = 0;
    while rung < LADDER.len() {
        all[rung] = (LADDER[rung].0, LADDER[rung].1);
        rung += 1;
    }
    all
};

/// Takes the simplest step there is. `None` means that no undecided cell is certain to be safe.
pub fn advance(position: &mut Position, budget: &mut Budget) -> Result<Option<Step>> {
    budget.spend(1 + position.shape.area() as u64 / 16)?;
    for (technique, tier, find) in LADDER {
        if let Some(step) = find(position, budget)? {
            apply(position, &step);
            return Ok(Some(Step {
                technique,
                tier,
                ..step
            }));
        }
    }
    Ok(None)
}

/// Records what a step places.
pub(crate) fn apply(position: &mut Position, step: &Step) {
    for mark in &step.places {
        position.decide(position.shape.of_cell(mark.cell), mark.value == 1);
    }
}

pub fn marks(position: &Position, cells: impl IntoIterator<Item = usize>, mine: bool) -> Vec<Mark> {
    let mark = |cell| position.shape.place(cell).with(mine.into());
    cells.into_iter().map(mark).collect()
}

/// A step whose reason is some numbers, and which rests on the known mines round them.
pub(crate) fn about(phrase: &'static str, position: &Position, numbers: &[usize]) -> Step {
    let mut mines: Vec<usize> = numbers
        .iter()
        .flat_map(|&n| position.near(n, Known::Mine))
        .collect();
    mines.sort_unstable();
    mines.dedup();
    let pattern = marks(position, mines, true);
    let step = Step::new(phrase).cells(numbers.iter().map(|&number| position.shape.place(number)));
    Step {
        pattern: pattern.clone(),
        ..step.needs(pattern)
    }
}

/// "1 mine" or "3 mines".
pub(crate) fn mines(count: usize) -> Arg {
    Arg::term(if count == 1 { "mine" } else { "mines" }, count)
}
