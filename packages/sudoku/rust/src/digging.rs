//! Fill a grid, remove clues while the goal allows, then put clues back up to a drawn count.
//!
//! Every choice rests on the stream and on two facts about a set of clues: whether it has one
//! solution, and which rungs finish it. How those facts are found may change freely.

use seedcore::dig::{Verdict, dig};
use seedcore::grid::{EMPTY, Goal};
use seedcore::ladder::{climb_until, finishes};
use seedcore::latin::{Candidates, Digit, Shape, Square, fill};
use seedcore::{Budget, Random, Result};

use crate::{Sudoku, count};

/// The tier whose techniques may rest on there being one solution.
pub const TOP_TIER: u8 = 5;
/// How often a dig that missed is shaken and dug again before the grid is given up.
const SHAKES: usize = 200;
/// The clues, or symmetric pairs, that a shake puts back.
const SHAKE_SIZE: usize = 3;

#[derive(Clone, Copy)]
pub struct Order {
    pub shape: &'static Shape,
    /// Whether the clues look the same after a half turn.
    pub symmetric: bool,
    /// The first two rungs of its ladder are the singles.
    pub goal: Goal<'static, Candidates>,
    /// Whether any puzzle with one solution counts as within the goal.
    pub open: bool,
    /// The fewest clues, and the number to aim at, which is also the most.
    pub fewest: usize,
    pub target: usize,
}

/// The givens of a puzzle that meets the order, and its solution.
pub fn fulfil(order: Order, random: &mut Random, budget: &mut Budget) -> Result<[Vec<u8>; 2]> {
    loop {
        let solution = fill(order.shape, random);
        let rules = Rules {
            order,
            solution: &solution,
        };
        let mut dig = Dig {
            rules,
            random,
            budget,
        };
        if let Some(clues) = dig.run()?.filter(|clues| clues.count >= order.fewest) {
            return Ok([clues.grid, solution]);
        }
    }
}

#[derive(Clone, Copy)]
struct Rules<'a> {
    order: Order,
    solution: &'a [u8],
}

impl Rules<'_> {
    /// The squares that come and go together with this one.
    fn orbit(&self, square: Square) -> impl Iterator<Item = Square> + Clone + use<> {
        let mirror = Square((self.solution.len() - 1 - square.index()) as u8);
        std::iter::once(square).chain((self.order.symmetric && mirror != square).then_some(mirror))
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
            for (house, _) in rules.order.shape.homes(square) {
                self.held[house.index()] ^= digit.bit();
            }
        }
    }

    fn seen_from(&self, shape: &Shape, square: Square) -> u16 {
        let homes = shape.homes(square).iter();
        homes.fold(0, |seen, (house, _)| seen | self.held[house.index()])
    }

    /// Whether the clues give an empty square back at once, by a single that the goal allows.
    fn imply(&self, rules: Rules, square: Square) -> bool {
        let (shape, bit) = (rules.order.shape, rules.digit(square).bit());
        let shut = |&other: &Square| {
            (other == square)
                | (self.grid[other.index()] != EMPTY)
                | (self.seen_from(shape, other) & bit != 0)
        };
        let mut homes = shape.homes(square).iter().rev();
        self.seen_from(shape, square) | bit == shape.all
            || rules.order.goal.within.len() > 1
                && homes.any(|&(house, _)| shape.members(house).iter().all(shut))
    }
}

struct Dig<'a, 'host> {
    rules: Rules<'a>,
    random: &'a mut Random,
    budget: &'a mut Budget<'host>,
}

impl Dig<'_, '_> {
    /// Clues that meet the goal, at most as many as the target, if this grid yields them soon.
    fn run(&mut self) -> Result<Option<Clues>> {
        let rules = self.rules;
        let mut best = Clues {
            grid: rules.solution.to_vec(),
            count: rules.solution.len(),
            held: [rules.order.shape.all; 64],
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
            if clues.count <= best.count.max(rules.order.target) {
                best = clues;
            }
        }
        Ok(None)
    }

    /// One square of each orbit that is given, or of each that is not, in random order.
    fn shuffled(&mut self, clues: &Clues, given: bool) -> Vec<Square> {
        let total = clues.grid.len();
        let orbits = if self.rules.order.symmetric {
            total.div_ceil(2)
        } else {
            total
        };
        let mut squares = Vec::with_capacity(orbits);
        let firsts = self.rules.order.shape.squares().take(orbits);
        squares.extend(firsts.filter(|square| (clues.grid[square.index()] != EMPTY) == given));
        self.random.shuffle(&mut squares);
        squares
    }

    /// Removes clues in order, until they are few enough and need the goal.
    fn dig(&mut self, clues: &mut Clues, order: &[Square]) -> Result<bool> {
        let rules = self.rules;
        let toggle = |clues: &mut Clues, square| clues.toggle(rules, square);
        dig(clues, order.iter().copied(), toggle, |clues, square| {
            Ok(if !self.still_within_goal(clues, square)? {
                Verdict::Needed
            } else if clues.count <= rules.order.target && self.need_goal(clues)? {
                Verdict::Done
            } else {
                Verdict::Spare
            })
        })
    }

    /// Adds clues towards the target, passing over those that would make it too easy.
    fn refill(&mut self, clues: &mut Clues) -> Result<()> {
        let rules = self.rules;
        for square in self.shuffled(clues, false) {
            if clues.count + rules.orbit(square).count() <= rules.order.target {
                clues.toggle(rules, square);
                if !self.need_goal(clues)? {
                    clues.toggle(rules, square);
                }
            }
        }
        Ok(())
    }

    /// Whether the rungs below the goal fail to finish.
    fn need_goal(&mut self, clues: &Clues) -> Result<bool> {
        let Order { shape, goal, .. } = self.rules.order;
        if goal.below.is_empty() {
            return Ok(true);
        }
        let mut board = Candidates::new(shape, &clues.grid);
        Ok(!finishes(goal.below, &mut board, self.budget)?)
    }

    /// Whether clues that were within the goal still are, now that an orbit is gone. They are
    /// exactly when its rungs find the orbit's digits again.
    fn still_within_goal(&mut self, clues: &Clues, removed: Square) -> Result<bool> {
        let rules = self.rules;
        let (Order { shape, goal, .. }, orbit) = (rules.order, rules.orbit(removed));
        if orbit.clone().all(|square| clues.imply(rules, square)) {
            return Ok(true);
        }
        // On 9x9 a second solution is found sooner than the ladder can give up.
        let tier = goal.within.last().map_or(1, |rung| rung.tier);
        if tier == TOP_TIER || shape.size == 9 && tier > 2 {
            for square in orbit.clone() {
                let ban = Some((square, rules.digit(square)));
                if count::count(clues.puzzle(shape), ban, 1, None, self.budget)? > 0 {
                    return Ok(false);
                }
            }
        }
        if rules.order.open {
            return Ok(true);
        }
        let mut board = Candidates::new(shape, &clues.grid);
        climb_until(goal.within, &mut board, self.budget, |board| {
            orbit.clone().all(|square| board.is_filled(square))
        })
    }
}
