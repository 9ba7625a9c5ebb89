//! What one island's number forces.

use super::{Change, Deduction, Rule};
use crate::position::Position;

/// Compares an island's need with its `rooms`. With none to spare, every side is filled. With one to
/// spare, a side that has room for two cannot stay empty. With more, nothing follows.
#[inline]
pub fn count(position: &Position, island: usize, rooms: [i8; 4]) -> Option<Deduction> {
    let (rule, more) = match position.spare(island, rooms) {
        0 if position.need(island) > 0 => {
            let has_full_neighbour = position.ways(island).iter().any(|way| {
                let span = way.span();
                position.need(way.other()) == 0 && position.drawn(span) < position.most(span)
            });
            let rule = if has_full_neighbour {
                Rule::FullIsland
            } else {
                Rule::JustEnough
            };
            (rule, rooms)
        }
        1 if rooms.contains(&2) => (Rule::AtLeastOne, rooms.map(|room| room / 2)),
        _ => return None,
    };
    Some(Deduction {
        rule,
        island,
        side: 0,
        change: Change::Add(more),
    })
}
