//! The order of guesses: the flags that took part in the latest dead ends come first.

/// A linked list of flags. The index after the last flag stands for both of its ends.
pub struct Order {
    links: Vec<Link>,
    /// No flag before this one is open.
    cursor: usize,
    clock: u64,
}

#[derive(Clone, Copy)]
struct Link {
    before: u32,
    after: u32,
    /// It falls along the list.
    stamp: u64,
}

impl Order {
    pub fn new(flags: usize) -> Self {
        let end = flags as u32;
        let link = |flag: u32| Link {
            before: flag.checked_sub(1).unwrap_or(end),
            after: if flag == end { 0 } else { flag + 1 },
            stamp: u64::from(end - flag),
        };
        Self {
            links: (0..=end).map(link).collect(),
            cursor: 0,
            clock: u64::from(end),
        }
    }

    fn end(&self) -> usize {
        self.links.len() - 1
    }

    pub fn first_open(&mut self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        while self.cursor != self.end() {
            if is_open(self.cursor) {
                return Some(self.cursor);
            }
            self.cursor = self.links[self.cursor].after as usize;
        }
        None
    }

    #[inline]
    pub fn reopen(&mut self, flag: usize) {
        if flag < self.end() && self.links[flag].stamp > self.links[self.cursor].stamp {
            self.cursor = flag;
        }
    }

    /// Moves settled flags to the front, where they keep their order.
    pub fn promote(&mut self, flags: &mut Vec<usize>) {
        let end = self.end();
        flags.retain(|&flag| flag < end);
        flags.sort_unstable_by_key(|&flag| self.links[flag].stamp);
        for &flag in &*flags {
            let Link { before, after, .. } = self.links[flag];
            if self.cursor == flag {
                self.cursor = after as usize;
            }
            self.links[before as usize].after = after;
            self.links[after as usize].before = before;
            let first = std::mem::replace(&mut self.links[end].after, flag as u32);
            self.links[first as usize].before = flag as u32;
            self.clock += 1;
            self.links[flag] = Link {
                before: end as u32,
                after: first,
                stamp: self.clock,
            };
        }
    }
}
