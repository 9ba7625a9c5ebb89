//! A square's greatest candidate limits the square that is less than it, that one the next, and so
//! on down a chain of signs. Its least candidate does the same upwards.

use seedcore::latin::Square;
use seedcore::{Arg, Step, Work};

use super::side::Towards;
use crate::position::Position;

pub fn chain(position: &mut Position, work: &mut Work) -> bool {
    Towards::BOTH.into_iter().any(|towards| {
        (0..position.signs.len()).any(|index| {
            let (anchor, next) = towards.ends(position.signs[index]);
            let allowed = towards.beyond(position.digits(anchor));
            position.candidates.options(next) & !allowed != 0
                && follow(position, work, towards, anchor, (next, allowed))
        })
    })
}

/// Goes on along the signs for as long as each square loses a candidate.
fn follow(
    position: &mut Position,
    work: &mut Work,
    towards: Towards,
    anchor: Square,
    first: (Square, u16),
) -> bool {
    let (candidates, shape) = (&position.candidates, position.candidates.shape);
    let onwards = |&(square, allowed): &(Square, u16)| {
        let allowed = towards.beyond(allowed & shape.all);
        let mut ends = position.signs.iter().map(|&sign| towards.ends(sign));
        let loses = |next| candidates.options(next) & !allowed != 0;
        let (_, next) = ends.find(|&(from, next)| from == square && loses(next))?;
        Some((next, allowed))
    };
    // Signs that go round in a ring would never end, and no line of them is longer than this.
    let links = std::iter::successors(Some(first), onwards).take(shape.size - 1);
    let links: Vec<(Square, u16)> = links.collect();
    let describe = || {
        let phrases = match links.len() {
            1 => ["sign: less than a limit", "sign: greater than a limit"],
            _ => ["sign: chain down", "sign: chain up"],
        };
        let limit = towards.limit(position.digits(anchor));
        let past = !(towards.beyond(limit.bit()) | limit.bit());
        let others: Vec<_> = links.iter().map(|link| shape.cell(link.0)).collect();
        let struck = |&(square, allowed): &(Square, u16)| candidates.marks([square], !allowed);
        Step::new(towards.phrase(phrases))
            .cells([shape.cell(anchor)])
            .pattern(candidates.marks([anchor], limit.bit()))
            .cells(others.clone())
            .removes(links.iter().flat_map(struck))
            .needs(shape.marks([anchor], shape.all & past))
            .arg("anchor", shape.cell(anchor))
            .arg("digit", limit)
            .arg("others", Arg::Cells(others))
    };
    let made = work.found(describe);
    for (square, allowed) in links.into_iter().filter(|_| made) {
        position.candidates.strike(square, !allowed);
    }
    made
}
