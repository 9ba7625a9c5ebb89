//! The search for a short way to an entry.
//!
//! As in Dijkstra's algorithm, each round takes the deductions that rest on the fewest others. A way
//! that reaches an entry is then replayed without each of its steps, to drop those it can spare.

use std::ops::Range;

use seedcore::bits::{BitSet, at_most_one, ones};
use seedcore::coach::Told;
use seedcore::ladder::Mode;
use seedcore::latin::{House, Square};
use seedcore::{Budget, Result, Rung, Work};

use super::tool::{Notes, Strike, Tool};
use crate::cages::{Cells, MAX_CELLS};
use crate::position::Position;

/// Deductions that have been taken, with a bit for each.
type Way = BitSet<4>;
const MOST_TAKEN: usize = 256;
/// How many entries have their ways replayed before the best is chosen.
const SHORTLIST: usize = 4;

#[derive(Clone)]
struct Deduction {
    tool: usize,
    /// All that it rests on. Once it is taken, that includes itself.
    way: Way,
    length: usize,
    /// Its part of [`Search::strikes`].
    strikes: Range<usize>,
    /// The cells that it changes.
    cells: Cells,
}

/// A cell's digit, as its last candidate or else as the last place in a house.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry {
    cell: usize,
    digit: u16,
    house: Option<House>,
}

/// The tools that lead to an entry, in order.
pub struct Plan {
    tools: Vec<usize>,
    entry: Entry,
}

impl Plan {
    /// In lessons, if each step takes one. A hidden single takes another.
    pub fn length(&self) -> usize {
        self.tools.len() + usize::from(self.entry.house.is_some())
    }
}

pub struct Search<'a> {
    position: &'a Position,
    start: Notes,
    notes: Notes,
    tools: Vec<Tool<'a>>,
    /// How many of the tools are tried again when their cells change. The rest are single steps.
    lasting: usize,
    /// The rungs that have no tools, and are surveyed instead.
    surveyed: Vec<Rung<Position>>,
    strikes: Vec<Strike>,
    offers: Vec<Deduction>,
    taken: Vec<Deduction>,
    entries: Vec<Entry>,
    scratch: Vec<Strike>,
}

impl<'a> Search<'a> {
    pub fn new(position: &'a Position) -> Self {
        let start = std::array::from_fn(|cell| position.candidates.options(Square(cell as u8)));
        Self {
            position,
            start,
            notes: start,
            tools: Vec::with_capacity(64),
            lasting: 0,
            surveyed: Vec::new(),
            strikes: Vec::with_capacity(256),
            offers: Vec::with_capacity(64),
            taken: Vec::with_capacity(64),
            entries: Vec::new(),
            scratch: Vec::with_capacity(16),
        }
    }

    /// Lets later searches use a rung.
    pub fn add(&mut self, rung: &Rung<Position>) {
        self.tools.truncate(self.lasting);
        if !Tool::gather(rung, &self.position.layout, self.position, &mut self.tools) {
            self.surveyed.push(*rung);
        }
        self.lasting = self.tools.len();
    }

    /// A short way to an entry, among those whose last removals rest on fewer than `most` others.
    pub fn run(&mut self, most: usize, budget: &mut Budget) -> Result<Option<Plan>> {
        self.notes = self.start;
        self.strikes.clear();
        self.offers.clear();
        self.taken.clear();
        self.entries.clear();
        let (mut best, mut tried) = (None::<Plan>, 0);
        let (mut changed, mut reach, mut survey_at) = (self.position.empty, 0, 0);
        let mut is_surveyed = false;
        while tried < SHORTLIST && best.as_ref().is_none_or(|best| reach + 1 < best.length()) {
            budget.spend(1)?;
            for tool in 0..self.lasting {
                if !(self.tools[tool].area & changed).is_empty() {
                    self.offer(tool, most);
                }
            }
            // A survey costs as much as several rounds, so later ones are further apart.
            if !is_surveyed && (reach >= survey_at || self.offers.is_empty()) {
                self.survey(most, budget);
                (survey_at, is_surveyed) = (reach + 1 + reach / 2, true);
            }
            let Some(least) = self.offers.iter().map(|offer| offer.length).min() else {
                break;
            };
            reach = reach.max(least);
            changed = self.take(reach);
            is_surveyed &= changed.is_empty();
            for (way, entry) in self.new_entries(changed).into_iter().take(SHORTLIST) {
                let plan = self.prune(way, entry);
                tried += 1;
                if best
                    .as_ref()
                    .is_none_or(|best| plan.length() < best.length())
                {
                    best = Some(plan);
                }
            }
        }
        Ok(best)
    }

    fn survey(&mut self, most: usize, budget: &mut Budget) {
        if self.surveyed.is_empty() {
            return;
        }
        let mut now = self.position.clone();
        for cell in now.empty.iter() {
            now.candidates.strike(Square(cell as u8), !self.notes[cell]);
        }
        let mut work = Work::new(Mode::Survey, budget);
        for rung in &self.surveyed {
            work.attempt(rung, &mut now);
        }
        for step in work.steps {
            self.tools.push(Tool::of_step(self.position, step));
            self.offer(self.tools.len() - 1, most);
        }
    }

    /// Notes what a tool removes now, and finds which earlier deductions it cannot do without.
    fn offer(&mut self, index: usize, most: usize) {
        let (tool, first) = (&self.tools[index], self.strikes.len());
        tool.run(&self.notes, &mut self.strikes);
        let own = &self.strikes[first..];
        if own.is_empty() {
            return;
        }
        let (mut notes, mut way) = (self.notes, Way::EMPTY);
        for (number, earlier) in self.taken.iter().enumerate().rev() {
            if (earlier.cells & tool.area).is_empty() || way.contains(number) {
                continue;
            }
            let undone = &self.strikes[earlier.strikes.clone()];
            toggle(&mut notes, undone);
            self.scratch.clear();
            tool.run(&notes, &mut self.scratch);
            if !own.iter().all(|&strike| covers(&self.scratch, strike)) {
                toggle(&mut notes, undone);
                way = way | earlier.way;
            }
        }
        let length = way.len() + 1;
        if length <= most {
            self.offers.push(Deduction {
                tool: index,
                way,
                length,
                strikes: first..self.strikes.len(),
                cells: Cells::EMPTY,
            });
        }
    }

    /// Makes the deductions on offer that are within reach, and gives the cells that they change.
    fn take(&mut self, reach: usize) -> Cells {
        let mut changed = Cells::EMPTY;
        self.offers.sort_by_key(|offer| offer.length);
        let due = self.offers.partition_point(|offer| offer.length <= reach);
        for mut offer in self.offers.drain(..due) {
            if self.taken.len() == MOST_TAKEN {
                break;
            }
            for (cell, digits) in &mut self.strikes[offer.strikes.clone()] {
                let notes = &mut self.notes[usize::from(*cell)];
                *digits &= *notes;
                *notes ^= *digits;
                offer.cells.insert_if(usize::from(*cell), *digits != 0);
            }
            if !offer.cells.is_empty() {
                offer.way.insert(self.taken.len());
                changed = changed | offer.cells;
                self.taken.push(offer);
            }
        }
        changed
    }

    /// The candidates that must go before an entry can be made.
    fn rivals(&self, entry: Entry) -> Notes {
        let mut rivals = [0; MAX_CELLS];
        let shape = self.position.layout.shape;
        for square in entry.house.iter().flat_map(|&house| shape.members(house)) {
            rivals[square.index()] = entry.digit;
        }
        rivals[entry.cell] = entry.house.map_or(!entry.digit, |_| 0);
        rivals
    }

    /// The entries that the last round has made possible, each with its way, nearest first.
    fn new_entries(&mut self, changed: Cells) -> Vec<(Way, Entry)> {
        let (shape, known) = (self.position.layout.shape, self.entries.len());
        let (mut houses, notes) = (0u64, &self.notes);
        let mut note = |cell, digit, house| {
            let entry = Entry { cell, digit, house };
            if !self.entries.contains(&entry) {
                self.entries.push(entry);
            }
        };
        for cell in changed.iter() {
            if at_most_one(notes[cell]) {
                note(cell, notes[cell], None);
            }
            for (house, _) in shape.homes(Square(cell as u8)) {
                houses |= 1 << house.index();
            }
        }
        for house in ones(houses).map(|index| House(index as u8)) {
            let members = shape.members(house).iter().map(|square| square.index());
            let (once, twice) = members.clone().fold((0, 0), |(once, twice), cell| {
                (once | notes[cell], twice | once & notes[cell])
            });
            for cell in members.take_while(|_| once != twice) {
                for index in ones(notes[cell] & !twice) {
                    note(cell, 1 << index, Some(house));
                }
            }
        }
        let with_way = |&entry: &Entry| {
            let rivals = self.rivals(entry);
            let helps = |one: &&Deduction| {
                let mut strikes = self.strikes[one.strikes.clone()].iter();
                strikes.any(|&(cell, digits)| rivals[usize::from(cell)] & digits != 0)
            };
            let helpers = self.taken.iter().filter(helps);
            (helpers.fold(Way::EMPTY, |way, one| way | one.way), entry)
        };
        let mut found: Vec<_> = self.entries[known..].iter().map(with_way).collect();
        found.sort_by_key(|(way, entry)| way.len() + usize::from(entry.house.is_some()));
        found
    }

    fn apply(&mut self, tool: usize, notes: &mut Notes) {
        self.scratch.clear();
        self.tools[tool].run(notes, &mut self.scratch);
        for &(cell, digits) in &self.scratch {
            notes[usize::from(cell)] &= !digits;
        }
    }

    /// Whether some tools in turn clear the `rivals` from the notes.
    fn clears(&mut self, mut notes: Notes, tools: &[usize], rivals: &Notes) -> bool {
        for &tool in tools {
            self.apply(tool, &mut notes);
        }
        let left = notes.iter().zip(rivals);
        left.fold(0, |all, (notes, rivals)| all | notes & rivals) == 0
    }

    fn prune(&mut self, way: Way, entry: Entry) -> Plan {
        let mut tools: Vec<usize> = way.iter().map(|number| self.taken[number].tool).collect();
        let (rivals, mut notes, mut next) = (self.rivals(entry), self.start, 0);
        while next < tools.len() {
            if self.clears(notes, &tools[next + 1..], &rivals) {
                tools.remove(next);
            } else {
                self.apply(tools[next], &mut notes);
                next += 1;
            }
        }
        Plan { tools, entry }
    }

    /// The lesson for a plan's first step, against those of its candidates that the rest needs gone.
    pub fn first_lesson(&mut self, plan: &Plan) -> Option<Told> {
        let (&first, rest) = plan.tools.split_first()?;
        let (rivals, mut notes) = (self.rivals(plan.entry), self.start);
        self.apply(first, &mut notes);
        let (removes, mut wanted) = (self.scratch.clone(), Vec::new());
        for &(cell, digits) in &removes {
            for digit in ones(digits).map(|index| 1 << index) {
                toggle(&mut notes, &[(cell, digit)]);
                if !self.clears(notes, rest, &rivals) {
                    toggle(&mut notes, &[(cell, digit)]);
                    wanted.push((cell, digit));
                }
            }
        }
        self.tools[first].tell(self.position, &removes, &wanted)
    }
}

#[inline]
fn toggle(notes: &mut Notes, strikes: &[Strike]) {
    for &(cell, digits) in strikes {
        notes[usize::from(cell)] ^= digits;
    }
}

#[inline]
fn covers(strikes: &[Strike], (cell, digits): Strike) -> bool {
    let same = strikes.iter().filter(|other| other.0 == cell);
    same.fold(digits, |left, other| left & !other.1) == 0
}
