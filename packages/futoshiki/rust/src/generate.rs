//! Fill a Latin square and write every sign, then dig out givens and signs while the level holds.

use seedcore::dig::{Verdict, dig};
use seedcore::editions::Request;
use seedcore::graph::beside;
use seedcore::grid::{EMPTY, GridGame};
use seedcore::ladder::{Mode, climb_until, finishes, up_to};
use seedcore::latin::{Shape, Square, fill};
use seedcore::{Budget, Deduce, Random, Result, Work};

use crate::Futoshiki;
use crate::position::{Position, Sign};
use crate::techniques::{LADDER, short_contradiction};

/// For each size from 4 and each level, the givens that stay even if they could go.
const KEPT_GIVENS: [[usize; 4]; 6] = [
    [2, 1, 0, 0],
    [3, 2, 1, 1],
    [6, 4, 2, 2],
    [10, 6, 4, 4],
    [15, 10, 7, 7],
    [22, 15, 11, 11],
];
/// The highest tier that needs no contradiction.
const DIRECT: u8 = 3;
/// The most contradictions in an expert puzzle.
const CONTRADICTIONS: usize = 3;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let (tier, (size, _)) = (request.tier()?, request.size()?);
    let plan = Shape::get(1, size).zip(KEPT_GIVENS.get(size.wrapping_sub(4)));
    let (shape, kept) = plan.ok_or_else(|| request.unsupported())?;
    loop {
        let mut draft = Draft::new(shape, fill(shape, random));
        draft.dig_givens(
            kept[usize::from(tier) - 1],
            tier.min(DIRECT),
            random,
            budget,
        )?;
        draft.dig_signs(tier.min(DIRECT), random, budget)?;
        let has_level = match tier {
            1 => true,
            2..=DIRECT => !finishes(up_to(LADDER, tier - 1), &mut draft.start(), budget)?,
            _ => draft.dig_for_contradictions(random, budget)?,
        };
        if has_level {
            return Ok(draft.puzzle.pack());
        }
    }
}

struct Draft {
    solution: Vec<u8>,
    puzzle: Futoshiki,
}

impl Draft {
    fn new(shape: &'static Shape, solution: Vec<u8>) -> Self {
        let mut signs = Vec::new();
        for cell in 0..solution.len() {
            for other in beside(cell, shape.size, solution.len()).filter(|&other| other > cell) {
                let (a, b) = (Sign::new(cell, other), Sign::new(other, cell));
                signs.push(if solution[cell] < solution[other] {
                    a
                } else {
                    b
                });
            }
        }
        let givens = solution.clone();
        let puzzle = Futoshiki {
            shape,
            givens,
            signs,
        };
        Self { solution, puzzle }
    }

    fn start(&self) -> Position {
        self.puzzle.position(&self.puzzle.givens)
    }

    fn toggle_given(&mut self, square: Square) {
        let given = &mut self.puzzle.givens[square.index()];
        *given = if *given == EMPTY {
            self.solution[square.index()]
        } else {
            EMPTY
        };
    }

    /// The signs stay in the order in which they are packed, which the ladder goes by.
    fn toggle_sign(&mut self, sign: Sign) {
        let place = |sign: &Sign| (sign.low.0.min(sign.high.0), sign.low.0.max(sign.high.0));
        match self.puzzle.signs.binary_search_by_key(&place(&sign), place) {
            Ok(index) => drop(self.puzzle.signs.remove(index)),
            Err(index) => self.puzzle.signs.insert(index, sign),
        }
    }

    /// A given can go if the tier finds its digit again.
    fn dig_givens(
        &mut self,
        kept: usize,
        tier: u8,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<()> {
        let mut order: Vec<Square> = self.puzzle.shape.squares().collect();
        random.shuffle(&mut order);
        let mut left = order.len();
        let dug = dig(self, order, Self::toggle_given, |draft, square| {
            let found = |position: &Position| position.candidates.is_filled(square);
            if !climb_until(up_to(LADDER, tier), &mut draft.start(), budget, found)? {
                return Ok(Verdict::Needed);
            }
            left -= 1;
            Ok(if left == kept {
                Verdict::Done
            } else {
                Verdict::Spare
            })
        });
        dug.map(drop)
    }

    fn dig_signs(&mut self, tier: u8, random: &mut Random, budget: &mut Budget) -> Result<()> {
        let mut order = self.puzzle.signs.clone();
        random.shuffle(&mut order);
        let dug = dig(self, order, Self::toggle_sign, |draft, _| {
            let holds = finishes(up_to(LADDER, tier), &mut draft.start(), budget)?;
            Ok(if holds {
                Verdict::Spare
            } else {
                Verdict::Needed
            })
        });
        dug.map(drop)
    }

    /// Takes out one more sign, which a few short contradictions make up for, if there is one.
    fn dig_for_contradictions(&mut self, random: &mut Random, budget: &mut Budget) -> Result<bool> {
        let mut order = self.puzzle.signs.clone();
        random.shuffle(&mut order);
        dig(self, order, Self::toggle_sign, |draft, _| {
            let mut position = draft.start();
            for used in 0..=CONTRADICTIONS {
                if finishes(up_to(LADDER, DIRECT), &mut position, budget)? {
                    return Ok(if used > 0 {
                        Verdict::Done
                    } else {
                        Verdict::Spare
                    });
                }
                let work = &mut Work::new(Mode::Quiet, budget);
                if used == CONTRADICTIONS || !short_contradiction(&mut position, work) {
                    break;
                }
            }
            debug_assert!(!position.dead());
            Ok(Verdict::Needed)
        })
    }
}
