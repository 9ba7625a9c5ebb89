//! Any three adjacent cells hold both digits. So triples that lack a digit and share no open cell each
//! use up one of those that the line has left.

use seedcore::bits::ones;
use seedcore::{Arg, Step};

use crate::line::Line;
use crate::position::{LineId, only};
use crate::rules::lacks;

/// The places of the triples that start at `firsts`.
fn spread(firsts: u32) -> u32 {
    firsts | firsts << 1 | firsts << 2
}

/// The first places of all the triples among `places`.
fn starts(places: u32) -> u32 {
    places & places >> 1 & places >> 2
}

/// The first places of as many triples as fit among `places` with no open place in two of them.
fn separate(line: Line, mut places: u32) -> u32 {
    let mut firsts = 0;
    while let Some(first) = ones(starts(places) & !firsts).next() {
        firsts |= 1 << first;
        places &= !(spread(firsts) & line.open());
    }
    firsts
}

/// Triples that each need a `value`, by their first places.
#[derive(Clone, Copy)]
pub struct Triples {
    line: Line,
    value: usize,
    firsts: u32,
}

impl Triples {
    /// Triples that use up all of a value and leave out the open place `at`, which so has the other.
    /// They leave out as many more open places as they can.
    pub fn sparing(line: Line, value: usize, at: usize) -> Option<Self> {
        let use_all = |places| separate(line, places).count_ones() as i32 == line.room(value);
        let mut places =
            Some(line.all() & !line.holds[value] & !(1 << at)).filter(|&p| use_all(p))?;
        for other in ones(line.open()) {
            if use_all(places & !(1 << other)) {
                places &= !(1 << other);
            }
        }
        let firsts = match line.room(value) {
            // The last one must serve every triple.
            1 => starts(line.all() & !line.holds[value]),
            _ => separate(line, places),
        };
        Some(Self {
            line,
            value,
            firsts,
        })
    }

    /// One triple more than a value has room for, which shows that the line cannot be finished.
    pub fn too_many(line: Line) -> Option<Self> {
        (0..2).find_map(|value| {
            let all = separate(line, line.all() & !line.holds[value]);
            let last = ones(all).nth(usize::try_from(line.room(value)).ok()?)?;
            let firsts = all & ((2 << last) - 1);
            Some(Self {
                line,
                value,
                firsts,
            })
        })
    }

    /// The open places where the value can still go.
    fn left(self) -> u32 {
        let each = ones(self.firsts).map(|first| spread(1 << first));
        match self.line.room(self.value) {
            1 => each.fold(self.line.open(), |all, triple| all & triple),
            _ => self.line.open() & spread(self.firsts),
        }
    }

    /// The other open places.
    pub fn spared(self) -> u32 {
        self.line.open() & !self.left()
    }

    /// The step that gives the places spared the other value.
    pub fn deduction(self, id: LineId) -> Step {
        let phrase = match self.line.room(self.value) {
            0 => "used: all",
            1 if self.firsts.is_power_of_two() => "used: triple",
            1 if self.left().is_power_of_two() => "used: one place",
            1 => "used: two places",
            _ => "used: triples",
        };
        let ends = ones(spread(self.firsts))
            .next()
            .zip(ones(spread(self.firsts)).last());
        let (mut places, mut marked) = (only(1 - self.value, self.spared()), self.left());
        if phrase == "used: one place" {
            places[self.value] = std::mem::take(&mut marked);
        }
        self.step(id, phrase)
            .marking(id.marks(only(self.value, marked)))
            .arg("left", Arg::Cells(id.cells(self.left()).collect()))
            .arg("stretch", id.ranges(ends.into_iter()))
            .places(id.marks(places))
    }

    /// The step that says that there are too many.
    pub fn dead_end(self, id: LineId) -> Step {
        match self.firsts.count_ones() {
            1 => self.step(id, "dead end: triple"),
            _ => self.step(id, "dead end: triples"),
        }
    }

    fn step(self, id: LineId, phrase: &'static str) -> Step {
        let Self {
            line,
            value,
            firsts,
        } = self;
        // Of the other value, only the entries that lie in two triples matter.
        let [first, second, third] = [firsts, firsts << 1, firsts << 2];
        let shared = first & second | second & third | first & third;
        let mut entries = line.holds;
        entries[1 - value] &= shared;
        id.step(phrase, entries)
            .cells(id.cells(spread(firsts)))
            .arg("value", value)
            .arg("other", 1 - value)
            .arg("lacks", Arg::Terms(vec![lacks(line, value)]))
            .arg(
                "triples",
                id.ranges(ones(firsts).map(|first| (first, first + 2))),
            )
    }
}
