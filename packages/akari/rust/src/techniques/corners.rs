//! Tier 2: no bulb can light both of two cells of which one needs a bulb.

use seedcore::{Step, Work};

use super::either::Either;
use crate::layout::Few;
use crate::position::{BULB, CROSS, Position};

/// A number that can spare only one free cell has no bulb at a corner between two of them.
pub fn corner(position: &mut Position, work: &mut Work) -> bool {
    (0..position.numbers.len()).any(|number| {
        if position.numbers[number].free != position.need(number) + 1 {
            return false;
        }
        let pairs = Either::beside(position, number);
        let crosses: Few = pairs
            .flat_map(|pair| position.onlookers(pair.cells))
            .collect();
        position.conclude(work, (&crosses, &[]), |at| {
            let free = at.free_beside(number);
            let lines = crosses
                .each()
                .flat_map(|corner| free.each().map(move |cell| [corner, cell]));
            let lines = lines.filter(|&[corner, cell]| at.layout.lane(corner, cell).is_some());
            let step = at.about_number(Step::new("corner"), number);
            let step = step.pattern(at.marks(free.each(), BULB));
            at.showing_sight(step.arg("free", free.len()), lines)
        })
    })
}

/// A bulb that would light both of a dark cell's sources would leave that cell dark.
pub fn blocked_light(position: &mut Position, work: &mut Work) -> bool {
    (0..position.cells.len()).any(|dark| {
        // A free cell is one of its own sources, and whatever sees it lights it.
        if position.cells[dark] != CROSS {
            return false;
        }
        let Some(either) = Either::lighting(position, dark) else {
            return false;
        };
        let blocker: Few = position.onlookers(either.cells).collect();
        position.conclude(work, (&blocker, &[]), |at| {
            let step = either.naming(at, at.about_dark(Step::new("blocked light"), dark));
            at.showing_sight(step, either.cells.map(|cell| [blocker[0].into(), cell]))
        })
    })
}
