//! Edition 1's techniques, with those for signs among them.

use seedcore::contradiction::contradiction_among;
use seedcore::ladder::{Mode, up_to};
use seedcore::{Deduce, Mark, Rung, Work};

use crate::position::Position;
use crate::techniques::{LADDER as FIRST, signs};

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("sign", 1, 1, signs::sign),
    FIRST[0],
    FIRST[1],
    Rung::new("equal pair", 1, 6, signs::equal_pair),
    FIRST[2],
    Rung::new("sign count", 2, 12, signs::sign_count),
    FIRST[3],
    Rung::new("sign analysis", 3, 20, signs::sign_analysis),
    FIRST[4],
    Rung::new("contradiction", 5, 36, contradiction),
];

/// The highest tier that needs no contradiction.
pub const DIRECT: u8 = 4;
/// The highest tier in a simple contradiction, and its most steps.
const SIMPLE: (u8, usize) = (2, 12);

/// One that a player can follow without analysing a line comes first.
fn contradiction(position: &mut Position, work: &mut Work) -> bool {
    work.mode != Mode::Survey && refute(position, work, SIMPLE)
        || refute(position, work, (DIRECT, usize::MAX))
}

/// `settle` finds the marks that fail, so the slower ladder measures the way only for those.
fn refute(position: &mut Position, work: &mut Work, (tier, longest): (u8, usize)) -> bool {
    let mut marks = position.open_marks();
    marks.retain(|&mark: &Mark| {
        work.may_be_false(mark) && work.budget.spend_slow().is_ok() && {
            let mut trial = position.clone();
            trial.place(mark);
            trial.settle(tier).is_err()
        }
    });
    contradiction_among(position, work, up_to(LADDER, tier), longest, marks)
}
