//! A short way to the next entry.
//!
//! seedcore's coach would word every deduction on offer before it chose one. A board of lines offers
//! dozens after each entry, so this search notes only which part made each, and words the one it takes.

use seedcore::bits::{BitSet, at_most_one, ones};
use seedcore::ladder::Mode;
use seedcore::latin::Digit;
use seedcore::{Budget, Deduce, Mark, Result, Rung, Step, Work};

use crate::constraints::{Family, Part, View};
use crate::position::Position;
use crate::sets::{Cells, MAX_AREA, MAX_SIZE, digit, each, only, values};
use crate::techniques::parts::{losses, strike};

/// Deductions, by their indices.
type Way = BitSet<4>;
const MOST: usize = 256;

pub enum Deduction<'a> {
    Part(&'a Part, View),
    Step(Box<Step>),
}

/// A single that some deductions lead to.
#[derive(Clone, Copy)]
enum Entry {
    Naked(usize),
    Hidden(Cells, usize),
}

impl Entry {
    fn is_reached(self, position: &Position) -> bool {
        match self {
            Self::Naked(cell) => at_most_one(position.options(cell)),
            Self::Hidden(house, value) => {
                let holds = |&cell: &usize| position.options(cell) & digit(value) != 0;
                each(house).filter(holds).count() <= 1
            }
        }
    }
}

struct Search<'a> {
    start: &'a Position,
    now: Position,
    /// Each deduction, with itself and all that it rests on.
    made: Vec<(Deduction<'a>, Way)>,
    /// For each candidate that has gone, the deduction that removed it.
    removers: [[u8; MAX_SIZE]; MAX_AREA],
    /// The cells that have changed since the parts last ran.
    changed: Cells,
}

/// The first deduction on the way, by the lowest tier that has one. With none, the ladder stands still
/// or the way is very long.
pub fn first<'a>(
    start: &'a Position,
    rungs: &[Rung<Position>],
    budget: &mut Budget,
) -> Result<Option<Deduction<'a>>> {
    let parts = &start.rules.parts;
    let shared = rungs.iter().skip_while(|rung| rung.name != "pointing pair");
    for view in [View::Entries, View::Candidates] {
        let is_run = |part: &&Part| match view {
            View::Entries => part.rule.is_plain,
            View::Candidates => part.rule.family <= Family::Cage,
        };
        let mut search = Search {
            start,
            now: start.clone(),
            made: Vec::new(),
            removers: [[0; MAX_SIZE]; MAX_AREA],
            changed: !0,
        };
        loop {
            budget.spend_slow()?;
            let goes_on = search.run_parts(parts.iter().filter(is_run), view)
                || (view == View::Candidates && search.climb(shared.clone(), budget));
            if !goes_on {
                break;
            }
            if let Some((entry, way)) = search.nearest_entry() {
                let first = search.prune(entry, way).first();
                return Ok(first.map(|at| search.made.swap_remove(at).0));
            }
        }
    }
    budget.spend(0)?;
    Ok(None)
}

impl<'a> Search<'a> {
    /// All that it took to remove some digits from a cell, since the start.
    fn way_to(&self, cell: usize, digits: u16) -> Way {
        let gone = digits & self.start.options(cell) & !self.now.options(cell);
        let ways = ones(gone).map(|index| self.made[usize::from(self.removers[cell][index])].1);
        ways.fold(Way::EMPTY, |all, way| all | way)
    }

    /// Makes a deduction, unless others have done all that it does or there are too many.
    fn record(&mut self, deduction: Deduction<'a>, mut way: Way, lost: &[(usize, u16)]) -> bool {
        let is_new = |&(cell, digits): &(usize, u16)| self.now.options(cell) & digits != 0;
        let own = self.made.len();
        if own == MOST || !lost.iter().any(is_new) {
            return false;
        }
        for &(cell, digits) in lost {
            for index in ones(self.now.options(cell) & digits) {
                self.removers[cell][index] = own as u8;
                self.changed |= only(cell);
            }
            self.now.strike(cell, digits);
        }
        way.insert(own);
        self.made.push((deduction, way));
        true
    }

    /// One round, in which no part reads what another removes.
    fn run_parts(&mut self, parts: impl Iterator<Item = &'a Part>, view: View) -> bool {
        let (changed, mut found) = (std::mem::take(&mut self.changed), Vec::new());
        for part in parts.filter(|part| part.mask & changed != 0) {
            if let Some(lost) = losses(&self.now, part, view) {
                let ways = part.cells().map(|cell| self.way_to(cell, !0));
                found.push((part, ways.fold(Way::EMPTY, |all, way| all | way), lost));
            }
        }
        let known = self.made.len();
        for (part, way, lost) in found {
            let lost: [_; 10] = std::array::from_fn(|at| (part.cell(at), lost[at]));
            self.record(Deduction::Part(part, view), way, &lost[..part.len]);
        }
        self.made.len() > known
    }

    /// Every instance of the simplest technique that has one. Above tier 3, only its first.
    fn climb<'r>(
        &mut self,
        mut shared: impl Iterator<Item = &'r Rung<Position>>,
        budget: &mut Budget,
    ) -> bool {
        let (known, size) = (self.made.len(), self.start.rules.size());
        let steps = shared.find_map(|rung| {
            let mut work = Work::new(Mode::Survey, budget);
            if rung.tier <= 3 {
                work.attempt(rung, &mut self.now);
            } else {
                work.mode = Mode::Explain;
                work.attempt(rung, &mut self.now.clone());
            }
            (!work.steps.is_empty()).then_some(work.steps)
        });
        let split = |mark: &Mark| (mark.cell.index(size), digit(mark.value.into()));
        for (step, way) in self.with_ways(steps.unwrap_or_default()) {
            let lost: Vec<_> = step.removes.iter().map(split).collect();
            self.record(Deduction::Step(Box::new(step)), way, &lost);
        }
        self.made.len() > known
    }

    fn with_ways(&self, steps: Vec<Step>) -> Vec<(Step, Way)> {
        let size = self.start.rules.size();
        let way_to = |mark: &Mark| self.way_to(mark.cell.index(size), digit(mark.value.into()));
        let with_way = |step: Step| {
            let way = match &step.needs {
                Some(needs) => needs
                    .iter()
                    .fold(Way::EMPTY, |all, mark| all | way_to(mark)),
                None => (0..self.made.len()).collect(),
            };
            (step, way)
        };
        steps.into_iter().map(with_way).collect()
    }

    /// Of the singles on offer, the one that rests on the fewest deductions.
    fn nearest_entry(&self) -> Option<(Entry, Way)> {
        let (layout, mut entries) = (&self.start.rules.layout, Vec::new());
        for cell in 0..layout.size * layout.size {
            if self.now.options(cell).is_power_of_two() {
                entries.push((Entry::Naked(cell), self.way_to(cell, !0)));
            }
        }
        // Regions come after rows and columns, and people look at them first.
        for &(house, cells) in layout.houses.iter().rev() {
            let spots = self.now.candidates.spots(house);
            for value in values(self.now.candidates.missing(house)) {
                if spots[Digit::of(value as u8).index()].is_power_of_two() {
                    let ways = each(cells).map(|cell| self.way_to(cell, digit(value)));
                    let way = ways.fold(Way::EMPTY, |all, way| all | way);
                    entries.push((Entry::Hidden(cells, value), way));
                }
            }
        }
        entries.into_iter().min_by_key(|(_, way)| way.len())
    }

    /// Drops each deduction that the entry can do without.
    fn prune(&self, entry: Entry, mut way: Way) -> Way {
        for index in way.iter() {
            let mut shorter = way;
            shorter.remove(index);
            if !shorter.is_empty() && self.replay(shorter, entry) {
                way = shorter;
            }
        }
        way
    }

    /// Whether each deduction of a way still does something in its turn, and they reach the entry.
    fn replay(&self, way: Way, entry: Entry) -> bool {
        let mut position = self.start.clone();
        let holds = way.iter().all(|index| match &self.made[index].0 {
            Deduction::Part(part, view) => {
                losses(&position, part, *view).is_some_and(|lost| strike(&mut position, part, lost))
            }
            Deduction::Step(step) => {
                let allows = |&mark: &Mark| position.allows(mark);
                let holds = step
                    .needs
                    .as_ref()
                    .is_some_and(|needs| !needs.iter().any(allows));
                step.apply(&mut position);
                holds
            }
        });
        holds && entry.is_reached(&position)
    }
}
