//! Tier 1: what one number or one dark cell says by itself.

use seedcore::{Deduce, Step, Work};

use crate::layout::Few;
use crate::position::Position;

/// A number that has all its bulbs takes no more.
pub fn full_number(position: &mut Position, work: &mut Work) -> bool {
    (0..position.numbers.len()).any(|number| {
        position.numbers[number].free > 0 && position.need(number) == 0 && {
            let crosses = position.free_beside(number);
            position.conclude(work, (&crosses, &[]), |at| {
                let is_zero = at.layout.numbers[number].value == 0;
                let phrase = if is_zero { "zero" } else { "full number" };
                let mut step = at.about_number(Step::new(phrase), number);
                // It rests on its bulbs alone, whose crosses are the marks that they lost.
                step.needs
                    .iter_mut()
                    .for_each(|needs| needs.retain(|mark| mark.value == 0));
                step
            })
        }
    })
}

/// A number that needs all its free cells gets them.
pub fn last_places(position: &mut Position, work: &mut Work) -> bool {
    (0..position.numbers.len()).any(|number| {
        let free = position.numbers[number].free;
        free > 0 && position.need(number) == free && {
            let bulbs = position.free_beside(number);
            position.conclude(work, (&[], &bulbs), |at| {
                let phrase = if free == 1 {
                    "last place"
                } else {
                    "last places"
                };
                at.about_number(Step::new(phrase), number)
            })
        }
    })
}

/// A dark cell that only one free cell can light gets its bulb there.
pub fn only_light(position: &mut Position, work: &mut Work) -> bool {
    let mut lonely = std::mem::take(&mut position.lonely);
    lonely.retain(|&cell| position.is_dark(cell.into()));
    lonely.sort_unstable();
    lonely.dedup();
    position.lonely = lonely;
    (0..position.lonely.len()).any(|at| {
        let dark = usize::from(position.lonely[at]);
        let source: Few = position.sources(dark).collect();
        position.conclude(work, (&[], &source), |at| match usize::from(source[0]) {
            own if own == dark => at.about_dark(Step::new("own light"), dark),
            other => at.showing_sight(
                at.about_dark(Step::new("only light"), dark),
                [[other, dark]],
            ),
        })
    })
}

/// Every deduction of the numbers, and of the dark cells too if `by_light`, with no steps.
pub fn in_bulk(position: &mut Position, by_light: bool) {
    let mut before = usize::MAX;
    while position.free < before && !position.dead() {
        before = position.free;
        for number in 0..position.numbers.len() {
            let free = position.numbers[number].free;
            if free == 0 {
                continue;
            }
            let beside = position.layout.numbers[number].beside;
            match position.need(number) {
                0 => beside.each().for_each(|cell| position.cross(cell)),
                need if need == free => position
                    .free_beside(number)
                    .each()
                    .for_each(|cell| position.light(cell)),
                _ => {}
            }
        }
        while by_light && let Some(dark) = position.lonely.pop().map(usize::from) {
            let source = position
                .is_dark(dark)
                .then(|| position.sources(dark).next());
            source
                .flatten()
                .into_iter()
                .for_each(|cell| position.light(cell));
        }
    }
}
