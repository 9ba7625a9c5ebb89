//! A renban line: consecutive digits, in any order.

use seedcore::Step;

use super::{Change, Constraint, Entries, Family, Kind, Part, Peers, Rule, choices};
use crate::sets::{Cells, at_most, highest, lowest};

pub static RENBAN: Kind = Kind {
    name: "renban",
    lengths: |size| (1, size),
    peers: Peers::within("sees: renban"),
    broken,
    parts: |line, layout, parts| {
        parts.extend([&RUNS, &PLACE].map(|rule| Part::new(rule, RENBAN.name, &line.cells, layout)));
    },
};

static RUNS: Rule = Rule {
    counting: Some(|part, sets| choices::try_each(part, sets, runs(part))),
    state: |statement, part| statement.by_choices(part, runs(part)),
    ..Rule::new(
        Family::Renban,
        |part, sets| choices::narrow(part, sets, runs(part)),
        reasons,
    )
};

static PLACE: Rule = Rule {
    is_plain: false,
    is_whole: false,
    counting: None,
    ..Rule::new(
        Family::Renban,
        |part, sets| choices::place(part, sets, runs(part)),
        |change| [reasons(change), vec![choices::tell_place(change)]].concat(),
    )
};

fn broken(line: &Constraint, entries: &Entries) -> Cells {
    let held = entries.among(&line.cells).map(|(_, value)| value);
    let span = held.clone().max().unwrap_or(0) - held.min().unwrap_or(0);
    entries.blame(&line.cells, span >= line.cells.len())
}

fn runs(part: &Part) -> impl Iterator<Item = u16> {
    (0..part.size + 1 - part.len).map(|below| at_most(part.len) << below)
}

fn reasons(change: &Change) -> Vec<Step> {
    let rule = change.say("rule: renban").arg("count", change.part.len);
    let spell = |run| format!("{}-{}", lowest(run), highest(run));
    vec![rule, choices::tell(change, runs(change.part), spell)]
}
