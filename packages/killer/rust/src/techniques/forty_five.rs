//! The rule of 45: innies and outies have a known sum, which narrows them as a cage's sum does.

use seedcore::latin::House;
use seedcore::{Arg, Step, Work};

use super::remainder::{Remainder, give_up, rules_out};
use crate::cages::{house_total, places};
use crate::leftovers::{Leftover, Span};
use crate::position::{Broken, Position, Watcher};
use crate::support::{MOST_LINKED, Options, linked};

pub fn one_house(position: &mut Position, work: &mut Work) -> bool {
    search(position, work, Span::OneHouse, Watcher::OneHouse)
}

pub fn several_houses(position: &mut Position, work: &mut Work) -> bool {
    search(position, work, Span::SeveralHouses, Watcher::SeveralHouses)
}

fn search(position: &mut Position, work: &mut Work, span: Span, watcher: Watcher) -> bool {
    let layout = position.layout.clone();
    let area = |leftover: &Leftover| leftover.cells;
    let rank = |position: &Position, leftover: &Leftover| {
        Some((leftover.cells & position.empty).len()).filter(|&count| count <= MOST_LINKED)
    };
    position.scan(
        watcher,
        layout.leftovers(span),
        area,
        rank,
        |position, leftover| {
            let rest = Remainder::new(position, leftover.cells, leftover.sum);
            match support(position, &rest, rest.options()) {
                None => give_up(position, work, Broken::Leftover(*leftover)),
                Some(kept) => rest.narrow(position, work, kept, |position, gone| {
                    let phrase = match (rest.options().len(), rest.has_entries()) {
                        (1, false) => "45: one cell",
                        (1, true) => "45: last cell",
                        (_, false) => "45: cells",
                        (_, true) => "45: cells left",
                    };
                    let holds =
                        |options: &[u16]| rules_out(support(position, &rest, options), gone);
                    rest.name_in(step(position, leftover, phrase))
                        .needs(rest.needs(position, holds))
                }),
            }
        },
    )
}

#[inline]
fn support(position: &Position, rest: &Remainder, options: &[u16]) -> Option<Options> {
    let cell = |index: usize| rest.squares[index].index();
    linked(options, rest.left, |a, b| {
        position.layout.peers(cell(a)).contains(cell(b))
    })
}

/// A step whose reason is the reckoning that gives the leftover's sum.
pub fn step(position: &Position, leftover: &Leftover, phrase: &'static str) -> Step {
    let (shape, region) = (position.layout.shape, leftover.region);
    let total = (region.houses.len() * house_total(shape)) as i64;
    let sum = leftover.sum as i64;
    let (opening, caged) = match leftover.inside {
        true => ("45: innies", total - sum),
        false => ("45: outies", total + sum),
    };
    let reckoning = Step::new(opening)
        .cells(places(shape, leftover.cells))
        .arg("houses", House::list(region.houses.iter().copied()))
        .arg("total", Arg::Numbers(vec![total]))
        .arg("caged", Arg::Numbers(vec![caged]))
        .arg("sum", Arg::Numbers(vec![sum]));
    let cells = places(shape, leftover.cells | region.cells);
    Step::new(phrase).cells(cells).reasons([reckoning])
}

pub fn dead_end(position: &Position, leftover: &Leftover) -> Step {
    let rest = Remainder::new(position, leftover.cells, leftover.sum);
    let holds = |options: &[u16]| support(position, &rest, options).is_none();
    step(position, leftover, "dead end: 45").needs(rest.needs(position, holds))
}
