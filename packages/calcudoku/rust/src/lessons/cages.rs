//! The sentences about a cage. A step is made of short ones, as its `reasons`, and a conclusion.

use seedcore::bits::size;
use seedcore::latin::Digit;
use seedcore::{Arg, Step};

use super::{Scene, houses, naming};
use crate::cages::{Cage, Packed, union, values};
use crate::cells::{Digits, LINE, each, first, peers, spot};
use crate::clue::{Clue, Sign};
use crate::find::{Filter, Find};
use crate::notes::marks_of;

/// The most combinations or orders that a sentence lists.
const LISTED: usize = 5;

/// A sentence that names a cage.
pub fn about(phrase: &'static str, cage: &Cage) -> Step {
    naming(Step::new(phrase), cage.clue.as_ref(), cage.cells)
}

/// The different sets of digits in some ways, in order, as sums such as `2×6`. None if they are many.
fn combinations(cage: &Cage, ways: impl Iterator<Item = Packed>) -> Option<Vec<String>> {
    let mut sets: Vec<Vec<u8>> = Vec::new();
    for way in ways {
        let mut digits: Vec<u8> = values(way).collect();
        digits.sort_unstable();
        if let Err(at) = sets.binary_search(&digits) {
            (sets.len() < LISTED).then(|| sets.insert(at, digits))?;
        }
    }
    let spell = |mut digits: Vec<u8>| {
        let makes = |clue: &Clue| {
            let mut signs = clue.sign.meanings(digits.len()).iter().copied();
            signs.find(|sign| sign.of(&digits) == clue.number.small())
        };
        let sign = cage.clue.as_ref().and_then(makes).unwrap_or(Sign::Equals);
        if matches!(sign, Sign::Subtract | Sign::Divide) {
            digits.reverse();
        }
        joined(digits, sign.symbol())
    };
    Some(sets.into_iter().map(spell).collect())
}

pub fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(between)
}

/// A sentence that lists some `ways`, by the first phrase if there is one and else by the second.
fn listing(phrases: [&'static str; 2], cage: &Cage, ways: Vec<String>) -> Step {
    let step = about(phrases[usize::from(ways.len() > 1)], cage);
    step.arg(
        "ways",
        Arg::Names(ways.into_iter().map(|way| ("way", way)).collect()),
    )
}

impl Scene<'_> {
    fn fitting(self, cage: &Cage) -> impl Iterator<Item = Packed> + Clone {
        cage.fitting(cage.pack(&self.notes.sets))
    }

    /// The ways that keep the cage's own entries, whatever the candidates.
    fn arithmetic(self, cage: &Cage) -> impl Iterator<Item = Packed> + Clone {
        cage.fitting(cage.pack(&self.notes.sets) | cage.slots_of(self.notes.open))
    }

    /// A step about a cage, which rests on all that its cells have lost.
    pub(super) fn on(self, phrase: &'static str, cage: &Cage) -> Step {
        self.resting(
            about(phrase, cage).cells(each(cage.cells).map(spot)),
            cage.cells,
            !0,
        )
    }

    /// Lists what some ways put in the empty cells, if they are few.
    fn orders(
        self,
        phrases: [&'static str; 2],
        cage: &Cage,
        ways: impl Iterator<Item = Packed>,
    ) -> Option<Step> {
        let (open, mut orders) = (cage.cells & self.notes.open, Vec::<Vec<u8>>::new());
        let slots = cage.slots_of(open);
        orders.extend(
            ways.take(LISTED + 1)
                .map(|way| values(way & slots).collect()),
        );
        orders.sort_unstable();
        let spell = |digits| format!("({})", joined(digits, ","));
        let orders: Vec<String> = orders.into_iter().map(spell).collect();
        let is_listed = (1..=LISTED).contains(&orders.len()) && !open.is_power_of_two();
        is_listed.then(|| listing(phrases, cage, orders))
    }

    /// Whether a cell loses a digit that another empty cell of the cage keeps.
    fn turns_on_order(self, cage: &Cage, ways: impl Iterator<Item = Packed>) -> bool {
        let (used, open) = (
            ways.fold(0, |all, way| all | way),
            cage.slots_of(self.notes.open),
        );
        union(cage.pack(&self.notes.sets) & open & !used) & union(used & open) != 0
    }

    /// Says which ways are left of those that the arithmetic allows.
    fn left(self, cage: &Cage, ways: impl Iterator<Item = Packed> + Clone) -> Step {
        let by_order = self.turns_on_order(cage, ways.clone());
        let orders = self.orders(["left: order", "left: orders"], cage, ways.clone());
        match (orders.filter(|_| by_order), combinations(cage, ways)) {
            (Some(orders), _) => orders,
            (_, Some(sets)) if sets.is_empty() => about("left: none", cage),
            (_, Some(sets)) if by_order => {
                listing(["left: one, placed", "left: some, placed"], cage, sets)
            }
            (_, Some(sets)) => listing(["left: one", "left: some"], cage, sets),
            (_, None) => about("left: many", cage),
        }
    }

    /// Says which combinations give the number, and which of them fit the candidates.
    fn combinations(self, cage: &Cage, by_order: bool) -> Vec<Step> {
        let has_entries = cage.cells & !self.notes.open != 0;
        let (all, fitting) = (
            combinations(cage, self.arithmetic(cage)),
            combinations(cage, self.fitting(cage)),
        );
        let is_narrowed = all != fitting;
        let phrases = if has_entries {
            ["ways: one, begun", "ways: some, begun"]
        } else {
            ["ways: one", "ways: some"]
        };
        let opening = all
            .filter(|all| !all.is_empty())
            .map(|all| listing(phrases, cage, all));
        let orders = self.orders(["fit: order", "fit: orders"], cage, self.fitting(cage));
        let fit = match (orders.filter(|_| by_order), fitting) {
            (Some(orders), _) => Some(orders),
            (_, None) => Some(about("fit: many", cage)),
            (_, Some(sets)) if sets.is_empty() => None,
            (_, Some(sets)) if is_narrowed && by_order => Some(listing(
                ["fit: one, placed", "fit: some, placed"],
                cage,
                sets,
            )),
            (_, Some(sets)) if is_narrowed => Some(listing(["fit: one", "fit: some"], cage, sets)),
            _ => by_order.then(|| about("fit: placed", cage)),
        };
        let opening = opening.unwrap_or_else(|| about("ways: many", cage));
        [opening].into_iter().chain(fit).collect()
    }

    /// Says what the arithmetic asks of a cage's one empty cell.
    fn last_cell(self, cage: &Cage) -> Vec<Step> {
        let open = cage.cells & self.notes.open;
        let (cell, slots) = (first(open), cage.slots_of(open));
        let digits = self
            .arithmetic(cage)
            .fold(0, |all, way| all | union(way & slots));
        let Some(sets) = combinations(cage, self.arithmetic(cage)).filter(|_| digits != 0) else {
            return self.combinations(cage, false);
        };
        let needs =
            listing(["last: one", "last: some"], cage, sets).arg("digits", Digit::list(digits));
        let lost = digits & !self.notes.sets[cell];
        let is_taken = |digit: usize| {
            each(peers(cell) & !self.notes.open).any(|peer| self.notes.sets[peer] == 1 << digit)
        };
        let phrase = if seedcore::bits::ones(lost).all(is_taken) {
            "last: taken"
        } else {
            "last: ruled out"
        };
        let lost = (lost != 0).then(|| about(phrase, cage).arg("digits", Digit::list(lost)));
        [needs]
            .into_iter()
            .chain(lost)
            .map(|step| step.arg("cell", spot(cell)))
            .collect()
    }

    /// The reason why a filter narrows a cage, without its conclusion.
    pub(super) fn filtered(self, index: usize, filter: Filter) -> Step {
        let cage = &self.cages.listed[index];
        let kept = self.fitting(cage).filter(|&way| filter.keeps(cage, way));
        let step = match filter {
            Filter::Fits if cage.cells.is_power_of_two() => {
                return self.on("cage", cage).reasons([about("one cell", cage)]);
            }
            Filter::Fits if (cage.cells & self.notes.open).is_power_of_two() => {
                return self.on("cage", cage).reasons(self.last_cell(cage));
            }
            Filter::Fits => {
                let reasons = self.combinations(cage, self.turns_on_order(cage, kept));
                return self.on("cage", cage).reasons(reasons);
            }
            Filter::Needed { line, digit } => {
                let reason = about("needed", cage).arg("house", houses(1 << line));
                let step = self
                    .on("line", cage)
                    .pattern(self.notes.marks(LINE[line], digit));
                let step = self
                    .resting(step, LINE[line], digit)
                    .arg("house", houses(1 << line));
                step.reasons([reason.arg("digit", Digit::list(digit))])
            }
            Filter::Blocked { line, pair, by } => {
                let blocker = &self.cages.listed[by];
                let (low, house) = (pair & pair.wrapping_neg(), houses(1 << line));
                let say = |step: Step| {
                    step.arg("one", Digit::list(low))
                        .arg("other", Digit::list(pair ^ low))
                        .arg("house", house.clone())
                };
                let reasons = [
                    about("blocker", blocker)
                        .pattern(self.notes.marks(blocker.cells & LINE[line], pair)),
                    about("blocked", cage),
                ]
                .map(say);
                let pattern = self.notes.marks(blocker.cells & LINE[line], pair);
                let step = self
                    .resting(self.on("line", cage), blocker.cells, !0)
                    .pattern(pattern);
                step.arg("house", house).reasons(reasons)
            }
            Filter::Total(share) => self.total(index, share),
        };
        step.reasons([self.left(cage, kept)])
    }

    /// Adds what a find does to the cells of its cage, apart from what its entries rule out.
    pub(super) fn concluding(self, mut step: Step, find: &Find) -> Step {
        let (mut after, mut entered) = (self.notes.clone(), self.notes.clone());
        find.apply(self.cages, &mut after);
        for cell in each(self.notes.open & !after.open) {
            entered.fill(self.cages, cell, after.sets[cell]);
            step = step.places(marks_of(cell, after.sets[cell]));
        }
        let lost = |cell: usize| marks_of(cell, entered.sets[cell] & !after.sets[cell]);
        step = step.removes(each(after.open).flat_map(lost));
        let phrases = match step.phrase {
            "line" => ["line: remove", "line: put", "line: both"],
            "lines" => ["lines: remove", "lines: put", "lines: both"],
            _ => ["cage: remove", "cage: put", "cage: both"],
        };
        let kind = if step.places.is_empty() {
            0
        } else {
            1 + usize::from(!step.removes.is_empty())
        };
        Step {
            phrase: phrases[kind],
            ..step
        }
    }

    pub(super) fn locked(self, index: usize, line: usize, digits: Digits) -> Step {
        let cage = &self.cages.listed[index];
        let reasons = self.combinations(cage, cage.cells & self.notes.open & !LINE[line] != 0);
        let phrase = if size(digits) == 1 {
            "locked digit"
        } else {
            "locked digits"
        };
        let step = self
            .on(phrase, cage)
            .pattern(self.notes.marks(cage.cells & LINE[line], digits));
        step.reasons(reasons)
            .arg("digits", Digit::list(digits))
            .arg("house", houses(1 << line))
    }

    /// A step about a large cage, with one sentence.
    pub(super) fn bounded(self, phrase: &'static str, clue: &Clue) -> Step {
        let say = |phrase| naming(Step::new(phrase), Some(clue), clue.cells);
        let step = say("cage").cells(each(clue.cells).map(spot));
        self.resting(step, clue.cells, !0).reasons([say(phrase)])
    }

    pub(super) fn no_way(self, index: usize) -> Step {
        if let Some(cage) = self.cages.large(index) {
            return Step {
                phrase: "cage: dead end",
                ..self.bounded("no way: bounds", &cage.clue)
            };
        }
        let cage = &self.cages.listed[index];
        let reasons = match cage.cells & self.notes.open {
            0 => {
                let digits = values(cage.pack(&self.notes.sets)).map(usize::from);
                vec![about("no way: full", cage).arg("digits", Arg::numbers(digits))]
            }
            _ if self.arithmetic(cage).next().is_none() => vec![about("no way: begun", cage)],
            open if open.is_power_of_two() => self.last_cell(cage),
            _ => [
                self.combinations(cage, false),
                vec![about("no way: fits", cage)],
            ]
            .concat(),
        };
        self.on("cage: dead end", cage).reasons(reasons)
    }
}
