//! More sums that the rule of 45 gives: those of four or five cells, and the rest of a cage.

use seedcore::{Step, Work};

use crate::cages::{Cage, Cells, Layout, places};
use crate::leftovers::{Leftover, Span};
use crate::position::{Position, Watcher};
use crate::support::{MOST_LINKED, Options, bounded, distinct};
use crate::techniques::forty_five;
use crate::techniques::remainder::{Remainder, rules_out};

/// The most empty innies or outies that are worked through, if they all differ and if they need not.
const MOST_DISTINCT: usize = 5;
const MOST_BOUNDED: usize = 4;

pub fn all_differ(layout: &Layout, cells: Cells) -> bool {
    cells
        .iter()
        .all(|cell| (cells - layout.peers(cell)).iter().eq([cell]))
}

/// Whether these empty innies or outies are too many for the lower tiers, but not for this one.
pub fn is_large(layout: &Layout, open: Cells) -> bool {
    match open.len() {
        ..=MOST_LINKED => false,
        MOST_BOUNDED => true,
        count => count <= MOST_DISTINCT && all_differ(layout, open),
    }
}

/// Cells that all differ are a hidden cage. Others are only held against their bounds.
#[inline]
pub fn large_support(options: &[u16], sum: isize, differ: bool) -> Option<Options> {
    match differ {
        true => distinct(options, sum, 0).map(|fit| fit.support),
        false => bounded(options, sum),
    }
}

pub fn large(position: &mut Position, work: &mut Work) -> bool {
    let layout = position.layout.clone();
    let rank = |position: &Position, leftover: &Leftover| {
        is_large(&layout, leftover.cells & position.empty).then_some(0)
    };
    let mut look = |position: &mut Position, leftover: &Leftover| {
        let rest = Remainder::new(position, leftover.cells, leftover.sum);
        let differ = all_differ(&layout, rest.cells);
        let support = |options: &[u16]| large_support(options, rest.left, differ);
        support(rest.options()).is_some_and(|kept| {
            rest.narrow(position, work, kept, |position, gone| {
                let phrase = match rest.has_entries() {
                    true => "45: cells left",
                    false => "45: cells",
                };
                rest.name_in(forty_five::step(position, leftover, phrase))
                    .needs(rest.needs(position, |options| rules_out(support(options), gone)))
            })
        })
    };
    let lists = [
        (Span::OneHouse, Watcher::LargeInOne),
        (Span::SeveralHouses, Watcher::LargeInSeveral),
    ];
    lists.into_iter().any(|(span, watcher)| {
        let area = |leftover: &Leftover| leftover.cells;
        position.scan(watcher, layout.leftovers(span), area, rank, &mut look)
    })
}

/// Innies or outies whose empty cells are a part of one cage, so that its other part has a sum too.
#[derive(Clone, Copy)]
pub struct Split<'a> {
    pub leftover: &'a Leftover,
    pub cage: &'a Cage,
    /// The cage's other empty cells.
    pub cells: Cells,
    pub sum: isize,
}

impl<'a> Split<'a> {
    pub fn new(layout: &'a Layout, position: &Position, leftover: &'a Leftover) -> Option<Self> {
        let part = leftover.cells & position.empty;
        let cage = layout.cage_of(part.first()?)?;
        let cells = (cage.cells & position.empty) - part;
        // With no entries, the other part is the same houses' outies or innies.
        let is_new = !(leftover.cells - cage.cells).is_empty();
        (is_new && (part - cage.cells).is_empty() && !cells.is_empty()).then(|| {
            let left = |cells, sum: isize| sum - position.entered(cells) as isize;
            Self {
                leftover,
                cage,
                cells,
                sum: left(cage.cells, cage.sum as isize) - left(leftover.cells, leftover.sum),
            }
        })
    }
}

pub fn splitting(position: &mut Position, work: &mut Work) -> bool {
    let layout = position.layout.clone();
    layout.all_leftovers().any(|leftover| {
        let Some(split) = Split::new(&layout, position, leftover) else {
            return false;
        };
        let rest = Remainder::new(position, split.cells, split.sum);
        let support = |options: &[u16]| large_support(options, split.sum, true);
        support(rest.options()).is_some_and(|kept| {
            rest.narrow(position, work, kept, |position, gone| {
                let phrase = match rest.options().len() {
                    1 => "split: last cell",
                    _ => "split",
                };
                let reckoned = forty_five::step(position, leftover, phrase);
                let step = Step {
                    reasons: reckoned.reasons,
                    ..split.cage.step(layout.shape, phrase).cells(reckoned.cells)
                };
                let part = places(layout.shape, leftover.cells & position.empty);
                rest.name_in(step.arg("part", seedcore::Arg::Cells(part)))
                    .needs(rest.needs(position, |options| rules_out(support(options), gone)))
                    .needs(position.displaced(leftover.cells | split.cage.cells))
            })
        })
    })
}
