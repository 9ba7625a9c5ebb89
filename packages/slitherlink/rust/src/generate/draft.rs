//! A loop and a pattern of clues that are fitted to each other, as a setter does it: the places of the
//! clues come first, and the loop is bent until the techniques can find it from those.

use seedcore::graph::beside;
use seedcore::grid::EMPTY;
use seedcore::{Budget, Random, Result};

use super::outline::Outline;
use crate::lattice::Lattice;
use crate::position::Position;
use crate::solver::Solver;
use crate::ways::OPEN;

/// How a level's drafts are made.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The share of the cells that start with a clue, in hundredths.
    pub share: usize,
    /// How many bends are tried in vain before another pair of clues is added.
    pub patience: usize,
}

pub struct Draft<'a> {
    lattice: Lattice,
    pub outline: Outline,
    /// Whether each cell has a clue.
    is_shown: Vec<bool>,
    /// The cells that the symmetry ties together.
    groups: &'a [Vec<usize>],
}

impl<'a> Draft<'a> {
    /// Spreads clues evenly: the groups that touch the fewest others are taken first.
    pub fn new(
        lattice: Lattice,
        groups: &'a [Vec<usize>],
        share: usize,
        random: &mut Random,
    ) -> Self {
        let (outline, area) = (
            Outline::new(lattice.rows, lattice.columns, random),
            lattice.rows * lattice.columns,
        );
        let (mut draft, mut shown) = (
            Self {
                lattice,
                outline,
                is_shown: vec![false; area],
                groups,
            },
            0,
        );
        for most in 1..=4 {
            for group in groups {
                if 100 * shown < share * area
                    && !draft.is_shown[group[0]]
                    && draft.crowd(group[0]) <= most
                {
                    draft.show(group);
                    shown += group.len();
                }
            }
        }
        draft
    }

    fn show(&mut self, group: &[usize]) {
        group.iter().for_each(|&cell| self.is_shown[cell] = true);
    }

    fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        beside(cell, self.lattice.columns, self.is_shown.len())
    }

    /// How many clues share a side with a cell.
    pub fn crowd(&self, cell: usize) -> usize {
        self.beside(cell)
            .filter(|&other| self.is_shown[other])
            .count()
    }

    pub fn shown(&self) -> impl Iterator<Item = &'a [usize]> {
        self.groups
            .iter()
            .filter(|group| self.is_shown[group[0]])
            .map(Vec::as_slice)
    }

    fn solve(&self, blank: &Solver, solver: &mut Solver) {
        solver.reset(blank);
        for (cell, at) in self
            .lattice
            .cells()
            .enumerate()
            .filter(|&(cell, _)| self.is_shown[cell])
        {
            solver.add_clue(at, self.outline.clue(cell));
        }
        solver.settle();
    }

    /// The cells with an open side, and of those the ones that have a decided side too, if any do.
    fn frontier(&self, position: &Position) -> [Vec<usize>; 2] {
        let open: Vec<(usize, usize)> = self
            .lattice
            .cells()
            .map(|at| position.count(at, OPEN))
            .enumerate()
            .collect();
        let within = |most| {
            open.iter()
                .filter(move |one| (1..=most).contains(&one.1))
                .map(|one| one.0)
                .collect()
        };
        [
            within(4),
            Some(within(3))
                .filter(|near: &Vec<usize>| !near.is_empty())
                .unwrap_or_else(|| within(4)),
        ]
    }

    /// Bends the loop where a solver stands still, and adds clues where that does not help. Returns
    /// whether the solver now finishes.
    pub fn fit(
        &mut self,
        blank: &Solver,
        patience: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<bool> {
        let (mut solver, mut trial, mut idle) = (blank.clone(), blank.clone(), 0);
        self.solve(blank, &mut solver);
        let [mut open, mut near] = self.frontier(&solver.position);
        while !solver.is_solved() {
            budget.spend_slow()?;
            let before = self.outline.clone();
            // A clue is added each time that patience runs out. With none to add, the bending gets longer.
            idle += 1;
            let is_due = idle % patience == 0;
            let is_kept = if is_due && (self.add_clues(&near) || self.add_clues(&open)) {
                self.solve(blank, &mut trial);
                true
            } else if idle < patience + 20 * open.len() {
                if !self.bend(&near, random) {
                    continue;
                }
                self.solve(blank, &mut trial);
                (trial.is_solved() || trial.position.open <= solver.position.open)
                    && self.outline.winds()
            } else {
                return Ok(false);
            };
            if !is_kept {
                self.outline = before;
                continue;
            }
            if trial.position.open < solver.position.open {
                idle = 0;
            }
            std::mem::swap(&mut solver, &mut trial);
            [open, near] = self.frontier(&solver.position);
        }
        Ok(true)
    }

    /// Flips one of some cells, if a few tries find one that can.
    fn bend(&mut self, cells: &[usize], random: &mut Random) -> bool {
        (0..8).any(|_| self.outline.try_flip(cells[random.below(cells.len())], 0))
    }

    /// Gives a clue to the one of some cells where it stands most alone and tells most.
    fn add_clues(&mut self, cells: &[usize]) -> bool {
        let hidden = cells.iter().copied().filter(|&cell| !self.is_shown[cell]);
        let best = hidden
            .max_by_key(|&cell| WORTH[usize::from(self.outline.clue(cell))] + 4 - self.crowd(cell));
        let groups = self.groups;
        let group = best.and_then(|cell| groups.iter().find(|group| group.contains(&cell)));
        group.inspect(|group| self.show(group)).is_some()
    }

    /// A byte for each cell, with the clues of some groups.
    pub fn clues(&self, groups: &[&[usize]]) -> Vec<u8> {
        let mut clues = vec![EMPTY; self.is_shown.len()];
        groups
            .iter()
            .copied()
            .flatten()
            .for_each(|&cell| clues[cell] = self.outline.clue(cell));
        clues
    }
}

/// How much a clue from 0 to 3 tends to tell.
const WORTH: [usize; 4] = [3, 1, 0, 3];
