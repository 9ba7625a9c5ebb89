//! Twins: the two cards of one rank and colour. Only a foundation tells them apart.
//!
//! So a search may count positions as one if they differ by swaps of twins, and its proof of a loss
//! holds if none of those twins could ever go home. In most lost games, that is so of the high ranks.

use super::position::{Key, Position};
use super::sets::{self, twins};

/// The twins that a search does not tell apart.
#[derive(Clone, Copy)]
pub struct Alike(u64);

impl Alike {
    pub const NONE: Self = Self(0);

    /// All the pairs that have no card in a set.
    pub fn except(cards: u64) -> Self {
        Self(sets::ALL & !(cards | twins(cards)))
    }

    pub fn has_any(self, cards: u64) -> bool {
        self.0 & cards != 0
    }

    /// The key of the position after some swaps, which nearly always give like positions one key.
    #[inline]
    pub fn key(self, position: &Position) -> Key {
        match self.0 {
            0 => position.bases,
            _ => self.swapped(&position.bases),
        }
    }

    /// From the kings down, gives a pair's first suit to the twin that has the lower base.
    fn swapped(self, bases: &Key) -> Key {
        let mut names: Key = std::array::from_fn(|base| base as u8);
        let mut firsts = self.0 & (sets::ALL / 0xf * 0b0011);
        while let Some(first) = firsts.checked_ilog2() {
            firsts ^= 1 << first;
            let pair = [first as usize, first as usize ^ 3];
            let [one, other] = pair.map(|card| names[usize::from(bases[card])]);
            for card in pair {
                names[card] ^= 3 * u8::from(one > other);
            }
        }
        let mut key = *bases;
        for (&name, &base) in names.iter().zip(bases) {
            key[usize::from(name)] = names[usize::from(base)];
        }
        key
    }
}

/// The cards that are home, or could go there now if twins were swapped.
#[inline]
pub fn told_apart(position: &Position) -> u64 {
    position.home | sets::wanted(position.home) & (position.exposed | twins(position.exposed))
}
