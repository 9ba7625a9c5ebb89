//! All that the stars on the board rule out directly, as one step.

use seedcore::{Arg, Step};

use super::wording::{LISTED, writing};
use super::{Cells, Position};
use crate::layout::meet;
use crate::position::CROSS;
use crate::words::stars;

pub struct Crosses {
    pub cells: Cells,
    /// The stars that touch an open cell.
    touching: Cells,
    /// The houses that have all their stars, and an open cell that touches none.
    full: Vec<usize>,
}

impl Crosses {
    pub fn of(at: &Position) -> Self {
        let layout = &at.layout;
        let touches = |&star: &usize| meet(layout.around[star], at.open);
        let touching: Cells = at.stars.iter().filter(touches).collect();
        let around = touching.iter().map(|star| layout.around[star]);
        let around = around.fold(Cells::EMPTY, |all, cells| all | cells);
        let has_more =
            |&house: &usize| at.need(house) == 0 && !(at.open_in(house) - around).is_empty();
        let full: Vec<usize> = (0..layout.houses.len()).filter(has_more).collect();
        Self {
            cells: at.open & (around | layout.union(full.iter().copied())),
            touching,
            full,
        }
    }

    /// One short sentence, to follow that which places the stars.
    pub fn in_passing(&self, at: &Position) -> Step {
        let phrase = match (self.touching.len(), self.full.len()) {
            (_, 0) => "then: around",
            (0, 1..LISTED) => "then: full",
            (1..=2, 1..LISTED) => "then: around and full",
            _ => "then: all",
        };
        Step::new(phrase)
            .arg("around", Arg::Cells(at.list(self.touching)))
            .arg("full", at.names(self.full.iter().copied()))
    }
}

pub fn lesson(at: &Position) -> Step {
    let Crosses {
        cells,
        touching,
        full,
    } = Crosses::of(at);
    let houses = at.names(full.iter().copied());
    let touch = match touching.len() {
        0 => None,
        1..=LISTED => Some(Step::new("stars never touch").cells(at.list(touching))),
        _ => Some(Step::new("crosses: around all")),
    };
    let rest = match full.len() {
        0 => None,
        1 => Some(Step::new("full house").arg("house", houses.clone())),
        2..=LISTED => Some(Step::new("crosses: full").arg("houses", houses.clone())),
        _ => Some(Step::new("crosses: all full")),
    };
    let rest = rest.map(|step| step.arg("stars", stars(at.layout.quota)));
    let step = Step::new("crosses")
        .cells(at.list(touching | at.stars & at.layout.union(full)))
        .arg("houses", houses)
        .reasons(touch.into_iter().chain(rest));
    writing(at, step, cells, CROSS)
}
