//! A square that is less than both of its neighbours in a line. They cannot both hold the greatest
//! digit that they have between them, so it is less than the second greatest. The same holds upwards.

use seedcore::{Step, Work};

use super::side::Towards;
use crate::position::{Position, Sign};

pub fn fork(position: &mut Position, work: &mut Work) -> bool {
    let signs = position.signs.clone();
    Towards::BOTH.into_iter().any(|towards| {
        signs.iter().enumerate().any(|(index, &one)| {
            let (first, middle) = towards.ends(one);
            signs[index + 1..].iter().any(|&other| {
                let (second, also) = towards.ends(other);
                let in_line = first.index() + second.index() == 2 * middle.index();
                (also == middle) & in_line && strike(position, work, towards, [one, other])
            })
        })
    })
}

fn strike(position: &mut Position, work: &mut Work, towards: Towards, signs: [Sign; 2]) -> bool {
    let [(first, middle), (second, _)] = signs.map(|sign| towards.ends(sign));
    let (shape, both) = (
        position.candidates.shape,
        position.digits(first) | position.digits(second),
    );
    let rest = both & !towards.limit(both).bit();
    let (middles, struck) = ([middle].into_iter(), !towards.beyond(rest));
    rest != 0
        && position
            .candidates
            .eliminate(middles, struck, work, |candidates| {
                let limit = towards.limit(rest);
                let past = shape.all & !towards.beyond(limit.bit());
                Step::new(towards.phrase(["sign: less than two", "sign: greater than two"]))
                    .cells([middle, first, second].map(|square| shape.cell(square)))
                    .pattern(candidates.marks([first, second], past))
                    .needs(shape.marks([first, second], past & !both))
                    .arg("middle", shape.cell(middle))
                    .arg("one", shape.cell(first))
                    .arg("other", shape.cell(second))
                    .arg("extreme", towards.limit(both))
                    .arg("digit", limit)
            })
}
