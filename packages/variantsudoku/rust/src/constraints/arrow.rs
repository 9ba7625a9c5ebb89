//! An arrow: the digit in the circle, which is the first cell, is the sum of those along the shaft.

use seedcore::bits::{at_most_one, ones};
use seedcore::latin::Digit;
use seedcore::{Arg, Step};

use super::part::LONGEST;
use super::{Change, Constraint, Entries, Family, Kind, Part, Rule, Sets, View};
use crate::sets::{Cells, at_most, digit, highest, lowest, values};

/// The most sums that a sentence lists.
const LISTED: usize = 6;

pub static ARROW: Kind = Kind {
    name: "arrow",
    lengths: |size| (2, size + 1),
    peers: None,
    broken,
    parts: |arrow, layout, parts| {
        let part = |rule| Part::new(rule, ARROW.name, &arrow.cells, layout);
        parts.extend([&LIMITS, &SUMS].map(part));
    },
};

/// The circle is no less than the least sum, and each cell leaves room for the others.
static LIMITS: Rule = Rule::new(Family::Arrow, limit, tell_limits).implied();

/// Each candidate must be part of some sum.
static SUMS: Rule = Rule {
    state: |statement, part| statement.by_fillings(part),
    ..Rule::new(Family::Arrow, narrow, tell_sums)
};

fn broken(arrow: &Constraint, entries: &Entries) -> Cells {
    let circle = entries.at(arrow.cells[0]);
    let is_missed = circle.is_some_and(|sum| entries.miss(&arrow.cells[1..], sum));
    entries.blame(&arrow.cells, is_missed)
}

/// The digits at a position that differ from those picked in the cells that it sees.
#[inline]
fn free(part: &Part, sets: &Sets, picked: &Sets, at: usize) -> u16 {
    let earlier = ones(part.sees[at] & ((1 << at) - 2));
    earlier.fold(sets[at], |free, other| free & !picked[other])
}

/// The least sum of the cells at some positions, or `cap` if that is less.
fn least(part: &Part, sets: &Sets, positions: u16, mut picked: Sets, mut cap: usize) -> usize {
    let Some(at) = ones(positions).next() else {
        return 0;
    };
    for value in values(free(part, sets, &picked, at)) {
        if value >= cap {
            break;
        }
        picked[at] = digit(value);
        cap = value + least(part, sets, positions ^ 1 << at, picked, cap - value);
    }
    cap
}

fn shaft(part: &Part) -> u16 {
    at_most(part.len) ^ 1
}

fn least_of(part: &Part, sets: &Sets, positions: u16) -> usize {
    least(part, sets, positions, [0; LONGEST], part.size + 1)
}

fn limit(part: &Part, sets: &mut Sets) -> u16 {
    let (before, most) = (*sets, highest(sets[0]));
    sets[0] &= !at_most(least_of(part, &before, shaft(part)) - 1);
    for (at, set) in sets.iter_mut().enumerate().take(part.len).skip(1) {
        let others = least_of(part, &before, shaft(part) ^ 1 << at);
        *set &= at_most(most.saturating_sub(others));
    }
    0
}

fn tell_limits(change: &Change) -> Vec<Step> {
    let (part, before, losers) = (change.part, &change.before, change.losers());
    let mut reasons = vec![change.say("rule: arrow")];
    if losers & 1 != 0 {
        let step = change.by_view(["arrow: least", "arrow: least, by candidates"]);
        reasons.push(step.arg("least", least_of(part, before, shaft(part))));
    }
    if losers > 1 {
        let most = highest(before[0]);
        let room = |at: usize| most - least_of(part, before, shaft(part) ^ 1 << at);
        let step = Step::new("arrow: room").arg("most", most);
        let step = step.arg("limited", change.list(losers & !1));
        reasons.push(step.arg("limits", Arg::numbers(ones(losers & !1).map(room))));
    }
    reasons
}

/// Tries each way to fill the shaft. There are few, as its sum is a digit.
struct Search<'a> {
    part: &'a Part,
    sets: Sets,
    picked: Sets,
    kept: Sets,
    /// The digits that every way so far has.
    required: u16,
}

impl Search<'_> {
    /// `spare` is how far the cells from `at` on may together pass their lowest candidates.
    fn fill(&mut self, at: usize, sum: usize, spare: usize) -> bool {
        let options = free(self.part, &self.sets, &self.picked, at);
        if at + 1 == self.part.len {
            let fitting = options & self.sets[0] >> sum;
            self.kept[at] |= fitting;
            self.kept[0] |= fitting << sum;
            if fitting != 0 {
                let last = if at_most_one(fitting) {
                    fitting | fitting << sum
                } else {
                    0
                };
                self.required &= self.picked.iter().fold(last, |all, set| all | set);
            }
            return fitting != 0;
        }
        let (most, mut fitting) = (lowest(self.sets[at]) + spare, 0);
        for value in values(options & at_most(most)) {
            self.picked[at] = digit(value);
            if self.fill(at + 1, sum + value, most - value) {
                fitting |= digit(value);
            }
        }
        self.kept[at] |= fitting;
        fitting != 0
    }
}

fn narrow(part: &Part, sets: &mut Sets) -> u16 {
    let floor: usize = sets[1..part.len].iter().map(|&set| lowest(set)).sum();
    let mut search = Search {
        part,
        sets: *sets,
        picked: [0; LONGEST],
        kept: [0; LONGEST],
        required: at_most(part.size),
    };
    if let Some(spare) = highest(sets[0]).checked_sub(floor) {
        search.fill(1, 0, spare);
    }
    *sets = search.kept;
    search.required
}

fn spell(sets: &[u16]) -> (&'static str, String) {
    let terms: Vec<String> = sets[1..]
        .iter()
        .map(|&set| lowest(set).to_string())
        .collect();
    ("digits", format!("{}={}", lowest(sets[0]), terms.join("+")))
}

fn tell_sums(change: &Change) -> Vec<Step> {
    let (part, open) = (change.part, change.open);
    let sums = part.fillings(change.after, LISTED + 1);
    let inference = if sums.len() <= LISTED {
        let step = change.by_view(["arrow: sums", "arrow: sums, by candidates"]);
        step.arg(
            "sums",
            Arg::Names(sums.iter().map(|sets| spell(&sets[..part.len])).collect()),
        )
    } else if change.losers() == 0 {
        return vec![change.say("rule: arrow")];
    } else if open & 1 == 0 {
        let filled = ones(shaft(part) & !open).map(|at| lowest(change.before[at]));
        let rest = lowest(change.before[0]) - filled.sum::<usize>();
        let step = change.by_view(["arrow: rest", "arrow: rest, by candidates"]);
        step.arg("rest", rest).arg("open", change.list(open))
    } else if change.losers() == 1 && change.view == View::Candidates {
        Step::new("arrow: totals").arg("totals", Digit::list(change.after[0]))
    } else {
        change.by_view(["arrow: no sum", "arrow: no sum, by candidates"])
    };
    vec![change.say("rule: arrow"), inference]
}
