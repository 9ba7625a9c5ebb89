//! Growing islands over an empty sea, each with a bridge from one that is there already.

use std::rc::Rc;

use seedcore::Random;
use seedcore::grid::EMPTY;

use crate::map::{Map, RIGHT};

/// How often a new bridge has each length, among those that fit. Two odd lengths put an island
/// diagonally beside another, which gives published puzzles their close weave.
const LENGTHS: [usize; 8] = [0, 0, 60, 30, 5, 2, 1, 1];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Patch {
    Sea,
    Island,
    Across,
    Down,
    /// The frame round the grid.
    Edge,
}

struct Chart {
    patches: Vec<Patch>,
    stride: usize,
    /// Islands, each with a step in a direction that it has not tried.
    shoots: Vec<(usize, isize)>,
}

impl Chart {
    fn steps(&self) -> [isize; 4] {
        [-(self.stride as isize), -1, 1, self.stride as isize]
    }

    fn is_lonely(&self, at: usize) -> bool {
        let beside = self
            .steps()
            .map(|step| self.patches[at.wrapping_add_signed(step)]);
        !beside.contains(&Patch::Island)
    }

    fn settle(&mut self, at: usize) {
        self.patches[at] = Patch::Island;
        self.shoots.extend(self.steps().map(|step| (at, step)));
    }

    /// Builds out to a new island, if one fits. It may stand on a bridge, which closes a loop.
    fn sprout(&mut self, from: usize, step: isize, may_loop: bool, random: &mut Random) {
        let cell = |length: usize| from.wrapping_add_signed(step * length as isize);
        let (own, crossing) = match step.abs() {
            1 => (Patch::Across, Patch::Down),
            _ => (Patch::Down, Patch::Across),
        };
        let mut weights = [0; LENGTHS.len()];
        for length in 1..LENGTHS.len() {
            let patch = self.patches[cell(length)];
            if (patch == Patch::Sea || (may_loop && patch == crossing))
                && self.is_lonely(cell(length))
            {
                weights[length] = LENGTHS[length];
            }
            if patch != Patch::Sea {
                break;
            }
        }
        let total: usize = weights.iter().sum();
        if total > 0 {
            let (mut draw, mut length) = (random.below(total), 0);
            while draw >= weights[length] {
                draw -= weights[length];
                length += 1;
            }
            (1..length).for_each(|part| self.patches[cell(part)] = own);
            self.settle(cell(length));
        }
    }
}

/// Whether islands fill a quarter of each edge, and stand in every row and column. A long, thin grid
/// may have a few empty lines.
fn is_even(cells: &[u8], width: usize, height: usize) -> bool {
    let (mut rows, mut columns) = (vec![0; height], vec![0; width]);
    for at in (0..cells.len()).filter(|&at| cells[at] != EMPTY) {
        rows[at / width] += 1;
        columns[at % width] += 1;
    }
    let has_edges = |lines: &[usize], length| 4 * lines[0].min(lines[lines.len() - 1]) >= length;
    let empty = rows.iter().chain(&columns).filter(|&&count| count == 0);
    has_edges(&rows, width)
        && has_edges(&columns, height)
        && empty.count() < width.max(height) / width.min(height)
}

/// A map whose islands are spread evenly and never touch, and whether each span has a bridge.
/// The bridges join all the islands.
pub fn grow(width: usize, height: usize, random: &mut Random) -> (Rc<Map>, Vec<bool>) {
    let stride = width + 2;
    let place = |row: usize, col: usize| (row + 1) * stride + col + 1;
    loop {
        let patches = vec![Patch::Edge; stride * (height + 2)];
        let mut chart = Chart {
            patches,
            stride,
            shoots: Vec::new(),
        };
        (0..height)
            .for_each(|row| chart.patches[place(row, 0)..place(row, width)].fill(Patch::Sea));
        chart.settle(place(random.below(height), random.below(width)));
        while !chart.shoots.is_empty() {
            let (from, step) = chart.shoots.swap_remove(random.below(chart.shoots.len()));
            chart.sprout(from, step, random.below(5) > 0, random);
        }
        let rows = (0..height).flat_map(|row| &chart.patches[place(row, 0)..place(row, width)]);
        let cells: Vec<u8> = rows
            .map(|&patch| if patch == Patch::Island { 0 } else { EMPTY })
            .collect();
        if is_even(&cells, width, height) {
            let map = Map::new(&cells, width);
            let is_built = map.spans.iter().map(|span| {
                let cell = map.cell(span.ends[0]);
                let at = place(cell.row.into(), cell.col.into());
                match span.side {
                    RIGHT => chart.patches[at + 1] == Patch::Across,
                    _ => chart.patches[at + stride] == Patch::Down,
                }
            });
            let is_built = is_built.collect();
            return (Rc::new(map), is_built);
        }
    }
}
