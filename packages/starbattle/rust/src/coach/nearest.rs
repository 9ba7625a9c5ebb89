//! Chooses a supposition: one with few frames, and of those the one that gains the most.
//!
//! The ladder takes the first short chain, or the dead end that the simplest techniques reach, however
//! far off. A grade depends on that. A lesson does not, so the coach searches by itself.

use seedcore::{Step, Work};

use super::links::{Link, replay, shorten, write};
use crate::layout::{Cells, MAX_SIZE, only};
use crate::position::{CROSS, Position, STAR};
use crate::settle::{TIER_ENDS, settle, settling};

/// How many suppositions are shortened before the best is chosen.
const SHORTLIST: usize = 12;

/// Links that have been made, with a bit for each.
type Way = u128;

/// A mark in some cells, and the links that lead from it to a dead end.
struct Trial<const W: usize> {
    cells: Cells<W>,
    value: u8,
    links: Vec<Link<W>>,
}

/// The position with a mark in some cells, and all the cells that this closes.
fn supposing<const W: usize>(
    at: &Position<W>,
    cells: Cells<W>,
    value: u8,
) -> (Position<W>, Cells<W>) {
    let mut start = at.clone();
    let closed = write(&mut start, cells, value);
    (start, closed)
}

impl<const W: usize> Trial<W> {
    /// The cells that it settles, and their mark.
    fn outcome(&self, at: &Position<W>) -> (Cells<W>, u8) {
        if self.cells.len() == 1 {
            return (self.cells, STAR - self.value);
        }
        // One of the cells is a star, so no star may rule them all out.
        (at.closing(self.cells), CROSS)
    }

    /// If the links need only some crosses of a supposed star, and other stars would make those too,
    /// supposes the crosses instead. One lesson then does for all those stars. If one cross is enough,
    /// its cell is a star.
    fn widen(self, at: &Position<W>) -> Self {
        let fails = |crosses: Cells<W>| {
            let links = replay(&supposing(at, crosses, CROSS).0, &self.links)?;
            let phrases =
                |links: &[Link<W>]| links.iter().map(|link| link.phrase).collect::<Vec<_>>();
            (phrases(&links) == phrases(&self.links)).then_some(links)
        };
        let mut cells = supposing(at, self.cells, self.value).1 - self.cells;
        let Some(mut links) = fails(cells).filter(|_| self.value == STAR) else {
            return self;
        };
        for cell in cells.iter().map(only) {
            if let Some(fewer) = fails(cells - cell) {
                (cells, links) = (cells - cell, fewer);
            }
        }
        let wider = Self {
            cells,
            value: CROSS,
            links,
        };
        match cells.len() == 1 || wider.outcome(at).0.len() > 1 {
            true => wider,
            false => self,
        }
    }

    /// How many cells its outcome closes, with all that follows by tiers 1 and 2.
    fn gain(&self, at: &Position<W>) -> usize {
        let (cells, value) = self.outcome(at);
        let (mut after, closed) = supposing(at, cells, value);
        let settled = settle(&mut after, &settling()[..TIER_ENDS[1]], closed);
        settled.map_or(0, |()| (at.open - after.open).len())
    }
}

/// A step with the phrase "trial": its pattern is supposed, and its reasons lead to a dead end.
fn best<const W: usize>(at: &Position<W>, trials: impl Iterator<Item = Trial<W>>) -> Option<Step> {
    let trial = trials
        .map(|trial| trial.widen(at))
        .max_by_key(|trial| trial.gain(at))?;
    let (cells, value) = trial.outcome(at);
    let start = supposing(at, trial.cells, trial.value).0;
    let links = shorten(&start, trial.links, true);
    let step = Step::new("trial").marking(at.marks(trial.cells, trial.value));
    Some(
        step.places(at.marks(cells, value))
            .reasons(links.iter().map(|link| link.step(at))),
    )
}

/// The best short chain, in a position where simpler techniques find nothing.
pub fn short_chain<const W: usize>(at: &Position<W>) -> Option<Step> {
    let chain = |cell: usize| {
        let (cells, value) = (only(cell), STAR);
        let (start, closed) = supposing(at, cells, value);
        let links = start.pressed(closed).find_map(|house| {
            let link = Link::forced(&start, house, start.open)?;
            replay(&start, &[link])
        })?;
        Some(Trial {
            cells,
            value,
            links,
        })
    };
    best(at, at.open.iter().filter_map(chain))
}

/// The best contradiction that needs only tiers 1 and 2, in a position where all else finds nothing.
pub fn contradiction<const W: usize>(at: &Position<W>, work: &mut Work) -> Option<Step> {
    let (mut found, mut most) = (Vec::new(), Way::BITS);
    for cell in at.open.iter() {
        work.budget.spend(1).ok()?;
        let is_false = |&value: &u8| work.may_be_false(at.layout.cell(cell).with(value));
        let (cells, value) = (only(cell), [STAR, CROSS].into_iter().find(is_false)?);
        let (start, closed) = supposing(at, cells, value);
        if let Some(links) = search(start, closed, most) {
            // Shortening does little for a short way, and seldom halves a long one.
            let length = links.len() as u32;
            most = most.min(length + length.saturating_sub(3));
            found.push(Trial {
                cells,
                value,
                links,
            });
        }
    }
    let shortened = (0..SHORTLIST).filter_map(|_| {
        let least = (0..found.len()).min_by_key(|&index| found[index].links.len())?;
        let trial = found.remove(least);
        let start = supposing(at, trial.cells, trial.value).0;
        let links = shorten(&start, replay(&start, &trial.links)?, false);
        Some(Trial { links, ..trial })
    });
    let trials: Vec<Trial<W>> = shortened.collect();
    let fewest = trials.iter().map(|trial| trial.links.len()).min()?;
    best(
        at,
        trials
            .into_iter()
            .filter(|trial| trial.links.len() <= fewest + 1),
    )
}

/// Links that lead to a dead end, once the cells `closed` are. As in Dijkstra's algorithm, it looks
/// next at the house whose changes rest on the fewest links, and gives up beyond `most`.
fn search<const W: usize>(
    mut at: Position<W>,
    mut closed: Cells<W>,
    most: u32,
) -> Option<Vec<Link<W>>> {
    let (mut links, mut way): (Vec<Link<W>>, Way) = (Vec::new(), 0);
    // For each house: what its changes rest on, and the size of that while it waits to be looked at.
    let mut ways: [Way; 3 * MAX_SIZE] = [0; 3 * MAX_SIZE];
    let mut waiting = [u32::MAX; 3 * MAX_SIZE];
    let mut starred = ways;
    let houses = at.layout.houses.len();
    loop {
        if let Some(house) = at.broken_house(closed) {
            let way = ways[house] | way;
            let used = (0..links.len()).filter(|&index| way >> index & 1 != 0);
            return Some(used.map(|index| links[index]).collect());
        }
        for house in at.unfinished(closed) {
            ways[house] |= way;
            waiting[house] = ways[house].count_ones();
        }
        let link = loop {
            let house = (0..houses).min_by_key(|&house| waiting[house])?;
            if waiting[house] >= most {
                return None;
            }
            match Link::find(&at, house, at.open) {
                Some(link) => break link,
                None => waiting[house] = u32::MAX,
            }
        };
        // A finding also rests on the stars of the houses that it writes in, as those may be filled.
        way = ways[link.house] | Way::checked_shl(1, links.len() as u32)?;
        for house in link.cells.iter().flat_map(|cell| at.layout.homes(cell)) {
            way |= starred[house];
        }
        for star in link.cells.iter().filter(|_| link.value == STAR) {
            at.layout
                .homes(star)
                .into_iter()
                .for_each(|house| starred[house] |= way);
        }
        closed = write(&mut at, link.cells, link.value);
        links.push(link);
    }
}
