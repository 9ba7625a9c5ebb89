//! Fill a Latin square, give the few towers that its clues leave open, then remove clues.

use seedcore::bits::{ones, size};
use seedcore::editions::Request;
use seedcore::grid::EMPTY;
use seedcore::latin::{Digit, Shape, Square, fill};
use seedcore::{Budget, Random, Result};

use crate::board::pack;
use crate::clues::{Clues, View};
use crate::planes::{LARGEST, Planes};
use crate::settle::Heights;

pub struct Plan {
    pub name: &'static str,
    size: usize,
    /// The most given towers at each level.
    most_givens: [usize; 4],
    /// At each level, the range from which the fewest clues to keep are drawn.
    fewest_clues: [(usize, usize); 4],
}

pub const PLANS: [Plan; 4] = [
    Plan {
        name: "5x5",
        size: 5,
        most_givens: [3, 1, 0, 0],
        fewest_clues: [(14, 17), (11, 14), (8, 11), (6, 6)],
    },
    Plan {
        name: "4x4",
        size: 4,
        most_givens: [0, 0, 0, 0],
        fewest_clues: [(10, 13), (7, 9), (4, 6), (4, 4)],
    },
    Plan {
        name: "6x6",
        size: 6,
        most_givens: [7, 4, 2, 2],
        fewest_clues: [(19, 22), (16, 19), (12, 15), (9, 9)],
    },
    Plan {
        name: "7x7",
        size: 7,
        most_givens: [12, 8, 4, 4],
        fewest_clues: [(23, 26), (20, 23), (16, 19), (12, 12)],
    },
];

/// The highest tier that needs no contradiction.
const DIRECT: u8 = 3;
/// An expert puzzle has a way through with at most this many contradictions.
const CONTRADICTIONS: usize = 2;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let plan = PLANS.iter().find(|plan| plan.name == request.variant);
    let plan = plan.ok_or_else(|| request.unsupported())?;
    let shape = Shape::get(1, plan.size).ok_or_else(|| request.unsupported())?;
    let tier = request.tier()?;
    let level = usize::from(tier) - 1;
    loop {
        budget.spend(4 * plan.size as u64)?;
        let solution = fill(shape, random);
        let mut draft = Draft {
            clues: Clues::of(plan.size, &solution),
            givens: vec![EMPTY; solution.len()],
            solution,
        };
        if !draft.give_towers(tier.min(DIRECT), plan.most_givens[level], random) {
            continue;
        }
        let (low, high) = plan.fewest_clues[level];
        draft.remove_clues(tier, random.between(low, high), random);
        if tier == 1 || !draft.finishes(tier - 1) {
            return Ok(pack(&draft.clues, &draft.givens));
        }
    }
}

struct Draft {
    solution: Vec<u8>,
    clues: Clues,
    givens: Vec<u8>,
}

impl Draft {
    fn answer(&self, square: Square) -> u16 {
        Digit::of(self.solution[square.index()]).bit()
    }

    /// Whether a tier finishes the puzzle. Contradictions are tried only where a player would try
    /// them, in squares with two heights left.
    fn finishes(&self, tier: u8) -> bool {
        let mut heights = Heights::new(&self.clues, &self.givens, tier);
        let mut allowed = if tier > DIRECT { CONTRADICTIONS } else { 0 };
        while heights.settle().is_ok() && !heights.solved() && allowed > 0 {
            allowed -= 1;
            let refuted = heights
                .open()
                .filter(|&square| size(heights.get(square)) == 2)
                .find(|&square| {
                    let mut trial = heights;
                    trial.keep(square, !self.answer(square));
                    trial.settle().is_err()
                });
            let Some(square) = refuted else { return false };
            heights.keep(square, self.answer(square));
        }
        heights.solved()
    }

    /// Gives towers until a tier finishes the puzzle, then takes back those that it can spare.
    /// Returns whether `most` or fewer are left.
    fn give_towers(&mut self, tier: u8, most: usize, random: &mut Random) -> bool {
        let mut heights = Heights::new(&self.clues, &self.givens, tier);
        let bare = (tier == 1).then(|| Planes::of(&heights));
        let mut given = Vec::with_capacity(2 * most);
        while heights.settle().is_ok() && !heights.solved() {
            if given.len() > most + most / 2 {
                return false;
            }
            let square = vaguest(&heights, random);
            heights.keep(square, self.answer(square));
            self.givens[square.index()] = self.solution[square.index()];
            given.push(square.index());
        }
        let mut kept = 0;
        for &index in &given {
            self.givens[index] = EMPTY;
            let spare = match bare {
                Some(planes) => self.singles_finish(planes, &given),
                None => self.finishes(tier),
            };
            if !spare {
                self.givens[index] = self.solution[index];
                kept += 1;
                if kept > most {
                    return false;
                }
            }
        }
        true
    }

    /// Tier 1 the quick way, from what the clues say. Towers are given only among `squares`.
    fn singles_finish(&self, mut planes: Planes, squares: &[usize]) -> bool {
        for &index in squares.iter().filter(|&&index| self.givens[index] != EMPTY) {
            planes.give(index, self.givens[index]);
        }
        planes.settle()
    }

    /// Removes clues while a tier finishes the puzzle, down to `fewest`. No side is left bare.
    fn remove_clues(&mut self, tier: u8, fewest: usize, random: &mut Random) {
        let mut views: Vec<(View, u8)> = self.clues.given().collect();
        random.shuffle(&mut views);
        let mut sides = [self.clues.size; 4];
        for (view, clue) in views {
            if sides.iter().sum::<usize>() > fewest && sides[view.side()] > 1 {
                self.clues.set(view, 0);
                match self.finishes(tier) {
                    true => sides[view.side()] -= 1,
                    false => self.clues.set(view, clue),
                }
            }
        }
    }
}

/// One of the squares with the most heights left.
fn vaguest(heights: &Heights, random: &mut Random) -> Square {
    let mut by_choices = [0u64; LARGEST + 1];
    for index in 0..heights.clues.size.pow(2) {
        by_choices[size(heights.get(Square(index as u8)))] |= 1 << index;
    }
    let squares = by_choices.into_iter().rfind(|&set| set != 0).unwrap_or(1);
    let index = ones(squares).nth(random.below(squares.count_ones() as usize));
    Square(index.unwrap_or(0) as u8)
}
