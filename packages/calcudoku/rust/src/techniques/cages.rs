//! What one cage shows, alone or where it meets a line.

use seedcore::bits::ones;

use super::Found;
use crate::cages::{Cage, Cages, union};
use crate::cells::{Digits, LINE, each};
use crate::find::{Filter, Find};
use crate::notes::Notes;

/// A cage has one empty cell, and one digit for it.
#[inline]
pub fn last_cell(cages: &Cages, notes: &Notes, index: usize, found: Found) -> bool {
    let Some(cage) = cages.listed.get(index).filter(|cage| cage.clue.is_some()) else {
        return false;
    };
    let open = cage.cells & notes.open;
    if open & open.wrapping_sub(1) != 0 {
        return false;
    }
    let mut ways = cage.fitting(cage.pack(&notes.sets));
    match ways.next() {
        None => found(Find::NoWay(index)),
        Some(_) => open != 0 && ways.next().is_none() && found(Find::Cage(index, Filter::Fits)),
    }
}

/// A candidate is in no way to fill its cage.
#[inline]
pub fn combinations(cages: &Cages, notes: &Notes, index: usize, found: Found) -> bool {
    let Some(cage) = cages.listed.get(index) else {
        return large(cages, notes, index, found);
    };
    let candidates = cage.pack(&notes.sets);
    match cage.used(candidates) {
        0 => found(Find::NoWay(index)),
        used => used != candidates && found(Find::Cage(index, Filter::Fits)),
    }
}

#[cold]
fn large(cages: &Cages, notes: &Notes, index: usize, found: Found) -> bool {
    let among_large = index - cages.listed.len();
    let cage = &cages.large[among_large];
    let (used, mut cells) = (cage.used(&notes.sets), each(cage.clue.cells));
    if cells.clone().any(|cell| used[cell] == 0) {
        return found(Find::NoWay(index));
    }
    cells.any(|cell| used[cell] != notes.sets[cell]) && found(Find::Large(among_large))
}

/// Those of some cages that have at least `least` empty cells in a line, which is 1 or 2.
#[inline]
fn open_in<'a>(
    among: u128,
    least: usize,
    cages: &'a Cages,
    notes: &Notes,
    line: usize,
) -> impl Iterator<Item = (usize, &'a Cage)> + Clone {
    let open = notes.open & LINE[line];
    let has_enough = move |&(_, cage): &(usize, &Cage)| {
        let own = cage.cells & open;
        own != 0 && (least == 1 || own & (own - 1) != 0)
    };
    each(among)
        .map(|index| (index, &*cages.listed[index]))
        .filter(has_enough)
}

/// The cages with several empty cells in a line. With one, the line could only tell what a single does.
#[inline]
fn along<'a>(
    cages: &'a Cages,
    notes: &Notes,
    line: usize,
) -> impl Iterator<Item = (usize, &'a Cage)> + Clone {
    open_in(cages.along[line], 2, cages, notes, line)
}

/// For each way that fits, the missing digits that it puts in a line.
#[inline]
fn put_in(cage: &Cage, notes: &Notes, line: usize) -> impl Iterator<Item = Digits> + Clone {
    let (slots, missing) = (cage.slots[line], notes.missing[line]);
    let ways = cage.fitting(cage.pack(&notes.sets));
    ways.map(move |way| union(way & slots) & missing)
}

/// The candidates that a line has outside a cage.
#[inline]
fn outside(cage: &Cage, notes: &Notes, line: usize) -> Digits {
    let others = each(LINE[line] & notes.open & !cage.cells);
    others.fold(0, |all, cell| all | notes.sets[cell])
}

/// Reports a filter, if it rules out more than the candidates do.
#[inline]
pub fn offer(index: usize, filter: Filter, cages: &Cages, notes: &Notes, found: Found) -> bool {
    let cage = &cages.listed[index];
    let candidates = cage.pack(&notes.sets);
    let used = filter.used(cage, candidates);
    used != candidates && used != cage.used(candidates) && found(Find::Cage(index, filter))
}

/// Every way to fill a cage puts a digit in a line.
pub fn locked(cages: &Cages, notes: &Notes, line: usize, found: Found) -> bool {
    along(cages, notes, line).any(|(index, cage)| {
        let shared = |all: Digits, one| Some(all & one).filter(|&all| all != 0);
        let always = put_in(cage, notes, line)
            .try_fold(!0, shared)
            .filter(|&all| all != !0);
        let digits = always.map_or(0, |always| always & outside(cage, notes, line));
        digits != 0
            && found(Find::Locked {
                cage: index,
                line,
                digits,
            })
    })
}

/// A line has all its places for a digit in one cage.
pub fn needed(cages: &Cages, notes: &Notes, line: usize, found: Found) -> bool {
    along(cages, notes, line).any(|(index, cage)| {
        ones(notes.missing[line] & !outside(cage, notes, line)).any(|digit| {
            let filter = Filter::Needed {
                line,
                digit: 1 << digit,
            };
            offer(index, filter, cages, notes, found)
        })
    })
}

/// One cage puts at least one of two digits in a line, so another cannot put both there.
pub fn blocked(cages: &Cages, notes: &Notes, line: usize, found: Found) -> bool {
    let victims = along(cages, notes, line);
    open_in(cages.crossing[line], 1, cages, notes, line).any(|(by, blocker)| {
        let (ways, victims) = (
            put_in(blocker, notes, line),
            victims.clone().filter(|&(index, _)| index != by),
        );
        // One of the two is in the first way, and the other in each way that lacks it.
        let first = victims
            .clone()
            .next()
            .and_then(|_| ways.clone().next())
            .unwrap_or(0);
        ones(first).map(|index| 1 << index).any(|one: Digits| {
            let lacking = ways.clone().filter(|way| way & one == 0);
            let others = lacking.reduce(|all, way| all & way).unwrap_or(0);
            // A pair that lies wholly in the first way is met from its lower digit.
            ones(others & !(first & (one - 1))).any(|other| {
                let filter = Filter::Blocked {
                    line,
                    pair: one | 1 << other,
                    by,
                };
                victims
                    .clone()
                    .any(|(index, _)| offer(index, filter, cages, notes, found))
            })
        })
    })
}
