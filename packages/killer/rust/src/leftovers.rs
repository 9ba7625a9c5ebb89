//! Sums that the rule of 45 gives. Houses have a known total, so the cages that nearly fit them
//! fix the sum of the cells that are left over (innies) or that stick out (outies).

use std::sync::OnceLock;

use seedcore::bits::ones;
use seedcore::graph;
use seedcore::latin::{House, Shape};

use crate::cages::{Cells, Layout, MAX_SIZE, house_cells, house_total};

/// The most houses that are added up at once.
const MOST_HOUSES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Span {
    OneHouse,
    SeveralHouses,
}

/// Neighbouring houses of one kind.
pub struct Region {
    pub houses: Vec<House>,
    pub cells: Cells,
}

#[derive(Clone, Copy)]
pub struct Leftover {
    pub region: &'static Region,
    /// Whether the cells are innies, rather than outies.
    pub inside: bool,
    /// From one to nine cells, whose digits may repeat where they are not peers.
    pub cells: Cells,
    /// Below one only in a puzzle without a solution.
    pub sum: isize,
}

/// The innies and outies of every region, each set of cells once, fewest houses first.
pub fn leftovers(layout: &Layout, span: Span) -> Vec<Leftover> {
    let mut found: Vec<Leftover> = Vec::with_capacity(64);
    for region in regions(layout.shape, span) {
        let total = (region.houses.len() * house_total(layout.shape)) as isize;
        let (mut whole, mut whole_sum) = (Cells::EMPTY, 0);
        let (mut touching, mut touching_sum) = (Cells::EMPTY, 0);
        for cage in &layout.cages {
            let shared = cage.cells & region.cells;
            if shared == cage.cells {
                (whole, whole_sum) = (whole | cage.cells, whole_sum + cage.sum as isize);
            }
            if !shared.is_empty() {
                (touching, touching_sum) =
                    (touching | cage.cells, touching_sum + cage.sum as isize);
            }
        }
        let mut add = |inside, cells: Cells, sum| {
            let known = |other: &Leftover| other.cells == cells && other.sum == sum;
            if (1..=MAX_SIZE).contains(&cells.len()) && !found.iter().any(known) {
                found.push(Leftover {
                    region,
                    inside,
                    cells,
                    sum,
                });
            }
        };
        if !whole.is_empty() {
            add(true, region.cells - whole, total - whole_sum);
        }
        if (region.cells - touching).is_empty() {
            add(false, touching - region.cells, touching_sum - total);
        }
    }
    found
}

pub fn regions(shape: &Shape, span: Span) -> &'static [Region] {
    static REGIONS: [[OnceLock<Vec<Region>>; 5]; 5] = [const { [const { OnceLock::new() }; 5] }; 5];
    let all = REGIONS[shape.box_size.0][shape.box_size.1].get_or_init(|| list_regions(shape));
    let (single, several) = all.split_at(shape.houses.len());
    if span == Span::OneHouse {
        single
    } else {
        several
    }
}

/// Every set of up to [`MOST_HOUSES`] houses of one kind that are joined side to side.
fn list_regions(shape: &Shape) -> Vec<Region> {
    let mut regions: Vec<Region> = Vec::new();
    for kind in [House::ROW, House::COLUMN, House::BOX] {
        // Lines stand one after another, and boxes in a grid that is as wide as a box is high.
        let across = if kind == House::BOX {
            shape.box_size.0
        } else {
            1
        };
        for set in (1..=shape.all).filter(|&set| ones(set).count() <= MOST_HOUSES) {
            let houses: Vec<House> = ones(set).map(|number| House::new(kind, number)).collect();
            let each = houses.iter().map(|&house| house_cells(shape, house));
            let cells = each.fold(Cells::EMPTY, |all, cells| all | cells);
            if is_joined(set, across) {
                regions.push(Region { houses, cells });
            }
        }
    }
    regions.sort_by_key(|region| region.houses.len());
    regions
}

/// Whether places in a grid that is `across` wide form one piece.
fn is_joined(set: u16, across: usize) -> bool {
    let has = move |place: &usize| set >> place & 1 != 0;
    let neighbours =
        |place| graph::beside(place, across, 16).filter(move |o| has(&place) && has(o));
    graph::stray(&graph::parts(16, neighbours), ones(set)).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_are_runs_of_lines_and_polyominoes_of_boxes() {
        let shape = Shape::get(3, 3).unwrap();
        assert_eq!(regions(shape, Span::OneHouse).len(), 27);
        let (runs, polyominoes) = (8 + 7 + 6, 12 + 22 + 36);
        assert_eq!(
            regions(shape, Span::SeveralHouses).len(),
            2 * runs + polyominoes
        );
    }
}
