//! What an edition of a grid game can make: its listed variants, other sizes, and puzzles that teach
//! one technique.
//!
//! A technique is spelt into the id's variant, as in `9x9-x-wing`, with a hyphen for each sign that
//! is no letter or digit.

use std::ops::RangeInclusive;

use super::Edition;
use crate::editions::{LEVELS, Request};
use crate::ladder::up_to;
use crate::{Budget, Random, Result, Rung};

/// A technique, and the level of the puzzles that teach it.
pub type Taught = (&'static str, &'static str);
/// What a host is told of a variant: its levels, what it can teach, and [`Generator::sizes`].
pub type Offered = (Vec<&'static str>, Vec<Taught>, &'static str);

impl<Position> Rung<Position> {
    /// Its name and level, in a game whose levels are its tiers.
    pub fn taught(&self) -> Taught {
        (self.name, LEVELS[usize::from(self.tier) - 1])
    }
}

#[derive(Clone, Copy)]
pub struct Generator {
    /// Makes a packed puzzle of exactly the level asked for. The stream is keyed by the puzzle's id.
    pub make: fn(Request, &mut Random, &mut Budget) -> Result<Vec<u8>>,
    /// The variants that are not listed, in words that can follow "and".
    pub sizes: &'static str,
    /// The levels of such a variant, or none if it is not made.
    pub levels: fn(&str) -> Vec<&'static str>,
    /// The techniques that a variant on offer can teach, simplest first.
    pub teaches: fn(&str) -> Vec<Taught>,
}

impl Generator {
    /// One that makes the listed variants alone.
    pub const fn new(make: fn(Request, &mut Random, &mut Budget) -> Result<Vec<u8>>) -> Self {
        Self {
            make,
            sizes: "",
            levels: |_| Vec::new(),
            teaches: |_| Vec::new(),
        }
    }
}

impl<Position> Edition<Position> {
    /// A variant's levels, which are none if the edition does not make it.
    pub fn offered(&self, variant: &str) -> Offered {
        let (levels, teaches) = match self.taught_by(variant) {
            Some((_, (_, level))) => (vec![level], Vec::new()),
            None => (self.levels_of(variant), self.teaches(variant)),
        };
        (levels, teaches, self.generate.sizes)
    }

    /// The packed puzzle of an id, whose variant and level are on offer.
    pub fn make(
        &self,
        variant: &str,
        level: &str,
        id: &str,
        budget: &mut Budget,
    ) -> Result<Vec<u8>> {
        let mut request = Request::new(variant, level, id);
        if let Some((plain, (technique, _))) = self.taught_by(variant) {
            (request.variant, request.technique) = (plain, Some(technique));
        }
        (self.generate.make)(request, &mut request.random(), budget)
    }

    fn levels_of(&self, variant: &str) -> Vec<&'static str> {
        let listed = (self.variants)().into_iter().find(|one| one.0 == variant);
        listed.map_or_else(|| (self.generate.levels)(variant), |(_, levels)| levels)
    }

    fn teaches(&self, variant: &str) -> Vec<Taught> {
        let (levels, mut taught) = (self.levels_of(variant), Vec::new());
        if !levels.is_empty() {
            taught = (self.generate.teaches)(variant);
            taught.retain(|(_, level)| levels.contains(level));
        }
        taught
    }

    /// The plain variant and the technique, if a variant ends in one that it can teach.
    fn taught_by<'a>(&self, variant: &'a str) -> Option<(&'a str, Taught)> {
        let spell = |sign: u8| {
            if sign.is_ascii_alphanumeric() {
                sign
            } else {
                b'-'
            }
        };
        let hyphens = variant
            .bytes()
            .enumerate()
            .filter(|&(_, sign)| sign == b'-');
        hyphens.into_iter().find_map(|(at, _)| {
            let (plain, end) = (variant.get(..at)?, variant.as_bytes().get(at + 1..)?);
            let is_spelt = |name: &str| name.bytes().map(spell).eq(end.iter().copied());
            self.ladder.rungs.iter().find(|rung| is_spelt(rung.name))?;
            let taught = self.teaches(plain).into_iter().find(|one| is_spelt(one.0));
            Some((plain, taught?))
        })
    }
}

/// What a generator aims at, be it a level or a technique.
pub struct Goal<'a, Position> {
    /// These must finish the puzzle.
    pub within: &'a [Rung<Position>],
    /// These must not.
    pub below: &'a [Rung<Position>],
}

impl<Position> Copy for Goal<'_, Position> {}

impl<Position> Clone for Goal<'_, Position> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, Position> Goal<'a, Position> {
    /// `tiers` are those of the request's level.
    pub fn new(rungs: &'a [Rung<Position>], tiers: RangeInclusive<u8>, request: Request) -> Self {
        let is_taught = |rung: &Rung<Position>| Some(rung.name) == request.technique;
        let (within, below) = match rungs.iter().position(is_taught) {
            Some(index) => (&rungs[..=index], &rungs[..index]),
            None => (up_to(rungs, *tiers.end()), up_to(rungs, tiers.start() - 1)),
        };
        Self { within, below }
    }
}
