//! Equal digits are never a knight's move apart, or a king's.

use super::{Kind, Peers};
use crate::sets::{Cells, gather, moved};

pub static ANTI_KNIGHT: Kind = Kind {
    name: "anti-knight",
    lengths: |_| (0, 0),
    peers: Some(Peers {
        of: |_, cell, size| reached(cell, size, &[(1, 2), (2, 1), (1, -2), (2, -1)]),
        phrase: "sees: anti-knight",
    }),
    broken: |_, _| 0,
    parts: |_, _, _| {},
};

pub static ANTI_KING: Kind = Kind {
    name: "anti-king",
    peers: Some(Peers {
        // A king's other moves stay in a row or a column.
        of: |_, cell, size| reached(cell, size, &[(1, 1), (1, -1)]),
        phrase: "sees: anti-king",
    }),
    ..ANTI_KNIGHT
};

/// The cells that the moves lead to, forwards or backwards.
fn reached(cell: usize, size: usize, moves: &[(isize, isize)]) -> Cells {
    let both_ways = moves.iter().flat_map(|&(y, x)| [(y, x), (-y, -x)]);
    gather(both_ways.filter_map(|step| moved(cell, step, size)))
}
