//! The keys of the positions that a search has met. This is nearly all of its memory.

use seedcore::{Budget, Error, Result};

/// Slots that are cleared or moved between two looks for Ctrl-C: a table can take gigabytes.
const STRETCH: usize = 1 << 20;

/// Open addressing, at most three quarters full. A key is stored inverted, so 0 is an empty slot.
pub struct Visited {
    slots: Vec<u64>,
    count: usize,
}

impl Visited {
    pub fn new() -> Self {
        Self {
            slots: vec![0; 512],
            count: 0,
        }
    }

    /// Adds a key, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, key: u64, budget: &mut Budget) -> Result<bool> {
        if self.count >= self.slots.len() / 4 * 3 {
            self.grow(budget)?;
        }
        let new = put(&mut self.slots, !key);
        self.count += usize::from(new);
        Ok(new)
    }

    #[cold]
    fn grow(&mut self, budget: &mut Budget) -> Result<()> {
        let (mut slots, size) = (Vec::new(), 2 * self.slots.len());
        let full = |_| Error::Unsupported("the search ran out of memory; lower the budget".into());
        slots.try_reserve_exact(size).map_err(full)?;
        while slots.len() < size {
            budget.listen()?;
            slots.resize(size.min(slots.len() + STRETCH), 0);
        }
        for stretch in self.slots.chunks(STRETCH) {
            budget.listen()?;
            for &stored in stretch.iter().filter(|&&stored| stored != 0) {
                put(&mut slots, stored);
            }
        }
        self.slots = slots;
        Ok(())
    }
}

#[inline]
fn put(slots: &mut [u64], stored: u64) -> bool {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (stored ^ stored >> 29).wrapping_mul(GOLDEN_RATIO);
    let mut index = (mixed >> (64 - slots.len().ilog2())) as usize;
    while slots[index] != stored {
        if slots[index] == 0 {
            slots[index] = stored;
            return true;
        }
        index = (index + 1) & (slots.len() - 1);
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growing_can_be_interrupted() {
        let mut refuse = || false;
        let (mut visited, mut budget) = (Visited::new(), Budget::watched(0, &mut refuse));
        let stopped = (0..1000).find_map(|key| visited.insert(key, &mut budget).err());
        assert_eq!(stopped, Some(Error::Interrupted));
    }
}
