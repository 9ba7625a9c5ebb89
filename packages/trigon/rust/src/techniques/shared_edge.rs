//! An edge keeps only the digits that the triangles on both of its sides allow.

use seedcore::bits::ones;
use seedcore::{Arg, Step, Work};

use crate::figure::side_name;
use crate::position::Position;
use crate::shape::Side;

pub fn apply(position: &mut Position, work: &mut Work) -> bool {
    let figure = position.figure.clone();
    // An edge that can be written comes before one that only loses candidates.
    for settles in [true, false] {
        for at in figure.shape.edges() {
            let kept = position.agreed(at);
            let narrows = || figure.shape.both(at).any(|s| position.digits(s) != kept);
            if position.is_open(at)
                && kept.is_power_of_two() == settles
                && (settles || narrows())
                && work.found(|| describe(position, at, kept))
            {
                if settles {
                    position.write(at, kept.trailing_zeros() as u8);
                } else {
                    position.keep_digits(at, kept);
                }
                return true;
            }
        }
    }
    false
}

fn describe(position: &Position, edge: Side, kept: u8) -> Step {
    let figure = &position.figure;
    let shape = &figure.shape;
    let blame = |at: Side, digits: u8| {
        let ways = figure.sum(at.triangle).with(at.side, digits);
        position.blame(at.triangle, ways)
    };
    let alone = shape.both(edge).find(|&at| position.digits(at) == kept);
    let phrase = match (alone, kept.count_ones()) {
        (_, 0) => "shared edge: no digit",
        (Some(_), 1) => "shared edge: one triangle settles",
        (Some(_), _) => "shared edge: one triangle narrows",
        (None, 1) => "shared edge: settles",
        (None, _) => "shared edge: narrows",
    };
    let at = alone.unwrap_or(edge);
    let (own, all) = (position.digits(at), figure.series.digits());
    let triples = position.options[at.triangle].triples;
    let mut step = figure
        .about(phrase, at.triangle)
        .arg("side", side_name(at))
        .arg("triples", position.spell(figure.sum(at.triangle), triples))
        .arg("digits", Arg::numbers(ones(own)))
        .arg("kept", Arg::numbers(ones(kept)))
        .marking(position.digit_marks(at, kept))
        .needs(blame(at, all & !own));
    let mut before = own;
    if let Some(twin) = shape.twin(at) {
        let others = position.digits(twin);
        before |= others;
        step = step
            .cells([shape.place(twin.triangle)])
            .arg("other", shape.place(twin.triangle))
            .arg("other_digits", Arg::numbers(ones(others)))
            .needs(blame(twin, own & !others));
    }
    if kept.is_power_of_two() {
        step.places(position.digit_marks(at, kept))
    } else {
        step.removes(position.digit_marks(at, before & !kept))
    }
}
