//! Numbers that share no undecided cell need the sum of their mines, which a player can add up.

use seedcore::Step;

use crate::Position;
use crate::position::Known;
use crate::techniques::{marks, mines};

/// How many sets of numbers a search looks at before it gives up.
const TRIES: usize = 2000;

/// Numbers that share no undecided cell, and that still need at least `wanted` mines in all.
pub fn apart(position: &Position, numbers: &[usize], wanted: i32) -> Option<Vec<usize>> {
    fn extend(
        position: &Position,
        rest: &[usize],
        wanted: i32,
        tries: &mut usize,
    ) -> Option<Vec<usize>> {
        if wanted <= 0 {
            return Some(Vec::new());
        }
        for (index, &number) in rest.iter().enumerate() {
            *tries = tries.checked_sub(1)?;
            if need(position, &rest[index..]) < wanted {
                break;
            }
            let is_apart = |&other: &usize| {
                let mut cells = position.near(number, Known::Undecided);
                cells.all(|cell| position.shape.distance(cell, other) > 1)
            };
            let others: Vec<usize> = rest[index + 1..].iter().copied().filter(is_apart).collect();
            let wanted = wanted - i32::from(position.lacks[number]);
            if let Some(mut found) = extend(position, &others, wanted, tries) {
                found.insert(0, number);
                return Some(found);
            }
        }
        None
    }
    extend(position, numbers, wanted, &mut { TRIES })
}

/// The mines that the numbers still need, added up.
pub fn need(position: &Position, numbers: &[usize]) -> i32 {
    numbers
        .iter()
        .map(|&number| i32::from(position.lacks[number]))
        .sum()
}

/// A step of the mine count, told by numbers that need every mine that is left, if there are any.
pub fn all_needed(position: &Position, step: &Step) -> Option<Step> {
    let shape = position.shape;
    let mut proofs = step
        .places
        .iter()
        .take(super::suppose::TRIED)
        .filter_map(|mark| {
            let mut numbers = position.numbers();
            numbers.retain(|&number| shape.distance(number, shape.of_cell(mark.cell)) > 1);
            apart(position, &numbers, position.mines_left)
        });
    let numbers = proofs.next()?;
    let untouched = |&cell: &usize| {
        numbers
            .iter()
            .all(|&number| shape.distance(number, cell) > 1)
    };
    let safe: Vec<usize> = position.undecided_cells().filter(untouched).collect();
    let phrase = match numbers.len() {
        1 => "mine count: one number",
        _ => "mine count: apart",
    };
    let told = Step {
        technique: step.technique,
        tier: step.tier,
        ..Step::new(phrase)
    };
    Some(
        told.cells(numbers.iter().map(|&number| shape.place(number)))
            .arg("left", mines(position.mines_left as usize))
            .arg("number", position.shown(numbers[0]))
            .arg("cell", shape.place(safe[0]))
            .places(marks(position, safe, false)),
    )
}
