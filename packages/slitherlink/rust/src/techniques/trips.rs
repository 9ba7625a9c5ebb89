//! Inside and outside. The loop parts the two, so a round trip from cell to cell crosses it an even
//! number of times. That decides a trip's only open edge, or ties two sides of a clue together.
//!
//! A trip may also pass through a cell by two sides that have exactly one line, or two or none.

use seedcore::{Arg, Step, Work};

use super::counts::Spread;
use super::sides::{MARGIN, Map, Over, Sides};
use crate::lattice::{facing, is_cell};
use crate::position::Position;
use crate::ways::{LINE, OPEN, WITH_LINE, Ways, agreed, fitting};
use crate::words;

/// The most cells of a trip that a sentence lists.
const LISTED: usize = 10;
/// Of how many trips past corners the shortest is taken.
const COMPARED: usize = 12;
const PARITIES: [&str; 2] = ["both or neither", "one line"];

/// Whether two sides have one line between them, if all of some ways agree on that.
fn parity(ways: Ways, one: usize, other: usize) -> Option<u8> {
    let differing = ways & (WITH_LINE[one] ^ WITH_LINE[other]);
    (differing == 0 || differing == ways).then_some(u8::from(differing != 0))
}

/// A trip that leaves a cell by an open side, and comes back by what is known or by a second open side.
#[derive(Clone, Copy)]
pub struct Trip {
    cell: usize,
    out: usize,
    back: Option<usize>,
    /// The ways of the cell that the trip allows, and those that are then left.
    allowed: Ways,
    pub ways: Ways,
}

/// A trip that decides a side of a cell, or leaves its clue none of the ways `known`.
#[inline]
pub fn look(
    position: &Position,
    sides: &Sides,
    cell: usize,
    known: impl Fn() -> Ways,
) -> Option<Trip> {
    let (edges, others) = (
        position.lattice.sides(cell),
        position.lattice.neighbours(cell),
    );
    let open = |from| (from..4).filter(|&side: &usize| position.is_open(edges[side]));
    let alone = open(0).find_map(|out| {
        let ways = fitting(out, sides.between(cell, others[out])?);
        Some(Trip {
            cell,
            out,
            back: None,
            allowed: ways,
            ways,
        })
    });
    if alone.is_some() || !position.has_rule(cell) {
        return alone;
    }
    open(0).find_map(|out| {
        open(out + 1).find_map(|back| {
            let differing = WITH_LINE[out] ^ WITH_LINE[back];
            let is_odd = sides.between(others[out], others[back])? == LINE;
            let allowed = if is_odd { differing } else { !differing };
            let ways = known() & allowed;
            let decides = open(0).any(|side| agreed(ways, side) != OPEN);
            decides.then_some(Trip {
                cell,
                out,
                back: Some(back),
                allowed,
                ways,
            })
        })
    })
}

/// The steps that count the lines between two cells, on a trip that some edges close, and that count.
fn count_lines(
    position: &Position,
    map: &Map,
    spread: Option<&Spread>,
    [from, to]: [usize; 2],
    closing: &[usize],
) -> (Vec<Step>, usize) {
    let (lattice, way) = (position.lattice, map.way(from, to));
    let (mut parts, mut corners, mut edges, mut cells) =
        (Vec::new(), Vec::new(), Vec::new(), vec![map.place(from)]);
    for &(crossing, next) in &way {
        match (crossing.over, spread) {
            (Over::Edge(edge), _) => edges.push(edge),
            (Over::Corner(node, corner), Some(spread)) => {
                corners.push(spread.at_corner(node, corner));
                let step = spread.tell(spread.at_corner(node, corner), &mut parts);
                parts.push((None, step));
                edges.extend(lattice.pair(node, corner));
                cells.push(if is_cell(node) {
                    node
                } else {
                    lattice.corners(node)[corner]
                });
            }
            (Over::Across(cell, side), Some(spread)) => {
                let pair = [side, facing(side)].map(|side| lattice.sides(cell)[side]);
                let is_enough = |ways| parity(ways, side, facing(side)).is_some();
                let grounds = spread.ground(cell, usize::MAX, &is_enough, &mut parts);
                let step = words::at_cell(position, Step::new("count: across"), cell)
                    .arg("sides", words::sides(position, cell, &pair))
                    .arg("count", Arg::term(PARITIES[usize::from(crossing.mark)], 0))
                    .arg("corners", spread.drawn(spread.facts(&grounds)));
                parts.push((None, words::using(position, step, lattice.sides(cell))));
                edges.extend(pair);
                cells.push(cell);
            }
            (_, None) => {}
        }
        cells.push(next);
    }
    let leaves_grid = cells.contains(&MARGIN);
    cells.retain(|&cell| cell != MARGIN);
    let phrase = match (cells.len(), leaves_grid) {
        (0, _) => "trip: outside",
        (1..=LISTED, false) => "trip: through",
        (1..=LISTED, true) => "trip: through and outside",
        _ => "trip: marked",
    };
    let lines: usize = way
        .iter()
        .map(|(crossing, _)| usize::from(crossing.mark))
        .sum();
    let total = match (parts.is_empty(), lines) {
        (true, 1) => "1 line",
        (true, _) => "lines",
        (false, _) => ["an even number", "an odd number"][lines % 2],
    };
    let spots = edges.iter().chain(closing).map(|&edge| lattice.spot(edge));
    let step = Step::new(phrase)
        .cells(cells.into_iter().map(|cell| lattice.cell(cell)))
        .arg("lines", Arg::term(total, lines))
        .arg(
            "corners",
            spread.map_or(Arg::numbers([]), |spread| spread.drawn(corners)),
        )
        .arg(
            "trip",
            Arg::numbers(spots.flat_map(|spot| [spot.row, spot.col].map(usize::from))),
        );
    let steps = parts
        .into_iter()
        .map(|part| part.1)
        .chain([words::using(position, step, edges)]);
    (steps.collect(), lines)
}

/// Ends the parts of a trip with a step whose picture shows the trip too.
fn close(mut parts: Vec<Step>, mut last: Step) -> Vec<Step> {
    last.args.extend(
        parts
            .last()
            .into_iter()
            .flat_map(|trip| trip.args.clone())
            .filter(|arg| arg.0 == "trip"),
    );
    parts.push(last);
    parts
}

impl Trip {
    fn decided(self, position: &Position, ways: Ways) -> Vec<(usize, u8)> {
        let sides = position.lattice.sides(self.cell).into_iter().enumerate();
        let marks = sides.map(|(side, edge)| (edge, agreed(ways, side)));
        marks
            .filter(|&(edge, mark)| ways != 0 && position.is_open(edge) && mark != OPEN)
            .collect()
    }

    fn ends(self, position: &Position) -> [usize; 2] {
        let others = position.lattice.neighbours(self.cell);
        [
            self.back.map_or(self.cell, |side| others[side]),
            others[self.out],
        ]
    }

    fn describe(self, position: &Position, map: &Map, spread: Option<&Spread>) -> Step {
        let (edges, writes) = (
            position.lattice.sides(self.cell),
            self.decided(position, self.ways),
        );
        let closing: Vec<usize> = [Some(self.out), self.back]
            .into_iter()
            .flatten()
            .map(|side| edges[side])
            .collect();
        let (trip, lines) = count_lines(position, map, spread, self.ends(position), &closing);
        let phrase = match (self.back, self.ways) {
            (None, _) => "trip: so",
            (_, 0) => "dead end: trip and clue",
            _ => "trip: so at a clue",
        };
        let mut last = words::at_cell(position, Step::new(phrase), self.cell)
            .arg("sides", words::sides(position, self.cell, &closing))
            .arg("count", Arg::term(PARITIES[lines % 2], 0));
        let mut parts = Vec::new();
        if let Some(spread) = spread.filter(|_| self.back.is_some()) {
            let is_enough = |ways| self.decided(position, ways & self.allowed) == writes;
            let grounds = spread.ground(self.cell, usize::MAX, &is_enough, &mut parts);
            last = last.arg("corners", spread.drawn(spread.facts(&grounds)));
        }
        let last = words::using(
            position,
            last,
            edges.into_iter().filter(|_| self.back.is_some()),
        );
        let parts = parts.into_iter().map(|part| part.1).chain(trip).collect();
        words::ending(
            position,
            words::in_parts("trip", close(parts, last)),
            position.marks_of(writes),
        )
    }
}

fn trips<'a>(
    position: &'a Position,
    map: &'a Map,
    spread: Option<&'a Spread>,
) -> impl Iterator<Item = Trip> + 'a {
    let known = move |cell| spread.map_or_else(|| position.ways(cell), |spread| spread.ways[cell]);
    position
        .lattice
        .cells()
        .filter_map(move |cell| look(position, &map.sides, cell, || known(cell)))
}

pub fn inside_and_outside(position: &mut Position, work: &mut Work) -> bool {
    let map = Map::new(position);
    let mut trips = trips(position, &map, None).filter(|trip| trip.ways != 0);
    let found = trips.find(|trip| work.found(|| trip.describe(position, &map, None)));
    drop(trips);
    position.write(
        found
            .map(|trip| trip.decided(position, trip.ways))
            .unwrap_or_default(),
    )
}

pub fn past_corners(position: &mut Position, work: &mut Work) -> bool {
    let (lattice, mut map, mut spread) = (
        position.lattice,
        Map::new(position),
        Spread::new(position, true),
    );
    while spread.next_round() {}
    for node in position.nodes() {
        let edges = lattice.sides(node);
        let across = [(0, 2), (1, 3)].into_iter().filter(|_| is_cell(node));
        for (one, other) in [(0, 1), (1, 2), (2, 3), (3, 0)].into_iter().chain(across) {
            let cell = if is_cell(node) {
                node
            } else {
                lattice.corners(node)[one]
            };
            // Where a dot only repeats what a clue has told it, the clue is the better reason.
            let is_echo = cell != node
                && position.has_rule(cell)
                && parity(position.ways(node), one, other).is_none();
            let pair = [edges[one], edges[other]];
            let mark = parity(spread.ways[node], one, other).filter(|_| !is_echo);
            if let Some(mark) = mark.filter(|_| pair.iter().all(|&edge| position.is_open(edge))) {
                let over = if other == facing(one) {
                    Over::Across(node, one)
                } else {
                    Over::Corner(node, one)
                };
                map.add(pair.map(|edge| 2 * edge - cell), mark, over);
            }
        }
    }
    let found = trips(position, &map, Some(&spread))
        .filter(|trip| trip.ways != 0)
        .take(COMPARED);
    let mut told: Vec<(Trip, Step)> = found
        .map(|trip| (trip, trip.describe(position, &map, Some(&spread))))
        .collect();
    told.sort_by_key(|(_, step)| (step.reasons.len(), step.cells.len()));
    let trip = told
        .into_iter()
        .find_map(|(trip, step)| work.found(|| step).then_some(trip));
    position.write(
        trip.map(|trip| trip.decided(position, trip.ways))
            .unwrap_or_default(),
    )
}

/// The dead end of a position with a trip that must cross the loop an odd number of times.
pub fn clash(position: &Position) -> Option<Step> {
    let map = Map::new(position);
    let Some((cells, Over::Edge(edge))) = map.odd.map(|odd| (odd.cells, odd.over)) else {
        let trip = trips(position, &map, None).find(|trip| trip.ways == 0)?;
        return Some(trip.describe(position, &map, None));
    };
    let (parts, _) = count_lines(position, &map, None, cells, &[edge]);
    let last = words::at_edge(
        position,
        Step::new("dead end: trip"),
        position.lattice.owner(edge),
        edge,
    );
    Some(words::in_parts(
        "trip",
        close(parts, words::using(position, last, [edge])),
    ))
}
