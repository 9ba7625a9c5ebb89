//! What dots, X, V and whisper lines share: two cells, where each digit has its partners in the other.

use seedcore::Step;
use seedcore::bits::size;
use seedcore::latin::Digit;

use super::{Change, Constraint, Entries, Part, Rule, Sets, View};
use crate::rules::Layout;
use crate::sets::{Cells, at_most, digit, only, values};

/// Keeps the digits that have a partner. `partners` gives those of a set of digits.
#[inline]
pub fn narrow(sets: &mut Sets, partners: impl Fn(u16) -> u16) -> u16 {
    sets[0] &= partners(sets[1]);
    sets[1] &= partners(sets[0]);
    // A digit that is in every pair has at most two partners, on a dot.
    if size(sets[0] | sets[1]) > 3 {
        return 0;
    }
    let shared = values(sets[0] & sets[1]).map(digit);
    let needed = shared.filter(|own| partners(sets[0] & !own) & sets[1] & !own == 0);
    needed.fold(0, |all, own| all | own)
}

/// The first two neighbours among the constraint's cells whose digits are not partners.
#[inline]
pub fn broken(constraint: &Constraint, entries: &Entries, partners: impl Fn(u16) -> u16) -> Cells {
    let clash = |pair: &[usize]| {
        let (one, other) = (entries.at(pair[0])?, entries.at(pair[1])?);
        (partners(digit(one)) & digit(other) == 0).then(|| only(pair[0]) | only(pair[1]))
    };
    constraint.cells.windows(2).find_map(clash).unwrap_or(0)
}

/// A part for each two neighbours among the constraint's cells.
pub fn parts(rule: &'static Rule, constraint: &Constraint, layout: &Layout, parts: &mut Vec<Part>) {
    let pairs = constraint.cells.windows(2);
    parts.extend(pairs.map(|pair| Part::new(rule, constraint.kind.name, pair, layout)));
}

/// `rule` is the sentence that states the rule.
pub fn reasons(change: &Change, rule: Step) -> Vec<Step> {
    let (before, after) = (change.before, change.after);
    let from = |source: usize, phrase| {
        Step::new(phrase)
            .arg("source", change.cell(source))
            .arg("target", change.cell(1 - source))
            .arg("digits", Digit::list(before[source]))
            .arg("partners", Digit::list(after[1 - source]))
    };
    let inference = match (change.open, change.losers()) {
        (0b10, _) => from(0, "pair: entry"),
        (0b01, _) => from(1, "pair: entry"),
        _ if change.view == View::Entries => {
            let alone = at_most(change.part.size) & !after[0];
            let phrase = match size(alone) {
                1 => "pair: one without a partner",
                _ => "pair: no partner",
            };
            Step::new(phrase).arg("digits", Digit::list(alone))
        }
        (_, 0b10) => from(0, "pair: candidates"),
        (_, 0b01) => from(1, "pair: candidates"),
        _ => (change.say("pair: both").arg("second", change.cell(1)))
            .arg("one", Digit::list(after[0]))
            .arg("other", Digit::list(after[1])),
    };
    vec![rule.arg("second", change.cell(1)), inference]
}
