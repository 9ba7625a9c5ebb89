//! The rules that a position breaks: shaded neighbours, white twins, and cells that are cut off.

use seedcore::graph;
use seedcore::{Arg, Cell, Step};

use crate::grid::line_of;
use crate::position::{Position, SHADED, WHITE};

/// Cells that are not shaded, and that the shaded ones part from the rest.
#[derive(Clone, Default)]
pub struct Pocket {
    pub cells: Vec<Cell>,
    /// The shaded cells round it, without those that only stand inside it.
    pub wall: Vec<Cell>,
}

impl Pocket {
    /// A step whose reason is the wall. Its sentence knows one cell of the pocket as `{inside}`.
    pub fn step(self, phrase: &'static str) -> Step {
        let step = Step::new(phrase)
            .needs(self.wall.iter().map(|cell| cell.with(WHITE)))
            .arg("inside", self.cells[0])
            .arg("count", self.cells.len())
            .arg("pocket", Arg::Cells(self.cells));
        Step {
            cells: self.wall,
            ..step
        }
    }
}

/// Every part of the unshaded cells but the largest, smallest first.
pub fn pockets(position: &Position) -> Vec<Pocket> {
    let grid = &position.grid;
    let cells: Vec<Cell> = grid.cells().collect();
    let parts = graph::parts(cells.len(), |index| {
        let cell = cells[index];
        let is_linked = move |&other: &Cell| !position.is_shaded(cell) & !position.is_shaded(other);
        let linked = grid.beside(cell).filter(is_linked);
        linked.map(|other| grid.index(other))
    });
    let mut pockets: Vec<(usize, Pocket)> = Vec::new();
    let place =
        |pockets: &[(usize, Pocket)], part| pockets.binary_search_by_key(&part, |one| one.0);
    // A part is named by its first cell, so the list grows in order.
    for (&cell, &part) in cells.iter().zip(&parts) {
        if !position.is_shaded(cell) {
            let at = place(&pockets, part).unwrap_or_else(|end| {
                pockets.push((part, Pocket::default()));
                end
            });
            pockets[at].1.cells.push(cell);
        }
    }
    for &cell in cells.iter().filter(|&&cell| position.is_shaded(cell)) {
        let near = grid.beside(cell).map(|other| parts[grid.index(other)]);
        if near.clone().min() == near.clone().max() {
            continue;
        }
        for part in near {
            if let Ok(at) = place(&pockets, part)
                && pockets[at].1.wall.last() != Some(&cell)
            {
                pockets[at].1.wall.push(cell);
            }
        }
    }
    let mut pockets: Vec<Pocket> = pockets.into_iter().map(|(_, pocket)| pocket).collect();
    pockets.sort_by_key(|pocket| pocket.cells.len());
    pockets.pop();
    pockets
}

/// The pairs of shaded neighbours.
fn touching(position: &Position) -> impl Iterator<Item = Step> {
    let shaded = position.grid.cells().filter(|&one| position.is_shaded(one));
    shaded.flat_map(move |one| {
        let is_later = move |&other: &Cell| one < other && position.is_shaded(other);
        position
            .grid
            .beside(one)
            .filter(is_later)
            .map(move |other| {
                let step = Step::new("touching").cells([one, other]);
                step.needs([one.with(WHITE), other.with(WHITE)])
            })
    })
}

/// Each number that is white more than once in a line.
fn repeats(position: &Position) -> impl Iterator<Item = Step> {
    let grid = &position.grid;
    let white = grid.cells().filter(|&cell| position.is_white(cell));
    let lines = white.flat_map(|cell| [(cell, true), (cell, false)]);
    lines.filter_map(|(first, in_row)| {
        let is_met = |twin: &Cell| (twin.row == first.row) == in_row && position.is_white(*twin);
        let twins = grid.twins(first).filter(is_met);
        let second = twins.clone().next().filter(|&second| first < second)?;
        let step = Step::new("repeat").cells([first]).cells(twins);
        let needs: Vec<_> = step.cells.iter().map(|cell| cell.with(SHADED)).collect();
        let step = step.needs(needs).arg("house", line_of(first, second));
        Some(step.arg("number", usize::from(grid.number(first))))
    })
}

/// An open cell breaks no rule, as it may yet be shaded.
pub fn faults(position: &Position) -> Vec<Step> {
    let cut_off = pockets(position).into_iter().map(|one| one.step("cut off"));
    let local = touching(position).chain(repeats(position));
    local.chain(cut_off).collect()
}

/// One broken rule, as the end of a supposition.
pub fn dead_end(position: &Position) -> Step {
    let named = |phrase| move |step| Step { phrase, ..step };
    let touching = touching(position).map(named("dead end: touching"));
    let mut local = touching.chain(repeats(position).map(named("dead end: repeat")));
    let cut_off = || {
        let pocket = pockets(position).into_iter().next()?;
        Some(match pocket.cells.len() {
            1 => pocket.step("dead end: one cut off"),
            _ => pocket.step("dead end: cut off"),
        })
    };
    let found = local.next().or_else(cut_off);
    found.unwrap_or_else(|| Step::new("dead end"))
}
