//! The law of leftovers, for irregular regions. Some neighbouring lines hold the same digits as any
//! equal number of regions, so the cells that are only in the lines match those only in the regions.

use seedcore::Step;

use super::{Change, Family, Part, Rule, Sets};
use crate::rules::Layout;
use crate::sets::{at_most, each};

/// The most cells on each side.
const FEW: u32 = 4;

static LEFTOVERS: Rule = Rule {
    is_plain: false,
    is_whole: false,
    ..Rule::new(Family::Leftovers, narrow, reasons)
};

pub fn parts(layout: &Layout, parts: &mut Vec<Part>) {
    let mut bands: Vec<_> = layout.bands().collect();
    // A band at an edge has the same leftovers as the rest of the board, and the smaller is kept.
    bands.sort_by_key(|(_, cells)| cells.count_ones());
    let mut known = Vec::new();
    for (band, lines) in bands {
        let is_inside = |region: &_| 2 * u128::count_ones(region & lines) as usize > layout.size;
        let regions = layout
            .regions()
            .filter(is_inside)
            .fold(0, |all, one| all | one);
        let (inner, outer) = (lines & !regions, regions & !lines);
        let count = inner.count_ones();
        let is_useful = count == outer.count_ones() && (1..=FEW).contains(&count);
        if is_useful && !known.contains(&(inner | outer)) {
            known.push(inner | outer);
            let cells: Vec<usize> = each(inner).chain(each(outer)).collect();
            let mut part = Part::new(&LEFTOVERS, "leftovers", &cells, layout);
            (part.split, part.band) = (count as usize, band);
            parts.push(part);
        }
    }
}

fn narrow(part: &Part, sets: &mut Sets) -> u16 {
    let held = |side: &[u16]| side.iter().fold(0, |all, set| all | set);
    let shared = held(&sets[..part.split]) & held(&sets[part.split..]);
    sets.iter_mut().for_each(|set| *set &= shared);
    0
}

fn reasons(change: &Change) -> Vec<Step> {
    let (part, inner) = (change.part, at_most(change.part.split));
    let step = Step::new("leftovers")
        .arg("from", part.band[0])
        .arg("to", part.band[1])
        .arg("inner", change.list(inner))
        .arg("outer", change.list(at_most(part.len) ^ inner));
    vec![step]
}
