//! What follows from trees and tents alone, with no count.

use seedcore::{Step, Work};

use super::{conclude, each_spot};
use crate::board::{GRASS, TENT, TREE};
use crate::line::{Spot, around, beside, cell, touch, widened};
use crate::pairing::Group;
use crate::position::Position;
use crate::words::named;

pub fn far_from_trees(at: &mut Position, work: &mut Work) -> bool {
    let far = |row: usize| at.lines[row].open & !at.next_to(row, |line| line.trees);
    if at.rows().all(|row| far(row) == 0) {
        return false;
    }
    let spots: Vec<Spot> = at.spots(far).collect();
    conclude(at, work, (spots.iter().copied(), GRASS), |_| {
        Step::new("far from trees").needs([])
    })
}

pub fn never_touch(at: &mut Position, work: &mut Work) -> bool {
    let touching = |at: &Position, row: usize| {
        let open = at.lines[row - 1].open | at.lines[row].open | at.lines[row + 1].open;
        at.lines[row].tents & widened(open)
    };
    each_spot(at, touching, |at, tent| {
        conclude(at, work, (around(tent).into_iter(), GRASS), |at| {
            at.resting_on(Step::new("touch").cells([cell(tent)]), [tent])
        })
    })
}

/// A cell whose trees all have their tents, however those are paired.
pub fn taken_tree(at: &mut Position, work: &mut Work) -> bool {
    let suspects = |at: &Position, row: usize| {
        at.lines[row].open & at.next_to(row, |line| line.trees) & !at.next_to(row, |line| line.free)
    };
    each_spot(at, suspects, |at, spot| {
        let mut group = Group::EMPTY;
        !at.can_get_tree(spot, &mut group, |_| true)
            && conclude(at, work, ([spot].into_iter(), GRASS), |at| {
                let is_one = at.members(&group, TREE).len() == 1;
                at.about_group(
                    Step::new(if is_one { "taken" } else { "taken: several" }),
                    &group,
                )
            })
    })
}

/// The open cells above, before, after and below each cell of a row.
#[inline]
fn open_sides(at: &Position, row: usize) -> [u64; 4] {
    let [above, own, below] = [row - 1, row, row + 1].map(|index| at.lines[index].open);
    [above, own << 1, own >> 1, below]
}

/// If a tree needs a new tent, its group: the tents that it might have had, and the trees that need those.
#[inline]
fn lacking(at: &Position, tree: Spot) -> Option<Group> {
    let mut group = Group::EMPTY;
    (at.partner(tree).is_none() && !at.can_get_tent(tree, &mut group, |_| true)).then_some(group)
}

/// A step about a tree that needs a new tent in one of its `{open}` cells.
fn about(at: &Position, tree: Spot, group: &Group, phrases: [&'static str; 2]) -> Step {
    let mut rivals = at.members(group, TREE);
    rivals.retain(|&other| other != tree);
    let places: Vec<Spot> = at.places_of(tree).collect();
    let step = Step::new(at.by_tents(group, phrases)).cells([cell(tree)]);
    at.about_places(step, group)
        .cells(places.iter().copied().map(cell))
        .arg("tree", cell(tree))
        .arg("open", named(&places, "shaded cells"))
        .arg("rivals", named(&rivals, "shaded cells"))
}

pub fn one_place(at: &mut Position, work: &mut Work) -> bool {
    let with_one = |at: &Position, row: usize| {
        let [a, b, c, d] = open_sides(at, row);
        at.lines[row].free & (a ^ b ^ c ^ d) & !(a & b | c & d)
    };
    each_spot(at, with_one, |at, tree| {
        let place = at.places_of(tree).next();
        lacking(at, tree).is_some_and(|group| {
            conclude(at, work, (place.into_iter(), TENT), |at| {
                about(at, tree, &group, ["one place", "one place: rivals"])
            })
        })
    })
}

/// A cell that touches all the places of a tree that needs a tent.
pub fn starved_tree(at: &mut Position, work: &mut Work) -> bool {
    let with_few = |at: &Position, row: usize| {
        let [a, b, c, d] = open_sides(at, row);
        at.lines[row].free & (a | b | c | d) & !(a & b & c & d)
    };
    each_spot(at, with_few, |at, tree| {
        let places = beside(tree).map(|spot| at.is_open(spot).then_some(spot));
        let Some(first) = at.places_of(tree).next() else {
            return false;
        };
        let starves = |&spot: &Spot| places.iter().flatten().all(|&place| touch(spot, place));
        let spots = around(first).into_iter().filter(starves);
        spots.clone().any(|spot| at.is_open(spot))
            && lacking(at, tree).is_some_and(|group| {
                conclude(at, work, (spots, GRASS), |at| {
                    about(at, tree, &group, ["starved", "starved: rivals"])
                })
            })
    })
}
