//! What any Latin square allows: singles, subsets and the X-wing.

use seedcore::bits::{ones, size};
use seedcore::subsets::find_subset;

use super::Found;
use crate::cages::Cages;
use crate::cells::{Cells, Digits, SIDE, each, member};
use crate::find::Find;
use crate::notes::Notes;

pub fn naked_single(_: &Cages, notes: &Notes, _: usize, found: Found) -> bool {
    each(notes.narrow).any(|cell| match notes.sets[cell] {
        0 => found(Find::NoDigit(cell)),
        _ => found(Find::NakedSingle(cell)),
    })
}

#[inline]
pub fn hidden_single(_: &Cages, notes: &Notes, line: usize, found: Found) -> bool {
    if notes.missing[line] == 0 {
        return false;
    }
    let sets = notes.along(line);
    let tally = |(once, twice), &set| (once | set, twice | once & set);
    let (_, twice): (Digits, Digits) = sets.iter().fold((0, 0), tally);
    ones(notes.missing[line] & !twice).any(|index| {
        let digit = 1 << index;
        found(match sets.iter().position(|set| set & digit != 0) {
            Some(place) => Find::HiddenSingle {
                line,
                cell: member(line, place),
                digit,
            },
            None => Find::NoPlace { line, digit },
        })
    })
}

fn cells_at(line: usize, places: u16) -> Cells {
    ones(places).fold(0, |cells, place| cells | 1 << member(line, place))
}

/// For each digit, its places along a line.
fn places(notes: &Notes, line: usize) -> [u16; SIDE] {
    let mut places = [0; SIDE];
    for (place, set) in notes.along(line).into_iter().enumerate() {
        ones(set).for_each(|digit| places[digit] |= 1 << place);
    }
    places
}

/// Reports a find that only strikes, if it strikes anything.
pub fn offer(find: Find, cages: &Cages, notes: &Notes, found: Found) -> bool {
    let (cells, digits) = find.strikes(cages).unwrap_or_default();
    notes.any(cells, digits) && found(find)
}

pub fn naked_subset<const N: usize>(
    cages: &Cages,
    notes: &Notes,
    line: usize,
    found: Found,
) -> bool {
    size(notes.missing[line]) > N
        && find_subset(&notes.along(line), N, |places, digits| {
            let cells = cells_at(line, places);
            offer(
                Find::NakedSubset {
                    line,
                    cells,
                    digits,
                },
                cages,
                notes,
                found,
            )
        })
}

pub fn hidden_subset<const N: usize>(
    cages: &Cages,
    notes: &Notes,
    line: usize,
    found: Found,
) -> bool {
    // With only one digit more, that digit would leave a naked single.
    size(notes.missing[line]) > N + 1
        && find_subset(&places(notes, line), N, |digits, places| {
            let cells = cells_at(line, places);
            offer(
                Find::HiddenSubset {
                    line,
                    cells,
                    digits,
                },
                cages,
                notes,
                found,
            )
        })
}

pub fn x_wing(cages: &Cages, notes: &Notes, _: usize, found: Found) -> bool {
    [0, SIDE].into_iter().any(|axis| {
        let by_line: [_; SIDE] = std::array::from_fn(|line| places(notes, axis + line));
        (0..cages.size).any(|index| {
            find_subset(&by_line.map(|line| line[index]), 2, |bases, covers| {
                let (bases, covers) =
                    (u32::from(bases) << axis, u32::from(covers) << (SIDE - axis));
                offer(
                    Find::Fish {
                        digit: 1 << index,
                        bases,
                        covers,
                    },
                    cages,
                    notes,
                    found,
                )
            })
        })
    })
}
