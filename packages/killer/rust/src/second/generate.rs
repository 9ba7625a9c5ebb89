//! Fill a grid and draw cages on it. Then redraw those where the techniques stand still, or where
//! the coach waits too long for an entry.

use seedcore::editions::Request;
use seedcore::grid::fairness::Limits;
use seedcore::grid::{Goal, GridGame, Taught};
use seedcore::ladder::climb_until;
use seedcore::latin::{Shape, fill};
use seedcore::{Budget, Deduce, Random, Result, Rung};

use super::ladder::{COMBINATIONS, INSIDE, LARGE, ONE_HOUSE, PATTERNS, SEVERAL_HOUSES, climb};
use super::way;
use crate::Killer;
use crate::cages::{Cage, Cells};
use crate::generate::opening::Opening;
use crate::generate::style;
use crate::generate::tiling::{Style, Symmetry, Tiler};
use crate::generate::trial::candidates;
use crate::position::Position;

pub struct Plan {
    pub name: &'static str,
    box_size: (usize, usize),
    /// One is drawn for each puzzle.
    symmetries: &'static [Symmetry],
    /// By tier, from tier 1.
    styles: [Style; 4],
    /// The techniques that are the hardest in enough drafts to be asked for.
    teaches: &'static [&'static str],
}

pub const PLANS: &[Plan] = &[
    Plan {
        name: "9x9",
        box_size: (3, 3),
        symmetries: &[Symmetry::HalfTurn, Symmetry::HalfTurn, Symmetry::Mirror],
        styles: [
            style(&[2, 2, 2, 2, 2, 3, 3, 3], 2, 4),
            style(&[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5], 0, 1),
            style(&[2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5], 0, 2),
            style(&[2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5], 0, 1),
        ],
        teaches: &[
            COMBINATIONS,
            ONE_HOUSE,
            "naked pair",
            INSIDE,
            "pointing pair",
            SEVERAL_HOUSES,
            "box-line reduction",
            "blocked combination",
            "killer pair",
            LARGE,
            "innie-outie difference",
        ],
    },
    Plan {
        name: "6x6",
        box_size: (2, 3),
        symmetries: &[Symmetry::HalfTurn],
        styles: [
            style(&[2, 2, 2, 2, 3, 3, 4], 0, 2),
            style(&[2, 2, 3, 4, 4, 4], 0, 1),
            style(&[2, 2, 3, 3, 4, 4], 0, 1),
            style(&[2, 2, 3, 3, 4, 4, 5], 0, 1),
        ],
        teaches: &[
            COMBINATIONS,
            ONE_HOUSE,
            "naked pair",
            INSIDE,
            SEVERAL_HOUSES,
        ],
    },
];

/// How often cages are redrawn before the grid is given up.
const REDRAWS: usize = 40;

pub fn teaches(variant: &str) -> Vec<Taught> {
    let plan = PLANS.iter().find(|plan| plan.name == variant);
    let names = plan.map_or(&[][..], |plan| plan.teaches);
    let rungs = PATTERNS.iter().filter(|rung| names.contains(&rung.name));
    rungs.map(Rung::taught).collect()
}

/// How far a draft is from what is wanted. The better ones come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Right,
    /// It has the level, but the coach waits too long with this many cells empty.
    Unfair(usize),
    /// The technique to be taught leads to an entry, but then this many candidates are left.
    Promising(usize),
    /// The techniques stand still with this many candidates left.
    Stuck(usize),
    TooEasy,
}

struct Judge {
    shape: &'static Shape,
    goal: Goal<'static, Position>,
    is_teaching: bool,
    lessons: usize,
}

impl Judge {
    /// The verdict, and the cells where new cages may help.
    fn judge(&self, cages: Vec<Cage>, budget: &mut Budget) -> Result<(Verdict, Cells)> {
        budget.spend(cages.len() as u64)?;
        let Goal { within, below } = self.goal;
        let is_easy = within.last().is_some_and(|rung| rung.tier == 1);
        let too_easy = (Verdict::TooEasy, (0..self.shape.size.pow(2)).collect());
        let opening = Opening::of(self.shape, &cages);
        let empty = opening.empty();
        match (is_easy, empty.is_empty()) {
            (false, true) => return Ok(too_easy),
            (true, false) => {
                let left = candidates(empty, |square| opening.options(square));
                return Ok((Verdict::Stuck(left), empty));
            }
            _ => {}
        }
        let (puzzle, mut needed) = (Killer::new(self.shape, cages), within.len());
        if !is_easy {
            let mut position = opening.position(&puzzle);
            // A snag near the end does not earn a level, though it will do to teach a technique.
            let least = if self.is_teaching {
                1
            } else {
                self.shape.size.pow(2) * 2 / 3
            };
            if climb_until(below, &mut position, budget, |now| now.empty.len() < least)? {
                return Ok(too_easy);
            }
            let before = position.empty;
            needed = climb(within, &mut position, budget)?;
            if !position.solved() {
                let left = candidates(position.empty, |at| position.candidates.options(at));
                let verdict = match self.is_teaching && position.empty != before {
                    true => Verdict::Promising(left),
                    false => Verdict::Stuck(left),
                };
                return Ok((verdict, position.empty));
            }
        }
        let mut position = puzzle.position(&puzzle.start());
        Ok(
            match way::follow(&mut position, needed, self.lessons, budget)? {
                true => (Verdict::Right, Cells::EMPTY),
                false => (Verdict::Unfair(position.empty.len()), position.empty),
            },
        )
    }
}

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Killer> {
    let tier = request.tier()?;
    let plan = PLANS.iter().find(|plan| plan.name == request.variant);
    let choice = plan.and_then(|plan| Some((plan, Shape::get(plan.box_size.0, plan.box_size.1)?)));
    let (plan, shape) = choice.ok_or_else(|| request.unsupported())?;
    let judge = Judge {
        shape,
        goal: Goal::new(PATTERNS, tier..=tier, request),
        is_teaching: request.technique.is_some(),
        lessons: Limits::of(request.level).lessons,
    };
    let style = &plan.styles[usize::from(tier) - 1];
    let symmetry = plan.symmetries[random.below(plan.symmetries.len())];
    loop {
        budget.spend(1)?;
        let solution = fill(shape, random);
        let tiler = Tiler::new(shape.size, symmetry, &solution, style);
        let Some(mut draft) = tiler.draw(random) else {
            continue;
        };
        let mut best = (draft.clone(), Verdict::TooEasy, Cells::EMPTY);
        for _ in 0..REDRAWS {
            let (verdict, trouble) = judge.judge(tiler.cages(&draft), budget)?;
            if verdict == Verdict::Right {
                return Ok(Killer::new(shape, tiler.cages(&draft)));
            }
            // A draft that is too easy is as good a start as a new grid, unless a rare one is at hand.
            let is_fresh_start =
                verdict == Verdict::TooEasy && !matches!(best.1, Verdict::Promising(_));
            if verdict <= best.1 || is_fresh_start {
                best = (draft, verdict, trouble);
            }
            match tiler.redraw(&best.0, best.2, random) {
                Some(next) => draft = next,
                None => break,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use seedcore::editions::LEVELS;
    use seedcore::grid::{grade, solve};
    use seedcore::ladder::Mode;

    use super::*;
    use crate::EDITIONS;

    /// The generator follows the coach by a quicker road than a host does.
    #[test]
    fn puzzles_have_their_level_and_are_fair_by_the_coach_itself() {
        let (mut random, mut budget) = (Random::new("fair"), Budget::unlimited());
        let ladder = &EDITIONS.0[1].ladder;
        for plan in PLANS {
            for level in LEVELS.repeat(6) {
                let request = Request::new(plan.name, level, "");
                let puzzle = generate(request, &mut random, &mut budget).unwrap();
                let grade = grade(&puzzle, ladder, Mode::Quiet, &mut budget).unwrap();
                assert_eq!(grade.level, level);
                let solution = solve(&puzzle, &mut budget).unwrap();
                let limits = Limits {
                    contradictions: 0,
                    ..Limits::of(level)
                };
                let breach = limits.breach(&puzzle, ladder.rungs, &solution, &mut budget);
                assert!(breach.unwrap().is_none());
            }
        }
    }
}
