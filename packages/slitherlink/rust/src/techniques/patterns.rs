//! The patterns that solvers know by sight. Each is looked for at a clue.

use super::Finding;
use crate::lattice::facing;
use crate::position::Position;
use crate::ways::{CROSS, LINE};

/// The two edges that lead away from a corner of a cell.
#[inline]
fn outer(position: &Position, cell: usize, corner: usize) -> [usize; 2] {
    let lattice = position.lattice;
    lattice.pair(lattice.corners(cell)[corner % 4], corner)
}

/// The one of two edges that has a mark, and the other.
#[inline]
fn split(position: &Position, [one, other]: [usize; 2], mark: u8) -> Option<[usize; 2]> {
    [[one, other], [other, one]]
        .into_iter()
        .find(|pair| position.marks[pair[0]] == mark)
}

/// Where no edge leads away from a corner, the loop takes both sides there or neither.
pub fn clue_in_a_corner(position: &Position, cell: usize) -> Option<Finding> {
    let clue = position.clue(cell).filter(|clue| (1..=3).contains(clue))?;
    (0..4).find_map(|corner| {
        let walls = outer(position, cell, corner);
        if walls.map(|edge| position.marks[edge]) != [CROSS; 2] {
            return None;
        }
        let finding = |phrase| Finding::new(phrase, cell).at(corner).using(walls);
        let near = position.lattice.pair(cell, corner);
        match clue {
            1 => finding("corner: 1").write(position, near, CROSS).if_new(),
            3 => finding("corner: 3").write(position, near, LINE).if_new(),
            // Either way, a 2 has one line at each of the next corners, which must go on.
            _ => [corner + 1, corner + 3].into_iter().find_map(|next| {
                let exits = outer(position, cell, next);
                [CROSS, LINE].into_iter().find_map(|mark| {
                    let [known, other] = split(position, exits, mark)?;
                    let finding = finding("corner: 2").using([walls[0], walls[1], known]);
                    finding.write(position, [other], 1 - mark).if_new()
                })
            }),
        }
    })
}

/// Two 3s that share a side have the shape of an S, unless a ring round them is the whole answer.
pub fn neighbouring_threes(position: &Position, cell: usize) -> Option<Finding> {
    if position.marks[cell] != 3 || position.has_ring {
        return None;
    }
    let lattice = position.lattice;
    // To the right and below, so that each pair is met once.
    [1, 2].into_iter().find_map(|side| {
        let other = lattice.neighbours(cell)[side];
        if position.marks[other] != 3 {
            return None;
        }
        let (own, middle) = (lattice.sides(cell), lattice.sides(cell)[side]);
        let lines = [own[facing(side)], middle, lattice.sides(other)[side]];
        let beyond = lattice.ends(middle).map(|dot| 2 * dot - middle);
        let finding = |phrase| Finding::new(phrase, cell).with(other);
        let across = finding("threes: across")
            .write(position, lines, LINE)
            .if_new();
        across.or_else(|| {
            finding("threes: beyond")
                .write(position, beyond, CROSS)
                .if_new()
        })
    })
}

/// The first cell on a diagonal that is no 2.
pub fn beyond_twos(position: &Position, mut cell: usize, corner: usize) -> usize {
    let lattice = position.lattice;
    loop {
        cell = lattice.corners(lattice.corners(cell)[corner])[corner];
        if position.marks[cell] != 2 {
            return cell;
        }
    }
}

/// A 3 that has another on its diagonal, with only 2s between, needs its two far sides.
pub fn diagonal_threes(position: &Position, cell: usize) -> Option<Finding> {
    let lattice = position.lattice;
    (0..4)
        .filter(|_| position.marks[cell] == 3)
        .find_map(|corner| {
            let other = beyond_twos(position, cell, corner);
            if position.marks[other] != 3 {
                return None;
            }
            let touches = lattice.corners(other)[facing(corner)] == lattice.corners(cell)[corner];
            let phrase = if touches {
                "threes: diagonal"
            } else {
                "threes: through 2s"
            };
            let finding = Finding::new(phrase, cell).at(corner).with(other);
            finding
                .write(position, lattice.pair(cell, facing(corner)), LINE)
                .if_new()
        })
}

/// A line that reaches a corner of a clue, and must go on along one of its sides.
pub fn line_meets_a_clue(position: &Position, cell: usize) -> Option<Finding> {
    let clue = position.clue(cell).filter(|clue| (1..=3).contains(clue))?;
    (0..4).find_map(|corner| {
        let [line, exit] = split(position, outer(position, cell, corner), LINE)?;
        let far = position.lattice.pair(cell, facing(corner));
        let finding = |phrase| Finding::new(phrase, cell).at(corner);
        let finding = match clue {
            1 if position.marks[exit] == CROSS => finding("meets: 1")
                .using([line, exit])
                .write(position, far, CROSS),
            2 => {
                let [crossed, other] = split(position, far, CROSS)?;
                finding("meets: 2")
                    .using([line, crossed])
                    .write(position, [other], LINE)
            }
            3 => finding("meets: 3").using([line]).write(position, far, LINE),
            _ => return None,
        };
        finding.write(position, [exit], CROSS).if_new()
    })
}
