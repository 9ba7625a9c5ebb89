//! A game's editions, as a table.
//!
//! An id names its edition, and keeps its puzzle, level and score for ever. So a released row never
//! changes, nor does anything that its functions compute: a new technique, weight, variant or
//! generator goes into a new row.

use crate::{Error, Random, Result};

/// A variant's name and its levels, easiest first.
pub type Variant = (&'static str, Vec<&'static str>);
/// A technique's name and tier.
pub type Technique = (&'static str, u8);
/// What a host is told of an edition: its number, variants and techniques.
pub type Offer = (u32, Vec<Variant>, Vec<Technique>);

/// The usual levels, for tiers 1 to 4.
pub const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

#[derive(Clone, Copy)]
pub struct Edition<Ladder, Generator> {
    pub number: u32,
    /// What can be generated. The first variant is the default.
    pub variants: fn() -> Vec<Variant>,
    pub ladder: Ladder,
    pub generate: Generator,
}

/// Oldest first.
pub struct Editions<Ladder: 'static, Generator: 'static>(pub &'static [Edition<Ladder, Generator>]);

/// What grades an edition's puzzles.
pub trait Techniques {
    /// Simplest first.
    fn techniques(&self) -> Vec<Technique>;
}

/// Stands for the ladder in a game of moves, whose grade comes from a function of its own.
pub struct Grader<Rate> {
    pub techniques: &'static [Technique],
    pub rate: Rate,
}

impl<Rate> Techniques for Grader<Rate> {
    fn techniques(&self) -> Vec<Technique> {
        self.techniques.to_vec()
    }
}

impl<Ladder: Techniques, Generator> Editions<Ladder, Generator> {
    #[inline]
    pub fn get(&self, number: u32) -> Result<&'static Edition<Ladder, Generator>> {
        let found = self.0.iter().find(|edition| edition.number == number);
        found.ok_or_else(|| Error::Unsupported("the engine has no such edition".into()))
    }

    pub fn offer(&self) -> Vec<Offer> {
        let offer =
            |row: &Edition<Ladder, _>| (row.number, (row.variants)(), row.ladder.techniques());
        self.0.iter().map(offer).collect()
    }
}

/// Variants that all have the same levels.
pub fn each_with(
    names: impl IntoIterator<Item = &'static str>,
    levels: &[&'static str],
) -> Vec<Variant> {
    let variant = |name| (name, levels.to_vec());
    names.into_iter().map(variant).collect()
}

/// What to generate.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub variant: &'a str,
    pub level: &'a str,
    /// The whole id, which ends in the seed and keys the stream.
    pub id: &'a str,
    /// The technique that the puzzle must need, with nothing harder. It is not part of `variant`.
    pub technique: Option<&'static str>,
}

impl<'a> Request<'a> {
    pub fn new(variant: &'a str, level: &'a str, id: &'a str) -> Self {
        Self {
            variant,
            level,
            id,
            technique: None,
        }
    }

    /// The tier of a level among the usual [`LEVELS`].
    pub fn tier(&self) -> Result<u8> {
        let index = LEVELS.iter().position(|&level| level == self.level);
        index
            .map(|index| index as u8 + 1)
            .ok_or_else(|| self.unsupported())
    }

    /// The width and height with which a variant such as `15x10` or `15x10-animals` starts.
    pub fn size(&self) -> Result<(usize, usize)> {
        let size = self.variant.split('-').next().and_then(size_in);
        size.ok_or_else(|| self.unsupported())
    }

    pub fn random(&self) -> Random {
        Random::for_id(self.id)
    }

    /// A code, or a day as `YYYY-MM-DD`.
    pub fn seed(&self) -> &'a str {
        self.id.rsplit('.').next().unwrap_or_default()
    }

    /// The number of a daily's day, where 1 January of the year 1 is day 1.
    pub fn day(&self) -> Option<usize> {
        let mut parts = self.seed().split('-').map(|part| part.parse::<u16>().ok());
        let [year, month, day] = [parts.next()??, parts.next()??, parts.next()??].map(usize::from);
        // In a year that starts in March the leap day comes last, and five months take 153 days.
        let (year, month) = (year.checked_sub(usize::from(month < 3))?, (month + 9) % 12);
        let since_march_0 = 365 * year + year / 4 - year / 100 + year / 400;
        (since_march_0 + (153 * month + 2) / 5 + day).checked_sub(306)
    }

    pub fn unsupported(&self) -> Error {
        let Self { variant, level, .. } = self;
        Error::Unsupported(format!("this edition has no {level} {variant}"))
    }
}

/// The numbers of a text such as `15x10`. They have one spelling, so that a size has one id.
pub fn size_in(text: &str) -> Option<(usize, usize)> {
    let (width, height) = text.split_once('x')?;
    let side = |text: &str| text.parse().ok().filter(|_| !text.starts_with(['0', '+']));
    Some((side(width)?, side(height)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_has_one_spelling() {
        assert_eq!(size_in("15x10"), Some((15, 10)));
        assert_eq!(["09x9", "9x+9", "9x", "9"].map(size_in), [None; 4]);
    }

    #[test]
    fn days_are_numbered_as_pythons_ordinals() {
        let day = |seed: &str| Request::new("", "", &format!("game.a.b.1.{seed}")).day();
        let days = ["0001-01-01", "2000-02-29", "2100-03-01", "9999-12-31"];
        assert_eq!(days.map(day), [1, 730_179, 766_704, 3_652_059].map(Some));
        assert_eq!(["A7K3Q", "12345", ""].map(day), [None; 3]);
    }
}
