//! The techniques that suppose nothing, and the loop that takes the simplest.

mod cages;
pub mod contradiction;
mod lines;
pub mod totals;

use crate::cages::{Cages, slot};
use crate::cells::{self, LINES, each};
use crate::find::{Find, Move};
use crate::notes::{CAGE_LINES, Notes, OWN_LINES};

/// Takes a find, and says whether the search should stop there.
pub type Found<'a> = &'a mut dyn FnMut(Find) -> bool;

/// What a technique looks at in one go.
#[derive(Clone, Copy)]
enum Unit {
    Cage,
    Line,
    /// A line, with the whole of each cage that crosses it.
    CagedLine,
    Grid,
}

pub struct Technique {
    pub name: &'static str,
    pub tier: u8,
    pub weight: u16,
    unit: Unit,
    /// Reports what it sees in one unit, and returns whether it was told to stop.
    look: fn(&Cages, &Notes, usize, Found) -> bool,
}

const fn technique(
    name: &'static str,
    (tier, weight): (u8, u16),
    unit: Unit,
    look: fn(&Cages, &Notes, usize, Found) -> bool,
) -> Technique {
    Technique {
        name,
        tier,
        weight,
        unit,
        look,
    }
}

pub const COUNT: usize = 15;
/// The index of the cage combinations. The rungs before it only make entries.
pub const COMBINATIONS: usize = 3;
/// How many rungs tiers 1 and 2 have.
pub const CHEAP: usize = 8;

pub const TECHNIQUES: [Technique; COUNT] = [
    technique("last cell", (1, 1), Unit::Cage, cages::last_cell),
    technique("naked single", (1, 1), Unit::Grid, lines::naked_single),
    technique("hidden single", (1, 2), Unit::Line, lines::hidden_single),
    technique("cage combinations", (1, 3), Unit::Cage, cages::combinations),
    technique("locked digit", (2, 8), Unit::CagedLine, cages::locked),
    technique("naked pair", (2, 12), Unit::Line, lines::naked_subset::<2>),
    technique("needed digit", (2, 15), Unit::CagedLine, cages::needed),
    technique(
        "hidden pair",
        (2, 18),
        Unit::Line,
        lines::hidden_subset::<2>,
    ),
    technique("sum of lines", (3, 25), Unit::Grid, totals::sums),
    technique("product of lines", (3, 32), Unit::Grid, totals::products),
    technique(
        "naked triple",
        (3, 36),
        Unit::Line,
        lines::naked_subset::<3>,
    ),
    technique(
        "blocked combination",
        (3, 40),
        Unit::CagedLine,
        cages::blocked,
    ),
    technique("parity", (3, 45), Unit::Grid, totals::parity),
    technique(
        "hidden triple",
        (3, 49),
        Unit::Line,
        lines::hidden_subset::<3>,
    ),
    technique("x-wing", (3, 64), Unit::Grid, lines::x_wing),
];

/// The first find of one technique. It may be a dead end.
#[inline(always)]
pub fn first(rung: usize, cages: &Cages, notes: &mut Notes) -> Option<Find> {
    let mut first = None;
    scan(rung, cages, notes, &mut |find| {
        first = Some(find);
        true
    });
    first
}

/// Reports the finds of one technique until it is told to stop. A unit without any is no longer stale.
#[inline(always)]
pub fn scan(rung: usize, cages: &Cages, notes: &mut Notes, found: &mut impl FnMut(Find) -> bool) {
    const ALL_LINES: u128 = (1 << LINES) - 1;
    notes.refresh();
    let (technique, stale) = (&TECHNIQUES[rung], notes.stale[rung]);
    let (units, offset) = match technique.unit {
        Unit::Cage => (stale & ((1 << OWN_LINES) - 1), 0),
        Unit::Line => (stale >> OWN_LINES & ALL_LINES, OWN_LINES),
        Unit::CagedLine => (stale >> CAGE_LINES, CAGE_LINES),
        Unit::Grid => (u128::from(stale != 0), 0),
    };
    for unit in each(units) {
        let mut has_any = false;
        let report = &mut |find| {
            has_any = true;
            found(find)
        };
        if (technique.look)(cages, notes, unit, report) {
            return;
        }
        notes.stale[rung] &= match technique.unit {
            _ if has_any => !0,
            Unit::Grid => 0,
            _ => !(1 << (unit + offset)),
        };
    }
}

/// The simplest deduction or dead end that the first `rungs` techniques see.
pub fn next(rungs: usize, cages: &Cages, notes: &mut Notes) -> Option<Move> {
    // Nearly every step is of tier 1 or 2, so each of those gets a loop of its own.
    macro_rules! try_rungs {
        ($($rung:literal)*) => {$(
            if rungs > $rung && let Some(find) = first($rung, cages, notes) {
                return Some(($rung, find));
            }
        )*};
    }
    try_rungs!(0 1 2 3 4 5 6 7);
    (CHEAP..rungs.min(COUNT)).find_map(|rung| Some((rung, first(rung, cages, notes)?)))
}

/// Like [`next`], after first making all naked singles and combinations of listed cages in bulk. It
/// is for searches, to which only the end matters. `steps` counts the cages that were looked at.
#[inline]
pub fn leap(rungs: usize, cages: &Cages, notes: &mut Notes, steps: &mut u64) -> Option<Find> {
    let end = (rungs > COMBINATIONS)
        .then(|| sweep(cages, notes, steps))
        .flatten();
    end.or_else(|| Some(next(rungs, cages, notes)?.1))
}

/// Gives a dead end if it meets one, after which the position is of no more use.
fn sweep(cages: &Cages, notes: &mut Notes, steps: &mut u64) -> Option<Find> {
    let listed = (1 << cages.listed.len()) - 1;
    let (mut waiting, mut touched) = (notes.stale[COMBINATIONS] & listed, 0);
    let mut settled = 0;
    loop {
        let fresh = std::mem::take(&mut notes.touched);
        touched |= fresh;
        waiting |= fresh & listed & !std::mem::take(&mut settled);
        if notes.narrow != 0 {
            let cell = cells::first(notes.narrow);
            match notes.sets[cell] {
                0 => return Some(Find::NoDigit(cell)),
                digit => notes.fill(cages, cell, digit),
            }
        } else if waiting != 0 {
            let index = cells::first(waiting);
            let cage = &cages.listed[index];
            let candidates = cage.pack(&notes.sets);
            match cage.used(candidates) {
                0 => return Some(Find::NoWay(index)),
                used => {
                    for (at, cell) in cage.members() {
                        notes.strike(cages, cell, !slot(used, at));
                    }
                }
            }
            (settled, *steps) = (1 << index, *steps + 1);
            waiting ^= settled;
        } else {
            notes.touched = touched;
            notes.refresh();
            notes.stale[0] = 0;
            notes.stale[COMBINATIONS] &= !listed;
            return None;
        }
    }
}

/// Deduces to a standstill, in a position that has a solution.
pub fn settle(rungs: usize, cages: &Cages, notes: &mut Notes) {
    while let Some(find) = leap(rungs, cages, notes, &mut 0) {
        find.apply(cages, notes);
    }
}
