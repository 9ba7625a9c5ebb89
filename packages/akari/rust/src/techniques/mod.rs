//! The ladder. Most of tiers 2 and 3 starts from two cells of which one at least has a bulb: see `either`.

mod basics;
mod corners;
mod diagonal;
mod either;
mod lanes;
mod linked;
mod shared;

use seedcore::contradiction::contradiction as refute;
use seedcore::ladder::{Mode, up_to};
use seedcore::{Budget, Deduce, Result, Rung, Step, Work};

use crate::position::{BULB, Position};

pub const LADDER: &[Rung<Position>] = &[
    Rung::new("full number", 1, 1, basics::full_number),
    Rung::new("last places", 1, 1, basics::last_places),
    Rung::new("only light", 1, 3, basics::only_light),
    Rung::new("corner of a number", 2, 8, corners::corner),
    Rung::new("blocked light", 2, 14, corners::blocked_light),
    Rung::new("diagonal numbers", 3, 25, diagonal::diagonal_numbers),
    Rung::new("shared cell", 3, 30, shared::shared_cell),
    Rung::new("shared light", 3, 35, shared::shared_light),
    Rung::new("facing numbers", 3, 40, lanes::facing_numbers),
    Rung::new("two lanes", 3, 55, lanes::two_lanes),
    Rung::new("linked pairs", 3, 70, linked::linked_pairs),
    Rung::new("contradiction", 4, 120, contradiction),
];

/// The most steps from a supposition to its dead end in a generated puzzle. With the supposition,
/// the dead end and the conclusion, a lesson then has at most 10 frames.
const SHORT: usize = 7;

pub(crate) fn short_contradiction(position: &mut Position, work: &mut Work) -> bool {
    refute(position, work, up_to(LADDER, 1), SHORT)
}

fn contradiction(position: &mut Position, work: &mut Work) -> bool {
    let known = work.steps.len();
    let made = short_contradiction(position, work)
        || work.steps.len() == known && refute(position, work, up_to(LADDER, 2), usize::MAX);
    for step in &mut work.steps[known..] {
        let puts_a_bulb = step.places[0].value == BULB;
        step.phrase = if puts_a_bulb {
            "contradiction: cross"
        } else {
            "contradiction: bulb"
        };
    }
    made
}

/// A number of steps for each tier.
pub(crate) type Uses = [usize; 5];

/// Deduces to a standstill, and gives how many steps each tier above the first made. It reaches the
/// position that the ladder would, but takes the first tier in bulk. `rungs` are a start of the
/// ladder, with both techniques of the numbers at least.
pub(crate) fn exhaust(
    rungs: &[Rung<Position>],
    position: &mut Position,
    budget: &mut Budget,
) -> Result<Uses> {
    let (first, others) = rungs.split_at(up_to(rungs, 1).len());
    let (mut work, mut uses) = (Work::new(Mode::Quiet, budget), [0; 5]);
    loop {
        basics::in_bulk(position, first.len() == up_to(LADDER, 1).len());
        work.budget.spend_slow()?;
        if position.free == 0 || position.dead() {
            return Ok(uses);
        }
        match others.iter().find(|rung| (rung.apply)(position, &mut work)) {
            Some(rung) => uses[usize::from(rung.tier)] += 1,
            None => return Ok(uses),
        }
    }
}

impl Position {
    /// Reports a deduction, and makes it unless this is a survey. One that writes nothing is none.
    #[inline]
    fn conclude(
        &mut self,
        work: &mut Work,
        (crosses, bulbs): (&[u16], &[u16]),
        describe: impl FnOnce(&Self) -> Step,
    ) -> bool {
        let made = crosses.len() + bulbs.len() > 0
            && work.found(|| self.writing(describe(self), crosses, bulbs));
        if made {
            crosses.iter().for_each(|&cell| self.cross(cell.into()));
            bulbs.iter().for_each(|&cell| self.light(cell.into()));
        }
        made
    }
}

#[cfg(test)]
mod tests {
    use seedcore::Random;
    use seedcore::ladder::finishes;

    use super::*;
    use crate::Akari;
    use crate::layout::{BARE, WHITE};

    #[test]
    fn bulk_deduction_ends_where_the_ladder_does() {
        let (mut random, budget) = (Random::new("bulk"), &mut Budget::unlimited());
        let mut alive = 0;
        for _ in 0..2000 {
            let cell = |_| {
                *[0, 1, 1, 2, BARE, BARE]
                    .get(random.below(24))
                    .unwrap_or(&WHITE)
            };
            let walls: Vec<u8> = (0..42).map(cell).collect();
            let mut bulk = Akari {
                width: 7,
                walls: &walls,
            }
            .blank();
            let mut single = bulk.clone();
            exhaust(up_to(LADDER, 3), &mut bulk, budget).unwrap();
            finishes(up_to(LADDER, 3), &mut single, budget).unwrap();
            assert_eq!(bulk.dead(), single.dead());
            if !bulk.dead() {
                assert_eq!(bulk.cells, single.cells);
                alive += 1;
            }
        }
        assert!(alive > 200);
    }
}
