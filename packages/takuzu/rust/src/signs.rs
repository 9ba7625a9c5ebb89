//! The signs between the neighbours of one line, and what follows from them.

use seedcore::bits::ones;

use crate::line::{Line, Places};

/// A bit stands for the sign between its place and the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signs {
    pub equal: u32,
    pub differ: u32,
}

/// The places on both sides of some signs.
#[inline]
pub fn ends(signs: u32) -> u32 {
    signs | signs << 1
}

/// The first places of all the neighbours among `places`.
#[inline]
fn joined(places: u32) -> u32 {
    places & places >> 1
}

/// The places that one of `signs` parts from one of `places`.
#[inline]
fn across(signs: u32, places: u32) -> u32 {
    (places & signs) << 1 | places >> 1 & signs
}

/// Gaps that cannot take a value, because the line has too few of it left.
#[derive(Clone, Copy)]
pub struct Shortage {
    /// Signs that differ and share no gap. Each uses up one of the value.
    pub differ: u32,
    /// The sign that makes `barred` need two of the value, or 0.
    pub equal: u32,
    pub barred: u32,
}

impl Signs {
    pub const NONE: Self = Self {
        equal: 0,
        differ: 0,
    };

    #[inline]
    pub fn all(self) -> u32 {
        self.equal | self.differ
    }

    /// The signs that a line's entries break.
    #[inline]
    pub fn broken(self, line: Line) -> u32 {
        let [zeros, ones] = line.holds;
        let unlike = joined(zeros | ones) & (ones ^ ones >> 1);
        self.equal & unlike | self.differ & (joined(zeros) | joined(ones))
    }

    /// The gaps that have an entry on the other side of a sign.
    #[inline]
    pub fn carried(self, line: Line) -> Places {
        let from = |same: u32, other: u32| across(self.equal, same) | across(self.differ, other);
        let [zeros, ones] = line.holds;
        [from(zeros, ones), from(ones, zeros)].map(|places| places & line.open())
    }

    /// The equal signs between two gaps that would make three in a row with one of `held`.
    #[inline]
    pub fn pairs_beside(self, line: Line, held: u32) -> u32 {
        self.equal & joined(line.open()) & (held << 1 | held >> 2)
    }

    /// For each gap and each two equal gaps, the signs that leave too few of a value for them.
    pub fn shortages(self, line: Line, value: usize) -> impl Iterator<Item = Shortage> {
        let (open, room) = (line.open(), line.room(value));
        let singles = ones(open).map(|at| (1 << at, 0));
        let pairs = ones(self.equal & joined(open)).map(|at| (0b11 << at, 1 << at));
        singles.chain(pairs).filter_map(move |(gaps, equal)| {
            let count = room - i32::from(equal != 0);
            let differ = self.separate(open & !gaps, count).filter(|_| room > 0)?;
            let barred = match equal {
                0 => open & !ends(differ),
                _ => gaps,
            };
            Some(Shortage {
                differ,
                equal,
                barred,
            })
        })
    }

    /// `count` signs that differ, between some of `places`, of which no two share a place.
    fn separate(self, mut places: u32, count: i32) -> Option<u32> {
        (0..count).try_fold(0, |chosen, _| {
            let at = ones(self.differ & joined(places)).next()?;
            places &= !(0b11 << at);
            Some(chosen | 1 << at)
        })
    }

    /// What the signs force by the techniques up to a tier, short of analysis.
    pub fn simple_moves(self, line: Line, tier: u8) -> Places {
        let mut forced = self.carried(line);
        for value in 0..2 {
            forced[1 - value] |= ends(self.pairs_beside(line, line.holds[value]));
            if tier >= 2 && self.all() & joined(line.open()) != 0 {
                let shortages = self.shortages(line, value);
                forced[1 - value] |= shortages.fold(0, |all, one| all | one.barred);
            }
        }
        forced
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use seedcore::Random;

    #[test]
    fn the_rules_agree_with_trying_every_line() {
        let (mut random, mut deduced) = (Random::new("signs"), 0);
        for len in [2, 4, 6, 8, 10] {
            let all = (1u32 << len) - 1;
            let full = |set: u32| Line {
                holds: [!set & all, set],
                len,
            };
            for _ in 0..1000 {
                let mut bits = || random.int32() as u32;
                let (marked, kinds) = (bits() & bits() & all >> 1, bits());
                let signs = Signs {
                    equal: marked & kinds,
                    differ: marked & !kinds,
                };
                let (values, shown) = (bits() & all, bits() & bits());
                let holds = full(values).holds.map(|held| held & shown);
                let line = Line { holds, len };
                let is_way = |&way: &u32| {
                    let keeps = |at| (way >> at ^ way >> (at + 1) ^ kinds >> at) & 1 == 1;
                    let whole = full(way);
                    assert_eq!(signs.broken(whole) == 0, ones(marked).all(keeps));
                    whole.room(1) == 0
                        && whole.triples(0) | whole.triples(1) | signs.broken(whole) == 0
                };
                let ways = (0..=all).filter(|&way| line.could_copy(way)).filter(is_way);
                let possible = ways.fold([0; 2], |[a, b], way| [a | !way & all, b | way]);
                assert_eq!(line.possible_with(signs), possible);
                let forced = signs.simple_moves(line, 2);
                assert_eq!(forced[0] & possible[1] | forced[1] & possible[0], 0);
                deduced += usize::from(forced != [0; 2] && possible != [0; 2]);
            }
        }
        assert!(deduced > 500);
    }
}
