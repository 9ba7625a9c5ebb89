//! A puzzle while it is being made, and how it loses the givens and clues that it can spare.

use std::rc::Rc;

use seedcore::grid::EMPTY;
use seedcore::ladder::{Mode, advance, up_to, whole_tiers};
use seedcore::{Budget, Random, Result, Rung, Work};

use crate::VariantSudoku;
use crate::constraints::Constraint;
use crate::constraints::parity::{EVEN, ODD};
use crate::marks::{Marks, Strength};
use crate::position::Position;
use crate::rules::Rules;
use crate::sets::{Cells, digit, each, only};
use crate::techniques::LADDER;

/// Some first rungs of the ladder. The lowest tiers run in bulk, and the others when those stand still.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    strength: Strength,
    rest: &'a [Rung<Position>],
}

impl<'a> Solver<'a> {
    pub fn of(rungs: &'a [Rung<Position>]) -> Self {
        let tier = whole_tiers(LADDER, rungs.len(), 2);
        Self {
            strength: Strength::ALL[usize::from(tier)],
            rest: &rungs[up_to(rungs, tier).len()..],
        }
    }

    fn finishes(self, rules: &Rc<Rules>, mut marks: Marks, budget: &mut Budget) -> Result<bool> {
        budget.spend_slow()?;
        while marks.settle(rules, self.strength).is_ok() && marks.open != 0 && !self.rest.is_empty()
        {
            let mut position = Position::of_marks(rules, &marks);
            if advance(
                self.rest,
                &mut position,
                &mut Work::new(Mode::Quiet, budget),
            )?
            .is_none()
            {
                break;
            }
            each(marks.open).for_each(|cell| marks.keep(rules, cell, position.digits(cell)));
        }
        Ok(marks.open == 0)
    }
}

#[derive(Clone)]
pub struct Draft<'a> {
    pub solution: &'a [u8],
    pub rules: Rc<Rules>,
    pub givens: Cells,
    pub is_symmetric: bool,
}

impl Draft<'_> {
    fn grid(&self) -> Vec<u8> {
        let mut grid = vec![EMPTY; self.solution.len()];
        each(self.givens).for_each(|cell| grid[cell] = self.solution[cell]);
        grid
    }

    /// A cell, with its opposite if the givens are symmetric.
    pub fn orbit(&self, cell: usize) -> Cells {
        only(cell)
            | if self.is_symmetric {
                only(self.solution.len() - 1 - cell)
            } else {
                0
            }
    }

    pub fn is_finished_by(&self, solver: Solver, budget: &mut Budget) -> Result<bool> {
        solver.finishes(&self.rules, Marks::new(&self.rules, &self.grid()), budget)
    }

    fn with(&self, constraints: Vec<Constraint>) -> Rc<Rules> {
        Rc::new(Rules::new(
            self.rules.size(),
            &self.rules.regions,
            constraints,
        ))
    }

    /// Takes out givens in a random order, while `fewest` at least are left.
    pub fn dig_givens(
        &mut self,
        solver: Solver,
        fewest: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<()> {
        let is_first = |&cell: &usize| each(self.orbit(cell)).next() == Some(cell);
        let mut order: Vec<usize> = each(self.givens).filter(is_first).collect();
        random.shuffle(&mut order);
        // A given would make a mark in its cell pointless, so those go first.
        let marks = self
            .rules
            .constraints
            .iter()
            .filter(|one| one.cells.len() == 1);
        let marked = marks.fold(0, |all, one| all | one.mask);
        // Givens on lines go last, as they say more and so fewer are needed.
        let clues = self.rules.constraints.iter().filter(|one| one.is_clue());
        let joined = clues.fold(0, |all, one| all | one.mask);
        order.sort_by_key(|&cell| (marked & only(cell) == 0, joined & only(cell) != 0));
        let mut blank = Marks::new(&self.rules, &vec![EMPTY; self.solution.len()]);
        let is_sound = blank.settle(&self.rules, solver.strength).is_ok();
        debug_assert!(is_sound);
        for cell in order {
            let (left, mut marks) = (self.givens & !self.orbit(cell), blank.clone());
            if (left.count_ones() as usize) < fewest {
                break;
            }
            each(left).for_each(|at| marks.keep(&self.rules, at, digit(self.solution[at].into())));
            if solver.finishes(&self.rules, marks, budget)? {
                self.givens = left;
            }
        }
        Ok(())
    }

    /// Takes out up to `most` of the lines and marks between cells, in a random order.
    pub fn dig_clues(
        &mut self,
        solver: Solver,
        mut most: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<()> {
        let masks = self.rules.constraints.iter().filter(|one| one.is_clue());
        let mut order: Vec<Cells> = masks.map(|one| one.mask).collect();
        random.shuffle(&mut order);
        for mask in order {
            if most == 0 {
                break;
            }
            let others = self.rules.constraints.iter().filter(|one| one.mask != mask);
            let rules = self.with(others.cloned().collect());
            if solver.finishes(&rules, Marks::new(&rules, &self.grid()), budget)? {
                (self.rules, most) = (rules, most - 1);
            }
        }
        Ok(())
    }

    /// The puzzle, without clues that have only givens, and with its odd and even cells gathered.
    pub fn game(&self) -> VariantSudoku {
        let is_idle = |one: &&Constraint| one.mask != 0 && one.mask & !self.givens == 0;
        let useful = self.rules.constraints.iter().filter(|one| !is_idle(one));
        let (marks, mut constraints): (Vec<_>, Vec<_>) =
            useful.cloned().partition(|one| one.cells.len() == 1);
        for kind in [&ODD, &EVEN] {
            let cells = marks
                .iter()
                .filter(|one| one.is(kind))
                .fold(0, |all, one| all | one.mask);
            constraints.extend((cells != 0).then(|| Constraint::new(kind, each(cells).collect())));
        }
        constraints.sort_by_key(|one| (one.number(), one.cells.first().copied()));
        VariantSudoku {
            rules: self.with(constraints),
            givens: self.grid(),
        }
    }
}

impl Constraint {
    /// Whether it is a line or a mark between cells, in a draft.
    pub(super) fn is_clue(&self) -> bool {
        self.cells.len() > 1 && !self.is(&crate::constraints::distinct::DISTINCT)
    }
}
