//! Where the islands lie, and the spans between them that could carry bridges.

use seedcore::edges::{Edges, SQUARES, Side, Tiling};
use seedcore::grid::EMPTY;
use seedcore::{Cell, Step};

/// A span is named as a side of either of its islands.
const ISLANDS: Tiling = Tiling {
    noun: "island",
    ..SQUARES
};
/// The sides from which spans start. Those on which they end are `3 - side`.
pub const RIGHT: usize = 2;
pub const BOTTOM: usize = 3;

/// A span as one of its islands sees it.
#[derive(Clone, Copy)]
pub struct Way {
    span: u16,
    other: u16,
}

impl Way {
    #[inline]
    pub fn span(self) -> usize {
        self.span.into()
    }

    /// The island at the far end.
    #[inline]
    pub fn other(self) -> usize {
        self.other.into()
    }
}

pub struct Island {
    pub cell: Cell,
    /// By side. Where there is no neighbour, the way leads back to the island, over a span that
    /// comes after the last and never has room. That saves the solver a test on every side.
    pub ways: [Way; 4],
}

pub struct Span {
    /// In reading order.
    pub ends: [usize; 2],
    /// Of the first end.
    pub side: usize,
}

pub struct Map {
    /// In reading order.
    pub islands: Vec<Island>,
    /// In the order of their spots.
    pub spans: Vec<Span>,
    /// The spans that cross span `n` are `crossers[starts[n]..starts[n + 1]]`.
    starts: Vec<u16>,
    crossers: Vec<u16>,
}

impl Map {
    /// The map of a grid whose sea is [`EMPTY`].
    pub fn new(cells: &[u8], width: usize) -> Self {
        let mut owners = vec![None; cells.len()];
        let mut places = Vec::new();
        for at in (0..cells.len()).filter(|&at| cells[at] != EMPTY) {
            owners[at] = Some(places.len());
            places.push(at);
        }
        let (mut spans, mut first) = (Vec::with_capacity(2 * places.len()), 0);
        for row in places.chunk_by(|one, other| one / width == other / width) {
            let own = first..first + row.len();
            first = own.end;
            spans.extend(own.clone().skip(1).map(|island| Span {
                ends: [island - 1, island],
                side: RIGHT,
            }));
            spans.extend(own.filter_map(|island| {
                let mut below = (places[island]..cells.len()).step_by(width).skip(1);
                let ends = [island, below.find_map(|at| owners[at])?];
                Some(Span { ends, side: BOTTOM })
            }));
        }
        let way = |span: usize, other: usize| Way {
            span: span as u16,
            other: other as u16,
        };
        let island = |(index, &at)| Island {
            cell: Cell::at(at, width),
            ways: [way(spans.len(), index); 4],
        };
        let mut islands: Vec<Island> = places.iter().enumerate().map(island).collect();
        // For each cell of sea, the spans that pass over it: across, and down.
        let mut over = vec![[None; 2]; cells.len()];
        let passed = |&Span { ends, side }: &Span| {
            let stride = if side == RIGHT { 1 } else { width };
            (places[ends[0]] + stride..places[ends[1]]).step_by(stride)
        };
        for (index, span @ &Span { ends, side }) in spans.iter().enumerate() {
            islands[ends[0]].ways[side] = way(index, ends[1]);
            islands[ends[1]].ways[3 - side] = way(index, ends[0]);
            passed(span).for_each(|at| over[at][side - RIGHT] = Some(index as u16));
        }
        let (mut starts, mut crossers) = (vec![0], Vec::new());
        for span in &spans {
            crossers.extend(passed(span).filter_map(|at| over[at][BOTTOM - span.side]));
            starts.push(crossers.len() as u16);
        }
        Self {
            islands,
            spans,
            starts,
            crossers,
        }
    }

    #[inline]
    pub fn crossers(&self, span: usize) -> impl Iterator<Item = usize> + Clone {
        let own = usize::from(self.starts[span])..usize::from(self.starts[span + 1]);
        self.crossers[own].iter().map(|&other| other.into())
    }

    /// The ways of an island that lead to a neighbour.
    pub fn ways(&self, island: usize) -> impl Iterator<Item = Way> + Clone + use<> {
        let ways = self.islands[island].ways.into_iter();
        ways.filter(move |way| way.other() != island)
    }

    #[inline]
    pub fn cell(&self, island: usize) -> Cell {
        self.islands[island].cell
    }

    pub fn ends(&self, span: usize) -> [Cell; 2] {
        self.spans[span].ends.map(|end| self.cell(end))
    }

    fn sides(&self, &Span { ends, side }: &Span) -> [Side; 2] {
        [(ends[0], side), (ends[1], 3 - side)].map(|(end, side)| Side {
            cell: self.cell(end),
            side,
        })
    }

    /// Where marks show a span.
    pub fn spot(&self, span: usize) -> Cell {
        (ISLANDS.spot)(self.sides(&self.spans[span])[0])
    }

    /// The inverse of [`Self::spot`].
    pub fn at_spot(&self, spot: Cell) -> Option<usize> {
        let spot_of = |span: &Span| (ISLANDS.spot)(self.sides(span)[0]);
        self.spans.binary_search_by_key(&spot, spot_of).ok()
    }

    pub fn edges(&self) -> Edges {
        let sides = self.spans.iter().map(|span| self.sides(span));
        Edges::of(&ISLANDS, sides.map(|[a, b]| (a, Some(b))).collect())
    }

    /// Makes a step about a span, whose sentence knows its islands as `{one}` and `{other}`.
    pub fn name(&self, step: Step, span: usize) -> Step {
        let [one, other] = self.ends(span);
        step.cells([one, other]).arg("one", one).arg("other", other)
    }

    /// Each island's number, if the spans carry these bridges.
    pub fn numbers(&self, bridges: &[u8]) -> Vec<u8> {
        let mut numbers = vec![0; self.islands.len()];
        for (span, &count) in self.spans.iter().zip(bridges) {
            span.ends.iter().for_each(|&end| numbers[end] += count);
        }
        numbers
    }
}
