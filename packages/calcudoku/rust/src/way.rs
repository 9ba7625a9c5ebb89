//! The way to the next entry or to a dead end, without the moves that play no part.

use seedcore::{Budget, Result};

use crate::cages::{Cage, Cages, Packed, slot, union, values};
use crate::cells::{Cells, Digits, LINE, covered, each, first, peers};
use crate::find::{Filter, Find, Move};
use crate::notes::{Notes, Sets};
use crate::techniques::{self, COMBINATIONS, COUNT, contradiction};

/// The move that the coach teaches: the first on a short way to an entry.
pub fn lesson(
    cages: &Cages,
    notes: &mut Notes,
    truths: &Sets,
    budget: &mut Budget,
) -> Result<Option<Move>> {
    budget.spend(cages.cost)?;
    if let Some(entry) =
        techniques::next(COMBINATIONS, cages, notes).or_else(|| filling(cages, notes))
    {
        return Ok(Some(entry));
    }
    let (mut ahead, mut trail) = (notes.clone(), Trail::default());
    while ahead.open == notes.open {
        budget.spend(cages.cost)?;
        let mut step = techniques::next(COUNT, cages, &mut ahead);
        if step.is_none() {
            let found = contradiction::all(cages, &ahead, truths, budget)?;
            step = contradiction::nearest(found).map(|find| (COUNT, find));
        }
        let Some(step) = step.filter(|(_, find)| !find.is_dead_end()) else {
            return Ok(None);
        };
        trail.take(step, cages, &mut ahead);
    }
    let way = trail.essentials(cages, &notes.sets, &ahead, &mut [0; _]);
    Ok(way.into_iter().next())
}

/// A cage whose combinations fill a cell at once.
fn filling(cages: &Cages, notes: &mut Notes) -> Option<Move> {
    let (sets, open, mut filling) = (notes.sets, notes.open, None);
    techniques::scan(COMBINATIONS, cages, notes, &mut |find| {
        if let Find::Cage(index, _) = find {
            let cage = &cages.listed[index];
            let used = cage.used(cage.pack(&sets));
            let fills = |(index, cell): (usize, usize)| {
                slot(used, index).is_power_of_two() && open >> cell & 1 == 1
            };
            filling = cage.members().any(fills).then_some((COMBINATIONS, find));
        }
        filling.is_some()
    });
    filling
}

/// Moves, each with the position before it.
pub struct Trail(Vec<(Move, Sets, Cells)>);

impl Default for Trail {
    fn default() -> Self {
        Self(Vec::with_capacity(24))
    }
}

impl Trail {
    /// Makes a move, and keeps it.
    #[inline]
    pub fn take(&mut self, step: Move, cages: &Cages, notes: &mut Notes) {
        self.0.push((step, notes.sets, notes.open));
        self.0[self.0.len() - 1].0.1.apply(cages, notes);
    }

    /// The last move, after those that it rests on in a position that has the candidates `start`.
    /// `absent` gets every candidate that one of them needs to be gone.
    pub fn essentials(
        mut self,
        cages: &Cages,
        start: &Sets,
        end: &Notes,
        absent: &mut Sets,
    ) -> Vec<Move> {
        let (mut kept, mut after, mut left_open) = (Vec::new(), end.sets, end.open);
        while let Some(((rung, mut find), before, open)) = self.0.pop() {
            let gains = |all, cell: usize| all | absent[cell] & before[cell] & !after[cell];
            if kept.is_empty() || (0..before.len()).fold(0, gains) != 0 {
                let filled = open & !left_open;
                let mut needs = Needs {
                    cages,
                    start,
                    before: &before,
                    after: &after,
                    absent,
                };
                needs.of_entries(&find, filled, kept.is_empty());
                needs.of(&mut find, open);
                kept.push((rung, find));
            }
            (after, left_open) = (before, open);
        }
        kept.reverse();
        kept
    }
}

/// Works out which candidates must be gone for one move to do what later ones need of it.
struct Needs<'a> {
    cages: &'a Cages,
    start: &'a Sets,
    before: &'a Sets,
    after: &'a Sets,
    absent: &'a mut Sets,
}

impl Needs<'_> {
    fn none_of(&mut self, cells: Cells, digits: Digits) {
        each(cells).for_each(|cell| self.absent[cell] |= self.start[cell] & digits);
    }

    /// An entry that matters needs the other digits of its cell gone.
    fn of_entries(&mut self, find: &Find, filled: Cells, is_last: bool) {
        let own = match *find {
            Find::HiddenSingle { .. } => return,
            Find::Cage(index, _) => self.cages.listed[index].cells,
            _ => 0,
        };
        for cell in each(filled) {
            let digit = self.after[cell];
            let is_missed = |peer: usize| self.absent[peer] & self.before[peer] & digit != 0;
            if is_last && cell == first(filled) || each(peers(cell) & !own).any(is_missed) {
                self.none_of(1 << cell, !digit);
            }
        }
    }

    /// Each way that would spoil the move needs one of its candidates gone.
    fn against(&mut self, cage: &Cage, spoils: impl Fn(Packed) -> bool) {
        let gone = !cage.pack(self.before);
        let mut absent = cage.pack(self.absent) & gone;
        for way in cage.fitting(cage.pack(self.start)) {
            if way & absent == 0 && way & gone != 0 && spoils(way) {
                absent |= 1 << (way & gone).trailing_zeros();
            }
        }
        for (index, cell) in cage.members() {
            self.absent[cell] |= slot(absent, index);
        }
    }

    fn of(&mut self, find: &mut Find, open: Cells) {
        let cages = self.cages;
        match *find {
            Find::NakedSingle(cell) | Find::NoDigit(cell) => {
                self.none_of(1 << cell, !self.before[cell])
            }
            Find::HiddenSingle { line, cell, digit } => self.none_of(LINE[line] ^ 1 << cell, digit),
            Find::NoPlace { line, digit } => self.none_of(LINE[line], digit),
            Find::NakedSubset { cells, digits, .. } => self.none_of(cells, !digits),
            Find::HiddenSubset {
                line,
                cells,
                digits,
            } => self.none_of(LINE[line] & !cells, digits),
            Find::Fish {
                digit,
                bases,
                covers,
            } => self.none_of(covered(bases) & !covered(covers), digit),
            Find::Locked { cage, line, digits } => {
                let cage = &cages.listed[cage];
                self.against(cage, |way| union(way & cage.slots[line]) & digits != digits);
            }
            Find::Cage(index, filter) => {
                let cage = &cages.listed[index];
                let wanted =
                    cage.pack(self.absent) & cage.pack(self.before) & !cage.pack(self.after);
                self.against(cage, |way| way & wanted != 0 && filter.keeps(cage, way));
                self.of_filter(index, filter);
            }
            Find::Large(index) => self.as_before(cages.large[index].clue.cells),
            Find::NoWay(index) => match cages.large(index) {
                Some(cage) => self.as_before(cage.clue.cells),
                None => self.against(&cages.listed[index], |_| true),
            },
            Find::Contradiction {
                cell,
                digit,
                ref mut way,
            } => {
                let (mut trial, mut trail) =
                    (Notes::with(cages, self.before, open), Trail::default());
                let (mut start, mut absent) = (*self.start, [0; _]);
                trial.fill(cages, cell, digit);
                start[cell] = digit;
                each(peers(cell)).for_each(|peer| start[peer] &= !digit);
                way.iter()
                    .for_each(|step| trail.take(step.clone(), cages, &mut trial));
                *way = trail.essentials(cages, &start, &trial, &mut absent).into();
                for (cell, digits) in absent.into_iter().enumerate() {
                    self.absent[cell] |= digits & !self.before[cell];
                }
            }
        }
    }

    fn as_before(&mut self, cells: Cells) {
        each(cells).for_each(|cell| self.none_of(1 << cell, !self.before[cell]));
    }

    fn of_filter(&mut self, index: usize, filter: Filter) {
        let cages = self.cages;
        match filter {
            Filter::Fits => {}
            Filter::Needed { line, digit } => {
                self.none_of(LINE[line] & !cages.listed[index].cells, digit)
            }
            Filter::Blocked { line, pair, by } => {
                let blocker = &cages.listed[by];
                self.against(blocker, |way| union(way & blocker.slots[line]) & pair == 0);
            }
            Filter::Total(share) => {
                let band = share.band;
                for other in band.cages(cages).filter(|&other| other != index) {
                    let cage = &cages.listed[other];
                    let (slots, options) = (band.slots(cage), band.options(cage, self.before));
                    let options = options.unwrap_or_default();
                    self.against(cage, |way| {
                        !options.contains(&band.measure.of(values(way & slots)))
                    });
                }
            }
        }
    }
}
