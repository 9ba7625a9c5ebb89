//! What a sign says without pencil marks: its small end is not the highest digit, its large end is
//! not 1, and an entry at one end limits the other.

use seedcore::Work;
use seedcore::latin::Digit;

use super::side::Towards;
use crate::position::{Position, Sign};

pub fn ends(position: &mut Position, work: &mut Work) -> bool {
    (0..position.signs.len()).any(|index| {
        let sign = position.signs[index];
        let filled = sign.ends().map(|end| position.candidates.is_filled(end));
        match filled {
            [false, false] => extremes(position, work, sign),
            [false, true] => beside_entry(position, work, sign, Towards::Less),
            [true, false] => beside_entry(position, work, sign, Towards::Greater),
            [true, true] => false,
        }
    })
}

#[inline]
fn extremes(position: &mut Position, work: &mut Work, sign: Sign) -> bool {
    let (candidates, shape) = (&position.candidates, position.candidates.shape);
    let struck = sign.extremes(shape);
    let describe = || {
        let removes = struck.map(|(end, digit)| candidates.marks([end], digit));
        let step = sign.step(shape, "sign: ends").needs([]);
        step.removes(removes.concat()).arg("highest", shape.size)
    };
    let useful = |&(end, digit): &(_, u16)| candidates.options(end) & digit != 0;
    let made = struck.iter().any(useful) && work.found(describe);
    for (end, digit) in struck.into_iter().filter(|_| made) {
        position.candidates.strike(end, digit);
    }
    made
}

#[inline]
fn beside_entry(position: &mut Position, work: &mut Work, sign: Sign, towards: Towards) -> bool {
    let (shape, (filled, open)) = (position.candidates.shape, towards.ends(sign));
    let entry = position.digits(filled);
    let (open, struck) = ([open].into_iter(), !towards.beyond(entry));
    position.candidates.eliminate(open, struck, work, |_| {
        sign.step(
            shape,
            towards.phrase(["sign: less than an entry", "sign: greater than an entry"]),
        )
        .needs(shape.marks([filled], shape.all ^ entry))
        .arg("digit", Digit::list(entry))
    })
}
