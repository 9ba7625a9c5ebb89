//! Edition 1's generator: fill a grid, then remove givens while the level's techniques still finish it.

use seedcore::editions::Request;
use seedcore::grid::EMPTY;
use seedcore::{Budget, Cell, Deduce, Mark, Random, Result};

use crate::position::Position;
use crate::techniques::TOP_TIERS;

pub struct Plan {
    pub name: &'static str,
    size: usize,
    /// The most givens at each level.
    most_givens: [usize; 4],
}

pub const PLANS: [Plan; 5] = [
    Plan {
        name: "8x8",
        size: 8,
        most_givens: [22, 18, 16, 15],
    },
    Plan {
        name: "6x6",
        size: 6,
        most_givens: [13, 10, 9, 9],
    },
    Plan {
        name: "10x10",
        size: 10,
        most_givens: [34, 28, 25, 24],
    },
    Plan {
        name: "12x12",
        size: 12,
        most_givens: [48, 40, 36, 34],
    },
    Plan {
        name: "14x14",
        size: 14,
        most_givens: [65, 55, 49, 46],
    },
];

/// The highest tier that needs no contradiction.
const DIRECT: u8 = 4;
/// The techniques that an expert puzzle's contradictions can be followed with.
const FOLLOWED: u8 = 2;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Position> {
    let plan = PLANS.iter().find(|plan| plan.name == request.variant);
    let plan = plan.ok_or_else(|| request.unsupported())?;
    let level = usize::from(request.tier()?) - 1;
    let (tier, most) = (TOP_TIERS[level], plan.most_givens[level]);
    loop {
        let solution = fill(plan.size, plan.size, true, random, budget)?;
        let mut dig = Dig {
            puzzle: solution.clone(),
            givens: solution.cells().collect(),
            solution,
        };
        dig.remove_deducible(tier.min(DIRECT), random, budget)?;
        if tier > DIRECT {
            dig.remove_refutable(plan.size / 2 - 1, budget)?;
        }
        if tier == 1 && dig.givens.len() < most {
            dig.add_spare(random);
        }
        let too_easy = level > 0 && {
            let mut trial = dig.puzzle.clone();
            trial.settle(TOP_TIERS[level - 1]).is_ok() && trial.solved()
        };
        if dig.givens.len() <= most && !too_easy {
            return Ok(dig.puzzle);
        }
    }
}

/// A random full grid.
pub fn fill(
    width: usize,
    height: usize,
    distinct_lines: bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Position> {
    // Starting again is cheaper than backing out of an early bad choice.
    'attempt: loop {
        let mut position = Position::new(width, distinct_lines, &vec![EMPTY; width * height]);
        for cell in position.cells() {
            if position.value(cell) != EMPTY {
                continue;
            }
            budget.spend(1)?;
            let value = random.below(2) as u8;
            let tried = [value, 1 - value].into_iter().find_map(|value| {
                let mut trial = position.clone();
                trial.place(cell.with(value));
                trial.settle(3).is_ok().then_some(trial)
            });
            let Some(next) = tried else { continue 'attempt };
            position = next;
        }
        return Ok(position);
    }
}

/// A puzzle that the ladder finishes. A given can go if the ladder still finds that one cell,
/// since from there it has all that it had before.
struct Dig {
    solution: Position,
    puzzle: Position,
    givens: Vec<Cell>,
}

impl Dig {
    /// Removes each given for which `found` holds on the puzzle without it.
    fn remove_where(&mut self, mut found: impl FnMut(&mut Position, Cell) -> bool) {
        self.givens.retain(|&cell| {
            let mut trial = self.puzzle.clone();
            trial.erase(cell);
            let spare = found(&mut trial, cell);
            if spare {
                self.puzzle.erase(cell);
            }
            !spare
        });
    }

    fn remove_deducible(
        &mut self,
        tier: u8,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<()> {
        random.shuffle(&mut self.givens);
        self.remove_where(|trial, cell| deduces(trial, tier, cell));
        budget.spend(self.givens.len() as u64)
    }

    /// Tier 1 leaves a grid very few sets of givens that have none to spare, and small sizes have
    /// few grids, so without this their easy puzzles would soon repeat.
    fn add_spare(&mut self, random: &mut Random) {
        let cells = self.puzzle.cells();
        let open: Vec<Cell> = cells
            .filter(|&cell| self.puzzle.value(cell) == EMPTY)
            .collect();
        let cell = open[random.below(open.len())];
        self.puzzle.place(cell.with(self.solution.value(cell)));
        self.givens.push(cell);
    }

    /// Removes up to `most` givens that contradictions bring back.
    fn remove_refutable(&mut self, mut most: usize, budget: &mut Budget) -> Result<()> {
        let answers: Vec<Mark> = self
            .solution
            .cells()
            .map(|cell| cell.with(self.solution.value(cell)))
            .collect();
        self.remove_where(|trial, cell| {
            if most == 0 {
                return false;
            }
            while !deduces(trial, DIRECT, cell) {
                match answers
                    .iter()
                    .find(|&&answer| other_value_fails(trial, answer))
                {
                    Some(&answer) => trial.place(answer),
                    None => return false,
                }
            }
            most -= 1;
            true
        });
        budget.spend(answers.len() as u64)
    }
}

fn deduces(position: &mut Position, tier: u8, cell: Cell) -> bool {
    let known = |position: &Position| position.value(cell) != EMPTY;
    position.settle_until(tier, known).is_ok() && known(position)
}

fn other_value_fails(position: &Position, answer: Mark) -> bool {
    position.value(answer.cell) == EMPTY && {
        let mut trial = position.clone();
        trial.remove(answer);
        trial.settle(FOLLOWED).is_err()
    }
}
