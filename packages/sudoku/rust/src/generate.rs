//! Fill a grid, remove clues while the tier allows, then put clues back up to a drawn count.
//!
//! Every choice rests on the stream and on two facts about a set of clues: whether it has one
//! solution, and which tiers finish it. How those facts are found may change freely.

use seedcore::dig::{Verdict, dig};
use seedcore::editions::{Request, Variant};
use seedcore::grid::EMPTY;
use seedcore::ladder::{climb_until, finishes, up_to};
use seedcore::latin::{Candidates, Digit, Shape, Square, fill};
use seedcore::{Budget, Random, Result, Rung};

use crate::{Sudoku, count};

/// The level of each tier, from tier 1.
pub const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "evil"];

struct Plan {
    name: &'static str,
    box_size: (usize, usize),
    /// Whether the clues look the same after a half turn.
    symmetric: bool,
    /// The fewest and most clues of each tier, from tier 1.
    bands: &'static [(usize, usize)],
}

const fn plan(
    name: &'static str,
    box_size: (usize, usize),
    symmetric: bool,
    bands: &'static [(usize, usize)],
) -> Plan {
    Plan {
        name,
        box_size,
        symmetric,
        bands,
    }
}

const NINE: &[(usize, usize)] = &[(36, 45), (30, 35), (26, 30), (24, 27), (22, 25)];
const SIX: &[(usize, usize)] = &[(14, 18), (11, 14), (10, 12), (10, 12), (9, 11)];
const SIXTEEN: &[(usize, usize)] = &[(130, 150), (112, 128), (102, 114), (98, 108), (94, 104)];

const PLANS: &[Plan] = &[
    plan("9x9", (3, 3), false, NINE),
    plan("9x9-symmetric", (3, 3), true, NINE),
    plan("4x4", (2, 2), false, &[(4, 7)]),
    plan("6x6", (2, 3), false, SIX),
    plan("16x16", (4, 4), false, SIXTEEN),
];

/// The tier with no ceiling: any puzzle with one solution is within it.
const OPEN_TIER: u8 = 5;
/// How often a dig that missed is shaken and dug again before the grid is given up.
const SHAKES: usize = 200;
/// The clues, or symmetric pairs, that a shake puts back.
const SHAKE_SIZE: usize = 3;

pub fn variants() -> Vec<Variant> {
    let variant = |plan: &Plan| (plan.name, LEVELS[..plan.bands.len()].to_vec());
    PLANS.iter().map(variant).collect()
}

/// A puzzle that has the level asked for on this ladder, whose first two rungs are the singles.
pub fn generate(
    ladder: &'static [Rung<Candidates>],
    request: Request,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    let plan = PLANS.iter().find(|plan| plan.name == request.variant);
    let index = LEVELS.iter().position(|&level| level == request.level);
    let choice = plan.zip(index).and_then(|(plan, index)| {
        let shape = Shape::get(plan.box_size.0, plan.box_size.1)?;
        Some((plan, shape, index as u8 + 1, *plan.bands.get(index)?))
    });
    let (plan, shape, tier, (fewest, most)) = choice.ok_or_else(|| request.unsupported())?;
    let target = random.between(fewest, most);
    loop {
        let solution = fill(shape, random);
        let mut dig = Dig {
            rules: Rules {
                ladder,
                shape,
                solution: &solution,
                symmetric: plan.symmetric,
                tier,
                target,
            },
            random,
            budget,
        };
        if let Some(clues) = dig.run()?.filter(|clues| clues.count >= fewest) {
            return Ok(clues.puzzle(shape).pack());
        }
    }
}

#[derive(Clone, Copy)]
struct Rules<'a> {
    ladder: &'static [Rung<Candidates>],
    shape: &'static Shape,
    solution: &'a [u8],
    symmetric: bool,
    tier: u8,
    target: usize,
}

impl Rules<'_> {
    /// The squares that come and go together with this one.
    fn orbit(&self, square: Square) -> impl Iterator<Item = Square> + Clone + use<> {
        let mirror = Square((self.solution.len() - 1 - square.index()) as u8);
        std::iter::once(square).chain((self.symmetric && mirror != square).then_some(mirror))
    }

    fn digit(&self, square: Square) -> Digit {
        Digit::of(self.solution[square.index()])
    }
}

#[derive(Clone)]
struct Clues {
    grid: Vec<u8>,
    count: usize,
    /// The digits that each house holds.
    held: [u16; 64],
}

impl Clues {
    fn puzzle(&self, shape: &'static Shape) -> Sudoku<'_> {
        let givens = &self.grid;
        Sudoku { shape, givens }
    }

    /// Removes the orbit's clues if they are there, and puts them back if not.
    fn toggle(&mut self, rules: Rules, square: Square) {
        for square in rules.orbit(square) {
            let digit = rules.digit(square);
            let cell = &mut self.grid[square.index()];
            (*cell, self.count) = match *cell {
                EMPTY => (digit.value(), self.count + 1),
                _ => (EMPTY, self.count - 1),
            };
            for (house, _) in rules.shape.homes(square) {
                self.held[house.index()] ^= digit.bit();
            }
        }
    }

    fn seen_from(&self, shape: &Shape, square: Square) -> u16 {
        let homes = shape.homes(square).iter();
        homes.fold(0, |seen, (house, _)| seen | self.held[house.index()])
    }

    /// Whether the clues give an empty square back at once, by a single that the tier allows.
    fn imply(&self, rules: Rules, square: Square) -> bool {
        let (shape, bit) = (rules.shape, rules.digit(square).bit());
        let shut = |&other: &Square| {
            (other == square)
                | (self.grid[other.index()] != EMPTY)
                | (self.seen_from(shape, other) & bit != 0)
        };
        let mut homes = shape.homes(square).iter().rev();
        self.seen_from(shape, square) | bit == shape.all
            || rules.tier > 1 && homes.any(|&(house, _)| shape.members(house).iter().all(shut))
    }
}

struct Dig<'a, 'host> {
    rules: Rules<'a>,
    random: &'a mut Random,
    budget: &'a mut Budget<'host>,
}

impl Dig<'_, '_> {
    /// Clues of the wanted tier, at most as many as the target, if this grid yields them soon.
    fn run(&mut self) -> Result<Option<Clues>> {
        let rules = self.rules;
        let mut best = Clues {
            grid: rules.solution.to_vec(),
            count: rules.solution.len(),
            held: [rules.shape.all; 64],
        };
        for shake in 0..=SHAKES {
            let mut clues = best.clone();
            let mut order = self.shuffled(&clues, true);
            if shake > 0 {
                // The restored clues are tried last, so that others make way for them.
                for square in self.shuffled(&clues, false).into_iter().take(SHAKE_SIZE) {
                    clues.toggle(rules, square);
                    order.push(square);
                }
            }
            if self.dig(&mut clues, &order)? {
                self.refill(&mut clues)?;
                return Ok(Some(clues));
            }
            if clues.count <= best.count.max(rules.target) {
                best = clues;
            }
        }
        Ok(None)
    }

    /// One square of each orbit that is given, or of each that is not, in random order.
    fn shuffled(&mut self, clues: &Clues, given: bool) -> Vec<Square> {
        let total = clues.grid.len();
        let orbits = if self.rules.symmetric {
            total.div_ceil(2)
        } else {
            total
        };
        let mut squares = Vec::with_capacity(orbits);
        let firsts = self.rules.shape.squares().take(orbits);
        squares.extend(firsts.filter(|square| (clues.grid[square.index()] != EMPTY) == given));
        self.random.shuffle(&mut squares);
        squares
    }

    /// Removes clues in order, until they are few enough and need the tier.
    fn dig(&mut self, clues: &mut Clues, order: &[Square]) -> Result<bool> {
        let rules = self.rules;
        let toggle = |clues: &mut Clues, square| clues.toggle(rules, square);
        dig(clues, order.iter().copied(), toggle, |clues, square| {
            Ok(if !self.still_within_tier(clues, square)? {
                Verdict::Needed
            } else if clues.count <= rules.target && self.need_tier(clues)? {
                Verdict::Done
            } else {
                Verdict::Spare
            })
        })
    }

    /// Adds clues towards the target, passing over those that would lower the tier.
    fn refill(&mut self, clues: &mut Clues) -> Result<()> {
        let rules = self.rules;
        for square in self.shuffled(clues, false) {
            if clues.count + rules.orbit(square).count() <= rules.target {
                clues.toggle(rules, square);
                if !self.need_tier(clues)? {
                    clues.toggle(rules, square);
                }
            }
        }
        Ok(())
    }

    /// Whether the tiers below the wanted one fail to finish.
    fn need_tier(&mut self, clues: &Clues) -> Result<bool> {
        let Rules {
            ladder,
            shape,
            tier,
            ..
        } = self.rules;
        if tier == 1 {
            return Ok(true);
        }
        let mut board = Candidates::new(shape, &clues.grid);
        Ok(!finishes(up_to(ladder, tier - 1), &mut board, self.budget)?)
    }

    /// Whether clues that were within the tier still are, now that an orbit is gone. They are
    /// exactly when the tier finds the orbit's digits again.
    fn still_within_tier(&mut self, clues: &Clues, removed: Square) -> Result<bool> {
        let rules = self.rules;
        let orbit = rules.orbit(removed);
        if orbit.clone().all(|square| clues.imply(rules, square)) {
            return Ok(true);
        }
        // On 9x9 a second solution is found sooner than the ladder can give up.
        if rules.tier == OPEN_TIER || rules.shape.size == 9 && rules.tier > 2 {
            for square in orbit.clone() {
                let ban = Some((square, rules.digit(square)));
                if count::count(clues.puzzle(rules.shape), ban, 1, None, self.budget)? > 0 {
                    return Ok(false);
                }
            }
        }
        if rules.tier == OPEN_TIER {
            return Ok(true);
        }
        let mut board = Candidates::new(rules.shape, &clues.grid);
        climb_until(
            up_to(rules.ladder, rules.tier),
            &mut board,
            self.budget,
            |board| orbit.clone().all(|square| board.is_filled(square)),
        )
    }
}
