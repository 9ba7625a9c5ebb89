//! The ladder. The techniques of plain Sudoku come from `seedcore::latin`, and see every house and peer.

pub(crate) mod parts;
mod required;

use seedcore::bits::size;
use seedcore::contradiction::contradiction_among;
use seedcore::ladder::up_to;
use seedcore::latin::{self, patterns};
use seedcore::{Deduce, Mark, Rung, Work};

use crate::constraints::{Family, View};
use crate::marks::Strength;
use crate::position::Position;
use crate::sets::{digit, each};

/// The rung that runs a family's parts.
macro_rules! rung {
    ($family:ident, $view:ident, $weight:expr) => {{
        let (name, tier) = Family::$family.technique(View::$view);
        Rung::new(name, tier, $weight, |position, work| {
            parts::apply(position, work, Family::$family, View::$view)
        })
    }};
}

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("naked single", 1, 1, latin::naked_single),
    Rung::new("hidden single", 1, 2, latin::hidden_single),
    rung!(Parity, Entries, 1),
    rung!(Kropki, Entries, 2),
    rung!(Xv, Entries, 2),
    rung!(Thermo, Entries, 2),
    rung!(Whisper, Entries, 2),
    rung!(Renban, Entries, 3),
    rung!(Arrow, Entries, 3),
    rung!(Cage, Entries, 3),
    rung!(Kropki, Candidates, 5),
    rung!(Xv, Candidates, 5),
    rung!(Thermo, Candidates, 6),
    rung!(Whisper, Candidates, 6),
    rung!(Renban, Candidates, 8),
    rung!(Arrow, Candidates, 8),
    rung!(Cage, Candidates, 8),
    Rung::new("pointing pair", 2, 9, latin::pointing),
    Rung::new("box-line reduction", 2, 12, latin::box_line),
    Rung::new("common peer", 2, 16, latin::common_peer),
    Rung::new("naked pair", 3, 25, latin::naked_subset::<2>),
    Rung::new("hidden pair", 3, 36, latin::hidden_subset::<2>),
    Rung::new("required digit", 3, 38, required::required),
    Rung::new("confined digit", 3, 42, required::confined),
    rung!(Leftovers, Candidates, 45),
    rung!(FortyFive, Candidates, 45),
    Rung::new("naked triple", 3, 49, latin::naked_subset::<3>),
    Rung::new("hidden triple", 3, 64, latin::hidden_subset::<3>),
    Rung::new("x-wing", 4, 81, latin::fish::<2>),
    Rung::new("y-wing", 4, 100, latin::y_wing),
    Rung::new("skyscraper", 4, 104, patterns::skyscraper),
    Rung::new("two-string kite", 4, 108, patterns::two_string_kite),
    Rung::new("xyz-wing", 4, 112, patterns::xyz_wing),
    Rung::new("w-wing", 4, 116, patterns::w_wing),
    Rung::new("swordfish", 4, 121, latin::fish::<3>),
    Rung::new("contradiction", 4, 160, contradiction),
];

/// The most steps from a supposition to its dead end in a generated puzzle.
const SHORT: usize = 7;

/// The candidates that tiers 1 and 2 refute in any number of steps, in cells with `widest` at most.
fn refuted(position: &Position, work: &Work, widest: usize) -> Vec<Mark> {
    let (rules, marks) = (&position.rules, position.to_marks());
    let fails = |mark: &Mark| {
        let mut trial = marks.clone();
        trial.keep(
            rules,
            mark.cell.index(rules.size()),
            digit(mark.value.into()),
        );
        trial.settle(rules, Strength::Candidates).is_err()
    };
    let narrow = each(marks.open).filter(|&cell| size(position.options(cell)) <= widest);
    let tried = narrow.flat_map(|cell| position.marks(cell, position.options(cell)));
    tried
        .filter(|mark| work.may_be_false(*mark) && fails(mark))
        .collect()
}

/// What a player tries first: a cell with two candidates, of which one soon fails.
pub(crate) fn short_contradiction(position: &mut Position, work: &mut Work) -> bool {
    let marks = refuted(position, work, 2);
    contradiction_among(position, work, up_to(LADDER, 2), SHORT, marks)
}

fn contradiction(position: &mut Position, work: &mut Work) -> bool {
    let known = work.steps.len();
    // A survey stops at the first kind that it finds, as the later kinds would list those again.
    let mut stage = |tier, marks: fn(&Position, &Work) -> Vec<Mark>, longest| {
        work.steps.len() == known && {
            let marks = marks(position, work);
            contradiction_among(position, work, up_to(LADDER, tier), longest, marks)
        }
    };
    stage(2, |position, work| refuted(position, work, 2), SHORT)
        || stage(
            2,
            |position, work| refuted(position, work, usize::MAX),
            usize::MAX,
        )
        || stage(3, |position, _| position.open_marks(), usize::MAX)
}
