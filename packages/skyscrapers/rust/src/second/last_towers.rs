//! A line with two or three empty cells has so few orders that each can be held against the clues.

use seedcore::bits::{at_most_one, ones, size};
use seedcore::latin::Digit;
use seedcore::{Arg, Step, Work};

use crate::clues::{Line, MAX_SIZE, visible};
use crate::orders;
use crate::position::Position;

/// The most empty cells.
const FEW: usize = 3;

/// The orders that fit a line's sets and meet its clues, if few cells are open. Zeros pad each.
#[inline]
fn each_order(sets: &[u16], ends: [u8; 2], mut visit: impl FnMut([u8; MAX_SIZE])) {
    let (mut order, mut open) = ([0; MAX_SIZE], 0u16);
    for (at, &set) in sets.iter().enumerate() {
        order[at] = set.trailing_zeros() as u8 + 1;
        open |= u16::from(!at_most_one(set)) << at;
    }
    if (2..=FEW).contains(&size(open)) {
        fill(sets, order, open, 0, &mut |order| {
            let seen = [visible(order), visible(order.into_iter().rev())];
            if (0..2).all(|end| ends[end] == 0 || ends[end] == seen[end]) {
                visit(order);
            }
        });
    }
}

fn fill(
    sets: &[u16],
    mut order: [u8; MAX_SIZE],
    open: u16,
    used: u16,
    visit: &mut impl FnMut([u8; MAX_SIZE]),
) {
    let Some(at) = ones(open).next() else {
        return visit(order);
    };
    for height in Digit::each(sets[at] & !used) {
        order[at] = height.value();
        fill(sets, order, open ^ 1 << at, used | height.bit(), visit);
    }
}

/// The open places on which those orders agree, each with its tower.
#[inline]
pub fn agreed(sets: &[u16], ends: [u8; 2]) -> impl Iterator<Item = (usize, Digit)> + Clone + use<> {
    let (mut used, mut places) = ([0u16; MAX_SIZE], 0u16);
    each_order(sets, ends, |order| {
        for (set, &height) in used.iter_mut().zip(&order[..sets.len()]) {
            *set |= Digit::of(height).bit();
        }
    });
    for (at, &set) in sets.iter().enumerate() {
        places |= u16::from(used[at] != 0 && at_most_one(used[at]) && used[at] != set) << at;
    }
    ones(places).map(move |at| (at, Digit(used[at].trailing_zeros() as u8)))
}

pub fn last_towers(position: &mut Position, work: &mut Work) -> bool {
    let (shape, clues) = (position.candidates.shape, position.clues);
    for line in Line::each(shape.size).filter(|&line| clues.ends(line) != [0; 2]) {
        let missing = position.candidates.missing(line.house());
        if !(2..=FEW).contains(&size(missing)) {
            continue;
        }
        let marks = position.marks(line);
        let sets: [u16; MAX_SIZE] = std::array::from_fn(|at| orders::heights_at(marks, at));
        let (sets, ends) = (&sets[..shape.size], clues.ends(line));
        // An empty cell with one candidate is a naked single, which comes first.
        if sets.iter().filter(|&&set| !at_most_one(set)).count() != size(missing) {
            continue;
        }
        let towers = agreed(sets, ends).map(|(at, height)| (line.square(at, shape.size), height));
        let describe = || {
            let mut left = Vec::new();
            each_order(sets, ends, |order| {
                let digits = order[..shape.size].iter().map(|&height| i64::from(height));
                left.push(("order", digits.fold(0, |number, digit| number * 10 + digit)));
            });
            let every = orders::pack((0..shape.size).map(|_| shape.all));
            let empty = shape
                .at(line.house(), shape.all)
                .filter(|&s| !position.candidates.is_filled(s));
            Step::new(if left.len() == 1 {
                "last towers: one"
            } else {
                "last towers: agreed"
            })
            .cells(empty.map(|square| shape.cell(square)))
            .places(
                towers
                    .clone()
                    .map(|(square, height)| shape.mark(square, height)),
            )
            .needs(position.spell(line, every & !marks))
            .arg("house", line.house())
            .arg("clues", clues.describe_line(line))
            .arg("digits", Digit::list(missing))
            .arg("start", shape.cell(line.square(0, shape.size)))
            .arg("orders", Arg::Terms(left))
        };
        if towers.clone().next().is_some() && work.found(describe) {
            towers.for_each(|(square, height)| position.candidates.fill(square, height));
            return true;
        }
    }
    false
}
