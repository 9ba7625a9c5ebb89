//! Where a constraint meets the rest of the board through one digit.

use seedcore::bits::{at_most_one, ones};
use seedcore::latin::Digit;
use seedcore::{Cell, Work};

use super::parts::{about, reasons, resting_on, strike};
use crate::constraints::{Part, Sets, View};
use crate::position::Position;
use crate::sets::{Cells, digit, each, gather, listed, only, values};

/// Calls `visit` for each whole part that can be filled, with its sets, and each digit that is a
/// candidate in two of its cells at least. It stops when that returns true.
fn each_digit(
    position: &mut Position,
    mut visit: impl FnMut(&mut Position, &Part, Sets, usize) -> bool,
) -> bool {
    let rules = position.rules.clone();
    rules
        .parts
        .iter()
        .filter(|part| part.rule.is_whole)
        .any(|part| {
            let sets = position.read(part, View::Candidates);
            let (mut once, mut twice) = (0, 0);
            for set in part.read(|cell| position.options(cell)) {
                (once, twice) = (once | set, twice | once & set);
            }
            twice != 0
                && part.narrowed(sets).is_some()
                && values(twice).any(|value| visit(position, part, sets, value))
        })
}

fn holders(position: &Position, cells: Cells, value: usize) -> Cells {
    gather(each(cells).filter(|&cell| position.options(cell) & digit(value) != 0))
}

/// A constraint cannot be filled unless one of some cells has a digit, so no cell that sees them all has it.
pub fn required(position: &mut Position, work: &mut Work) -> bool {
    each_digit(position, |position, part, sets, value| {
        let is_needed_in = |cells: Cells| {
            let mut without = sets;
            for (set, cell) in without.iter_mut().zip(part.cells()) {
                *set &= if cells & only(cell) == 0 {
                    !0
                } else {
                    !digit(value)
                };
            }
            part.narrowed(without).is_none()
        };
        let own = holders(position, part.mask, value);
        if !is_needed_in(own) {
            return false;
        }
        let rules = position.rules.clone();
        let near = each(own).fold(0, |all, cell| all | rules.layout.peers[cell]);
        let (others, mut tried) = (holders(position, near & !part.mask, value), Vec::new());
        each(others).any(|other| {
            let seen = rules.layout.peers[other] & own;
            if seen.count_ones() < 2 || tried.contains(&seen) {
                return false;
            }
            tried.push(seen);
            let losers = rules.layout.seeing_all(seen, others);
            let marks = |cells| each(cells).flat_map(|cell| position.marks(cell, digit(value)));
            let describe = || {
                let none = Sets::default();
                let step = about(part, "required digit")
                    .marking(marks(seen))
                    .reasons(reasons(position, part, View::Candidates, none).unwrap_or_default())
                    .arg("digit", value)
                    .arg("holders", listed(each(seen), part.size));
                resting_on(step, position, part, View::Candidates, none).removes(marks(losers))
            };
            is_needed_in(seen) && work.found(describe) && {
                each(losers).for_each(|cell| position.strike(cell, digit(value)));
                true
            }
        })
    })
}

/// A house has no place for a digit outside a constraint, so the constraint must be filled with it.
pub fn confined(position: &mut Position, work: &mut Work) -> bool {
    each_digit(position, |position, part, sets, value| {
        let (rules, index) = (position.rules.clone(), Digit::of(value as u8));
        let (mut once, mut twice) = (0, 0);
        for cell in each(holders(position, part.mask, value)) {
            let homes = rules.layout.homes[cell];
            (once, twice) = (once | homes, twice | once & homes);
        }
        ones(twice).any(|at| {
            let (house, cells) = rules.layout.houses[at];
            let spots = position.candidates.spots(house)[index.index()];
            let shape = rules.shape();
            let is_inside = |square: seedcore::latin::Square| part.mask & only(square.index()) != 0;
            if at_most_one(spots) || !shape.at(house, spots).all(is_inside) {
                return false;
            }
            let places = holders(position, cells, value);
            let mut lost = part.read(|cell| position.options(cell));
            for place in each(places) {
                let mut chosen = sets;
                for (set, cell) in chosen.iter_mut().zip(part.cells()) {
                    if cell == place {
                        *set = digit(value);
                    } else if rules.layout.peers[place] & only(cell) != 0 {
                        *set &= !digit(value);
                    }
                }
                let kept = part.narrowed(chosen).unwrap_or_default();
                lost = std::array::from_fn(|at| lost[at] & !kept[at]);
            }
            let describe = || {
                let marks = |cells| each(cells).flat_map(|cell| position.marks(cell, digit(value)));
                let step = about(part, "confined digit")
                    .cells(each(places).map(|cell| Cell::at(cell, part.size)))
                    .marking(marks(places))
                    .needs(marks(cells ^ places))
                    .arg("digit", value)
                    .arg("house", shape.name(house))
                    .arg("holders", listed(each(places), part.size));
                resting_on(step, position, part, View::Candidates, lost)
            };
            lost != Sets::default() && work.found(describe) && strike(position, part, lost)
        })
    })
}
