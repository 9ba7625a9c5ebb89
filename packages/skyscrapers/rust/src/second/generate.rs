//! What seedcore's setter needs to make a puzzle: how full it is, and the rules of the clues in bulk.

use seedcore::contradiction::contradiction;
use seedcore::editions::Request;
use seedcore::form::damaged;
use seedcore::grid::Taught;
use seedcore::ladder::up_to;
use seedcore::latin::Shape;
use seedcore::setter::{self, Plan};
use seedcore::{Budget, Random, Result, Rung, Work};

use super::skyline::skyline;
use super::tallest::Barred;
use super::{LADDER, front, last_towers};
use crate::Skyscrapers;
use crate::board::pack;
use crate::clues::{Clues, Line, MAX_SIZE, View};
use crate::orders::Orders;
use crate::position::Position;
use crate::settle::keep_supported;

/// For each size from 4 and each level: the fewest clues, the most givens, and the sum of clues that
/// [`skyline`] aims at. Easy 6x6 puzzles with no givens are too few to insist on.
const PLANS: [[(usize, usize, usize); 4]; 6] = [
    [(10, 0, 0), (7, 0, 0), (4, 0, 0), (4, 0, 0)],
    [(14, 0, 49), (11, 0, 47), (8, 0, 47), (7, 0, 46)],
    [(24, 2, 68), (18, 0, 68), (15, 0, 66), (13, 0, 66)],
    [(28, 4, 90), (23, 1, 90), (21, 0, 90), (19, 0, 90)],
    [(32, 10, 118), (32, 3, 118), (27, 1, 118), (25, 1, 118)],
    [(36, 18, 146), (36, 7, 146), (30, 4, 146), (28, 4, 146)],
];
/// The most steps from a supposition to its dead end.
const SHORT: usize = 6;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let (tier, (size, _)) = (request.tier()?, request.size()?);
    let row = Shape::get(1, size).zip(PLANS.get(size.wrapping_sub(4)));
    let (shape, plans) = row.ok_or_else(|| request.unsupported())?;
    let (clues, givens, total) = plans[usize::from(tier) - 1];
    // Part of an early tier seldom finishes a puzzle on clues alone.
    let is_partial = request.technique.is_some() && tier <= 2;
    let plan = Plan {
        size,
        fewest_givens: 0,
        most_givens: givens + if is_partial { size } else { 0 },
        fewest_clues: clues + random.below(3),
    };
    let square = |random: &mut Random| skyline(shape, total, random);
    let (clues, givens) = setter::set::<Clues>(request, plan, square, random, budget)?;
    Ok(pack(&clues, &givens))
}

pub fn teaches(variant: &str) -> Vec<Taught> {
    setter::teaches(LADDER, variant, |technique| match technique {
        "clue 1" | "clue n" | "swordfish" => 0..0,
        "naked triple" => 6..10,
        "hidden triple" => 8..10,
        "hidden single" | "distance from the clue" | "naked pair" => 5..10,
        "hidden pair" => 6..10,
        "x-wing" => 5..8,
        "y-wing" | "alternating chain" => 4..8,
        "contradiction" => 4..6,
        _ => 4..10,
    })
}

impl setter::Clues for Clues {
    type Clue = (View, u8);
    type Position = Position;
    type Game<'a> = Skyscrapers<'a>;

    const LADDER: &'static [Rung<Position>] = LADDER;
    const ENTERING: usize = {
        let mut easy = 0;
        while LADDER[easy].tier == 1 {
            easy += 1;
        }
        easy
    };
    const GLANCE: u64 = 100;

    fn of(size: usize, solution: &[u8]) -> (Self, Vec<Self::Clue>) {
        let clues = Clues::of(size, solution);
        (clues, clues.given().collect())
    }

    fn toggle(&mut self, (view, clue): Self::Clue) {
        self.set(view, self.get(view) ^ clue);
    }

    #[inline]
    fn narrow(&self, line: Line, sets: &mut [u16], tier: u8) -> bool {
        let ends = self.ends(line);
        if tier >= 3 && ends != [0; 2] {
            return keep_supported(Orders::get(self.size, ends), sets);
        }
        if ends != [0; 2] {
            for (at, height) in last_towers::agreed(sets, ends) {
                sets[at] = height.bit();
            }
            for clue in ends {
                self.narrow_front(clue, sets, tier);
                sets.reverse();
            }
        }
        // Tier 2 strikes all that this bars.
        if tier == 1 {
            self.place_tall_towers(line, sets);
        }
        false
    }

    fn short_contradiction(position: &mut Position, work: &mut Work) -> bool {
        position.two_way_only = true;
        let found = contradiction(position, work, up_to(LADDER, 3), SHORT);
        position.two_way_only = false;
        found
    }

    fn game<'a>(&self, givens: &'a [u8]) -> Result<Skyscrapers<'a>> {
        Ok(Skyscrapers {
            shape: Shape::get(1, self.size).ok_or_else(damaged)?,
            clues: *self,
            givens,
        })
    }
}

impl Clues {
    #[inline]
    fn place_tall_towers(&self, line: Line, sets: &mut [u16]) {
        let towers = [1, 2].map(|nth| 1 << (self.size - nth));
        let barred = Barred::new(self, line, sets, towers[0] | towers[1]);
        for tower in towers {
            if let Some((at, _)) = barred.one_place(sets, tower) {
                sets[at] = tower;
                return;
            }
        }
        for at in 0..self.size {
            sets[at] = barred.one_height(sets, at).unwrap_or(sets[at]);
        }
    }

    /// Tiers 1 and 2 for one clue, on sets that start next to it.
    #[inline]
    fn narrow_front(&self, clue: u8, sets: &mut [u16], tier: u8) {
        let Some(top) = usize::from(clue).checked_sub(1) else {
            return;
        };
        for (distance, set) in sets[..=top].iter_mut().enumerate() {
            *set &= match self.fixed(clue, distance) {
                Some(height) => height.bit(),
                None if tier >= 2 => self.low_enough(clue, distance),
                None => !0,
            };
        }
        let keep = |sets: &mut [u16], kept: [[u16; MAX_SIZE]; 2]| {
            for (at, set) in sets.iter_mut().enumerate() {
                *set &= kept[0][at] & kept[1][at];
            }
        };
        if tier >= 2 && clue == 2 {
            keep(
                sets,
                [front::hidden_by_first(sets), front::first_hides(sets)],
            );
        } else if tier >= 2 && sets[top] == 1 << (self.size - 1) {
            keep(
                sets,
                [front::rising(&sets[..top]), front::falling(&sets[..top])],
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use seedcore::editions::LEVELS;
    use seedcore::grid::{GridGame, grade};
    use seedcore::ladder::Mode;

    use super::*;
    use crate::EDITIONS;

    /// The setter trusts its sketch, so a rule in bulk that outdid the ladder would show as a higher level.
    #[test]
    fn the_ladder_finishes_what_the_bulk_rules_finish() {
        let (edition, mut budget) = (EDITIONS.get(2).unwrap(), Budget::unlimited());
        for (variant, seeds) in [
            ("4x4", 60),
            ("5x5", 100),
            ("6x6", 60),
            ("7x7", 20),
            ("9x9", 3),
        ] {
            for (level, seed) in LEVELS[..3]
                .iter()
                .flat_map(|&level| (0..seeds).map(move |seed| (level, seed)))
            {
                let packed = edition
                    .make(variant, level, &format!("{seed}"), &mut budget)
                    .unwrap();
                let puzzle = Skyscrapers::unpack(&packed).unwrap();
                let graded = grade(&puzzle, &edition.ladder, Mode::Quiet, &mut budget).unwrap();
                assert_eq!(graded.level, level, "{variant}, seed {seed}");
            }
        }
    }
}
