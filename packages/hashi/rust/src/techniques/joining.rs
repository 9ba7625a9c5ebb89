//! What follows from the rule that bridges join all the islands.

use super::{Change, Deduction, Rule};
use crate::position::Position;

/// The size of the group that would form if an island put all that it needs on the ways to `others`,
/// if that group would be full and lack some islands.
#[inline]
fn closed_size(position: &Position, island: usize, others: &[usize]) -> Option<usize> {
    let (mut size, mut lack) = position.group(island);
    for (index, &other) in others.iter().enumerate() {
        let is_apart = |&known: &usize| position.leader(known) != position.leader(other);
        if is_apart(&island) && others[..index].iter().all(is_apart) {
            let group = position.group(other);
            (size, lack) = (size + group.0, lack + group.1);
        }
    }
    let is_full = lack == 2 * i32::from(position.need(island));
    (is_full && size < position.islands().len()).then_some(size)
}

/// A span cannot carry all that both its islands need, if that would close a group.
#[inline]
pub fn cut_off(position: &Position, island: usize, side: usize) -> Option<Deduction> {
    let (way, need) = (position.ways(island)[side], position.need(island));
    if need <= 0 || position.need(way.other()) != need || position.rooms(island)[side] < need {
        return None;
    }
    let size = closed_size(position, island, &[way.other()])?;
    let rule = if size == 2 {
        Rule::CutOffPair
    } else {
        Rule::CutOffGroup
    };
    let change = Change::Limit(side, position.drawn(way.span()) + need as u8 - 1);
    Some(Deduction {
        rule,
        island,
        side,
        change,
    })
}

/// A group with one way to the other islands must take it.
#[inline]
pub fn only_way_out(position: &Position, member: usize) -> Option<Deduction> {
    if position.group(member).0 == 1 {
        return None;
    }
    let mut exits = position.exits(member);
    let (island, side) = exits.next()?;
    let (rule, change) = (Rule::OnlyWayOut, Change::one_more(side));
    exits.next().is_none().then_some(Deduction {
        rule,
        island,
        side,
        change,
    })
}

/// An island must use one side, if without it the island would fill its other ways, two or more, and
/// so close a group.
#[inline]
pub fn escape_route(position: &Position, island: usize, side: usize) -> Option<Deduction> {
    let rooms = position.rooms(island);
    if rooms[side] == 0 || position.spare(island, rooms) != rooms[side] {
        return None;
    }
    let (mut others, mut count) = ([0; 3], 0);
    for other in (0..4).filter(|&other| other != side && rooms[other] > 0) {
        others[count] = position.ways(island)[other].other();
        count += 1;
    }
    closed_size(position, island, &others[..count]).filter(|_| count > 1)?;
    let (rule, change) = (Rule::EscapeRoute, Change::one_more(side));
    Some(Deduction {
        rule,
        island,
        side,
        change,
    })
}
