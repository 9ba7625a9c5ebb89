//! Short arguments for what the orders of a line rule out, made of steps that a reader can check.

use seedcore::bits::{ones, size};
use seedcore::subsets::find_subset;

use super::strip::{Miss, Strip};
use crate::clues::{MAX_SIZE, up_to_height};
use crate::orders::{Marks, at_places, each, everywhere, kin, spread};

/// The most orders that a sentence spells out.
const LISTED: u32 = 6;
/// A list of no more than this is easier to check than a supposition.
const BRIEF: u32 = 3;
/// A list is plain to see if the candidates leave no more orders than this, whatever they show.
const EVIDENT: u32 = 6;
/// The most suppositions that one search may try.
const TRIES: u32 = 200;

#[derive(Clone)]
pub enum Reason {
    NakedSingle(Marks),
    HiddenSingle(Marks),
    /// Places that have only these heights.
    NakedSubset(u16, u16),
    /// Places that alone have these heights.
    HiddenSubset(u16, u16),
    /// Candidates that share a place or a height, and would each make the line miss a clue.
    WhatIf(Marks, Miss),
    /// The orders that are left, spelt out.
    Orders,
    /// Such candidates again, and the way from them to a dead end.
    Supposition(Marks, Vec<Reason>),
}

/// What an argument is to show.
#[derive(Clone, Copy)]
pub enum Goal {
    Without(Marks),
    DeadEnd,
}

impl Goal {
    fn is_met(self, strip: &Strip) -> bool {
        match self {
            Self::Without(marks) => strip.marks & marks == 0,
            Self::DeadEnd => strip.dead_end().is_some(),
        }
    }

    fn follows(self, strip: Strip, reasons: &[Reason]) -> bool {
        let end = reasons
            .iter()
            .try_fold(strip, |strip, why| why.apply(strip));
        end.is_some_and(|end| self.is_met(&end))
    }
}

impl Reason {
    /// The line after this step, if the step holds in it.
    pub fn apply(&self, strip: Strip) -> Option<Strip> {
        let alone = |mark: Marks, among: Marks| strip.marks & among == mark;
        match *self {
            Self::NakedSingle(mark) => {
                alone(mark, at_places(spread(mark).0)).then(|| strip.supposing(mark))
            }
            Self::HiddenSingle(mark) => {
                alone(mark, everywhere(spread(mark).1)).then(|| strip.supposing(mark))
            }
            Self::NakedSubset(places, heights) | Self::HiddenSubset(places, heights) => {
                let (within, of) = (at_places(places), everywhere(heights));
                let is_naked = matches!(self, Self::NakedSubset(..));
                let (full, other) = if is_naked { (within, of) } else { (of, within) };
                (strip.marks & full & !other == 0).then(|| strip.without(other & !full))
            }
            Self::WhatIf(tried, miss) => {
                (strip.supposing(tried).sight(miss)).map(|_| strip.without(tried))
            }
            Self::Orders => {
                let tally = strip.tally();
                let is_few = (1..=LISTED).contains(&tally.count);
                is_few.then(|| strip.without(!tally.supported))
            }
            Self::Supposition(tried, ref reasons) => (Goal::DeadEnd
                .follows(strip.supposing(tried), reasons))
            .then(|| strip.without(tried)),
        }
    }
}

/// The frames that some reasons take.
fn length(reasons: &[Reason]) -> usize {
    let frames = |why: &Reason| match why {
        Reason::Supposition(_, within) if !within.is_empty() => 3 + length(within),
        _ => 1,
    };
    reasons.iter().map(frames).sum()
}

/// Reasons that lead to a goal, which must hold. If they take more than `longest` frames and the
/// orders are few, those are listed instead. `None` if the search grows too long.
pub fn prove(strip: Strip, goal: Goal, longest: usize) -> Option<Vec<Reason>> {
    let reasons = Search { tries: TRIES }.argue(strip, goal, true);
    let is_short = reasons.as_ref().is_some_and(|all| length(all) <= longest);
    match is_short || Reason::Orders.apply(strip).is_none() {
        true => reasons,
        false => Some(vec![Reason::Orders]),
    }
}

struct Search {
    tries: u32,
}

impl Search {
    fn argue(&mut self, start: Strip, goal: Goal, may_suppose: bool) -> Option<Vec<Reason>> {
        let (mut strip, mut reasons) = (start, Vec::new());
        let supported = match goal {
            Goal::Without(_) => start.tally().supported,
            Goal::DeadEnd => 0,
        };
        while !goal.is_met(&strip) {
            let doomed = strip.open() & !supported;
            let why = match goal {
                Goal::Without(wanted) => towards(&strip, doomed, wanted & strip.marks),
                Goal::DeadEnd => latin(&strip).or_else(|| what_if(&strip, doomed, 0)),
            };
            let why = why.or_else(|| may_suppose.then(|| self.suppose(strip, doomed, goal))?)?;
            strip = why.apply(strip)?;
            reasons.push(why);
        }
        for index in (0..reasons.len()).rev() {
            let why = reasons.remove(index);
            if !goal.follows(start, &reasons) {
                reasons.insert(index, why);
            }
        }
        Some(reasons)
    }

    /// The supposition with the fewest frames for each wanted candidate that it rules out. One is
    /// nested in another only if none can do without.
    fn suppose(&mut self, strip: Strip, doomed: Marks, goal: Goal) -> Option<Reason> {
        let wanted = match goal {
            Goal::Without(wanted) => wanted & doomed,
            Goal::DeadEnd => narrowest(&strip),
        };
        let mut options = Vec::new();
        for mark in each(wanted) {
            for tried in [mark].into_iter().chain(kin(mark).map(|all| all & doomed)) {
                if !options.contains(&tried) {
                    options.push(tried);
                }
            }
        }
        let mut refute = |tried: Marks, nested| {
            self.tries = self.tries.checked_sub(1)?;
            let reasons = self.argue(strip.supposing(tried), Goal::DeadEnd, nested)?;
            let why = [Reason::Supposition(tried, reasons)];
            let cost = 60 * length(&why) / (tried & wanted).count_ones() as usize;
            let [why] = why;
            Some(((cost, !tried.count_ones()), why))
        };
        let flat = options.iter().filter_map(|&tried| refute(tried, false));
        let best = flat.min_by_key(|(cost, _)| *cost);
        Some(best.or_else(|| refute(*options.first()?, true))?.1)
    }
}

/// The candidates of the place or the height that has fewest, the tallest first.
fn narrowest(strip: &Strip) -> Marks {
    let heights = (0..strip.size).rev().map(|index| everywhere(1 << index));
    let groups = heights.chain((0..strip.size).map(|at| at_places(1 << at)));
    let groups = groups.map(|all| all & strip.open()).filter(|&all| all != 0);
    groups.min_by_key(|all| all.count_ones()).unwrap_or(0)
}

/// The next step towards ruling out `wanted`, in a line that still has orders.
fn towards(strip: &Strip, doomed: Marks, wanted: Marks) -> Option<Reason> {
    let is_evident = strip.few_orders(EVIDENT).is_some();
    let direct = what_if(strip, doomed, wanted);
    let hit = match direct {
        Some(Reason::WhatIf(tried, _)) => tried & wanted,
        _ => 0,
    };
    if is_evident && (hit != wanted || strip.tally().count == 1) {
        return latin(strip).or(Some(Reason::Orders));
    }
    if hit != 0 {
        return direct;
    }
    let listed = || (strip.tally().count <= BRIEF).then_some(Reason::Orders);
    latin(strip).or(direct).or_else(listed)
}

/// A single, a pair or a triple.
fn latin(strip: &Strip) -> Option<Reason> {
    let open = strip.open();
    let single = each(open).find_map(|mark| {
        let is_alone = kin(mark).map(|all| all & open == mark);
        let singles = [Reason::NakedSingle(mark), Reason::HiddenSingle(mark)];
        Some(singles[is_alone.iter().position(|&alone| alone)?].clone())
    });
    let mut found = single;
    let heights: [u16; MAX_SIZE] = std::array::from_fn(|at| strip.heights(at));
    let places: [u16; MAX_SIZE] = std::array::from_fn(|index| strip.places(1 << index));
    for count in 2..=size(up_to_height(strip.size) & !strip.filled) / 2 {
        let mut keep = |why: Reason| {
            if found.is_none() && why.apply(*strip).is_some_and(|to| to.marks != strip.marks) {
                found = Some(why);
            }
            found.is_some()
        };
        find_subset(&heights, count, |at, of| keep(Reason::NakedSubset(at, of)));
        find_subset(&places, count, |of, at| keep(Reason::HiddenSubset(at, of)));
    }
    found
}

/// The candidates among `doomed` that one count of towers rules out together: as many of `wanted` as
/// can be, or else those that leave their place or their height the narrowest.
fn what_if(strip: &Strip, doomed: Marks, wanted: Marks) -> Option<Reason> {
    let mut best = None;
    for miss in Miss::each().filter(|miss| strip.ends[miss.end] != 0) {
        let fails = |tried| strip.supposing(tried).sight(miss).is_some();
        let failing = each(doomed).filter(|&mark| fails(mark)).sum::<Marks>();
        let (places, heights) = spread(failing);
        let by_height = ones(heights).map(|index| everywhere(1 << index));
        for group in ones(places).map(|at| at_places(1 << at)).chain(by_height) {
            let marks = each(group & failing & wanted).chain(each(group & failing & !wanted));
            let grow = |tried, mark| {
                if fails(tried | mark) {
                    tried | mark
                } else {
                    tried
                }
            };
            let tried = marks.reduce(grow)?;
            let left = strip.marks & group & !tried;
            let score = [tried & wanted, !left, tried].map(Marks::count_ones);
            if best.as_ref().is_none_or(|(most, _)| score > *most) {
                best = Some((score, Reason::WhatIf(tried, miss)));
            }
        }
    }
    best.map(|(_, why)| why)
}
