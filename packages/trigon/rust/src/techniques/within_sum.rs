//! The triangles of one sum take its triples one each.

use seedcore::bits::ones;
use seedcore::{Step, Work};

use crate::position::Position;
use crate::series::{GROUP, Sum};
use crate::settle::{homes, subsets};

/// A triple fits only one triangle.
pub fn only_place(position: &mut Position, work: &mut Work) -> bool {
    position.figure.series.sums.iter().any(|sum| {
        let homes = homes(&fitting(position, sum));
        (0..GROUP).any(|triple| {
            let (members, held) = (homes[triple], 1 << triple);
            members.is_power_of_two() && lock(position, work, sum, true, members, held)
        })
    })
}

/// Two or three triangles and as many triples belong to each other.
pub fn subset(position: &mut Position, work: &mut Work) -> bool {
    position.figure.series.sums.iter().any(|sum| {
        let sets = &fitting(position, sum)[..sum.triples.len()];
        subsets(sets, |hidden, members, held| {
            lock(position, work, sum, hidden, members, held as u8)
        })
    })
}

fn fitting(position: &Position, sum: &Sum) -> [u16; GROUP] {
    let mut sets = [0; GROUP];
    for (set, &triangle) in sets.iter_mut().zip(position.figure.group(sum)) {
        *set = position.options[usize::from(triangle)].triples.into();
    }
    sets
}

/// If `hidden`, the triples `held` fit only `members`, which lose their others. If not, `members`
/// fit only those triples, which the rest of the group loses.
fn lock(
    position: &mut Position,
    work: &mut Work,
    sum: &Sum,
    hidden: bool,
    members: u16,
    held: u8,
) -> bool {
    let figure = position.figure.clone();
    let group = figure.group(sum);
    let triangles = |set: u16| ones(set).map(|member| usize::from(group[member]));
    let rest = u16::from(sum.all()) & !members;
    let (losers, witnesses, struck) = match hidden {
        true => (members, rest, !held),
        false => (rest, members, held),
    };
    let loss = |triangle: usize| position.options[triangle].triples & struck;
    let losing = || triangles(losers).filter(|&t| loss(t) != 0);
    let describe = || {
        let phrase = match (hidden, held.is_power_of_two()) {
            (true, true) => "only place",
            (true, false) => "subset in a sum: hidden",
            (false, _) => "subset in a sum: naked",
        };
        Step::new(phrase)
            .cells(triangles(members | witnesses).map(|t| figure.shape.place(t)))
            .arg("sum", usize::from(figure.sums[usize::from(group[0])]))
            .arg("members", figure.named(triangles(members)))
            .arg("others", figure.named(losing()))
            .arg("triples", position.spell(sum, held))
            .removes(losing().flat_map(|t| position.triple_marks(t, loss(t))))
            .needs(position.blame_triples(triangles(witnesses), !struck))
    };
    if losing().next().is_none() || !work.found(describe) {
        return false;
    }
    triangles(losers).for_each(|triangle| position.strike_triples(triangle, struck));
    true
}
