//! Regions round an answer, and the three searches that shape them.

use std::rc::Rc;

use seedcore::{Budget, Random, Result};

use super::Plan;
use super::borders::Borders;
use super::reach::{Aim, advance};
use super::sketch::{scatter, sketch};
use crate::count::count;
use crate::layout::{Cells, Layout};
use crate::position::Position;

/// Changes in a row that may gain nothing, for each row of the grid, before a draft is dropped.
const EASE_PATIENCE: usize = 7;
const RESTLESS_PATIENCE: usize = 15;
const HARDEN_PATIENCE: usize = 20;
/// How far hardness may fall below its best, so that the search can cross a dip.
const SLACK: usize = 2;
/// A restless search takes another answer after this many changes that gain nothing.
const FRESH_ANSWER: usize = 6;

pub struct Draft<'a, const W: usize> {
    pub plan: &'a Plan,
    pub stars: Cells<W>,
    pub layout: Rc<Layout<W>>,
}

impl<'a, const W: usize> Draft<'a, W> {
    pub fn sketch(
        plan: &'a Plan,
        blank: &Rc<Layout<W>>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (stars, layout) = sketch(plan, blank, random, budget)?;
        let layout = Rc::new(layout);
        Ok(Self {
            plan,
            stars,
            layout,
        })
    }

    fn borders(&self) -> Borders<'a, W> {
        Borders {
            plan: self.plan,
            stars: self.stars,
            layout: Layout::clone(&self.layout),
        }
    }

    /// Where the plan's base techniques stall.
    fn stall(&self, layout: &Rc<Layout<W>>) -> Position<W> {
        let mut at = Position::new(layout.clone());
        advance(&mut at, self.plan.base);
        at
    }

    /// Tightens regions, and keeps each change after which the base tier gets at least as far.
    /// Returns whether it gets to the end.
    pub fn ease(&mut self, random: &mut Random, budget: &mut Budget) -> Result<bool> {
        let mut stuck = self.stall(&self.layout);
        let (restless, mut idle) = (self.plan.restless, 0);
        let patience = if restless {
            RESTLESS_PATIENCE
        } else {
            EASE_PATIENCE
        };
        while !stuck.open.is_empty() {
            budget.spend(W as u64)?;
            idle += 1;
            if idle > patience * self.plan.size {
                return Ok(false);
            }
            // The open cells allow other answers too, and the borders may give way to one of those.
            if restless && idle % FRESH_ANSWER == 0 {
                let mut retreats = self.plan.size;
                self.stars = scatter(stuck.clone(), &mut retreats, random).unwrap_or(self.stars);
            }
            let mut borders = self.borders();
            let changed = match restless && random.below(3) == 0 {
                true => borders.tunnel(&stuck, random),
                false => borders.tighten(&stuck, random),
            };
            if !changed {
                continue;
            }
            let layout = Rc::new(borders.layout);
            // Some changes that gain nothing now are tried all the same, to leave a plateau.
            if random.below(2) == 0 && !self.gets_on(&stuck, &layout) {
                continue;
            }
            let next = self.stall(&layout);
            if next.open.len() < stuck.open.len() {
                idle = 0;
            }
            if next.open.len() <= stuck.open.len() {
                (stuck, self.layout) = (next, layout);
            }
        }
        Ok(true)
    }

    /// Whether new borders would help from where the old ones stalled. That is far quicker to
    /// find out than whether the way there still works.
    fn gets_on(&self, stuck: &Position<W>, layout: &Rc<Layout<W>>) -> bool {
        let mut at = stuck.clone();
        at.layout = layout.clone();
        at.open = at.open - layout.union(layout.regions().filter(|&r| stuck.need(r) == 0));
        advance(&mut at, self.plan.base);
        at.open != stuck.open
    }

    /// Smooths the borders and evens the sizes wherever the base tier still finishes.
    pub fn polish(&mut self, random: &mut Random, budget: &mut Budget) -> Result<()> {
        let mut cells: Vec<usize> = (self.layout.all - self.stars).iter().collect();
        random.shuffle(&mut cells);
        for cell in cells {
            budget.spend(W as u64)?;
            let mut borders = self.borders();
            if borders.smooth(cell) {
                let layout = Rc::new(borders.layout);
                if self.stall(&layout).open.is_empty() {
                    self.layout = layout;
                }
            }
        }
        Ok(())
    }

    /// Moves cells at random, and keeps the changes that make the lower tiers stall sooner while
    /// the plan's tier finishes. Returns whether the tier below now stalls early enough.
    pub fn harden(
        &mut self,
        aim: &impl Aim<W>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<bool> {
        let (mut best, mut idle): (usize, usize) = (0, 0);
        let mut layout = self.layout.clone();
        while idle < HARDEN_PATIENCE * self.plan.size {
            budget.spend(4 * W as u64)?;
            idle += 1;
            let bar = best.saturating_sub(SLACK);
            if let Some((hardness, left)) = self.weigh(&layout, aim, bar, budget)? {
                self.layout = layout;
                if left >= self.plan.least_left() {
                    return Ok(true);
                }
                if hardness > best {
                    (best, idle) = (hardness, 0);
                }
            }
            let mut borders = self.borders();
            for _ in 0..random.between(1, 2) {
                borders.jiggle(random);
            }
            layout = Rc::new(borders.layout);
        }
        Ok(false)
    }

    /// The cells that stay open after each stage added up, and those after the last. `None` if the
    /// plan's tier does not finish the layout, or if it falls short both of `bar` and of the level.
    fn weigh(
        &self,
        layout: &Rc<Layout<W>>,
        aim: &impl Aim<W>,
        bar: usize,
        budget: &mut Budget,
    ) -> Result<Option<(usize, usize)>> {
        let mut at = Position::new(layout.clone());
        // With one star a house, a search for a second solution is quicker than the stages.
        let (expert, one_star) = (self.plan.tier == 4, self.plan.quota == 1);
        if expert && one_star && self.has_rival(&at, budget)? {
            return Ok(None);
        }
        let (stages, mut hardness) = (aim.stages(), 0);
        for (done, &stage) in stages.iter().enumerate() {
            aim.advance(&mut at, stage);
            let left = at.open.len();
            let at_most = hardness + left * (stages.len() - done);
            if at_most < bar && left < self.plan.least_left() {
                return Ok(None);
            }
            hardness += left;
        }
        if expert && !one_star && self.has_rival(&at, budget)? {
            return Ok(None);
        }
        let left = at.open.len();
        let finished = aim.finishes(at, self.stars, budget)?;
        Ok(finished.then_some((hardness, left)))
    }

    /// Whether new borders allow a second solution. The old ones had none, so it would have a star
    /// in a cell that has changed hands.
    fn has_rival(&self, at: &Position<W>, budget: &mut Budget) -> Result<bool> {
        let moved = |&cell: &usize| at.layout.homes(cell) != self.layout.homes(cell);
        for cell in at.open.iter().filter(moved) {
            let mut starred = at.clone();
            starred.put_star(cell);
            if count(starred, 1, None, budget)? > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
