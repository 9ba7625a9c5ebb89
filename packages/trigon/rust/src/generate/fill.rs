//! Laying triples on a shape, or on a patch of it, at random.

use std::array::from_fn;
use std::sync::OnceLock;

use seedcore::Random;
use seedcore::bits::ones;
use seedcore::grid::EMPTY;

use crate::series::{Digits, Series};
use crate::shape::{Shape, Side, sides};
use crate::{MOST, Set};

/// The digits on each triangle.
pub type Fill = [Digits; MOST];
pub const BLANK: Fill = [[EMPTY; 3]; MOST];

const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// A part-filled triangle: three bits a side, in which [`EMPTY`] reads as 7, and [`EAR`].
type Key = u16;
const EAR: Key = 1 << 9;

#[inline]
fn key([left, right, flat]: Digits) -> Key {
    Key::from(left & 7) | Key::from(right & 7) << 3 | Key::from(flat & 7) << 6
}

#[inline]
fn digit(key: Key, side: usize) -> Key {
    key >> (3 * side) & 7
}

/// The ways to lay one triple. A set of them has a bit for each of [`ORDERS`].
struct Layings {
    keys: [Key; 6],
    /// For each side, those in which the other two are equal.
    ears: [u16; 3],
    /// For each order to start from, those that repeat no earlier one.
    fresh: [u16; 6],
}

impl Layings {
    fn of(triple: Digits) -> Self {
        let ways = ORDERS.map(|order| order.map(|i| triple[i]));
        let those = |test: &dyn Fn(usize) -> bool| (0..6).map(|n| u16::from(test(n)) << n).sum();
        let is_first = |start: usize, n: usize| {
            (start..start + 6)
                .map(|m| m % 6)
                .find(|&m| ways[m] == ways[n])
                == Some(n)
        };
        Self {
            keys: ways.map(key),
            ears: from_fn(|s| those(&|n| ways[n][(s + 1) % 3] == ways[n][(s + 2) % 3])),
            fresh: from_fn(|start| those(&|n| is_first(start, n))),
        }
    }

    /// The different ways that fit a triangle, going round from the order `start`.
    #[inline]
    fn fitting(&self, seen: Key, ear: Option<usize>, start: usize) -> impl Iterator<Item = Key> {
        let known: Key = (0..3)
            .map(|s| (7 * Key::from(digit(seen, s) != 7)) << (3 * s))
            .sum();
        let agrees = |n: usize| u16::from((self.keys[n] ^ seen) & known == 0) << n;
        let set = (0..6).map(agrees).sum::<u16>() & self.fresh[start];
        let set = set & ear.map_or(!0, |side| self.ears[side]);
        ones((set << 6 | set) & 63 << start).map(|n| self.keys[n % 6])
    }
}

/// How many of each digit the unused triples hold, beyond those already written: a byte a digit,
/// whose high bit stays set until it is overdrawn.
#[derive(Clone, Copy)]
struct Stock(u64);

impl Stock {
    const ONES: u64 = u64::MAX / 255;
    const NONE: Self = Self(Self::ONES << 7);

    #[inline]
    fn add(&mut self, digit: Key, count: i64) {
        self.0 = self.0.wrapping_add_signed(count << (8 * digit));
    }

    /// Whether it can be used up. Only a lone exposed edge takes an odd digit.
    #[inline]
    fn suits(self, lone_edges: usize) -> bool {
        let odd = (self.0 & Self::ONES).wrapping_mul(Self::ONES) >> 56;
        self.0 & Self::NONE.0 == Self::NONE.0 && odd as usize <= lone_edges
    }
}

pub struct Filler {
    series: &'static Series,
    /// By [`Key`], the triples that fit.
    fitting: Vec<Set>,
    layings: Vec<Layings>,
}

impl Filler {
    pub fn of(series: &Series) -> &'static Self {
        static ALL: [OnceLock<Filler>; 7] = [const { OnceLock::new() }; 7];
        ALL[usize::from(series.highest)].get_or_init(|| Self::new(Series::get(series.highest)))
    }

    fn new(series: &'static Series) -> Self {
        let mut fitting = vec![Set::EMPTY; 2 * usize::from(EAR)];
        for (index, triple) in series.triples.iter().enumerate() {
            for way in ORDERS.map(|order| order.map(|i| triple[i])) {
                for known in 0..8 {
                    let seen = key(from_fn(
                        |s| if known >> s & 1 != 0 { way[s] } else { EMPTY },
                    ));
                    let is_inner = |s: usize| known & !(1 << s) == 0;
                    let level = |s: usize| way[(s + 1) % 3] == way[(s + 2) % 3];
                    let suits_ear = (0..3).any(|s| is_inner(s) && level(s));
                    fitting[usize::from(seen)].insert(index);
                    fitting[usize::from(seen | EAR)].insert_if(index, suits_ear);
                }
            }
        }
        Self {
            series,
            fitting,
            layings: series.triples.iter().copied().map(Layings::of).collect(),
        }
    }

    /// Lays afresh the triples of `patch`, within `nodes`. Those of a [`BLANK`] fill are all there are.
    pub fn refill(
        &self,
        shape: &Shape,
        fill: &Fill,
        patch: Set,
        nodes: u32,
        random: &mut Random,
    ) -> Option<Fill> {
        let (mut unused, mut stock, mut lone_edges) = (Set::EMPTY, Stock::NONE, 0);
        let mut keys = [0; MOST + 1];
        for triangle in patch.iter() {
            let mut seen = [EMPTY; 3];
            for at in sides(triangle) {
                if shape
                    .twin(at)
                    .is_some_and(|twin| !patch.contains(twin.triangle))
                {
                    seen[at.side] = fill[triangle][at.side];
                    stock.add(seen[at.side].into(), -1);
                }
            }
            keys[triangle] = key(seen) | shape.ear(triangle).map_or(0, |_| EAR);
            unused = unused | self.fitting[usize::from(key(fill[triangle]))];
            lone_edges += usize::from(shape.on_rim(triangle));
        }
        for digit in unused.iter().flat_map(|index| self.series.triples[index]) {
            stock.add(digit.into(), 1);
        }
        let mut search = Search {
            filler: self,
            shape,
            keys,
            nodes,
            random,
        };
        search.lay(patch, unused, stock, lone_edges).then(|| {
            let mut fill = *fill;
            for triangle in patch.iter() {
                fill[triangle] = from_fn(|side| digit(search.keys[triangle], side) as u8);
            }
            fill
        })
    }
}

struct Search<'a> {
    filler: &'a Filler,
    shape: &'a Shape,
    /// The last one is a spare, which stands in for the twin of an exposed edge.
    keys: [Key; MOST + 1],
    nodes: u32,
    random: &'a mut Random,
}

impl Search<'_> {
    /// `lone_edges` counts the open triangles with exactly one exposed edge.
    fn lay(&mut self, mut open: Set, unused: Set, stock: Stock, lone_edges: usize) -> bool {
        if open.is_empty() {
            return true;
        }
        if self.nodes == 0 || !stock.suits(lone_edges) {
            return false;
        }
        self.nodes -= 1;
        let filler = self.filler;
        let choices = |triangle: usize| filler.fitting[usize::from(self.keys[triangle])] & unused;
        let (mut housed, mut fewest) = (Set::EMPTY, usize::MAX);
        for triangle in open.iter() {
            housed = housed | choices(triangle);
            fewest = fewest.min(choices(triangle).len() << 8 | triangle);
        }
        let (count, triangle) = (fewest >> 8, fewest & 255);
        if count == 0 || housed != unused {
            return false;
        }
        let triples = choices(triangle);
        open.remove(triangle);
        let lone_edges = lone_edges - usize::from(self.shape.on_rim(triangle));
        let (seen, ear) = (self.keys[triangle], self.shape.ear(triangle));
        let spare = Side {
            triangle: MOST,
            side: 0,
        };
        let twins = sides(triangle).map(|at| self.shape.twin(at).unwrap_or(spare));
        let saved = twins.map(|twin| self.keys[twin.triangle]);
        // How many of its digit a side takes from the stock.
        let takes: [i64; 3] =
            from_fn(|s| i64::from(digit(seen, s) == 7) << u8::from(twins[s] != spare));
        let luck = self.random.below(count * ORDERS.len());
        let mut later = triples;
        for index in triples.iter().take(luck % count) {
            later.remove(index);
        }
        for index in later.iter().chain((triples - later).iter()) {
            let mut rest = unused;
            rest.remove(index);
            for way in filler.layings[index].fitting(seen, ear, luck / count) {
                let mut stock = stock;
                for (side, twin) in twins.into_iter().enumerate() {
                    let (digit, shift) = (digit(way, side), 3 * twin.side);
                    stock.add(digit, -takes[side]);
                    self.keys[twin.triangle] = saved[side] & !(7 << shift) | digit << shift;
                }
                if self.lay(open, rest, stock, lone_edges) {
                    self.keys[triangle] = way;
                    return true;
                }
            }
        }
        for (twin, key) in twins.into_iter().zip(saved) {
            self.keys[twin.triangle] = key;
        }
        false
    }
}
