//! A cage: different digits that add up to its sum.

use seedcore::{Step, sums};

use super::{Change, Family, Kind, Part, Peers, Rule, choices};
use crate::sets::values;

pub static CAGE: Kind = Kind {
    name: "cage",
    lengths: |size| (1, size),
    peers: Peers::within("sees: cage"),
    broken: |cage, entries| entries.blame(&cage.cells, entries.miss(&cage.cells, cage.sum.into())),
    parts: |cage, layout, parts| {
        let part = |rule| Part::new(rule, CAGE.name, &cage.cells, layout).with_sum(cage.sum.into());
        parts.extend([&COMBINATIONS, &PLACE].map(part));
    },
};

pub(super) static COMBINATIONS: Rule = Rule {
    counting: Some(|part, sets| choices::try_each(part, sets, combinations(part))),
    state: |statement, part| statement.by_choices(part, combinations(part)),
    ..Rule::new(
        Family::Cage,
        |part, sets| choices::narrow(part, sets, combinations(part)),
        reasons,
    )
};

static PLACE: Rule = Rule {
    is_plain: false,
    is_whole: false,
    counting: None,
    ..Rule::new(
        Family::Cage,
        |part, sets| choices::place(part, sets, combinations(part)),
        |change| [reasons(change), vec![choices::tell_place(change)]].concat(),
    )
};

fn combinations(part: &Part) -> impl Iterator<Item = u16> {
    sums::combinations(part.len, part.sum).iter().copied()
}

pub(super) fn tell_combinations(change: &Change) -> Step {
    let spell = |digits| {
        let terms: Vec<String> = values(digits).map(|value| value.to_string()).collect();
        terms.join("+")
    };
    choices::tell(change, combinations(change.part), spell)
}

fn reasons(change: &Change) -> Vec<Step> {
    let rule = change.say("rule: cage").arg("sum", change.part.sum);
    vec![rule, tell_combinations(change)]
}
