//! A puzzle as flags, for the search that learns. Every flag follows from the grid, so the counts agree.

use seedcore::bits::ones;
use seedcore::flags::{Claim, Flags};

use crate::constraints::{Family, Part};
use crate::marks::Marks;
use crate::rules::Rules;
use crate::sets::{MAX_AREA, MAX_SIZE, digit, each, only, values};

pub struct Statement<'a> {
    size: usize,
    start: &'a Marks,
    /// The flag of each candidate, by its cell and its digit's index.
    candidates: [[usize; MAX_SIZE]; MAX_AREA],
    count: usize,
    /// Flags that the search never guesses while a cell is open. They come after all others.
    helpers: usize,
    /// The fewest and the most of some claims that may hold.
    limits: Vec<(usize, usize, Vec<Claim>)>,
}

impl<'a> Statement<'a> {
    /// `start` must be settled.
    pub fn of(rules: &Rules, start: &'a Marks) -> Self {
        let size = rules.size();
        let mut all = Self {
            size,
            start,
            candidates: [[0; MAX_SIZE]; MAX_AREA],
            count: 0,
            helpers: 0,
            limits: Vec::new(),
        };
        for cell in 0..size * size {
            for index in ones(start.sets[cell]) {
                all.candidates[cell][index] = all.flag().flag();
            }
            all.one_of(all.holding(cell, !0).collect());
        }
        for (index, &places) in start.places[..size].iter().enumerate() {
            for &(_, cells) in &rules.layout.houses {
                all.one_of(all.in_cells(each(cells), 1 << index).collect());
            }
            for cell in each(places & start.open) {
                for peer in each(rules.loose_peers(cell) & places & (only(cell) - 1)) {
                    let both = all.in_cells([cell, peer].into_iter(), 1 << index).collect();
                    all.limits.push((0, 1, both));
                }
            }
        }
        // Arrows come last, as they alone have helpers.
        let mut parts: Vec<_> = rules
            .parts
            .iter()
            .filter(|part| part.rule.is_whole)
            .collect();
        parts.sort_by_key(|part| part.rule.family == Family::Arrow);
        for part in parts {
            (part.rule.state)(&mut all, part);
        }
        all
    }

    pub fn flags(&self) -> Flags {
        let mut flags = Flags::new(self.count - self.helpers);
        (0..self.helpers).for_each(|_| _ = flags.helper());
        for (fewest, most, claims) in &self.limits {
            flags.at_most(*most, claims.iter().copied());
            flags.at_least(*fewest, claims.iter().copied());
        }
        flags
    }

    pub fn grid(&self, flags: &[bool]) -> Vec<u8> {
        let entries = (0..self.size * self.size).flat_map(|cell| {
            values(self.start.sets[cell])
                .filter(move |value| flags[self.candidates[cell][value - 1]])
        });
        entries.map(|value| value as u8).collect()
    }

    fn flag(&mut self) -> Claim {
        self.count += 1;
        Claim::yes(self.count - 1)
    }

    /// The claims that a cell holds one of some digits.
    fn holding(&self, cell: usize, digits: u16) -> impl Iterator<Item = Claim> {
        let indices = ones(self.start.sets[cell] & digits);
        indices.map(move |index| Claim::yes(self.candidates[cell][index]))
    }

    fn in_cells(
        &self,
        cells: impl Iterator<Item = usize>,
        digits: u16,
    ) -> impl Iterator<Item = Claim> {
        cells.flat_map(move |cell| self.holding(cell, digits))
    }

    fn one_of(&mut self, claims: Vec<Claim>) {
        self.limits.push((1, 1, claims));
    }

    /// One of the `ways` holds if `whole` does, and else none.
    fn splits(&mut self, whole: Claim, mut ways: Vec<Claim>) {
        ways.push(!whole);
        self.one_of(ways);
    }

    /// For a part that says no more than which digits may follow each other.
    pub fn by_neighbours(&mut self, part: &Part) {
        for at in 0..part.len {
            for value in values(self.start.sets[part.cell(at)]) {
                let mut sets = part.read(|cell| self.start.sets[cell]);
                sets[at] = digit(value);
                let kept = part.narrowed(sets).unwrap_or_default();
                for next in (0..part.len).filter(|next| next.abs_diff(at) == 1) {
                    let own = self
                        .holding(part.cell(at), digit(value))
                        .map(|claim| !claim);
                    let claims: Vec<_> = own
                        .chain(self.holding(part.cell(next), kept[next]))
                        .collect();
                    self.limits.push((1, claims.len(), claims));
                }
            }
        }
    }

    /// For a part that has few ways to be filled: a flag for each.
    pub fn by_fillings(&mut self, part: &Part) {
        let fillings = part.fillings(part.read(|cell| self.start.sets[cell]), usize::MAX);
        let ways: Vec<Claim> = fillings.iter().map(|_| self.flag()).collect();
        self.helpers += ways.len();
        for (at, cell) in part.cells().enumerate() {
            for index in ones(self.start.sets[cell]) {
                let using = fillings
                    .iter()
                    .zip(&ways)
                    .filter(|(sets, _)| sets[at] == 1 << index);
                let whole = Claim::yes(self.candidates[cell][index]);
                self.splits(whole, using.map(|(_, &way)| way).collect());
            }
        }
    }

    /// For a part that holds one of some sets of digits: a flag for each set, and for each digit.
    pub fn by_choices(&mut self, part: &Part, choices: impl Iterator<Item = u16>) {
        let choices: Vec<(u16, Claim)> = choices.map(|choice| (choice, self.flag())).collect();
        self.one_of(choices.iter().map(|&(_, claim)| claim).collect());
        for own in (1..=MAX_SIZE).map(digit) {
            let (is_held, with) = (
                self.flag(),
                choices.iter().filter(|(choice, _)| choice & own != 0),
            );
            self.splits(is_held, with.map(|&(_, claim)| claim).collect());
            self.splits(is_held, self.in_cells(part.cells(), own).collect());
        }
    }
}
