//! Tier 3: a bulb would be the last that its number takes. The number's other cells would then stay
//! empty, and with the cells that the bulb lights, they are more than someone else can spare.

use seedcore::{Arg, Step, Work};

use super::either::argument;
use crate::layout::Few;
use crate::position::{BULB, Position};

/// A bulb that is only thought of, and the number that it would fill.
#[derive(Clone, Copy)]
struct Filling {
    bulb: usize,
    number: usize,
    /// The number's other free cells.
    others: Few,
}

impl Filling {
    #[inline]
    fn rules_out(&self, position: &Position, cell: usize) -> bool {
        self.others.contains(&(cell as u16)) || position.layout.lane(self.bulb, cell).is_some()
    }

    /// `harm` names the victim, and `lost` are the cells that the victim loses.
    fn explain(&self, at: &Position, phrase: &'static str, harm: Step, lost: Vec<usize>) -> Step {
        let (layout, bulb) = (&at.layout, self.bulb);
        let (taken, lit): (Vec<usize>, Vec<usize>) = lost
            .iter()
            .partition(|&&cell| self.others.contains(&(cell as u16)));
        let opening = Step::new(if lit.is_empty() {
            "fills"
        } else {
            "fills and lights"
        });
        let opening = at
            .about_number(opening, self.number)
            .pattern(at.marks([bulb].into_iter().chain(lost.clone()), BULB))
            .arg("cell", layout.spot(bulb))
            .arg("taken", Arg::Cells(layout.spots(taken)))
            .arg("lit", Arg::Cells(layout.spots(lit.clone())));
        let sight = || lit.iter().map(|&cell| [bulb, cell]);
        let harm = at.writing(harm.pattern(at.marks(lost, BULB)), &[bulb as u16], &[]);
        argument(
            phrase,
            [opening, harm]
                .map(|step| at.showing_sight(step, sight()))
                .to_vec(),
        )
    }
}

#[inline]
fn each_filling(
    position: &mut Position,
    mut harms: impl FnMut(&mut Position, Filling) -> bool,
) -> bool {
    (0..position.numbers.len()).any(|number| {
        position.need(number) == 1 && {
            let free = position.free_beside(number).each();
            free.clone().any(|bulb| {
                let others = free.clone().filter(|&cell| cell != bulb).collect();
                harms(
                    position,
                    Filling {
                        bulb,
                        number,
                        others,
                    },
                )
            })
        }
    })
}

/// The victim is another number, which shares a cell with the one that is filled.
pub fn shared_cell(position: &mut Position, work: &mut Work) -> bool {
    each_filling(position, |position, filling| {
        let is_starved = |&victim: &usize| {
            victim != filling.number && {
                let left = position.free_beside(victim).each();
                let left = left.filter(|&cell| !filling.rules_out(position, cell));
                left.count() < position.need(victim).into()
            }
        };
        let mut near = filling
            .others
            .each()
            .flat_map(|cell| position.layout.touched[cell].each());
        near.find(is_starved).is_some_and(|victim| {
            position.conclude(work, (&[filling.bulb as u16], &[]), |at| {
                let lost = at
                    .free_beside(victim)
                    .each()
                    .filter(|&cell| filling.rules_out(at, cell));
                let harm = at.about_number(Step::new("fills: too few"), victim);
                filling.explain(at, "shared cell", harm, lost.collect())
            })
        })
    })
}

/// The victim is a dark cell, which one of the number's other cells could light.
pub fn shared_light(position: &mut Position, work: &mut Work) -> bool {
    each_filling(position, |position, filling| {
        let layout = &position.layout;
        // A bulb that does not light a cell sees two of its sources at most, and so does a number.
        let stays_dark = |&dark: &usize| {
            position.source_count(dark) <= 4
                && position.is_dark(dark)
                && layout.lane(filling.bulb, dark).is_none()
                && position
                    .sources(dark)
                    .all(|cell| filling.rules_out(position, cell))
        };
        let mut near = filling.others.each().flat_map(|cell| layout.sight(cell));
        let victim = near.find(stays_dark);
        victim.is_some_and(|dark| {
            position.conclude(work, (&[filling.bulb as u16], &[]), |at| {
                let harm = at.about_dark(Step::new("fills: dark"), dark);
                filling.explain(at, "shared light", harm, at.sources(dark).collect())
            })
        })
    })
}
