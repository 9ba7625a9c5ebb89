//! The generator: a solution, clues that fit it, and then as few givens as the level can do with.

mod clues;
mod draft;
mod ground;
mod lines;
pub mod recipe;
mod regions;

use std::rc::Rc;

use seedcore::editions::Request;
use seedcore::grid::Goal;
use seedcore::grid::fairness::Limits;
use seedcore::ladder::up_to;
use seedcore::{Budget, Random, Result, Rung};

use crate::position::Position;
use crate::rules::Rules;
use crate::sets::{gather, only};
use crate::techniques::{LADDER, short_contradiction};
use crate::{VariantSudoku, count};
use draft::{Draft, Solver};
use recipe::{Ingredient, Recipe};

/// How many sets of givens are tried on one solution.
const DIGS: usize = 4;
/// How many givens may be added to bring a puzzle within the limits on fairness.
const MENDS: usize = 3;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let recipe = Recipe::named(request.variant).ok_or_else(|| request.unsupported())?;
    let (tier, mut rungs) = (request.tier()?, LADDER.to_vec());
    if let Some(contradiction) = rungs.last_mut() {
        contradiction.apply = short_contradiction;
    }
    let plan = Plan {
        goal: Goal::new(&rungs, tier..=tier, request),
        limits: Limits {
            entering: 2,
            ..Limits::of(request.level)
        },
        recipe,
        tier,
    };
    loop {
        let (ground, solution) = ground::ground(&plan.recipe, random, budget)?;
        let constraints = [
            ground.constraints,
            clues::draw(&plan.recipe, &solution, random),
        ];
        let full = Draft {
            solution: &solution,
            rules: Rc::new(Rules::new(
                plan.recipe.size,
                &ground.regions,
                constraints.concat(),
            )),
            givens: only(solution.len()) - 1,
            is_symmetric: plan.recipe.is_symmetric(tier),
        };
        for dig in 1..=DIGS {
            // Only the last may need a contradiction, so that most expert puzzles have a named pattern.
            let allowed = plan
                .goal
                .within
                .len()
                .min(LADDER.len() - usize::from(dig < DIGS));
            let draft = plan.dig(full.clone(), &plan.goal.within[..allowed], random, budget)?;
            if let Some(game) = plan.approve(draft, random, budget)? {
                return Ok(game.pack());
            }
        }
    }
}

struct Plan<'a> {
    recipe: Recipe,
    tier: u8,
    goal: Goal<'a, Position>,
    limits: Limits,
}

impl Plan<'_> {
    /// Digs with the cheaper techniques first, so that the dearer ones have few givens left to try.
    fn dig<'d>(
        &self,
        mut draft: Draft<'d>,
        within: &[Rung<Position>],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Draft<'d>> {
        let fewest = self.recipe.fewest_givens(self.tier);
        for tier in self.tier.min(2)..=self.tier {
            draft.dig_givens(Solver::of(up_to(within, tier)), fewest, random, budget)?;
        }
        let clues = draft.rules.constraints.iter().filter(|one| one.is_clue());
        // A mix says so much that it is seldom hard until many of its clues have gone.
        let thirds = if self.tier == 1 {
            0
        } else {
            self.recipe.ingredients.len()
        };
        let most = clues.count() * thirds / 3;
        draft.dig_clues(Solver::of(within), most, random, budget)?;
        Ok(draft)
    }

    /// The puzzle, if it has the level, can be made fair and needs each of its ingredients.
    fn approve(
        &self,
        mut draft: Draft,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<VariantSudoku>> {
        let below = self.goal.below;
        for _ in 0..=MENDS {
            if !below.is_empty() && draft.is_finished_by(Solver::of(below), budget)? {
                break;
            }
            let game = draft.game();
            for &ingredient in &self.recipe.ingredients {
                if !matters(ingredient, &game, budget)? {
                    return Ok(None);
                }
            }
            let Some(stuck) = self.limits.breach(&game, LADDER, draft.solution, budget)? else {
                return Ok(Some(game));
            };
            let open =
                gather((0..draft.solution.len()).filter(|&cell| stuck.entry(cell).is_none()));
            draft.givens |= regions::pick(open, random).map_or(0, |cell| draft.orbit(cell));
        }
        Ok(None)
    }
}

/// Whether the puzzle has a second solution without an ingredient.
fn matters(ingredient: Ingredient, game: &VariantSudoku, budget: &mut Budget) -> Result<bool> {
    let (rules, kinds, size) = (&game.rules, ingredient.kinds(), game.rules.size());
    let mut constraints = rules.constraints.clone();
    constraints.retain(|one| !kinds.iter().any(|kind| one.is(kind)));
    // Regions that repeat the rows say nothing.
    let rows: Vec<u8> = (0..size * size).map(|cell| (cell / size) as u8).collect();
    let regions = match ingredient {
        Ingredient::Jigsaw => &rows,
        _ => &rules.regions,
    };
    let without = Rules::new(size, regions, constraints);
    Ok(count::count(&without, &game.givens, 2, budget)?.0 == 2)
}
