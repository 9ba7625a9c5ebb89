//! How the coach tells Hitori's steps.

use seedcore::coach::{self, Told};
use seedcore::{Cell, Step};

use crate::position::{Position, WHITE, opposite};

pub fn tell(position: &Position, step: Step) -> Told {
    match step.phrase {
        "beside" => beside_all(position, step).into(),
        // A link rests on one mark, and its arrow starts there.
        "then: white" | "then: shaded" => {
            let cause = opposite(step.cells[0].with(step.places[0].value));
            let arrows = step.places.iter().map(|&mark| [cause, mark]).collect();
            Told {
                arrows,
                ..step.into()
            }
        }
        _ => coach::tell(position, step),
    }
}

/// The neighbours of all shaded cells in one lesson, so that a player who draws no circles does not get
/// a lesson for each.
fn beside_all(position: &Position, step: Step) -> Step {
    let mut shaded = Vec::new();
    position.find_uncircled(|cell| {
        shaded.push(cell);
        false
    });
    if shaded.len() == 1 {
        return step;
    }
    let is_settled = |&cell: &Cell| position.is_open(cell) && position.touches_shaded(cell);
    let settled = position.grid.cells().filter(is_settled);
    let places: Vec<_> = settled.map(|cell| cell.with(WHITE)).collect();
    Step {
        phrase: if places.len() > 6 {
            "beside: all"
        } else {
            "beside: several"
        },
        needs: Some(shaded.iter().map(|cell| cell.with(WHITE)).collect()),
        args: vec![("count", places.len().into())],
        cells: shaded,
        places,
        ..step
    }
}
