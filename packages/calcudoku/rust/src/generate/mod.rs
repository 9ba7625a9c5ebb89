//! The generator. It draws cages over a Latin square, and redraws a few at a time: where the level's
//! techniques stand still, at the tightest cages if the puzzle is too easy, and where the coach's wait is too long.

pub mod plan;
mod tiling;

use std::cmp::Reverse;
use std::rc::Rc;

use seedcore::bits::size;
use seedcore::editions::Request;
use seedcore::grid::Goal;
use seedcore::grid::fairness::Limits;
use seedcore::latin::{Shape, fill};
use seedcore::{Budget, Random, Result};

use crate::Calcudoku;
use crate::cages::{Cage, Cages};
use crate::cells::{self, Cells, beside, each};
use crate::count::count;
use crate::notes::{Notes, Sets};
use crate::position::LADDER;
use crate::techniques::{CHEAP, COMBINATIONS, COUNT, contradiction, settle};
use crate::way;
use plan::{Plan, Signs};

/// With sums alone, a draft with more empty cells can take seconds to count. The techniques judge it.
const COUNTED_SUMS: u32 = 36;

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let tier = request.tier()?;
    let plan = Plan::new(request.variant, tier).ok_or_else(|| request.unsupported())?;
    let shape = Shape::get(1, plan.size).ok_or_else(|| request.unsupported())?;
    let (goal, area) = (Goal::new(&LADDER, tier..=tier, request), plan.size.pow(2));
    loop {
        let mut solution = [0; _];
        for (cell, value) in each(cells::grid(plan.size)).zip(fill(shape, random)) {
            solution[cell] = 1 << (value - 1);
        }
        let setter = Setter {
            plan,
            solution,
            below: goal.below.len(),
            within: goal.within.len(),
            least_open: if request.technique.is_some() {
                1
            } else {
                area / 2
            },
            limits: Limits::of(request.level),
        };
        if let Some(cages) = setter.set(random, budget)? {
            let clues = cages.listed.iter().filter_map(|cage| cage.clue.clone());
            return Ok(Calcudoku::new(plan.size, clues.collect())?.pack());
        }
    }
}

/// What is wrong with a draft, the least first. A redraw is kept unless it makes this worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    LongWait,
    /// With the candidates that the level's techniques leave.
    TooHard(usize),
    /// With the candidates that each lower tier leaves, added up.
    TooEasy(Reverse<usize>),
    /// With the candidates that are left.
    Ambiguous(usize),
}

/// The ways to fill all the cages, each on its own, as a logarithm in quarters of a bit.
fn freedom(listed: &[Rc<Cage>]) -> usize {
    listed
        .iter()
        .map(|cage| (cage.ways.len() as u64).pow(4).ilog2() as usize)
        .sum()
}

/// The candidates beyond one a cell.
fn spare(notes: &Notes) -> usize {
    each(notes.open)
        .map(|cell| size(notes.sets[cell]) - 1)
        .sum()
}

struct Setter {
    plan: Plan,
    solution: Sets,
    /// So many rungs must leave `least_open` cells empty.
    below: usize,
    least_open: usize,
    /// So many must finish the puzzle.
    within: usize,
    limits: Limits,
}

impl Setter {
    /// None if this square has had its share of redraws.
    fn set(&self, random: &mut Random, budget: &mut Budget) -> Result<Option<Cages>> {
        let (size, mut listed) = (self.plan.size, Vec::<Rc<Cage>>::new());
        let (mut flaw, mut among) = (Flaw::Ambiguous(usize::MAX), 0);
        for _ in 0..6 * size * size {
            budget.spend_slow()?;
            let Some(redrawn) = self.redraw(&listed, among, random) else {
                continue;
            };
            // Tighter cages seldom make a draft harder, so they are not worth solving.
            if matches!(flaw, Flaw::TooEasy(_)) && freedom(&redrawn) < freedom(&listed) {
                continue;
            }
            let draft = Cages::new(size, redrawn, Vec::new());
            let Some(found) = self.judge(&draft, flaw, budget)? else {
                return Ok(Some(draft));
            };
            if found.0 <= flaw {
                (listed, (flaw, among)) = (draft.listed, found);
            }
        }
        Ok(None)
    }

    /// Redraws the cage of one of some cells, with up to three beside it. With no cages, draws all.
    fn redraw(
        &self,
        listed: &[Rc<Cage>],
        among: Cells,
        random: &mut Random,
    ) -> Option<Vec<Rc<Cage>>> {
        let grid = cells::grid(self.plan.size);
        let owner = |cell| {
            listed
                .iter()
                .find(|cage| cage.cells & cell != 0)
                .map_or(0, |cage| cage.cells)
        };
        let mut region = grid;
        if !listed.is_empty() {
            region = owner(tiling::pick(among, random));
            for _ in 0..random.between(1, 3) {
                region |= owner(tiling::pick(beside(region) & grid, random));
            }
        }
        let kept = listed.iter().filter(|cage| cage.cells & region == 0);
        let singles = kept
            .clone()
            .map(|cage| cage.cells)
            .filter(|cells| cells.is_power_of_two());
        let shapes = tiling::shapes(&self.plan, region, singles.sum(), random)?;
        let drawn = shapes
            .into_iter()
            .map(|cells| tiling::cage(&self.plan, cells, &self.solution, random));
        kept.cloned().map(Some).chain(drawn).collect()
    }

    /// A draft's flaw, and the cells at which to redraw it. A flaw beyond `tolerated` may be understated.
    fn judge(
        &self,
        cages: &Cages,
        tolerated: Flaw,
        budget: &mut Budget,
    ) -> Result<Option<(Flaw, Cells)>> {
        let (mut notes, grid) = (Notes::new(cages), cells::grid(cages.size));
        let first = self.below.min(COMBINATIONS + 1);
        settle(first, cages, &mut notes);
        // A draft that is too easy is redrawn where a player would begin.
        let tightest = cages.listed.iter().take(cages.listed.len() / 2);
        let opening = tightest.fold(0, |all, cage| all | cage.cells) & !notes.open;
        let (mut resistance, mut is_counted) = (spare(&notes), self.below == 0);
        for rungs in [CHEAP.min(self.below), self.below] {
            settle(rungs, cages, &mut notes);
            resistance += spare(&notes);
            let is_slow = self.plan.signs == Signs::Plus && notes.open.count_ones() > COUNTED_SUMS;
            if notes.open == 0 || is_counted || is_slow {
                continue;
            }
            // Counting is quicker than tier 3, but is wasted on a draft that will not be kept.
            let utmost = Flaw::TooEasy(Reverse(resistance + spare(&notes)));
            if self.is_too_easy(&notes) && utmost > tolerated {
                return Ok(Some((utmost, grid)));
            }
            if count(cages, notes.clone(), 2, budget)?.0 > 1 {
                return Ok(Some((Flaw::Ambiguous(spare(&notes)), notes.open)));
            }
            is_counted = true;
        }
        if self.is_too_easy(&notes) {
            let among = if opening == 0 {
                grid & !notes.open
            } else {
                opening
            };
            return Ok(Some((Flaw::TooEasy(Reverse(resistance)), among)));
        }
        settle(self.within, cages, &mut notes);
        let trials = if self.within > COUNT {
            self.limits.contradictions
        } else {
            0
        };
        for _ in 0..trials {
            let found = contradiction::short(cages, &notes, &self.solution, budget)?;
            let Some(find) = contradiction::nearest(found) else {
                break;
            };
            find.apply(cages, &mut notes);
            settle(COUNT, cages, &mut notes);
        }
        if notes.open != 0 {
            return Ok(Some((Flaw::TooHard(spare(&notes)), notes.open)));
        }
        Ok(self
            .long_wait(cages, budget)?
            .map(|cells| (Flaw::LongWait, cells)))
    }

    fn is_too_easy(&self, notes: &Notes) -> bool {
        (notes.open.count_ones() as usize) < self.least_open
    }

    /// Follows the coach, and gives the empty cells if an entry is too many lessons away.
    ///
    /// This is `Limits::breach` without the words, which would take most of the time. The coach
    /// supposes only where the ladder does, so its contradictions are those that `judge` has met.
    fn long_wait(&self, cages: &Cages, budget: &mut Budget) -> Result<Option<Cells>> {
        let (mut notes, mut waited) = (Notes::new(cages), 0);
        while notes.open != 0 {
            let open = notes.open;
            let Some((_, find)) = way::lesson(cages, &mut notes, &self.solution, budget)? else {
                return Ok(Some(open));
            };
            find.apply(cages, &mut notes);
            waited = if notes.open == open { waited + 1 } else { 0 };
            if waited >= self.limits.lessons {
                return Ok(Some(open));
            }
        }
        Ok(None)
    }
}
