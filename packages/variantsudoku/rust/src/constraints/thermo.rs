//! A thermometer: the digits rise from the bulb.

use seedcore::{Arg, Step};

use super::{Change, Constraint, Entries, Family, Kind, Part, Peers, Rule, Sets};
use crate::sets::{Cells, at_most, highest, lowest, only};

pub static THERMO: Kind = Kind {
    name: "thermo",
    lengths: |size| (1, size),
    peers: Peers::within("sees: thermo"),
    broken,
    parts: |line, layout, parts| parts.push(Part::new(&RISING, THERMO.name, &line.cells, layout)),
};

static RISING: Rule = Rule::new(Family::Thermo, narrow, reasons);

fn broken(line: &Constraint, entries: &Entries) -> Cells {
    let filled = entries.among(&line.cells);
    let fall = filled.clone().zip(filled.skip(1)).find(|(a, b)| a.1 > b.1);
    fall.map_or(0, |(before, after)| only(before.0) | only(after.0))
}

fn narrow(part: &Part, sets: &mut Sets) -> u16 {
    for at in 1..part.len {
        // A set and its negative differ in just the bits above the lowest.
        sets[at] &= sets[at - 1] ^ sets[at - 1].wrapping_neg();
    }
    for at in (1..part.len).rev() {
        sets[at - 1] &= at_most(highest(sets[at])) >> 1;
    }
    0
}

fn reasons(change: &Change) -> Vec<Step> {
    let after = &change.after[..change.part.len];
    let losses = || after.iter().zip(change.lost).filter(|(_, lost)| *lost != 0);
    let too_low = losses().any(|(&kept, lost)| lowest(lost) < lowest(kept));
    let too_high = losses().any(|(&kept, lost)| highest(lost) > highest(kept));
    let limits = |limit: fn(u16) -> usize| Arg::numbers(after.iter().map(|&set| limit(set)));
    let phrase = match (too_low, too_high) {
        (true, false) => "thermo: least",
        (false, true) => "thermo: most",
        _ => "thermo: both",
    };
    let limits = Step::new(phrase)
        .arg("least", limits(lowest))
        .arg("most", limits(highest));
    let rule = change.by_view(["rule: thermo", "rule: thermo, by candidates"]);
    vec![rule, limits]
}
