//! Tier 3: two numbers that touch at a corner share two cells. One number needs a bulb there, and the
//! other takes only one more.

use seedcore::{Step, Work};

use super::either::{Either, argument};
use crate::position::Position;

pub fn diagonal_numbers(position: &mut Position, work: &mut Work) -> bool {
    (0..position.numbers.len()).any(|tight| {
        Either::beside(position, tight).any(|either| {
            let [first, second] = either.cells.map(|cell| position.layout.touched[cell]);
            let shares = |&number: &usize| number != tight && second.contains(&(number as u16));
            let other = first.each().find(shares);
            other.is_some_and(|number| share(position, work, either, [tight, number]))
        })
    })
}

fn share(
    position: &mut Position,
    work: &mut Work,
    either: Either,
    [tight, number]: [usize; 2],
) -> bool {
    if position.need(number) != 1 {
        return false;
    }
    let [bulbs, crosses] = [tight, number].map(|index| either.others_beside(position, index));
    position.conclude(work, (&crosses, &bulbs), |at| {
        let phrase = match (crosses.is_empty(), bulbs.is_empty()) {
            (false, true) => "diagonal: crosses",
            (true, _) => "diagonal: bulbs",
            (false, false) => "diagonal: both",
        };
        let tight = at.layout.numbers[tight];
        let ending = at
            .about_number(Step::new(phrase), number)
            .cells([at.layout.spot(tight.wall)])
            .arg("first_number", usize::from(tight.value));
        let ending = at.writing(either.naming(at, ending), &crosses, &bulbs);
        argument("diagonal numbers", vec![either.reason(at), ending])
    })
}
