//! Fill a grid, draw cages on it, then redraw those where the level's techniques stand still.
//!
//! Every choice rests on the stream and on the candidates that a tier leaves, which do not depend
//! on the order of its deductions. A puzzle that the techniques finish has one solution.

pub(crate) mod opening;
pub(crate) mod tiling;
pub(crate) mod trial;

use seedcore::editions::Request;
use seedcore::latin::{Shape, fill};
use seedcore::{Budget, Random, Result};

use crate::Killer;
use crate::cages::Cells;
use tiling::{Style, Symmetry, Tiler};
use trial::{Verdict, judge};

pub struct Plan {
    pub name: &'static str,
    box_size: (usize, usize),
    /// A small grid has so few symmetric patterns that they would soon repeat.
    symmetry: Symmetry,
    /// By tier, from tier 1.
    styles: [Style; 4],
}

pub(crate) const fn style(sizes: &'static [usize], singles: usize, drafts: usize) -> Style {
    Style {
        sizes,
        singles,
        drafts,
    }
}

pub const PLANS: &[Plan] = &[
    Plan {
        name: "9x9",
        box_size: (3, 3),
        symmetry: Symmetry::HalfTurn,
        styles: [
            style(&[2, 2, 2, 2, 2, 2, 3, 3, 3, 4], 3, 4),
            style(&[2, 2, 2, 2, 2, 3, 3, 3, 4, 4], 0, 2),
            style(&[2, 2, 2, 2, 3, 3, 3, 4, 4, 5], 0, 2),
            style(&[2, 2, 2, 3, 3, 3, 4, 4, 5, 6], 0, 1),
        ],
    },
    Plan {
        name: "6x6",
        box_size: (2, 3),
        symmetry: Symmetry::None,
        styles: [
            style(&[2, 2, 2, 3, 3, 4], 2, 2),
            style(&[2, 2, 3, 3, 3, 4], 0, 1),
            style(&[2, 2, 3, 3, 4, 4], 0, 1),
            style(&[2, 3, 3, 4, 4, 5], 0, 1),
        ],
    },
];

/// How often cages are redrawn before the grid is given up.
const REDRAWS: usize = 30;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Killer> {
    let tier = request.tier()?;
    let plan = PLANS.iter().find(|plan| plan.name == request.variant);
    let choice = plan.and_then(|plan| Some((plan, Shape::get(plan.box_size.0, plan.box_size.1)?)));
    let (plan, shape) = choice.ok_or_else(|| request.unsupported())?;
    loop {
        budget.spend(1)?;
        let solution = fill(shape, random);
        let tiler = Tiler::new(
            shape.size,
            plan.symmetry,
            &solution,
            &plan.styles[usize::from(tier) - 1],
        );
        let Some(mut best) = tiler.draw(random) else {
            continue;
        };
        let mut draft = best.clone();
        let everywhere: Cells = (0..solution.len()).collect();
        let (mut fewest, mut trouble) = (usize::MAX, everywhere);
        for _ in 0..REDRAWS {
            match judge(shape, tiler.cages(&draft), &solution, tier, budget)? {
                Verdict::Right => return Ok(Killer::new(shape, tiler.cages(&draft))),
                Verdict::TooEasy => (best, fewest, trouble) = (draft, usize::MAX, everywhere),
                Verdict::Stuck { candidates, cells } if candidates <= fewest => {
                    (best, fewest, trouble) = (draft, candidates, cells);
                }
                Verdict::Stuck { .. } => {}
            }
            match tiler.redraw(&best, trouble, random) {
                Some(next) => draft = next,
                None => break,
            }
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

    #[test]
    fn every_level_is_delivered_and_survives_packing() {
        let mut random = Random::new("levels");
        let mut budget = Budget::unlimited();
        for variant in PLANS.iter().map(|plan| plan.name) {
            for level in LEVELS.repeat(5) {
                let (edition, request) = (&EDITIONS.0[0], Request::new(variant, level, ""));
                let packed = (edition.generate.make)(request, &mut random, &mut budget).unwrap();
                let puzzle = Killer::unpack(&packed).unwrap();
                assert_eq!(puzzle.pack(), packed);
                let grade = grade(&puzzle, &edition.ladder, Mode::Quiet, &mut budget).unwrap();
                assert_eq!(grade.level, level);
            }
        }
    }
}
