//! A list that grows a page at a time. A `Vec` that doubles needs up to three times the memory of
//! its items, and a browser never gets that back.

use std::ops::Index;

const PAGE: usize = 1 << 14;

pub struct Pages<T> {
    full: Vec<Vec<T>>,
    last: Vec<T>,
}

impl<T> Pages<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            full: Vec::new(),
            last: Vec::with_capacity(capacity),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.full.len() * PAGE + self.last.len()
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        if self.last.len() == PAGE {
            self.turn();
        }
        self.last.push(item);
    }

    #[cold]
    fn turn(&mut self) {
        let blank = Vec::with_capacity(PAGE);
        self.full.push(std::mem::replace(&mut self.last, blank));
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.full.iter().flatten().chain(&self.last)
    }
}

impl<T> Index<usize> for Pages<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.full.get(index / PAGE).unwrap_or(&self.last)[index % PAGE]
    }
}
