//! The digits beside an X add up to 10, and those beside a V to 5.

use super::{Family, Kind, Part, Rule, Sets, pairs};
use crate::sets::digit;

pub static X: Kind = Kind {
    name: "x",
    lengths: |_| (2, 2),
    peers: None,
    broken: |constraint, entries| pairs::broken(constraint, entries, making::<10>),
    parts: |constraint, layout, parts| pairs::parts(&TEN, constraint, layout, parts),
};

pub static V: Kind = Kind {
    name: "v",
    broken: |constraint, entries| pairs::broken(constraint, entries, making::<5>),
    parts: |constraint, layout, parts| pairs::parts(&FIVE, constraint, layout, parts),
    ..X
};

static TEN: Rule = Rule::new(Family::Xv, narrow_ten, |change| {
    pairs::reasons(change, change.say("rule: x"))
});

static FIVE: Rule = Rule::new(
    Family::Xv,
    |_, sets| pairs::narrow(sets, making::<5>),
    |change| pairs::reasons(change, change.say("rule: v")),
);

/// The digits that make up the sum: the same bits from the other end.
fn making<const SUM: u16>(digits: u16) -> u16 {
    digits.reverse_bits() >> (17 - SUM)
}

fn narrow_ten(part: &Part, sets: &mut Sets) -> u16 {
    let twin = if part.sees[0] == 0 { 0 } else { digit(5) };
    pairs::narrow(sets, |digits| making::<10>(digits) & !twin)
}
