//! The orders of a line's towers that meet its two clues, listed on first use unless they are
//! very many.

use std::sync::OnceLock;

use seedcore::bits::ones;

use crate::clues::{MAX_SIZE, up_to_height};
use crate::{families, halves};

/// A set of heights for each place of a line, 9 bits a place. An order has one height a place.
pub type Marks = u128;

#[inline]
pub fn pack(heights: impl DoubleEndedIterator<Item = u16>) -> Marks {
    heights.rfold(0, |marks, set| marks << MAX_SIZE | Marks::from(set))
}

#[inline]
pub fn heights_at(marks: Marks, at: usize) -> u16 {
    (marks >> (at * MAX_SIZE)) as u16 & up_to_height(MAX_SIZE)
}

pub fn at_place(at: usize, heights: u16) -> Marks {
    Marks::from(heights) << (at * MAX_SIZE)
}

/// Some heights, at every place.
pub fn everywhere(heights: u16) -> Marks {
    // The lowest bit of every place.
    const ONES: Marks = ((1 << (MAX_SIZE * MAX_SIZE)) - 1) / ((1 << MAX_SIZE) - 1);
    Marks::from(heights) * ONES
}

/// The places and the heights that some marks have.
pub fn spread(marks: Marks) -> (u16, u16) {
    (0..MAX_SIZE).fold((0, 0), |(places, heights), at| {
        let set = heights_at(marks, at);
        (places | u16::from(set != 0) << at, heights | set)
    })
}

/// All marks at some places.
pub fn at_places(places: u16) -> Marks {
    ones(places).fold(0, |marks, at| marks | at_place(at, up_to_height(MAX_SIZE)))
}

/// Each mark by itself.
pub fn each(marks: Marks) -> impl Iterator<Item = Marks> + Clone {
    let rests = std::iter::successors(Some(marks), |rest| Some(rest & rest.wrapping_sub(1)));
    let rests = rests.take_while(|&rest| rest != 0);
    rests.map(|rest| rest & rest.wrapping_neg())
}

/// All marks at a mark's place, and all of its height.
pub fn kin(mark: Marks) -> [Marks; 2] {
    let index = mark.trailing_zeros() as usize;
    [
        at_places(1 << (index / MAX_SIZE)),
        everywhere(1 << (index % MAX_SIZE)),
    ]
}

/// Neighbours in a sorted list begin alike, so one test often disposes of them all.
struct Group {
    in_all: Marks,
    in_any: Marks,
}

const GROUP: usize = 8;

/// Past this many orders, a walk over sets is quicker than a list. No clued line of 7 has so many.
const LONGEST_LIST: u32 = 4096;

/// The orders that are made of some candidates alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub count: u32,
    /// The candidates that stand in one of them.
    pub supported: Marks,
}

pub struct Orders {
    size: usize,
    ends: [u8; 2],
    listed: bool,
    sorted: Vec<Marks>,
    groups: Vec<Group>,
}

impl Orders {
    /// For a size up to 9, and clues up to the size with 0 for none.
    #[inline]
    pub fn get(size: usize, ends: [u8; 2]) -> &'static Self {
        const SIDE: usize = MAX_SIZE + 1;
        static LISTS: [OnceLock<Orders>; SIDE.pow(3)] = [const { OnceLock::new() }; SIDE.pow(3)];
        let slot = (size * SIDE + usize::from(ends[0])) * SIDE + usize::from(ends[1]);
        LISTS[slot].get_or_init(|| {
            let all = pack((0..size).map(|_| up_to_height(size)));
            Self::new(
                size,
                ends,
                halves::tally(size, ends, all).count <= LONGEST_LIST,
            )
        })
    }

    fn new(size: usize, ends: [u8; 2], listed: bool) -> Self {
        let mut sorted = Vec::new();
        if listed {
            insert(size, 1, 1 << (size - 1), [1, 1], ends, &mut sorted);
            sorted.sort_unstable_by_key(|order| order.reverse_bits());
        }
        let group = |orders: &[Marks]| Group {
            in_all: orders.iter().fold(!0, |all, order| all & order),
            in_any: orders.iter().fold(0, |any, order| any | order),
        };
        let groups = sorted.chunks(GROUP).map(group).collect();
        Self {
            size,
            ends,
            listed,
            sorted,
            groups,
        }
    }

    /// What one look through the orders counts as, in nodes.
    #[inline]
    pub fn cost(&self) -> u64 {
        if self.listed {
            (self.sorted.len() / 2048) as u64
        } else {
            4
        }
    }

    /// The candidates that stand in some order made of candidates alone.
    #[inline]
    pub fn supported(&self, candidates: Marks) -> Marks {
        if !self.listed {
            return families::supported(self.size, self.ends, candidates);
        }
        let mut found = 0;
        for (group, orders) in self.groups.iter().zip(self.sorted.chunks(GROUP)) {
            if (group.in_all & !candidates == 0) & (group.in_any & candidates & !found != 0) {
                for &order in orders {
                    found |= if order & !candidates == 0 { order } else { 0 };
                }
            }
        }
        found
    }

    pub fn tally(&self, candidates: Marks) -> Tally {
        if !self.listed {
            return halves::tally(self.size, self.ends, candidates);
        }
        let mut tally = Tally::default();
        for (group, orders) in self.groups.iter().zip(self.sorted.chunks(GROUP)) {
            if group.in_all & !candidates == 0 {
                for &order in orders {
                    let fits = order & !candidates == 0;
                    tally.count += u32::from(fits);
                    tally.supported |= if fits { order } else { 0 };
                }
            }
        }
        tally
    }

    /// The orders made of candidates alone, sorted. They should be few.
    pub fn fitting(&self, candidates: Marks) -> Vec<Marks> {
        let narrowed = |marks: Marks, at: usize| {
            let others = marks & !(Marks::from(up_to_height(MAX_SIZE)) << (at * MAX_SIZE));
            ones(heights_at(marks, at))
                .map(move |height| self.supported(others | 1 << (at * MAX_SIZE + height)))
        };
        (0..self.size).fold(vec![self.supported(candidates)], |starts, at| {
            starts
                .into_iter()
                .flat_map(|marks| narrowed(marks, at))
                .collect()
        })
    }
}

/// Lists the orders that come of putting the lower towers, tallest first, into an order of the `built`
/// tallest. A new tower is seen only if it goes at an end, so no branch is followed far in vain.
fn insert(
    size: usize,
    built: usize,
    order: Marks,
    seen: [u8; 2],
    ends: [u8; 2],
    all: &mut Vec<Marks>,
) {
    let lacks = |end: usize| usize::from(ends[end].saturating_sub(seen[end]));
    let is_over = |end: usize| ends[end] != 0 && seen[end] > ends[end];
    if is_over(0) || is_over(1) || lacks(0) + lacks(1) > size - built {
        return;
    }
    if built == size {
        return all.push(order);
    }
    for at in 0..=built {
        let front = order & at_places((1 << at) - 1);
        let order = front | at_place(at, 1 << (size - 1 - built)) | (order ^ front) << MAX_SIZE;
        let seen = [seen[0] + u8::from(at == 0), seen[1] + u8::from(at == built)];
        insert(size, built + 1, order, seen, ends, all);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clues::visible;
    use seedcore::Random;

    fn extend(towers: &mut Vec<u8>, unused: u16, ends: [u8; 2], sorted: &mut Vec<Marks>) {
        let seen = visible(towers.iter().copied());
        let tallest = towers.iter().max().map_or(0, |&height| height.into());
        let taller = seedcore::bits::size(unused & !up_to_height(tallest)) as u8;
        if ends[0] != 0 && !(seen + taller.min(1)..=seen + taller).contains(&ends[0]) {
            return;
        }
        if unused == 0 && [0, visible(towers.iter().rev().copied())].contains(&ends[1]) {
            sorted.push(pack(towers.iter().map(|height| 1 << (height - 1))));
        }
        for index in ones(unused) {
            towers.push(index as u8 + 1);
            extend(towers, unused ^ 1 << index, ends, sorted);
            towers.pop();
        }
    }

    #[test]
    fn one_clue_leaves_a_stirling_number_of_orders() {
        for (clue, orders) in [720, 120, 274, 225, 85, 15, 1].into_iter().enumerate() {
            assert_eq!(Orders::get(6, [clue as u8, 0]).sorted.len(), orders);
            assert_eq!(Orders::get(6, [0, clue as u8]).sorted.len(), orders);
        }
        assert_eq!(Orders::get(6, [2, 2]).sorted.len(), 100);
        assert_eq!(Orders::get(6, [4, 4]).sorted.len(), 0);
    }

    #[test]
    fn lists_and_halves_agree_with_trying_every_order() {
        let mut random = Random::new("orders");
        let mut few = 0;
        for round in 0..400 {
            let size = if round % 40 == 0 { 9 } else { 2 + round % 6 };
            let ends = [0; 2].map(|_| random.below(size.min(4) + 1) as u8);
            let mut some = || random.below(1 << size) as u16;
            let candidates = pack((0..size).map(|_| some() | some()));
            let mut plain = Vec::new();
            extend(&mut Vec::new(), up_to_height(size), ends, &mut plain);
            plain.retain(|order| order & !candidates == 0);
            let expected = Tally {
                count: plain.len() as u32,
                supported: plain.iter().fold(0, |all, order| all | order),
            };
            few += usize::from((1..20).contains(&plain.len()));
            for orders in [Orders::get(size, ends), &Orders::new(size, ends, false)] {
                assert_eq!(orders.tally(candidates), expected);
                assert_eq!(orders.supported(candidates), expected.supported);
                assert!(plain.len() >= 20 || orders.fitting(candidates) == plain);
            }
        }
        assert!(few > 50);
    }

    #[test]
    fn the_largest_counts_fit_their_lanes() {
        let all = pack([511; 9].into_iter());
        let count = |ends| Orders::get(9, ends).tally(all).count;
        assert_eq!(
            [[0, 0], [3, 0], [1, 4], [0, 9]].map(count),
            [362_880, 118_124, 13_132, 1]
        );
    }
}
