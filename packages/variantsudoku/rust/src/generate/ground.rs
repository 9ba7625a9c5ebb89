//! A board without clues, and a random solution of it.
//!
//! Every id depends on how this draws from the stream, so it does not use the counter, which may be tuned.

use seedcore::bits::{ones, size};
use seedcore::grid::EMPTY;
use seedcore::{Budget, Random, Result};

use super::recipe::{Ingredient, Recipe};
use super::regions;
use crate::constraints::{Constraint, distinct};
use crate::marks::{Marks, Strength};
use crate::rules::{Rules, boxes};
use crate::sets::each;

/// Starting again is cheaper than backing out of an early bad choice, and some regions have no solution.
const DEAD_ENDS: usize = 20;

pub fn ground(
    recipe: &Recipe,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Rules, Vec<u8>)> {
    let (size, first) = (recipe.size, recipe.ingredients[0]);
    let cells = match first {
        Ingredient::Diagonal => distinct::diagonals(size).to_vec(),
        Ingredient::Windoku => distinct::windows().to_vec(),
        Ingredient::AntiKnight | Ingredient::AntiKing => vec![Vec::new()],
        _ => Vec::new(),
    };
    let constrain = |cells| Constraint::new(first.kinds()[0], cells);
    let constraints: Vec<Constraint> = cells.into_iter().map(constrain).collect();
    loop {
        budget.spend_slow()?;
        let regions = match first {
            Ingredient::Jigsaw => regions::jigsaw(size, random),
            _ => boxes(size, size / 3).collect(),
        };
        let rules = Rules::new(size, &regions, constraints.clone());
        let blank = Marks::new(&rules, &vec![EMPTY; size * size]);
        if let Some(solution) = fill(&rules, blank, random, &mut { DEAD_ENDS }) {
            return Ok((rules, solution));
        }
    }
}

fn fill(rules: &Rules, mut marks: Marks, random: &mut Random, left: &mut usize) -> Option<Vec<u8>> {
    while *left > 0 {
        if marks.settle(rules, Strength::Candidates).is_err() {
            *left -= 1;
            break;
        }
        let Some(cell) = each(marks.open).min_by_key(|&cell| size(marks.sets[cell])) else {
            return Some(marks.grid(rules.size()));
        };
        let set = marks.sets[cell];
        let (guess, mut trial) = (1 << ones(set).nth(random.below(size(set)))?, marks.clone());
        trial.keep(rules, cell, guess);
        if let Some(solution) = fill(rules, trial, random, left) {
            return Some(solution);
        }
        marks.keep(rules, cell, !guess);
    }
    None
}
