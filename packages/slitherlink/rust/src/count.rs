//! The counter: the techniques, and then a search for the cells that lie inside the loop.

use seedcore::flags::{Claim, Flags, Joined};
use seedcore::graph::beside;
use seedcore::{Budget, Result};

use crate::position::Position;
use crate::solver::Solver;
use crate::techniques::QUICK;
use crate::ways::{CROSS, LINE};

/// To ask whether cells are joined reads them all, so it is done after one guess for so many of them.
const CELLS_A_GUESS: usize = 64;

/// The number of solutions up to `limit`, and the first. Its open edges are crosses.
pub fn count(start: &Position, limit: u64, budget: &mut Budget) -> Result<(u64, Option<Position>)> {
    budget.spend_slow()?;
    let mut solver = Solver::new(start.clone(), QUICK);
    solver.settle();
    if solver.is_dead() || limit == 0 {
        Ok((0, None))
    } else if solver.is_solved() {
        Ok((1, Some(solver.position)))
    } else {
        search(solver.position, limit, budget)
    }
}

/// The lines are one loop if no dot has four, and the cells inside and those outside are each joined.
fn search(
    mut position: Position,
    limit: u64,
    budget: &mut Budget,
) -> Result<(u64, Option<Position>)> {
    let lattice = position.lattice;
    let (width, area) = (lattice.columns, lattice.rows * lattice.columns);
    // A flag says that a cell is inside, or that an edge is a line. The last is false, for the margin.
    let margin = area + lattice.edge_count();
    let mut claims = vec![Claim::yes(margin); lattice.extent()];
    for (flag, at) in lattice.cells().chain(lattice.edges()).enumerate() {
        claims[at] = Claim::yes(flag);
    }
    let mut flags = Flags::new(margin + 1);
    flags.at_most(0, [Claim::yes(margin)]);
    flags.at_least(1, (0..area).map(Claim::yes));
    for edge in lattice.edges() {
        let (line, [one, other]) = (claims[edge], lattice.flanks(edge).map(|cell| claims[cell]));
        if position.marks[edge] != CROSS {
            flags.at_most(2, [line, one, other]);
            flags.at_most(2, [line, !one, !other]);
        }
        if position.marks[edge] != LINE {
            flags.at_most(2, [!line, !one, other]);
            flags.at_most(2, [!line, one, !other]);
        }
        if !position.is_open(edge) {
            flags.exactly(position.marks[edge].into(), [line]);
        }
    }
    for node in position
        .nodes()
        .filter(|&node| !position.ways(node).is_power_of_two())
    {
        let on_grid = lattice
            .sides(node)
            .into_iter()
            .filter(|&edge| lattice.holds(edge));
        let lines = on_grid.map(|edge| claims[edge]);
        if let Some(clue) = position.clue(node) {
            flags.exactly(clue, lines);
            continue;
        }
        flags.at_most(2, lines.clone());
        for alone in lines.clone() {
            flags.at_least(
                1,
                lines
                    .clone()
                    .map(|line| if line == alone { !line } else { line }),
            );
        }
    }

    let free = |node| (node, None);
    let is_on_rim = |&cell: &usize| beside(cell, width, area).count() < 4;
    let cells = |claim: fn(usize) -> Claim| (0..area).map(move |cell| Some(claim(cell)));
    let mut inside = Joined::new(cells(Claim::yes).collect(), |cell| {
        beside(cell, width, area).map(free)
    });
    let mut outside = Joined::new(cells(Claim::no).chain([None]).collect(), |node| {
        let links: Vec<usize> = if node == area {
            (0..area).filter(is_on_rim).collect()
        } else {
            beside(node, width, area)
                .chain(is_on_rim(&node).then_some(area))
                .collect()
        };
        links.into_iter().map(free)
    });
    let mut asked = 0;
    let (found, first) = flags.count(limit, budget, |known, cause| {
        asked += 1;
        (known.is_complete() || asked % area.div_ceil(CELLS_A_GUESS) == 0)
            && (inside.is_broken(known, cause) || outside.is_broken(known, cause))
    })?;
    let solution = first.map(|holds| {
        for (edge, &is_line) in lattice.edges().zip(&holds[area..]) {
            if position.is_open(edge) {
                position.set(edge, is_line.into());
            }
        }
        position
    });
    Ok((found, solution))
}
