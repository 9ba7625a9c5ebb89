//! One row or column as two words, and what follows from it alone.

use seedcore::bits::ones;

use crate::signs::Signs;

/// The most cells in a line.
pub const MAX_SIZE: usize = 32;

/// The most cells in the lines of which tests try every one.
pub const PROVED_SIZE: usize = 14;

/// For 0 and for 1, a set of places in a line.
pub type Places = [u32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub holds: Places,
    pub len: usize,
}

impl Line {
    #[inline]
    pub fn all(self) -> u32 {
        u32::MAX >> (MAX_SIZE - self.len)
    }

    #[inline]
    pub fn open(self) -> u32 {
        self.all() & !(self.holds[0] | self.holds[1])
    }

    #[inline]
    pub fn with(mut self, at: usize, value: usize) -> Self {
        self.holds[value] |= 1 << at;
        self
    }

    /// How many more of a value the line takes; negative if it has too many.
    #[inline]
    pub fn room(self, value: usize) -> i32 {
        self.len as i32 / 2 - self.holds[value].count_ones() as i32
    }

    /// The first places of three of a value in a row.
    #[inline]
    pub fn triples(self, value: usize) -> u32 {
        let held = self.holds[value];
        held & held >> 1 & held >> 2
    }

    /// The open places at which a value would make three in a row.
    #[inline]
    pub fn third_places(self, value: usize) -> u32 {
        self.thirds_of(self.holds[value])
    }

    /// The open places that make three in a row with two of `held`.
    #[inline]
    pub fn thirds_of(self, held: u32) -> u32 {
        let (pairs, between) = (held & held >> 1, held << 1 & held >> 1);
        (pairs >> 1 | pairs << 2 | between) & self.open()
    }

    /// The open places, if the line has its half of a value already.
    #[inline]
    pub fn full_for(self, value: usize) -> u32 {
        if self.room(value) == 0 {
            self.open()
        } else {
            0
        }
    }

    /// What every way to finish the line agrees on, or `None` if there is no way.
    #[inline]
    pub fn analyse(self) -> Option<Places> {
        self.forced(self.possible())
    }

    /// A quick test that [`Self::analyse`] finds nothing in a line where the simple rules find
    /// nothing: each value has more left than the triples that lack it could use up. A test proves
    /// that for every line up to [`PROVED_SIZE`], and no longer line is called loose.
    #[inline]
    pub fn is_loose(self) -> bool {
        let has_slack = |value: usize| {
            let (mut places, mut room) = (self.all() & !self.holds[value], self.room(value));
            let mut firsts = u32::MAX;
            loop {
                firsts &= places & places >> 1 & places >> 2;
                if firsts == 0 || room <= 0 {
                    return room > 0;
                }
                let first = firsts & firsts.wrapping_neg();
                places &= !((first * 0b111) & self.open());
                firsts ^= first;
                room -= 1;
            }
        };
        self.len <= PROVED_SIZE && has_slack(0) && has_slack(1)
    }

    /// Whether this line could become the finished line whose 1s are `twin`.
    #[inline]
    pub fn could_copy(self, twin: u32) -> bool {
        self.holds[0] & twin | self.holds[1] & !twin == 0
    }

    /// The places where each value stands in some way to finish the line. Both are empty if there
    /// is no way.
    pub fn possible(self) -> Places {
        self.possible_with(Signs::NONE)
    }

    /// Like [`Self::possible`], for the ways that keep some signs.
    ///
    /// A word here is a set of tallies of 1s, so a shift by the value writes that value after every
    /// prefix at once. The way out finds the tallies that can be reached, and the way back those
    /// that can end at half the line.
    #[inline(always)]
    pub fn possible_with(self, signs: Signs) -> Places {
        // All ones, unless one of `signs` stands just before the place.
        let unless = |signs: u32, at: usize| (signs << 1 >> at & 1).wrapping_sub(1);
        let free = |at: usize, value: usize| (self.holds[1 - value] >> at & 1).wrapping_sub(1);
        // By the last value: the prefixes that end in one of it, and in one or two.
        let (mut single, mut any) = ([0u32; 2], [1u32; 2]);
        let mut reached = [([0; 2], [0; 2]); MAX_SIZE];
        for (at, slot) in reached[..self.len].iter_mut().enumerate() {
            let write = |tallies: u32, value: usize| tallies << value & free(at, value);
            any = [any[1], any[0]].map(|tallies| tallies & unless(signs.equal, at));
            single = single.map(|tallies| tallies & unless(signs.differ, at));
            (single, any) = (
                [write(any[0], 0), write(any[1], 1)],
                [write(any[0] | single[0], 0), write(any[1] | single[1], 1)],
            );
            *slot = (single, any);
        }
        let goal = 1 << (self.len / 2);
        let (mut after_one, mut after_two) = ([goal; 2], [goal; 2]);
        let mut possible = [0; 2];
        for (at, (single, any)) in reached[..self.len].iter().enumerate().rev() {
            for value in 0..2 {
                let through = single[value] & after_one[value] | any[value] & after_two[value];
                possible[value] |= u32::from(through != 0) << at;
            }
            let unwrite = |tallies: u32, value: usize| tallies >> value & free(at, value);
            let change =
                [1, 0].map(|value| unwrite(after_one[value], value) & unless(signs.equal, at));
            let repeat =
                [0, 1].map(|value| unwrite(after_two[value], value) & unless(signs.differ, at));
            after_one = [change[0] | repeat[0], change[1] | repeat[1]];
            after_two = change;
        }
        possible
    }

    /// Like [`Self::possible`], without the ways that copy one of the finished lines `twins`.
    pub fn possible_apart_from(self, twins: &[u32]) -> Places {
        let mut possible = self.possible();
        for (value, places) in possible.iter_mut().enumerate() {
            let shared = |twin: &u32| if value == 1 { *twin } else { !twin };
            let at_risk = twins.iter().map(shared).fold(0, |all, one| all | one);
            for at in ones(*places & at_risk & self.open()) {
                if !self.with(at, value).can_differ_from(twins) {
                    *places ^= 1 << at;
                }
            }
        }
        possible
    }

    /// Any way that is not a given twin has a first place where it differs from it.
    fn can_differ_from(mut self, twins: &[u32]) -> bool {
        let Some(twin) = twins.iter().find(|&&twin| self.could_copy(twin)) else {
            return self.possible() != [0; 2];
        };
        ones(self.open()).any(|at| {
            let copied = (twin >> at & 1) as usize;
            let differing = self.with(at, 1 - copied);
            self = self.with(at, copied);
            differing.can_differ_from(twins)
        })
    }

    /// The open places that have one possible value, or `None` if some have none.
    #[inline]
    pub fn forced(self, possible: Places) -> Option<Places> {
        let open = self.open();
        (open & !(possible[0] | possible[1]) == 0)
            .then(|| [open & !possible[1], open & !possible[0]])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use seedcore::Random;

    #[test]
    fn analysis_equals_trying_every_line() {
        let mut random = Random::new("lines");
        for (len, known) in [(2, 2), (4, 6), (6, 14), (8, 34), (10, 84), (14, 518)] {
            let full = |set: u32| Line {
                holds: [!set & ((1 << len) - 1), set],
                len,
            };
            let legal = |line: Line| line.room(1) == 0 && line.triples(0) | line.triples(1) == 0;
            let lines: Vec<u32> = (0..1 << len).filter(|&set| legal(full(set))).collect();
            assert_eq!(lines.len(), known);
            for _ in 0..500 {
                let (values, shown) = (random.int32() as u32, random.int32() & random.int32());
                let line = Line {
                    holds: full(values & ((1 << len) - 1))
                        .holds
                        .map(|h| h & shown as u32),
                    len,
                };
                let ways: Vec<u32> = lines
                    .iter()
                    .copied()
                    .filter(|&way| line.could_copy(way))
                    .collect();
                let union = |ways: &[u32]| {
                    [0, 1].map(|v| ways.iter().fold(0, |all, &way| all | full(way).holds[v]))
                };
                assert_eq!(line.possible(), union(&ways));
                let (twins, others) = ways.split_at(random.below(ways.len().min(6) + 1));
                let open = |places: Places| places.map(|set| set & line.open());
                assert_eq!(open(line.possible_apart_from(twins)), open(union(others)));
            }
        }
    }
}
