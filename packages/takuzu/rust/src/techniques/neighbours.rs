//! Two alike that a third would join.

use seedcore::Work;
use seedcore::bits::ones;

use super::deduce;
use crate::position::{LineId, Position, only};

/// Two alike side by side have the other value at both ends.
pub fn pair(position: &mut Position, work: &mut Work) -> bool {
    two_alike(position, work, "pair", 1)
}

/// Two alike with one cell between them have the other value there.
pub fn sandwich(position: &mut Position, work: &mut Work) -> bool {
    two_alike(position, work, "sandwich", 2)
}

#[inline]
fn two_alike(position: &mut Position, work: &mut Work, phrase: &'static str, apart: usize) -> bool {
    for id in LineId::each(position.lines()) {
        let line = position.line(id);
        for value in (0..2).filter(|&value| line.third_places(value) != 0) {
            for at in ones(line.holds[value] & line.holds[value] >> apart) {
                let two = (1 | 1 << apart) << at;
                let places = only(1 - value, line.thirds_of(two));
                let describe = |_: &Position| id.step(phrase, only(value, two)).arg("value", value);
                if deduce(position, work, id, places, describe) {
                    return true;
                }
            }
        }
    }
    false
}
