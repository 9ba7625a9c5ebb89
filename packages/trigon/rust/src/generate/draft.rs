//! A filled shape that is changed a patch at a time.

use seedcore::{Budget, Random, Result};

use super::fill::{BLANK, Fill, Filler};
use super::outline;
use crate::Set;
use crate::figure::Figure;
use crate::series::{Series, total};
use crate::settle::{Ways, opening, restrict, settle};
use crate::shape::Side;

/// How a fill is changed: the fewest and the most triangles in a patch, and the nodes to refill it.
#[derive(Clone, Copy)]
pub struct Patch {
    pub sizes: (usize, usize),
    pub nodes: u32,
}

const FILLS_A_SHAPE: u32 = 40;

pub struct Draft {
    /// Has the sums of the fill that was last judged.
    pub figure: Figure,
    pub fill: Fill,
}

/// What some tiers leave undone.
#[derive(Clone, Copy)]
pub struct Doubt {
    /// The binary digits that it takes to number each triangle's ways, added up. 0 is solved.
    pub size: u32,
    pub open: Set,
}

impl Draft {
    pub fn new(
        series: &'static Series,
        filler: &Filler,
        shapes: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Self> {
        loop {
            let shape = outline::tightest(series, shapes, random);
            let (all, nodes) = (shape.triangles().collect(), 6 * series.triples.len() as u32);
            for _ in 0..FILLS_A_SHAPE {
                budget.spend(nodes.into())?;
                if let Some(fill) = filler.refill(&shape, &BLANK, all, nodes, random) {
                    let sums = shape.triangles().map(|t| total(fill[t]));
                    let figure = Figure::new(series, shape, sums);
                    return Ok(Self { figure, fill });
                }
            }
        }
    }

    /// Another fill, which differs in a patch round one of the triangles `near`, if there are any.
    pub fn vary(
        &self,
        filler: &Filler,
        how: Patch,
        near: Set,
        random: &mut Random,
    ) -> Option<Fill> {
        let shape = &self.figure.shape;
        let pick = |set: Set, random: &mut Random| set.iter().nth(random.below(set.len().max(1)));
        let centre = pick(near, random).unwrap_or_else(|| random.below(shape.places.len()));
        let mut patch = Set::from_iter([centre]);
        let mut border: Set = shape.neighbours(centre).collect();
        for _ in 1..random.between(how.sizes.0, how.sizes.1) {
            let triangle = pick(border, random)?;
            patch.insert(triangle);
            border = (border | shape.neighbours(triangle).collect()) - patch;
        }
        let fill = filler.refill(shape, &self.fill, patch, how.nodes, random);
        fill.filter(|fill| *fill != self.fill)
    }

    /// Takes the sums of a fill, and deduces from them and from the digits on the edges `given`.
    pub fn deduce(&mut self, fill: &Fill, given: &[Side], tier: u8) -> Ways {
        let triangles = self.figure.shape.triangles();
        self.figure
            .set_sums(triangles.clone().map(|t| total(fill[t])));
        let mut ways = opening(&self.figure);
        for &at in given {
            restrict(&self.figure, &mut ways, at, 1 << fill[at.triangle][at.side]);
        }
        let outcome = settle(&self.figure, &mut ways, triangles.collect(), tier);
        debug_assert!(outcome.is_ok(), "the fill is a solution");
        ways
    }

    /// Goes on from a standstill with only `digits` on an edge. `None` is a dead end.
    pub fn assume(&self, mut ways: Ways, at: Side, digits: u8, tier: u8) -> Option<Ways> {
        let (figure, before) = (&self.figure, ways[at.triangle]);
        restrict(figure, &mut ways, at, digits);
        let mut changed = Set::EMPTY;
        changed.insert_if(at.triangle, ways[at.triangle] != before);
        settle(figure, &mut ways, changed, tier).ok().map(|()| ways)
    }

    pub fn doubt(&self, ways: &Ways) -> Doubt {
        let (mut size, mut open) = (0, Set::EMPTY);
        for triangle in self.figure.shape.triangles() {
            let bits = u32::BITS - (ways[triangle].count_ones() - 1).leading_zeros();
            size += bits;
            open.insert_if(triangle, bits > 0);
        }
        Doubt { size, open }
    }

    /// The doubt that [`Self::deduce`] leaves.
    pub fn judge(&mut self, fill: &Fill, given: &[Side], tier: u8) -> Doubt {
        let ways = self.deduce(fill, given, tier);
        self.doubt(&ways)
    }
}
