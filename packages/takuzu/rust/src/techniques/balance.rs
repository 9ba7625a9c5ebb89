//! A line that is half one value takes the other everywhere else.

use seedcore::Work;

use super::deduce;
use crate::position::{LineId, Position, only};

pub fn balance(position: &mut Position, work: &mut Work) -> bool {
    LineId::each(position.lines()).any(|id| {
        let line = position.line(id);
        (0..2).any(|value| {
            deduce(
                position,
                work,
                id,
                only(1 - value, line.full_for(value)),
                |_| {
                    id.step("balance", only(value, line.holds[value]))
                        .arg("value", value)
                },
            )
        })
    })
}
