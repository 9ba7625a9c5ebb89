//! Shifts that wait to be tried: the cheapest first, and of equals the newest.

use crate::freecell::pages::Pages;
use crate::freecell::position::Shift;

const PRIORITIES: usize = 4096;
const END: u32 = u32::MAX;

struct Entry {
    next: u32,
    parent: u32,
    shift: Shift,
    change: i16,
}

/// A linked list for each priority.
pub struct Queue {
    heads: Vec<u32>,
    entries: Pages<Entry>,
    lowest: usize,
}

impl Queue {
    pub fn new() -> Self {
        Self {
            heads: vec![END; PRIORITIES],
            entries: Pages::with_capacity(2048),
            lowest: PRIORITIES,
        }
    }

    /// Priorities are relative to the start, and those far from it count as equal.
    #[inline]
    pub fn push(&mut self, priority: i32, parent: u32, shift: Shift, change: i32) {
        const START: i32 = PRIORITIES as i32 * 3 / 4;
        let list = (priority + START).clamp(0, PRIORITIES as i32 - 1) as usize;
        let next = std::mem::replace(&mut self.heads[list], self.entries.len() as u32);
        self.entries.push(Entry {
            next,
            parent,
            shift,
            change: change as i16,
        });
        self.lowest = self.lowest.min(list);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u32, Shift, i32)> {
        let waiting = &self.heads[self.lowest..];
        self.lowest += waiting.iter().position(|&head| head != END)?;
        let entry = &self.entries[self.heads[self.lowest] as usize];
        self.heads[self.lowest] = entry.next;
        Some((entry.parent, entry.shift, entry.change.into()))
    }
}
