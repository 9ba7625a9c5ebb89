//! One triple is left for a triangle: write the sides that it settles, and cross it off.

use seedcore::{Step, Work};

use crate::figure::side_name;
use crate::position::Position;
use crate::shape::sides;

pub fn apply(position: &mut Position, work: &mut Work) -> bool {
    write(position, work) || cross_off(position, work)
}

fn describe(position: &Position, phrase: &'static str, triangle: usize) -> Step {
    let (figure, triples) = (&position.figure, position.options[triangle].triples);
    let step = figure.about(phrase, triangle);
    step.arg("triple", position.spell(figure.sum(triangle), triples))
}

pub fn write(position: &mut Position, work: &mut Work) -> bool {
    for triangle in position.figure.shape.triangles() {
        if !position.options[triangle].triples.is_power_of_two() {
            continue;
        }
        for at in sides(triangle) {
            let digits = position.digits(at);
            if !position.is_open(at) || !digits.is_power_of_two() {
                continue;
            }
            let digit = digits.trailing_zeros() as u8;
            if work.found(|| {
                let phrase = match position.figure.shape.ear(triangle) {
                    Some(_) => "only combination: exposed edges",
                    None => "only combination",
                };
                describe(position, phrase, triangle)
                    .arg("side", side_name(at))
                    .arg("digit", usize::from(digit))
                    .places(position.digit_marks(at, digits))
                    .needs(position.blame(triangle, u64::MAX))
            }) {
                position.write(at, digit);
                return true;
            }
        }
    }
    false
}

pub fn cross_off(position: &mut Position, work: &mut Work) -> bool {
    for triangle in position.figure.shape.triangles() {
        let triple = position.options[triangle].triples;
        if !triple.is_power_of_two() {
            continue;
        }
        let rivals = position.rivals(triangle, triple);
        let step = || {
            let struck = |&rival| position.triple_marks(rival, triple);
            describe(position, "only combination: cross off", triangle)
                .arg("others", position.figure.named(rivals.iter().copied()))
                .removes(rivals.iter().flat_map(struck))
                .needs(position.blame_triples([triangle].into_iter(), !triple))
        };
        if !rivals.is_empty() && work.found(step) {
            for rival in rivals {
                position.strike_triples(rival, triple);
            }
            return true;
        }
    }
    false
}
