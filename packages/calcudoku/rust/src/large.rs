//! Cages with too many ways to list, which are held to bounds instead.
//!
//! A sum is one total of the digits' weights. A product is four, the exponents of its primes, which
//! cannot overflow. The bounds meet once every cell has one digit, so no wrong grid passes.

use seedcore::bits::{at_most_one, ones};

use crate::cells::{Digits, LINE, LINES, SIDE, each, lines_of};
use crate::clue::{Clue, PRIMES, Sign, exponent};
use crate::notes::Sets;

/// The least and the most that some cells can weigh.
type Bounds = [u32; 2];

/// What the weights of a cage's digits add up to.
struct Total {
    /// Each digit with its weight, lightest first.
    weights: [(Digits, u32); SIDE],
    wanted: u32,
}

impl Total {
    fn new(wanted: u32, weight: impl Fn(u8) -> u32) -> Self {
        let mut weights = std::array::from_fn(|index| (1 << index, weight(index as u8 + 1)));
        weights.sort_unstable_by_key(|&(digit, weight)| (weight, digit));
        Self { weights, wanted }
    }

    /// Of `count` different digits from a set.
    fn extremes(&self, digits: Digits, count: usize) -> Bounds {
        let held = self.weights.iter().filter(|(digit, _)| digit & digits != 0);
        let weights = held.map(|&(_, weight)| weight);
        [
            weights.clone().take(count).sum(),
            weights.rev().take(count).sum(),
        ]
    }

    /// Of cells in one line: the tighter of what each can weigh, and of what they can if they differ.
    fn bounds(&self, sets: impl Iterator<Item = Digits>) -> Bounds {
        let (mut fixed, mut apart, mut all, mut count) = (0, [0, 0], 0, 0);
        for set in sets {
            let [low, high] = self.extremes(set, 1);
            if at_most_one(set) {
                fixed += low;
            } else {
                (apart, all, count) = ([apart[0] + low, apart[1] + high], all | set, count + 1);
            }
        }
        let [low, high] = self.extremes(all, count);
        [fixed + low.max(apart[0]), fixed + high.min(apart[1])]
    }
}

pub struct Large {
    pub clue: Clue,
    /// For each sign that the clue may mean, the totals that must all hold.
    meanings: Vec<Vec<Total>>,
}

impl Large {
    pub fn new(clue: &Clue) -> Self {
        let totals = |&sign: &Sign| {
            if sign == Sign::Add {
                return Some(vec![Total::new(clue.number.small()?, u32::from)]);
            }
            let primes = PRIMES.into_iter().zip(clue.number.exponents()?);
            let total = |(prime, times)| Total::new(times, |digit| exponent(digit, prime));
            Some(primes.map(total).collect())
        };
        let meanings = clue.sign.meanings(clue.len()).iter();
        Self {
            clue: clue.clone(),
            meanings: meanings.filter_map(totals).collect(),
        }
    }

    /// For each of its cells, the candidates with which the number is still within bounds.
    pub fn used(&self, sets: &Sets) -> Sets {
        let mut used = [0; _];
        for totals in &self.meanings {
            let mut kept = *sets;
            totals
                .iter()
                .for_each(|total| self.narrow(total, sets, &mut kept));
            if each(self.clue.cells).all(|cell| kept[cell] != 0) {
                each(self.clue.cells).for_each(|cell| used[cell] |= kept[cell]);
            }
        }
        used
    }

    /// Tries each candidate against the bounds by rows, and those by columns.
    fn narrow(&self, total: &Total, sets: &Sets, kept: &mut Sets) {
        let part = |line: usize| each(self.clue.cells & LINE[line]);
        let bounds: [Bounds; LINES] =
            std::array::from_fn(|line| total.bounds(part(line).map(|cell| sets[cell])));
        let whole = [&bounds[..SIDE], &bounds[SIDE..]]
            .map(|axis| [0, 1].map(|end| axis.iter().map(|line| line[end]).sum::<u32>()));
        for cell in each(self.clue.cells) {
            for digit in ones(kept[cell]).map(|index| 1 << index) {
                let tried = |other| {
                    if other == cell {
                        digit
                    } else {
                        sets[other] & !digit
                    }
                };
                let fits = |line: usize| {
                    let own = total.bounds(part(line).map(tried));
                    let end = |end: usize| whole[line / SIDE][end] - bounds[line][end] + own[end];
                    (end(0)..=end(1)).contains(&total.wanted)
                };
                if !lines_of(cell).into_iter().all(fits) {
                    kept[cell] ^= digit;
                }
            }
        }
    }
}
