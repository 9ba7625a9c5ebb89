//! A counter for puzzles that are stated as flags, each true or false, with limits on how many of a
//! set hold. It learns a clause from each dead end, so a fault in one corner of a large grid is not
//! found again for each way to fill the others.
//!
//! A rule that is no such limit, such as that cells stay [`Joined`], is a function that the search asks.

mod joined;
mod order;
mod search;

pub use joined::Joined;

use std::ops::Not;

use crate::{Budget, Result};

/// That a flag is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(u32);

impl Claim {
    #[inline]
    pub fn yes(flag: usize) -> Self {
        Self(2 * flag as u32)
    }

    #[inline]
    pub fn no(flag: usize) -> Self {
        !Self::yes(flag)
    }

    #[inline]
    pub fn flag(self) -> usize {
        self.index() / 2
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Claim {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// What the search has settled so far.
pub struct Known {
    /// By claim. Both of an open flag's claims are false here.
    holds: Vec<bool>,
    /// The claims that hold, oldest first.
    trail: Vec<Claim>,
}

impl Known {
    #[inline]
    pub fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    #[inline]
    pub fn is_open(&self, flag: usize) -> bool {
        !self.holds[2 * flag] & !self.holds[2 * flag + 1]
    }

    pub fn is_complete(&self) -> bool {
        2 * self.trail.len() == self.holds.len()
    }
}

/// At most `most` of the claims from `start` to `end` hold.
#[derive(Clone, Copy)]
struct Limit {
    start: u32,
    end: u32,
    most: i32,
}

/// A puzzle as flags. The search tries them in order, and as false first.
pub struct Flags {
    /// The first flags are the answer. Solutions that differ only in later ones count once.
    answer: usize,
    flags: usize,
    claims: Vec<Claim>,
    limits: Vec<Limit>,
}

impl Flags {
    /// Starts with the flags of the answer, numbered from 0.
    pub fn new(answer: usize) -> Self {
        Self {
            answer,
            flags: answer,
            claims: Vec::with_capacity(8 * answer),
            limits: Vec::with_capacity(2 * answer),
        }
    }

    /// Adds a flag that is no part of the answer, and gives its number.
    pub fn helper(&mut self) -> usize {
        self.flags += 1;
        self.flags - 1
    }

    #[inline]
    pub fn at_most(&mut self, most: usize, claims: impl IntoIterator<Item = Claim>) {
        self.limit(claims, |_| most as i32);
    }

    #[inline]
    pub fn at_least(&mut self, least: usize, claims: impl IntoIterator<Item = Claim>) {
        self.limit(claims.into_iter().map(Not::not), |all| all - least as i32);
    }

    #[inline]
    pub fn exactly(&mut self, count: usize, claims: impl IntoIterator<Item = Claim> + Clone) {
        self.at_most(count, claims.clone());
        self.at_least(count, claims);
    }

    #[inline]
    fn limit(&mut self, claims: impl IntoIterator<Item = Claim>, most: impl Fn(i32) -> i32) {
        let start = self.claims.len() as u32;
        self.claims.extend(claims);
        let end = self.claims.len() as u32;
        let most = most((end - start) as i32);
        if most < (end - start) as i32 {
            self.limits.push(Limit { start, end, most });
        } else {
            self.claims.truncate(start as usize);
        }
    }

    #[inline]
    fn claims_of(&self, limit: usize) -> &[Claim] {
        let Limit { start, end, .. } = self.limits[limit];
        &self.claims[start as usize..end as usize]
    }

    /// The number of answers up to `limit`, and the first.
    ///
    /// `is_broken` is asked whenever the limits settle nothing more. If it says yes, it must have listed
    /// claims that all hold now, and that no solution has together. It may say no until all is known.
    /// Each guess and each dead end is one node.
    pub fn count(
        &self,
        limit: u64,
        budget: &mut Budget,
        mut is_broken: impl FnMut(&Known, &mut Vec<Claim>) -> bool,
    ) -> Result<(u64, Option<Vec<bool>>)> {
        search::count(self, limit, budget, &mut is_broken)
    }
}

#[cfg(test)]
mod tests;
