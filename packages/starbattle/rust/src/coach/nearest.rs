//! The supposition that takes the fewest frames.
//!
//! The ladder takes the dead end that the simplest techniques reach, however far off, and a grade
//! depends on that. A lesson does not, so the coach searches by itself, with tiers 1 and 2.

use seedcore::{Step, Work};

use crate::layout::{Cells, MAX_SIZE, only};
use crate::position::{CROSS, Position, STAR};
use crate::techniques::{enclosing, spoilers_of};

/// How many suppositions are shortened before the best is chosen.
const SHORTLIST: usize = 12;

/// Links that have been made, with a bit for each.
type Way = u128;

/// What one house shows.
#[derive(Clone, Copy)]
struct Link<const W: usize> {
    house: usize,
    /// The phrase of the ladder's step.
    phrase: &'static str,
    cells: Cells<W>,
    value: u8,
    /// The house that holds all its open cells, if that is the reason.
    outer: Option<usize>,
}

impl<const W: usize> Link<W> {
    /// The simplest finding among the cells `wanted`.
    fn find(at: &Position<W>, house: usize, wanted: Cells<W>) -> Option<Self> {
        let (layout, cells, need) = (&at.layout, at.open_in(house), at.need(house));
        let seats = at.seat(house).filter(|_| need > 0)?;
        let link = |phrase, cells: Cells<W>, value, outer| {
            let link = Self {
                house,
                phrase,
                cells: cells & wanted,
                value,
                outer,
            };
            (!link.cells.is_empty()).then_some(link)
        };
        if layout.is_only_way(seats, cells, need) {
            return link("last cells", seats, STAR, None);
        }
        let backwards = layout.seat_backwards(cells, need).unwrap_or(seats);
        let is_vital = |&cell: &usize| layout.is_vital(cell, cells, need);
        let vital = (seats & backwards & wanted).iter().find(is_vital);
        let inside = |outer| link("inside", at.open_in(outer) - cells, CROSS, Some(outer));
        vital
            .and_then(|cell| link("no room without", only(cell), STAR, None))
            .or_else(|| {
                link(
                    "no room",
                    spoilers_of(at, house, [seats, backwards]),
                    CROSS,
                    None,
                )
            })
            .or_else(|| enclosing(at, house).find_map(inside))
    }

    fn step(self, at: &Position<W>) -> Step {
        Step::new(self.phrase)
            .arg("house", at.names([self.house]))
            .arg("outer", at.names(self.outer))
            .places(at.marks(self.cells, self.value))
    }
}

/// Writes a mark in some cells, and gives all the cells that this closes.
fn write<const W: usize>(at: &mut Position<W>, cells: Cells<W>, value: u8) -> Cells<W> {
    let before = at.open;
    match value {
        STAR => cells.iter().for_each(|cell| at.put_star(cell)),
        _ => at.open = before - cells,
    }
    before - at.open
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

/// Those of the links that hold in turn, as far as a dead end, if they reach one.
fn replay<const W: usize>(start: &Position<W>, links: &[Link<W>]) -> Option<Vec<Link<W>>> {
    let (mut at, mut used) = (start.clone(), Vec::new());
    for link in links {
        let Some(link) = Link::find(&at, link.house, link.cells) else {
            continue;
        };
        used.push(link);
        let closed = write(&mut at, link.cells, link.value);
        if at.broken_house(closed).is_some() {
            return Some(used);
        }
    }
    None
}

/// Drops each link, or with `by_cell` each cross, that the dead end can do without.
fn shorten<const W: usize>(
    start: &Position<W>,
    mut links: Vec<Link<W>>,
    by_cell: bool,
) -> Vec<Link<W>> {
    for index in (0..links.len()).rev() {
        let Some(&link) = links.get(index) else {
            continue;
        };
        let parts: Vec<Cells<W>> = match by_cell && link.value == CROSS {
            true => link.cells.iter().map(only).collect(),
            false => vec![link.cells],
        };
        for part in parts {
            let mut fewer = links.clone();
            if let Some(link) = fewer.get_mut(index) {
                link.cells = link.cells - part;
            }
            links = replay(start, &fewer).unwrap_or(links);
        }
    }
    links
}

/// A step with the phrase "trial", whose reasons lead from the opposite of its mark to a dead end.
pub fn nearest<const W: usize>(at: &Position<W>, work: &mut Work) -> Option<Step> {
    let (mut found, mut most) = (Vec::new(), Way::BITS);
    for cell in at.open.iter() {
        work.budget.spend(1).ok()?;
        let mut marks = [STAR, CROSS]
            .map(|value| at.layout.cell(cell).with(value))
            .into_iter();
        let mark = marks.find(|&mark| work.may_be_false(mark))?;
        let mut start = at.clone();
        let closed = write(&mut start, only(cell), mark.value);
        if let Some(links) = search(start.clone(), closed, most) {
            // Shortening does little for a short way, and seldom halves a long one.
            most = most.min((2 * links.len() as u32).saturating_sub(3));
            found.push((mark, start, links));
        }
    }
    let shortlist = (0..SHORTLIST).filter_map(|_| {
        let least = (0..found.len()).min_by_key(|&index| found[index].2.len())?;
        let (mark, start, links) = found.remove(least);
        let links = shorten(&start, replay(&start, &links)?, false);
        Some((mark, start, links))
    });
    let (mark, start, links) = shortlist.min_by_key(|(_, _, links)| links.len())?;
    let reasons = shorten(&start, links, true)
        .into_iter()
        .map(|link| link.step(at));
    let truth = mark.cell.with(STAR - mark.value);
    Some(Step::new("trial").places([truth]).reasons(reasons))
}
