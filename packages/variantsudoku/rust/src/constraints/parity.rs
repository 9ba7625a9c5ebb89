//! Cells that are odd, and cells that are even.

use seedcore::Step;

use super::{Constraint, Entries, Family, Kind, Part, Rule, Sets};
use crate::rules::Layout;
use crate::sets::{Cells, each, gather};

const ODD_DIGITS: u16 = 0b1_0101_0101;

pub static ODD: Kind = Kind {
    name: "odd",
    lengths: |size| (1, size * size),
    peers: None,
    broken: |constraint, entries| with_remainder(0, constraint, entries),
    parts: |constraint, layout, parts| by_region(&ODD_RULE, constraint, layout, parts),
};

pub static EVEN: Kind = Kind {
    name: "even",
    broken: |constraint, entries| with_remainder(1, constraint, entries),
    parts: |constraint, layout, parts| by_region(&EVEN_RULE, constraint, layout, parts),
    ..ODD
};

static ODD_RULE: Rule = Rule {
    is_whole: false,
    ..Rule::new(
        Family::Parity,
        |_, sets| keep(sets, ODD_DIGITS),
        |_| vec![Step::new("rule: odd")],
    )
};

static EVEN_RULE: Rule = Rule {
    is_whole: false,
    ..Rule::new(
        Family::Parity,
        |_, sets| keep(sets, !ODD_DIGITS),
        |_| vec![Step::new("rule: even")],
    )
};

fn keep(sets: &mut Sets, digits: u16) -> u16 {
    sets.iter_mut().for_each(|set| *set &= digits);
    0
}

fn with_remainder(remainder: usize, constraint: &Constraint, entries: &Entries) -> Cells {
    let filled = entries.among(&constraint.cells);
    gather(filled.filter_map(|(cell, value)| (value % 2 == remainder).then_some(cell)))
}

/// A lesson takes the marks of one region at a time.
fn by_region(rule: &'static Rule, constraint: &Constraint, layout: &Layout, parts: &mut Vec<Part>) {
    for region in layout
        .regions()
        .filter(|cells| cells & constraint.mask != 0)
    {
        let cells: Vec<usize> = each(region & constraint.mask).collect();
        parts.push(Part::new(rule, constraint.kind.name, &cells, layout));
    }
}
