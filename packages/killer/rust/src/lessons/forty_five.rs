//! Lessons by the rule of 45, with their arithmetic.

use seedcore::coach::{Sentence, Told};
use seedcore::latin::{House, Shape};
use seedcore::sums::{conclude, spell};
use seedcore::{Arg, Cell, Mark, Step};

use super::{argument, open_sum};
use crate::cages::{Cage, house_total, places};
use crate::leftovers::{Leftover, Region};
use crate::position::Position;

fn houses(leftover: &Leftover) -> Arg {
    House::list(leftover.region.houses.iter().copied())
}

/// The innies or outies that a step is about, if it is about any.
pub fn leftover_of<'a>(position: &'a Position, step: &Step) -> Option<&'a Leftover> {
    let (layout, reckoning) = (&position.layout, step.reasons.first()?);
    let named = argument(reckoning, "houses")?;
    layout.all_leftovers().find(|leftover| {
        leftover.cells.len() == reckoning.cells.len()
            && places(layout.shape, leftover.cells) == reckoning.cells
            && houses(leftover) == *named
    })
}

/// Terms and their result, or the result alone if there is one term.
pub fn worked(terms: String, result: isize) -> Arg {
    let result = result.to_string();
    Arg::Text(if terms == result {
        result
    } else {
        format!("{terms} = {result}")
    })
}

/// The sentence that says what the digits of a region add up to.
pub fn houses_sentence(shape: &Shape, region: &Region) -> Sentence {
    let (count, each) = (region.houses.len(), house_total(shape));
    let product = if count == 1 {
        each.to_string()
    } else {
        format!("{count}×{each}")
    };
    Sentence::new("45: houses", 6)
        .arg("houses", House::list(region.houses.iter().copied()))
        .arg("total", worked(product, (count * each) as isize))
}

/// The sentences that give the sum of the leftover cells.
fn reckoning(position: &Position, leftover: &Leftover) -> Vec<Sentence> {
    let (shape, region) = (position.layout.shape, leftover.region);
    let is_counted = |cage: &&Cage| match leftover.inside {
        true => (cage.cells - region.cells).is_empty(),
        false => !(cage.cells & region.cells).is_empty(),
    };
    let cages: Vec<&Cage> = position.layout.cages.iter().filter(is_counted).collect();
    let caged = cages.iter().map(|cage| cage.sum).sum::<usize>() as isize;
    let total = (region.houses.len() * house_total(shape)) as isize;
    let (phrases, difference) = match leftover.inside {
        true => (
            ["45: cages inside", "45: left inside"],
            format!("{total}−{caged}"),
        ),
        false => (
            ["45: cages over", "45: left outside"],
            format!("{caged}−{total}"),
        ),
    };
    let heads = cages.iter().map(|cage| Cell::at(cage.head(), shape.size));
    vec![
        houses_sentence(shape, region),
        Sentence::new(phrases[0], if leftover.inside { 5 } else { 7 })
            .arg(
                "caged",
                worked(spell(cages.iter().map(|cage| cage.sum)), caged),
            )
            .unspoken("cages", Arg::Cells(heads.collect())),
        Sentence::new(phrases[1], if leftover.inside { 3 } else { 4 })
            .arg("sum", worked(difference, leftover.sum))
            .arg("leftover", Arg::Cells(places(shape, leftover.cells))),
    ]
}

/// Whether the entries alone make the sum impossible.
fn is_spent(open: usize, left: isize) -> bool {
    if open == 0 { left != 0 } else { left <= 0 }
}

/// What a lesson is about, and the sentences that say what is left for the empty cells.
pub fn opened(position: &Position, leftover: &Leftover) -> (Step, Vec<Sentence>) {
    let (shape, grid) = (position.layout.shape, position.candidates.grid());
    let mut sentences = reckoning(position, leftover);
    let (open, filled) = (
        leftover.cells & position.empty,
        leftover.cells - position.empty,
    );
    let entered = position.entered(filled) as isize;
    let entries = || worked(spell(filled.iter().map(|cell| grid[cell].into())), entered);
    let left = leftover.sum - entered;
    if is_spent(open.len(), left) {
        sentences.push(Sentence::new("45: spent", 6).arg("entries", entries()));
    } else if !filled.is_empty() {
        let needs = Sentence::new("45: needs", 7)
            .arg("entries", entries())
            .arg("left", Arg::Numbers(vec![left as i64]))
            .arg("open", Arg::Cells(places(shape, open)));
        sentences.push(needs.opening());
    }
    let about = Step::new("45")
        .cells(places(shape, leftover.cells))
        .arg("houses", houses(leftover));
    (about, sentences)
}

/// A lesson against some of the candidates `wanted`, or the dead end if the sum cannot be made.
pub fn lesson(position: &Position, leftover: &Leftover, wanted: &[Mark]) -> Option<Told> {
    let rest = open_sum(position, leftover.cells, leftover.sum);
    let (about, mut sentences) = opened(position, leftover);
    if is_spent(rest.cells.len(), rest.left) {
        return Some(conclude(about, sentences, Vec::new(), Vec::new()));
    }
    if rest.alike != [0; 9] {
        sentences.push(Sentence::new("45: may repeat", 6));
    }
    rest.lesson(about, sentences, Vec::new(), wanted)
}
