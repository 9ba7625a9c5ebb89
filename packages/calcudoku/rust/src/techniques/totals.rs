//! The digits of a line have a known sum and product. If all but one or two of the cages in some
//! neighbouring lines have a settled share of it, the rest must make up what is left.

use seedcore::bits::ones;

use super::{Found, cages::offer};
use crate::cages::{Cage, Cages, Packed, values};
use crate::cells::{SIDE, each};
use crate::clue::Sign;
use crate::find::Filter;
use crate::notes::{Notes, Sets};

/// The most shares of a second unsettled cage that a player is asked to try.
const TRIED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Sum,
    Product,
    /// Whether the sum is odd.
    Parity,
}

impl Measure {
    #[inline]
    pub fn of(self, digits: impl Iterator<Item = u8>) -> u64 {
        let digits = digits.map(u64::from);
        match self {
            Self::Sum => digits.sum(),
            Self::Product => digits.product(),
            Self::Parity => digits.sum::<u64>() % 2,
        }
    }

    /// Of some whole lines.
    pub fn total(self, lines: u32, size: usize) -> u64 {
        self.of(ones(lines).flat_map(|_| 1..=size as u8))
    }

    /// What a total lacks beyond a part, if anything can make it up.
    #[inline]
    pub fn rest(self, total: u64, part: u64) -> Option<u64> {
        match self {
            Self::Sum => total.checked_sub(part),
            Self::Product => total.is_multiple_of(part).then(|| total / part),
            Self::Parity => Some(total ^ part),
        }
    }
}

/// Some neighbouring lines, and what is measured in them.
#[derive(Clone, Copy)]
pub struct Band {
    pub lines: u32,
    pub measure: Measure,
}

impl Band {
    pub fn cages(self, cages: &Cages) -> impl Iterator<Item = usize> + use<> {
        each(ones(self.lines).fold(0, |all, line| all | cages.crossing[line]))
    }

    #[inline]
    pub fn slots(self, cage: &Cage) -> Packed {
        ones(self.lines & cage.lines).fold(0, |all, line| all | cage.slots[line])
    }

    /// A cage's share, if its clue states it.
    #[inline]
    pub fn stated(self, cage: &Cage) -> Option<u64> {
        let (clue, is_rows) = (cage.clue.as_ref()?, self.lines < 1 << SIDE);
        let axis = ((1 << SIDE) - 1) << if is_rows { 0 } else { SIDE };
        let is_inside = cage.lines & axis & !self.lines == 0;
        let number = u64::from(
            clue.number
                .small()
                .filter(|&number| is_inside && number > 0)?,
        );
        match (self.measure, clue.sign) {
            (Measure::Sum, Sign::Add) | (Measure::Product, Sign::Multiply) => Some(number),
            (Measure::Parity, Sign::Add | Sign::Subtract) => Some(number % 2),
            _ => None,
        }
    }

    /// The share of each way that fits.
    #[inline]
    pub fn shares(self, cage: &Cage, sets: &Sets) -> impl Iterator<Item = u64> + Clone {
        let slots = self.slots(cage);
        cage.fitting(cage.pack(sets))
            .map(move |way| self.measure.of(values(way & slots)))
    }

    /// The different shares that a cage can have, in order, if they are few enough to try.
    pub fn options(self, cage: &Cage, sets: &Sets) -> Option<Vec<u64>> {
        let (mut options, mut count) = ([0; TRIED], 0);
        for share in self.shares(cage, sets) {
            if !options[..count].contains(&share) {
                *options.get_mut(count)? = share;
                count += 1;
            }
        }
        options[..count].sort_unstable();
        Some(options[..count].to_vec())
    }

    #[inline(always)]
    fn settled(self, cage: &Cage, sets: &Sets) -> Option<u64> {
        self.stated(cage).or_else(|| {
            let mut shares = self.shares(cage, sets);
            shares
                .next()
                .filter(|&first| shares.all(|share| share == first))
        })
    }

    /// `rest` starts as the total of the lines.
    #[inline(always)]
    fn look(self, mut rest: u64, cages: &Cages, notes: &Notes, found: Found) -> Option<bool> {
        let (mut unsettled, mut count) = ([0; 2], 0);
        for index in self.cages(cages) {
            match self.settled(&cages.listed[index], &notes.sets) {
                Some(share) => rest = self.measure.rest(rest, share)?,
                // A second cage that may be odd or even would tell nothing.
                None if count == 1 && self.measure == Measure::Parity => return None,
                None => {
                    *unsettled.get_mut(count)? = index;
                    count += 1;
                }
            }
        }
        Some((0..count).any(|at| {
            let (index, partner) = (unsettled[at], (count == 2).then(|| unsettled[1 - at]));
            let mut allowed = [Some(rest), None, None];
            if let Some(partner) = partner {
                let Some(options) = self.options(&cages.listed[partner], &notes.sets) else {
                    return false;
                };
                allowed = std::array::from_fn(|at| self.measure.rest(rest, *options.get(at)?));
            }
            let share = Share {
                band: self,
                slots: self.slots(&cages.listed[index]),
                allowed: allowed
                    .map(|one| one.and_then(|one| one.try_into().ok()).unwrap_or(u32::MAX)),
                partner: partner.map(|index| index as u8),
            };
            offer(index, Filter::Total(share), cages, notes, found)
        }))
    }
}

/// What a cage's cells in a band must make.
#[derive(Clone, Copy)]
pub struct Share {
    pub band: Band,
    slots: Packed,
    /// Padded with a number that no listed cage can make.
    allowed: [u32; TRIED],
    /// The other cage whose share is not settled.
    pub partner: Option<u8>,
}

impl Share {
    #[inline]
    pub fn keeps(&self, way: Packed) -> bool {
        let share = self.band.measure.of(values(way & self.slots));
        self.allowed.contains(&(share as u32))
    }
}

/// Looks at the bands of up to `widest` lines, the narrowest first.
#[inline(always)]
fn bands(measure: Measure, widest: usize, cages: &Cages, notes: &Notes, found: Found) -> bool {
    (1..=widest.min(cages.size - 1)).any(|width| {
        let total = measure.total((1 << width) - 1, cages.size);
        let mut starts = [0, SIDE]
            .into_iter()
            .flat_map(|axis| axis..=axis + cages.size - width);
        starts.any(|start| {
            let lines = ((1 << width) - 1) << start;
            // A full line at either end adds nothing to the narrower band.
            let is_open = notes.missing[start] != 0 && notes.missing[start + width - 1] != 0;
            is_open && Band { lines, measure }.look(total, cages, notes, found) == Some(true)
        })
    })
}

pub fn sums(cages: &Cages, notes: &Notes, _: usize, found: Found) -> bool {
    bands(Measure::Sum, 3, cages, notes, found)
}

pub fn products(cages: &Cages, notes: &Notes, _: usize, found: Found) -> bool {
    bands(Measure::Product, 2, cages, notes, found)
}

pub fn parity(cages: &Cages, notes: &Notes, _: usize, found: Found) -> bool {
    bands(Measure::Parity, 2, cages, notes, found)
}
