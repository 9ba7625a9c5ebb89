//! The clues that a solution starts with: lines, marks between cells, and odd and even cells.

use seedcore::Random;
use seedcore::graph::beside;

use super::lines;
use super::recipe::{Ingredient, Recipe};
use crate::constraints::{Constraint, Entries, Kind};
use crate::sets::{Cells, only};

/// Of 81 cells, how many lie on lines and how many are marked odd or even: alone, and in a mix with other clues.
const ON_LINES: [usize; 2] = [52, 34];
const MARKED: [usize; 2] = [32, 20];

/// No two clues are drawn over each other. An odd or even cell is a constraint of its own here.
pub fn draw(recipe: &Recipe, solution: &[u8], random: &mut Random) -> Vec<Constraint> {
    let (size, area) = (recipe.size, solution.len());
    let (drawn, marked): (Vec<_>, Vec<_>) =
        recipe.clues().partition(|&one| one < Ingredient::Kropki);
    let cover = ON_LINES[usize::from(!marked.is_empty())] * area / 81;
    let mut clues = lines::draw(&drawn, solution, size, cover, random);
    let on_lines = clues.iter().fold(0, |all, line| all | line.mask);
    let entries = Entries {
        size,
        grid: solution,
    };
    // The first of some kinds, in a random order, that holds in some cells.
    let fitting = |mut kinds: Vec<&'static Kind>, cells: Vec<usize>, random: &mut Random| {
        random.shuffle(&mut kinds);
        let mut tried = kinds
            .into_iter()
            .map(|kind| Constraint::new(kind, cells.clone()));
        tried.find(|one| (one.kind.broken)(one, &entries) == 0)
    };
    let between = marked.iter().filter(|&&one| one != Ingredient::OddEven);
    let kinds: Vec<_> = between.flat_map(|one| one.kinds()).collect();
    for cell in (0..area).filter(|_| !kinds.is_empty()) {
        for other in beside(cell, size, area).filter(|&other| other > cell) {
            let pair: Cells = only(cell) | only(other);
            if clues.iter().all(|line| line.mask & pair != pair) {
                clues.extend(fitting(kinds.clone(), vec![cell, other], random));
            }
        }
    }
    if marked.contains(&Ingredient::OddEven) {
        let is_free = |&cell: &usize| (only(cell) | only(area - 1 - cell)) & on_lines == 0;
        let mut cells: Vec<usize> = (0..area / 2).filter(is_free).collect();
        random.shuffle(&mut cells);
        cells.truncate(MARKED[recipe.clues().count() - 1] * area / 81 / 2);
        for cell in cells.into_iter().flat_map(|cell| [cell, area - 1 - cell]) {
            clues.extend(fitting(Ingredient::OddEven.kinds(), vec![cell], random));
        }
    }
    clues
}
