//! The cells inside the loop are all joined, and so are those outside it and the margin.

use seedcore::graph::{cut_points, parts};
use seedcore::{Arg, Step, Work};

use super::sides::{MARGIN, Map, Over};
use crate::position::Position;
use crate::ways::{CROSS, LINE};
use crate::words;

/// By the mark that would lie between a cell and the margin.
const SIDES: [&str; 2] = ["outside", "inside"];

/// The cells that are on one side of the loop or could be, with the links between them.
struct Land<'a> {
    position: &'a Position,
    map: &'a Map,
    side: u8,
    /// The cells, and then the margin.
    places: Vec<usize>,
    links: Vec<Vec<usize>>,
}

impl<'a> Land<'a> {
    fn new(position: &'a Position, map: &'a Map, side: u8) -> Self {
        let lattice = position.lattice;
        let places: Vec<usize> = lattice.cells().chain([MARGIN]).collect();
        let mut indices = vec![places.len() - 1; lattice.extent()];
        places
            .iter()
            .enumerate()
            .for_each(|(index, &place)| indices[place] = index);
        let mut links = vec![Vec::new(); places.len()];
        for edge in lattice.edges().filter(|&edge| position.marks[edge] != LINE) {
            let cells = lattice.flanks(edge);
            if cells
                .iter()
                .all(|&cell| map.sides.between(cell, MARGIN) != Some(1 - side))
            {
                let [one, other] = cells.map(|cell| indices[cell]);
                links[one].push(other);
                links[other].push(one);
            }
        }
        Self {
            position,
            map,
            side,
            places,
            links,
        }
    }

    fn side_of(&self, place: usize) -> Option<u8> {
        self.map.sides.between(place, MARGIN)
    }

    /// The places that are known to be on this side.
    fn members(&self) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(|&at| self.side_of(self.places[at]) == Some(self.side))
    }

    /// The parts that are left without one place.
    fn parts(&self, without: Option<usize>) -> Vec<usize> {
        let is_left = move |at: usize| Some(at) != without;
        parts(self.places.len(), |at| {
            self.links[at]
                .iter()
                .copied()
                .filter(move |&other| is_left(at) && is_left(other))
        })
    }

    /// For a cell of no known side: an open edge to a neighbour whose side is known, and that side.
    fn shore(&self, at: usize) -> Option<(usize, u8)> {
        let (cell, lattice) = (self.places[at], self.position.lattice);
        self.side_of(cell).is_none().then_some(())?;
        let mut across = lattice
            .sides(cell)
            .into_iter()
            .zip(lattice.neighbours(cell));
        across.find_map(|(edge, other)| Some((edge, self.side_of(other)?)))
    }

    fn finds(&self) -> Vec<Find> {
        let (mut finds, whole) = (Vec::new(), self.parts(None));
        let Some(first) = self.members().last() else {
            return finds;
        };
        for at in (0..self.places.len()).filter(|&at| whole[at] != whole[first]) {
            finds.extend(self.shore(at).map(|shore| Find {
                at,
                shore,
                ends: [at, first],
                side: 1 - self.side,
            }));
        }
        for at in cut_points(self.places.len(), |at| self.links[at].iter().copied()) {
            let Some(shore) = self.shore(at).filter(|_| whole[at] == whole[first]) else {
                continue;
            };
            let parts = self.parts(Some(at));
            let size =
                |&member: &usize| parts.iter().filter(|&&part| part == parts[member]).count();
            if let Some(apart) = self.members().find(|&member| parts[member] != parts[first]) {
                let mut ends = [apart, first];
                ends.sort_by_key(size);
                finds.push(Find {
                    at,
                    shore,
                    ends,
                    side: self.side,
                });
            }
        }
        finds
    }

    fn name(&self, place: usize) -> Arg {
        match self.map.place(place) {
            MARGIN => Arg::term("the margin", 0),
            cell => self.position.lattice.cell(cell).into(),
        }
    }

    fn describe(&self, find: Find) -> Step {
        let (position, lattice, cell) =
            (self.position, self.position.lattice, self.places[find.at]);
        let is_gate = find.side == self.side;
        let parts = self.parts(Some(find.at).filter(|_| is_gate));
        let is_within = |&at: &usize| parts[at] == parts[find.ends[0]];
        let within: Vec<usize> = (0..self.places.len())
            .filter(is_within)
            .map(|at| self.places[at])
            .collect();
        let (edge, neighbour) = (find.shore.0, 2 * find.shore.0 - cell);
        // It rests on the lines round the part, and on those that tell the side of each cell that it names or meets.
        let (mut fence, mut known) = (
            Vec::new(),
            vec![
                neighbour,
                self.places[find.ends[0]],
                self.places[find.ends[1]],
            ],
        );
        for edge in lattice.edges() {
            let cells = lattice.flanks(edge).map(|cell| self.map.place(cell));
            if within.contains(&cells[0]) != within.contains(&cells[1]) {
                fence.push(edge);
                known.extend(
                    cells
                        .into_iter()
                        .filter(|&other| position.is_open(edge) && !within.contains(&other)),
                );
            }
        }
        known.retain(|&place| self.side_of(place).is_some());
        let ways = known
            .into_iter()
            .flat_map(|place| self.map.way(place, MARGIN));
        let counted = ways.filter_map(|(crossing, _)| match crossing.over {
            Over::Edge(edge) => Some(position.mark(edge, 1 - crossing.mark)),
            _ => None,
        });
        let side = |side: u8| Arg::term(SIDES[usize::from(side)], 0);
        let first = words::at_cell(
            position,
            Step::new(if is_gate {
                "cut off: gate"
            } else {
                "cut off: apart"
            }),
            cell,
        )
        .cells(
            within
                .iter()
                .filter(|&&place| place != MARGIN)
                .map(|&place| lattice.cell(place)),
        )
        .arg("one", self.name(self.places[find.ends[0]]))
        .arg("other", self.name(self.places[find.ends[1]]))
        .arg("where", side(self.side))
        .needs(counted);
        let last = words::at_cell(position, Step::new("cut off: so"), cell)
            .arg("where", side(find.side))
            .arg("other", self.name(neighbour))
            .arg("there", side(find.shore.1));
        let step = words::in_parts("cut off", vec![words::using(position, first, fence), last]);
        words::ending(position, step, position.marks_of([(edge, find.mark())]))
    }
}

/// A cell that must be on a `side`: to join two places, or because it is itself cut off from one.
#[derive(Clone, Copy)]
struct Find {
    at: usize,
    shore: (usize, u8),
    /// The first is in the smaller part.
    ends: [usize; 2],
    side: u8,
}

impl Find {
    fn mark(self) -> u8 {
        self.side ^ self.shore.1
    }
}

pub fn no_cut_off(position: &mut Position, work: &mut Work) -> bool {
    let map = Map::new(position);
    let found = [1, 0].into_iter().find_map(|side| {
        let land = Land::new(position, &map, side);
        land.finds()
            .into_iter()
            .find(|&find| work.found(|| land.describe(find)))
    });
    position.write(found.map(|find| (find.shore.0, find.mark())))
}

/// The dead end at which crosses part a line from another, or from a clue that needs one.
pub fn clash(position: &Position) -> Option<Step> {
    let lattice = position.lattice;
    let lines = || lattice.dots().flat_map(|dot| position.holding(dot, LINE));
    let first = lines().next()?;
    let (mut dots, mut is_reached) = (vec![lattice.ends(first)[0]], vec![false; lattice.extent()]);
    is_reached[dots[0]] = true;
    let mut next = 0;
    while let Some(&dot) = dots.get(next) {
        for (edge, other) in lattice.sides(dot).into_iter().zip(lattice.neighbours(dot)) {
            is_reached[edge] = position.marks[edge] != CROSS;
            if is_reached[edge] && !std::mem::replace(&mut is_reached[other], true) {
                dots.push(other);
            }
        }
        next += 1;
    }
    let is_apart = |&cell: &usize| {
        position.clue(cell) > Some(0) && lattice.sides(cell).iter().all(|&edge| !is_reached[edge])
    };
    let step = match lines().find(|&line| !is_reached[line]) {
        Some(line) => words::using(position, Step::new("dead end: lines apart"), [line]),
        None => {
            let cell = lattice.cells().find(is_apart)?;
            let step = words::at_cell(position, Step::new("dead end: clue apart"), cell);
            words::using(position, step, lattice.sides(cell))
        }
    };
    let is_fence = |&edge: &usize| {
        let [one, other] = lattice.ends(edge);
        is_reached[one] != is_reached[other]
    };
    Some(words::using(
        position,
        step,
        lattice.edges().filter(is_fence).chain([first]),
    ))
}
