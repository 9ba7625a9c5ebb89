//! Kropki dots. Across a white one the digits differ by 1, and across a black one, one is twice the other.

use super::{Family, Kind, Rule, pairs};

pub static WHITE_DOT: Kind = Kind {
    name: "white dot",
    lengths: |_| (2, 2),
    peers: None,
    broken: |constraint, entries| pairs::broken(constraint, entries, one_apart),
    parts: |constraint, layout, parts| pairs::parts(&WHITE, constraint, layout, parts),
};

pub static BLACK_DOT: Kind = Kind {
    name: "black dot",
    broken: |constraint, entries| pairs::broken(constraint, entries, doubles_and_halves),
    parts: |constraint, layout, parts| pairs::parts(&BLACK, constraint, layout, parts),
    ..WHITE_DOT
};

static WHITE: Rule = Rule::new(
    Family::Kropki,
    |_, sets| pairs::narrow(sets, one_apart),
    |change| pairs::reasons(change, change.say("rule: white dot")),
);

static BLACK: Rule = Rule::new(
    Family::Kropki,
    |_, sets| pairs::narrow(sets, doubles_and_halves),
    |change| pairs::reasons(change, change.say("rule: black dot")),
);

fn one_apart(digits: u16) -> u16 {
    digits << 1 | digits >> 1
}

/// To double a digit moves its bit up by the digit.
fn doubles_and_halves(digits: u16) -> u16 {
    (1..=4).fold(0, |partners, small| {
        let bit = 1 << (small - 1);
        partners | (digits & bit) << small | digits >> small & bit
    })
}
