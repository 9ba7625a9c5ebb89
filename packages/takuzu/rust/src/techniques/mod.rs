//! The techniques, and edition 1's ladder.

mod analysis;
mod balance;
mod neighbours;
pub mod signs;
mod twins;

use seedcore::ladder::{Mode, up_to};
use seedcore::{Rung, Step, Work};

use crate::line::Places;
use crate::position::{LineId, Position};

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("pair", 1, 1, neighbours::pair),
    Rung::new("sandwich", 1, 4, neighbours::sandwich),
    Rung::new("balance", 2, 9, balance::balance),
    Rung::new("line analysis", 3, 16, analysis::line_analysis),
    Rung::new("no twin lines", 4, 25, twins::no_twin_lines),
    Rung::new("contradiction", 5, 36, contradiction),
];

/// The highest tier of each level.
pub const TOP_TIERS: [u8; 4] = [1, 2, 4, 5];

fn contradiction(position: &mut Position, work: &mut Work) -> bool {
    seedcore::contradiction::contradiction(position, work, up_to(LADDER, 4), usize::MAX)
}

/// Writes into a line as one deduction, if there is anything to write. `describe` gives the step
/// without its moves. Returns whether the position changed.
#[inline]
fn deduce(
    position: &mut Position,
    work: &mut Work,
    id: LineId,
    places: Places,
    describe: impl FnOnce(&Position) -> Step,
) -> bool {
    let made = places != [0; 2] && work.found(|| describe(position).places(id.marks(places)));
    if made {
        position.write(id, places);
    }
    made
}

/// Marks a line as a dead end, which counts as progress but is no step.
fn give_up(position: &mut Position, work: &Work, id: LineId) -> bool {
    let made = work.mode != Mode::Survey;
    position.stuck = made.then_some(id);
    made
}
