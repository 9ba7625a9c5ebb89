//! How long a person searches: a model of a solver who keeps scanning the board.
//!
//! Each deduction on offer draws attention to its conclusions, at its technique's rate. A conclusion
//! is noticed once it has drawn [`NOTICED`] in all, so one with several reasons is noticed sooner. A
//! unit of time costs as much as there are places left to scan. All that is noticed at one time is
//! written at once, so the result does not depend on the order in which the engine meets things.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::Places;
use crate::ladder::{Mode, advance};
use crate::{Arg, Budget, Deduce, Error, Mark, Result, Rung, Step, Work};

pub const NOTICED: u64 = 1200;
/// A solver watches for techniques up to this tier all the time, and for the others when stuck.
const WATCHED: u8 = 2;

/// How easy each kind of step is to see.
pub struct Rates {
    /// One for each rung, and then one for a guess. None is 0.
    pub techniques: Vec<u64>,
    /// A step within a box is this many times as easy to see as one in a line.
    pub in_box: u64,
}

impl Rates {
    fn of(&self, rung: usize, step: &Step) -> u64 {
        let is_box = |(name, arg): &(&str, Arg)| {
            *name == "house" && matches!(arg, Arg::Terms(terms) if terms[0].0 == "box")
        };
        let factor = if step.args.iter().any(is_box) {
            self.in_box
        } else {
            1
        };
        self.techniques[rung] * factor
    }
}

/// A mark, and whether it is placed or removed.
type Conclusion = (Mark, bool);

/// The places left to scan, summed over the time that the solve takes. Only a guess looks at `solution`.
pub fn search_time<P: Deduce>(
    rungs: &[Rung<P>],
    mut position: P,
    rates: &Rates,
    (board, solution): (Places, &[u8]),
    budget: &mut Budget,
) -> Result<u64> {
    let (mut total, mut drawn) = (0, BTreeMap::<Conclusion, u64>::new());
    let is_true = |mark: Mark| board.at_spot(mark.cell).map(|at| solution[at]) == Some(mark.value);
    while !position.solved() {
        let open = position.open_marks();
        let places = open.chunk_by(|a, b| a.cell == b.cell);
        let mut offers = on_offer(rungs, &mut position, board, rates, budget)?;
        if offers.is_empty() {
            // Some games keep notes that are no marks, which only the technique itself can change.
            let mut work = Work::new(Mode::Quiet, budget);
            if let Some(rung) = advance(rungs, &mut position, &mut work)? {
                total += NOTICED.div_ceil(rates.techniques[rung]) * places.count() as u64;
                continue;
            }
            let fewest = places.clone().map(<[Mark]>::len).min();
            let guessed = places.clone().filter(|marks| Some(marks.len()) == fewest);
            for &mark in guessed.flatten().filter(|&&mark| is_true(mark)) {
                offers.insert((mark, true), rates.techniques[rungs.len()]);
            }
        }
        let is_open: BTreeSet<&Mark> = open.iter().collect();
        offers.retain(|(mark, is_placed), _| !is_placed || is_open.contains(mark));
        let lacks = |conclusion| NOTICED.saturating_sub(*drawn.get(conclusion).unwrap_or(&0));
        let waits = offers.iter().map(|(one, &rate)| lacks(one).div_ceil(rate));
        let wait = waits.min().ok_or(Error::NoSolution)?;
        total += wait * places.count() as u64;
        for ((mark, is_placed), rate) in offers {
            let attention = drawn.entry((mark, is_placed)).or_default();
            *attention += wait * rate;
            match (*attention >= NOTICED, is_placed) {
                (true, true) => position.place(mark),
                (true, false) if position.allows(mark) => position.remove(mark),
                _ => {}
            }
        }
    }
    Ok(total)
}

/// The rate at which each conclusion draws attention.
fn on_offer<P: Deduce>(
    rungs: &[Rung<P>],
    position: &mut P,
    board: Places,
    rates: &Rates,
    budget: &mut Budget,
) -> Result<BTreeMap<Conclusion, u64>> {
    let mut offers = BTreeMap::new();
    for (index, rung) in rungs.iter().enumerate() {
        if rung.tier > WATCHED && !offers.is_empty() {
            break;
        }
        let mut work = Work::new(Mode::Survey, budget);
        work.attempt(rung, position);
        work.budget.spend_slow()?;
        for step in &work.steps {
            work.budget.listen()?;
            // An edge has a name from each side.
            let placed = step.places.iter().filter_map(|mark| {
                Some((board.spot(board.at_spot(mark.cell)?).with(mark.value), true))
            });
            let removed = step.removes.iter().filter(|&&mark| position.allows(mark));
            for conclusion in placed.chain(removed.map(|&mark| (mark, false))) {
                *offers.entry(conclusion).or_default() += rates.of(index, step);
            }
        }
    }
    Ok(offers)
}
