//! The positions that a search has met. Whole keys are compared, so none is mistaken for another.

use super::pages::Pages;
use super::position::{Key, Position};
use super::twins::{self, Alike};

const FIRST_SLOTS: usize = 1024;

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    /// The position's number plus one, and 0 in an empty slot.
    place: u32,
}

pub struct Seen {
    positions: Pages<Position>,
    slots: Vec<Slot>,
    alike: Alike,
}

#[inline]
fn hash(key: &Key) -> u32 {
    let mix = |hash: u64, word: &[u8; 8]| {
        (hash.rotate_left(29) ^ u64::from_le_bytes(*word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    let hash = key.as_chunks().0.iter().fold(0, mix);
    (hash >> 32) as u32
}

impl Seen {
    pub fn new(alike: Alike) -> Self {
        Self {
            positions: Pages::with_capacity(FIRST_SLOTS / 2),
            slots: vec![Slot::default(); FIRST_SLOTS],
            alike,
        }
    }

    /// The cards that a foundation could have told from their twins, in any of the positions.
    pub fn told_apart(&self) -> u64 {
        let each = self.positions.iter().map(twins::told_apart);
        each.fold(0, |all, cards| all | cards)
    }

    #[inline]
    pub fn get(&self, number: u32) -> &Position {
        &self.positions[number as usize]
    }

    /// Adds a position and gives its number, counted from 0, unless it is known.
    #[inline]
    pub fn insert(&mut self, position: &Position) -> Option<u32> {
        if self.positions.len() * 2 == self.slots.len() {
            self.grow();
        }
        let key = self.alike.key(position);
        let hash = hash(&key);
        let index = self.probe(hash, |slot| {
            slot.hash == hash && self.alike.key(self.get(slot.place - 1)) == key
        });
        if self.slots[index].place != 0 {
            return None;
        }
        self.positions.push(position.clone());
        let place = self.positions.len() as u32;
        self.slots[index] = Slot { hash, place };
        Some(place - 1)
    }

    /// The first slot for a hash that is empty or matches.
    #[inline]
    fn probe(&self, hash: u32, matches: impl Fn(Slot) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut index = hash as usize & mask;
        while self.slots[index].place != 0 && !matches(self.slots[index]) {
            index = (index + 1) & mask;
        }
        index
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Slot::default(); 2 * self.slots.len()];
        let old = std::mem::replace(&mut self.slots, larger);
        for slot in old.into_iter().filter(|slot| slot.place != 0) {
            let index = self.probe(slot.hash, |_| false);
            self.slots[index] = slot;
        }
    }
}
