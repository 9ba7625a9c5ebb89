//! What cages and renban lines share: cells that hold one of a few sets of digits, in any order.

use seedcore::bits::at_most_one;
use seedcore::{Arg, Step};

use super::part::LONGEST;
use super::{Change, Part, Sets};
use crate::sets::{at_most, lowest};

/// The choices that have a digit for each cell, and a cell for each digit.
#[inline]
fn fitting(sets: &[u16], choices: impl Iterator<Item = u16>) -> impl Iterator<Item = u16> {
    let held = sets.iter().fold(0, |all, set| all | set);
    choices.filter(move |choice| choice & !held == 0 && sets.iter().all(|set| set & choice != 0))
}

/// Keeps the digits of the choices that fit.
#[inline]
pub fn narrow(part: &Part, sets: &mut Sets, choices: impl Iterator<Item = u16>) -> u16 {
    let some = fitting(&sets[..part.len], choices).fold(0, |some, choice| some | choice);
    sets.iter_mut().for_each(|set| *set &= some);
    0
}

/// Settles the first cell that is the only place for a digit which all fitting choices have.
#[inline]
pub fn place(part: &Part, sets: &mut Sets, choices: impl Iterator<Item = u16>) -> u16 {
    let every = fitting(&sets[..part.len], choices).reduce(|every, choice| every & choice);
    let (mut once, mut twice) = (0, 0);
    for &set in &sets[..part.len] {
        (once, twice) = (once | set, twice | once & set);
    }
    let hidden = every.unwrap_or(0) & !twice;
    let is_settled = |set: &&mut u16| **set & hidden != 0 && !at_most_one(**set);
    if let Some(set) = sets.iter_mut().find(is_settled) {
        *set &= 1 << (*set & hidden).trailing_zeros();
    }
    0
}

/// For the counter: applies both singles within each choice, and keeps what any of them leaves.
#[inline]
pub fn try_each(part: &Part, sets: &mut Sets, choices: impl Iterator<Item = u16>) -> u16 {
    let (mut kept, mut every, mut held, mut entered) = ([0; LONGEST], !0, 0, 0);
    for &set in &sets[..part.len] {
        held |= set;
        entered |= if at_most_one(set) { set } else { 0 };
    }
    for choice in choices.filter(|choice| choice & !held == 0 && entered & !choice == 0) {
        let mut trial = sets.map(|set| set & choice);
        let (mut once, mut twice, mut taken, mut fits) = (0, 0, 0, true);
        for &set in &trial[..part.len] {
            let single = if at_most_one(set) { set } else { 0 };
            fits &= (set != 0) & (taken & single == 0);
            (once, twice, taken) = (once | set, twice | once & set, taken | single);
        }
        if !fits {
            continue;
        }
        for set in &mut trial[..part.len] {
            let free = if at_most_one(*set) { !0 } else { !taken };
            let hidden = *set & !twice;
            *set = if hidden != 0 { hidden } else { *set & free };
            fits &= (*set != 0) & at_most_one(hidden);
        }
        if fits {
            every &= choice;
            (0..LONGEST).for_each(|at| kept[at] |= trial[at]);
        }
    }
    *sets = kept;
    every & held & !entered
}

/// The sentence that lists the choices which fit, each as `spell` writes it.
pub fn tell(change: &Change, choices: impl Iterator<Item = u16>, spell: fn(u16) -> String) -> Step {
    let fitting = fitting(&change.before[..change.part.len], choices);
    let names = fitting.map(|choice| ("digits", spell(choice))).collect();
    let step = match change.open == at_most(change.part.len) {
        true => change.by_view(["choices", "choices, by candidates"]),
        false => change.by_view(["choices, with entries", "choices, by candidates"]),
    };
    step.arg("choices", Arg::Names(names))
}

/// The sentence for what [`place`] did.
pub fn tell_place(change: &Change) -> Step {
    let at = change.losers().trailing_zeros() as usize;
    let step = Step::new("choices: one place").arg("cell", change.cell(at));
    step.arg("digit", lowest(change.after[at]))
}
