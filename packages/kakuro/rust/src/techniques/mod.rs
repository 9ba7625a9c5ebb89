//! The techniques, and edition 1's ladder. Pencil marks always follow the entries, so the first tier
//! only places digits.

mod candidates;
mod full_run;
pub(crate) mod limits;
mod naked_pair;
mod one_place;
pub(crate) mod region;
mod singles;
pub(crate) mod subsets;
pub(crate) mod x_wing;

use seedcore::coach::refute;
use seedcore::ladder::{Mode, up_to};
use seedcore::{Arg, Rung, Work};

pub use candidates::Candidates;

pub const LADDER: &[Rung<Candidates>] = &[
    Rung::new("unique sums", 1, 1, singles::unique_sums),
    Rung::new("last cell of a run", 1, 4, singles::last_cell),
    Rung::new("naked single", 1, 9, singles::naked_single),
    Rung::new("combination intersection", 1, 16, singles::intersection),
    Rung::new("one place left", 2, 25, one_place::one_place_left),
    Rung::new("naked pair", 2, 36, naked_pair::naked_pair),
    Rung::new("full run analysis", 3, 49, full_run::full_run_analysis),
    Rung::new("contradiction", 4, 64, contradiction),
];

/// The most deductions that the coach spends on a supposition that leads straight to an entry.
const LONGEST_TAUGHT: usize = 6;

/// The shortest dead end is taken. Looking for short ones first finds the same one sooner.
fn contradiction(board: &mut Candidates, work: &mut Work) -> bool {
    // A spent budget stays spent, so the ladder reports it.
    if refute::for_the_coach(board, work, up_to(LADDER, 3), LONGEST_TAUGHT).unwrap_or(false) {
        return true;
    }
    let limits: &[usize] = match work.mode {
        Mode::Survey => &[usize::MAX],
        _ => &[4, 12, usize::MAX],
    };
    limits
        .iter()
        .any(|&most| contradiction_within(board, work, most))
}

/// A contradiction that takes `steps` or fewer to reach.
pub fn contradiction_within(board: &mut Candidates, work: &mut Work, steps: usize) -> bool {
    seedcore::contradiction::contradiction(board, work, up_to(LADDER, 3), steps)
}

fn digit_list(set: u16) -> Arg {
    Arg::numbers(crate::digits(set).map(usize::from))
}

/// Ways to make a sum, as "1+4, 2+3".
fn spell_sums(ways: impl IntoIterator<Item = impl IntoIterator<Item = u8>>) -> Arg {
    let terms = ways.into_iter().map(|way| {
        let digits: Vec<String> = way.into_iter().map(|digit| digit.to_string()).collect();
        digits.join("+")
    });
    Arg::Text(terms.collect::<Vec<_>>().join(", "))
}
