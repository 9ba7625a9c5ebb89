//! The sentences about the sum, the product or the parity of some lines.

use seedcore::{Arg, Step};

use super::cages::{about, joined};
use super::{Scene, houses, spots};
use crate::cages::Cage;
use crate::cells::{SIDE, covered, each, first, spot};
use crate::techniques::totals::{Band, Measure, Share};

/// One of three phrases: for a sum, a product or parity.
fn phrase(band: Band, phrases: [&'static str; 3]) -> &'static str {
    phrases[band.measure as usize]
}

fn amount(band: Band, share: u64) -> Arg {
    match band.measure {
        Measure::Parity => Arg::term(["even", "odd"][share as usize], 0),
        _ => Arg::Numbers(vec![share as i64]),
    }
}

/// As in "rows 2–4".
fn name(lines: u32) -> Arg {
    let (low, high) = (lines.trailing_zeros() as usize, lines.ilog2() as usize);
    let numbers = joined([low, high].map(|line| line % SIDE + 1), "\u{2013}");
    if low == high {
        houses(lines)
    } else {
        Arg::Named(["rows", "columns"][low / SIDE], numbers)
    }
}

impl Scene<'_> {
    /// A sentence about a cage's cells in a band.
    fn part(self, phrases: [&'static str; 3], band: Band, cage: &Cage) -> Step {
        let inside = cage.cells & covered(band.lines);
        let step = about(phrase(band, phrases), cage).cells(each(inside).map(spot));
        step.arg("part", spots(inside))
            .arg("lines", houses(band.lines))
    }

    /// Says which shares are settled, what they leave, and what that asks of one cage.
    pub(super) fn total(self, index: usize, share: Share) -> Step {
        let (band, sets, cage) = (share.band, &self.notes.sets, &self.cages.listed[index]);
        let partner = share
            .partner
            .map(|index| &self.cages.listed[usize::from(index)]);
        let mut others: Vec<&Cage> = band
            .cages(self.cages)
            .map(|index| &*self.cages.listed[index])
            .collect();
        others.retain(|other| {
            other.cells != cage.cells && partner.is_none_or(|partner| partner.cells != other.cells)
        });
        others.sort_unstable_by_key(|other| first(other.cells & covered(band.lines)));

        let total = band.measure.total(band.lines, self.cages.size);
        let (mut step, mut terms, mut rest, mut settled) =
            (self.on("lines", cage), Vec::new(), total, 0);
        for other in others {
            let share = band.shares(other, sets).next().unwrap_or(1);
            let inside = other.cells & covered(band.lines);
            if band.stated(other).is_none() && inside & self.notes.open != 0 {
                let sentence = self.part(
                    ["sum: settled", "product: settled", "parity: settled"],
                    band,
                    other,
                );
                step = step.reasons([sentence.arg("share", amount(band, share))]);
            }
            step = self.resting(step, other.cells, !0);
            (rest, settled) = (
                band.measure.rest(rest, share).unwrap_or(0),
                settled | inside,
            );
            terms.push(share);
        }

        let phrases = match terms.len() {
            0 => ["sum: whole", "product: whole", "parity: whole"],
            _ => ["sum: rest", "product: rest", "parity: rest"],
        };
        let odd = terms.iter().filter(|&&share| share == 1).count();
        let spelt = joined(
            terms,
            if band.measure == Measure::Product {
                "\u{d7}"
            } else {
                "+"
            },
        );
        let balance = Step::new(phrase(band, phrases))
            .cells(each(settled).map(spot))
            .arg("lines", houses(band.lines))
            .arg("band", name(band.lines))
            .arg("total", amount(band, total))
            .arg("terms", Arg::Text(spelt))
            .arg("odd", odd)
            .arg("rest", amount(band, rest));
        step = step
            .reasons([balance])
            .arg("lines", houses(band.lines))
            .arg("band", name(band.lines));

        let Some(partner) = partner else {
            let own = self.part(["sum: own", "product: own", "parity: own"], band, cage);
            return step.reasons([own.arg("share", amount(band, rest))]);
        };
        let mut options = band.options(partner, sets).unwrap_or_default();
        let last = options.pop().unwrap_or(0);
        let theirs = self.part(["sum: options", "product: options", ""], band, partner);
        let theirs = theirs
            .arg("options", Arg::Text(joined(options, ", ")))
            .arg("last", amount(band, last));
        let own = self.part(["sum: remainder", "product: remainder", ""], band, cage);
        self.resting(step, partner.cells, !0)
            .reasons([theirs, own.arg("rest", amount(band, rest))])
    }
}
