//! Random cages over some cells of a full grid.

use std::rc::Rc;

use seedcore::Random;

use super::plan::{Plan, Signs};
use crate::cages::Cage;
use crate::cells::{Cells, beside, each, value};
use crate::clue::{Clue, Number, Sign};
use crate::notes::Sets;

/// How often each sign is drawn for two cells and for more, which gives about the published mix.
const SIGNS: [(Sign, [usize; 2]); 4] = [
    (Sign::Add, [4, 1]),
    (Sign::Subtract, [5, 0]),
    (Sign::Multiply, [3, 1]),
    (Sign::Divide, [5, 0]),
];

/// A random member of a set that has some.
pub fn pick(cells: Cells, random: &mut Random) -> Cells {
    let index = match cells.count_ones() as usize {
        1 => 0,
        count => random.below(count),
    };
    each(cells).nth(index).map_or(0, |cell| 1 << cell)
}

fn weighted(weights: [usize; 4], random: &mut Random) -> usize {
    let mut left = random.below(weights.iter().sum());
    let is_hit = |&weight: &usize| left.checked_sub(weight).map(|rest| left = rest).is_none();
    weights.iter().position(is_hit).unwrap_or(0)
}

/// Parts a region into cages. None if that makes too many single cells, with `singles` outside it, or
/// two side by side.
pub fn shapes(
    plan: &Plan,
    mut free: Cells,
    mut singles: Cells,
    random: &mut Random,
) -> Option<Vec<Cells>> {
    let mut shapes = Vec::with_capacity(8);
    while free != 0 {
        let (mut cage, wanted) = (
            free & free.wrapping_neg(),
            1 + weighted(plan.weights, random),
        );
        for _ in 1..wanted {
            if beside(cage) & free != 0 {
                cage |= pick(beside(cage) & free, random);
            }
        }
        free &= !cage;
        // A cell that is walled in joins this cage, unless that makes it too large.
        for cell in each(beside(cage) & free).map(|cell| 1 << cell) {
            let has_room = plan
                .weights
                .get(cage.count_ones() as usize)
                .is_some_and(|&weight| weight > 0);
            if has_room
                && !cage.is_power_of_two()
                && beside(cell) & free == 0
                && random.below(2) == 0
            {
                (cage, free) = (cage | cell, free & !cell);
            }
        }
        if cage.is_power_of_two() {
            if beside(cage) & singles != 0 || singles.count_ones() as usize == plan.most_singles {
                return None;
            }
            singles |= cage;
        }
        shapes.push(cage);
    }
    Some(shapes)
}

/// The cage of some cells of the solution, with a random sign.
pub fn cage(plan: &Plan, cells: Cells, solution: &Sets, random: &mut Random) -> Option<Rc<Cage>> {
    let digits: Vec<u8> = each(cells).map(|cell| value(solution[cell])).collect();
    let weight = |(sign, weights): (Sign, [usize; 2])| {
        sign.of(&digits)
            .map_or(0, |_| weights[usize::from(digits.len() > 2)])
    };
    let sign = match plan.signs {
        _ if digits.len() == 1 => Sign::Equals,
        Signs::Plus => Sign::Add,
        _ => SIGNS[weighted(SIGNS.map(weight), random)].0,
    };
    let is_hidden = plan.signs == Signs::Hidden && digits.len() > 1;
    let clue = Clue {
        number: Number::Small(sign.of(&digits)?),
        sign: if is_hidden { Sign::Hidden } else { sign },
        cells,
    };
    Cage::new(&clue, plan.size).map(Rc::new)
}
