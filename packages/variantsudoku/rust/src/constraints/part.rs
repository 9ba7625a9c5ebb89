//! A part is one way to reason about a few cells, such as two neighbours on a whisper line.

use seedcore::bits::{at_most_one, ones};
use seedcore::latin::{House, Shape};
use seedcore::{Arg, Cell, Step};

use crate::count::Statement;
use crate::rules::Layout;
use crate::sets::{Cells, gather, listed, only};

/// The most cells in a part: an arrow's circle, and nine ones.
pub const LONGEST: usize = 10;

/// The digits that each cell of a part may hold.
pub type Sets = [u16; LONGEST];

/// Drops digits that cannot be right, and leaves some set empty if the part cannot be filled. It gives
/// digits that every filling has, of which it need not find all. Smaller sets never keep more.
pub type Narrow = fn(&Part, &mut Sets) -> u16;

/// What a deduction reads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// The part's entries alone, so that a player needs no pencil marks.
    Entries,
    Candidates,
}

/// The rules that share their techniques on the ladder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Parity,
    Kropki,
    Xv,
    Thermo,
    Whisper,
    Renban,
    Arrow,
    Cage,
    Leftovers,
    FortyFive,
    /// These serve the counter, and are on no rung.
    Counting,
}

impl Family {
    /// The name and the tier of the family's technique.
    pub const fn technique(self, view: View) -> (&'static str, u8) {
        let (plain, marked) = match self {
            Self::Parity => return ("parity rule", 1),
            Self::Kropki => ("kropki rule", "kropki partners"),
            Self::Xv => ("xv rule", "xv partners"),
            Self::Thermo => ("thermometer rule", "thermometer limits"),
            Self::Whisper => ("whisper rule", "whisper partners"),
            Self::Renban => ("renban rule", "renban runs"),
            Self::Arrow => ("arrow rule", "arrow sums"),
            Self::Cage => ("cage rule", "cage combinations"),
            Self::Leftovers => return ("law of leftovers", 3),
            Self::FortyFive | Self::Counting => return ("rule of 45", 3),
        };
        match view {
            View::Entries => (plain, 1),
            View::Candidates => (marked, 2),
        }
    }
}

pub struct Rule {
    pub family: Family,
    pub narrow: Narrow,
    /// The sentences that lead to what `narrow` did, if the part can be filled.
    pub reasons: fn(&Change) -> Vec<Step>,
    /// Whether a player can use it without pencil marks.
    pub is_plain: bool,
    /// Whether other parts find all that it does from candidates. It is there for its simpler reason.
    pub is_implied: bool,
    /// Whether it is all that its constraint says of these cells, so that techniques may ask it what
    /// would fit.
    pub is_whole: bool,
    /// What the counter runs in its place, which may be stronger.
    pub counting: Option<Narrow>,
    /// How a whole part is put to the search that learns.
    pub state: fn(&mut Statement, &Part),
}

impl Rule {
    /// A plain and whole rule, which the counter runs as it is.
    pub const fn new(family: Family, narrow: Narrow, reasons: fn(&Change) -> Vec<Step>) -> Self {
        Self {
            family,
            narrow,
            reasons,
            is_plain: true,
            is_implied: false,
            is_whole: true,
            counting: Some(narrow),
            state: |statement, part| statement.by_neighbours(part),
        }
    }

    pub const fn implied(mut self) -> Self {
        (self.is_implied, self.is_whole, self.counting) = (true, false, None);
        self
    }
}

#[derive(Clone)]
pub struct Part {
    pub rule: &'static Rule,
    /// The term for what it is a part of.
    pub term: &'static str,
    pub size: usize,
    pub mask: Cells,
    pub len: usize,
    cells: [u8; LONGEST],
    /// For each cell, the positions of those that must differ from it.
    pub sees: [u16; LONGEST],
    pub sum: usize,
    /// Where the cells of the second side begin, in a part that has two.
    pub split: usize,
    /// The first and the last of the houses that it comes from.
    pub band: [House; 2],
}

impl Part {
    pub fn new(rule: &'static Rule, term: &'static str, cells: &[usize], layout: &Layout) -> Self {
        let mut part = Self {
            rule,
            term,
            size: layout.size,
            mask: gather(cells.iter().copied()),
            len: cells.len(),
            cells: [0; LONGEST],
            sees: [0; LONGEST],
            sum: 0,
            split: 0,
            band: Default::default(),
        };
        for (at, &cell) in cells.iter().enumerate() {
            part.cells[at] = cell as u8;
            for (position, &other) in cells.iter().enumerate() {
                part.sees[at] |= u16::from(layout.peers[cell] & only(other) != 0) << position;
            }
        }
        part
    }

    pub fn with_sum(mut self, sum: usize) -> Self {
        self.sum = sum;
        self
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.cells[..self.len].iter().map(|&cell| cell.into())
    }

    #[inline]
    pub fn cell(&self, at: usize) -> usize {
        self.cells[at].into()
    }

    /// Its cells' sets, as a function gives them.
    #[inline]
    pub fn read(&self, set_of: impl Fn(usize) -> u16) -> Sets {
        let mut sets = [0; LONGEST];
        for (set, cell) in sets.iter_mut().zip(self.cells()) {
            *set = set_of(cell);
        }
        sets
    }

    /// What its rule leaves of some sets, if it can be filled.
    #[inline]
    pub fn narrowed(&self, mut sets: Sets) -> Option<Sets> {
        (self.rule.narrow)(self, &mut sets);
        (!sets[..self.len].contains(&0)).then_some(sets)
    }

    /// Up to `most` of the ways to fill it. Its rule must keep no digit that is in none of them.
    pub fn fillings(&self, sets: Sets, most: usize) -> Vec<Sets> {
        let (mut found, mut waiting) = (Vec::new(), vec![sets]);
        while let Some(sets) = waiting.pop().filter(|_| found.len() < most) {
            let Some(mut sets) = self.narrowed(sets) else {
                continue;
            };
            let Some(at) = sets.iter().position(|&set| !at_most_one(set)) else {
                found.push(sets);
                continue;
            };
            let (all, lowest) = (sets[at], sets[at] & sets[at].wrapping_neg());
            for set in [all ^ lowest, lowest] {
                sets[at] = set;
                waiting.push(sets);
            }
        }
        found
    }
}

/// What a rule has done to a part, for its sentences.
pub struct Change<'a> {
    pub part: &'a Part,
    pub shape: &'a Shape,
    pub view: View,
    pub before: Sets,
    pub after: Sets,
    /// The positions of the empty cells.
    pub open: u16,
    /// For each cell, the candidates that it loses.
    pub lost: Sets,
}

impl Change<'_> {
    pub fn cell(&self, at: usize) -> Cell {
        Cell::at(self.part.cell(at), self.part.size)
    }

    /// The cells at some positions, for a sentence.
    pub fn list(&self, positions: u16) -> Arg {
        listed(ones(positions).map(|at| self.part.cell(at)), self.part.size)
    }

    /// The positions of the cells that lose a candidate.
    pub fn losers(&self) -> u16 {
        (0..self.part.len).fold(0, |set, at| set | u16::from(self.lost[at] != 0) << at)
    }

    /// A sentence that knows the part's first cell as `{first}`.
    pub fn say(&self, phrase: &'static str) -> Step {
        Step::new(phrase).arg("first", self.cell(0))
    }

    /// One of two phrases, for entries and for candidates.
    pub fn by_view(&self, phrases: [&'static str; 2]) -> Step {
        self.say(phrases[self.view as usize])
    }
}
