//! Which candidates of some cells take part in a way to make a sum. Digit `d` is bit `d - 1`.

use seedcore::bits::{ones, size};
use seedcore::sums::combinations;

use crate::cages::MAX_SIZE;

/// Candidates, cell by cell. The entries past the last cell are empty.
pub type Options = [u16; MAX_SIZE];

/// The most cells that [`linked`] takes, and whose sum a player is asked to work through.
pub const MOST_LINKED: usize = 3;

pub struct Fit {
    pub support: Options,
    /// The digits that every way uses.
    pub required: u16,
}

/// The sets of `count` different digits that make `sum` and include `including`.
#[inline]
pub fn sets(count: usize, sum: isize, including: u16) -> impl Iterator<Item = u16> {
    let all = usize::try_from(sum).map_or(&[][..], |sum| combinations(count, sum));
    all.iter().copied().filter(move |set| including & !set == 0)
}

/// The ways to make `sum` of different digits, among them `including`. `None` if there is none.
#[inline]
pub fn distinct(options: &[u16], sum: isize, including: u16) -> Option<Fit> {
    let on_offer = options.iter().fold(0, |all, one| all | one);
    let mut fit = Fit {
        support: [0; MAX_SIZE],
        required: u16::MAX,
    };
    for digits in sets(options.len(), sum, including).filter(|set| set & !on_offer == 0) {
        let pairs = options.iter().zip(fit.support);
        let unproved = pairs.fold(0, |all, (one, known)| all | one & !known);
        if digits & unproved | fit.required & !digits == 0 {
            continue; // This set could change nothing.
        }
        if let Some(support) = arrange(options, digits) {
            fit.support = std::array::from_fn(|i| fit.support[i] | support[i]);
            fit.required &= digits;
        }
    }
    (fit.required != u16::MAX).then_some(fit)
}

/// The candidates that occur when each cell takes another of `digits`, if that can be done.
#[inline]
pub fn arrange(options: &[u16], digits: u16) -> Option<Options> {
    let mut support = [0; MAX_SIZE];
    for (slot, &one) in support.iter_mut().zip(options) {
        *slot = one & digits;
        if *slot == 0 {
            return None;
        }
    }
    reserve(&mut support[..options.len()], digits, 0, (0, 0)).then_some(support)
}

/// Hall's theorem: the digits can be handed out unless some cells have fewer candidates than they
/// are many, and a candidate is useless only if other cells, as many as their candidates, need it.
/// This tries every way to add cells from `from` on to `members`, whose candidates are `held`.
fn reserve(options: &mut [u16], digits: u16, from: usize, (members, held): (u16, u16)) -> bool {
    for index in from..options.len() {
        let (members, held) = (members | 1 << index, held | options[index]);
        if held == digits {
            continue;
        }
        if size(held) < size(members) {
            return false;
        }
        if size(held) == size(members) {
            for (other, slot) in options.iter_mut().enumerate() {
                *slot &= if members >> other & 1 == 0 { !held } else { !0 };
            }
        }
        if !reserve(options, digits, index + 1, (members, held)) {
            return false;
        }
    }
    true
}

/// The digits that make `sum` together with one of `digits`. Reversing a word turns `d` into `-d`.
#[inline]
fn partners(digits: u16, sum: isize) -> u16 {
    match sum {
        2..=18 => (u32::from(digits).reverse_bits() >> (33 - sum)) as u16,
        _ => 0,
    }
}

/// The ways for a few cells to make `sum`, where only those that `differ` may not share a digit.
#[inline]
pub fn linked(
    options: &[u16],
    sum: isize,
    differ: impl Fn(usize, usize) -> bool,
) -> Option<Options> {
    let mut support = [0; MAX_SIZE];
    let possible = match *options {
        [] => sum == 0,
        [only] => {
            support[0] = only & partners(1, sum + 1);
            support[0] != 0
        }
        [first, second] => try_pair([first, second], sum, differ(1, 0), &mut support),
        _ => {
            debug_assert_eq!(options.len(), MOST_LINKED);
            let rivals = [differ(2, 0), differ(2, 1)].map(u16::from);
            let (pair_differs, mut usable) = (differ(1, 0), 0);
            for index in ones(options[2]) {
                let pair = [0, 1].map(|cell| options[cell] & !(rivals[cell] << index));
                let works = try_pair(pair, sum - index as isize - 1, pair_differs, &mut support);
                usable |= u16::from(works) << index;
            }
            support[2] = usable;
            usable != 0
        }
    };
    possible.then_some(support)
}

/// Adds to `support` the ways for the first two cells to make `sum`, all at once.
#[inline]
fn try_pair([first, second]: [u16; 2], sum: isize, differ: bool, support: &mut Options) -> bool {
    let barred = match differ & (sum % 2 == 0) {
        true => partners(1, sum / 2 + 1),
        false => 0,
    };
    let first = first & partners(second, sum) & !barred;
    support[0] |= first;
    support[1] |= partners(first, sum);
    first != 0
}

/// What is left when each cell is held only against the others' least and greatest digits.
#[inline]
pub fn bounded(options: &[u16], sum: isize) -> Option<Options> {
    let least = |one: &u16| one.trailing_zeros() as isize + 1;
    let greatest = |one: &u16| 16 - one.leading_zeros() as isize;
    let above = sum - options.iter().map(least).sum::<isize>();
    let below = options.iter().map(greatest).sum::<isize>() - sum;
    if above < 0 || below < 0 {
        return None;
    }
    let up_to = |digit: isize| (1u16 << digit.clamp(0, 9)) - 1;
    let mut support = [0; MAX_SIZE];
    for (slot, one) in support.iter_mut().zip(options) {
        *slot = one & up_to(least(one) + above) & !up_to(greatest(one) - below - 1);
    }
    Some(support)
}

#[cfg(test)]
mod tests {
    use seedcore::Random;

    use super::*;

    /// Every filling of the cells, as the index of each one's digit.
    fn fillings(options: &[u16]) -> Vec<Vec<usize>> {
        options.iter().fold(vec![vec![]], |starts, &one| {
            let longer = |start: Vec<usize>| ones(one).map(move |i| [&start[..], &[i]].concat());
            starts.into_iter().flat_map(longer).collect()
        })
    }

    fn by_trial(options: &[u16], sum: isize, differ: impl Fn(usize, usize) -> bool) -> Option<Fit> {
        let mut ways = fillings(options);
        ways.retain(|way| {
            (way.iter().sum::<usize>() + way.len()) as isize == sum
                && (0..way.len()).all(|a| (0..a).all(|b| way[a] != way[b] || !differ(a, b)))
        });
        let used = |way: &Vec<usize>| way.iter().fold(0, |all, index| all | 1 << index);
        let at = |cell| ways.iter().filter_map(move |way| way.get(cell));
        Some(Fit {
            required: ways.iter().map(used).reduce(|a, b| a & b)?,
            support: std::array::from_fn(|cell| at(cell).fold(0, |all, index| all | 1 << index)),
        })
    }

    #[test]
    fn supports_are_what_trying_every_filling_gives() {
        let mut random = Random::new("support");
        let mut possible = 0;
        for _ in 0..3000 {
            let count = random.below(6);
            let options: Vec<u16> = (0..count).map(|_| random.between(1, 511) as u16).collect();
            let sum = random.below(9 * count + 4) as isize - 1;
            let both = |fit: Fit| (fit.support, fit.required);
            let expected = by_trial(&options, sum, |_, _| true).map(both);
            assert_eq!(distinct(&options, sum, 0).map(both), expected);
            possible += usize::from(expected.is_some());

            let links = random.below(256);
            let differ = |a: usize, b: usize| links >> ((a * b + a + b) % 8) & 1 == 1;
            let expected = by_trial(&options, sum, differ).map(|fit| fit.support);
            if count <= MOST_LINKED {
                assert_eq!(linked(&options, sum, differ), expected);
            }
            if let Some(needed) = expected {
                let kept = bounded(&options, sum).unwrap();
                assert!((0..count).all(|cell| needed[cell] & !kept[cell] == 0));
            }
        }
        assert!(possible > 1000);
    }
}
