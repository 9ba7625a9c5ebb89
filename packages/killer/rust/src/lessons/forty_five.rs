//! Lessons by the rule of 45, with their arithmetic.

use seedcore::coach::{Sentence, Told};
use seedcore::latin::House;
use seedcore::sums::spell;
use seedcore::{Arg, Cell, Mark, Step};

use super::{argument, open_sum};
use crate::cages::{Cage, house_total, places};
use crate::leftovers::{Leftover, Span};
use crate::position::Position;

fn houses(leftover: &Leftover) -> Arg {
    House::list(leftover.region.houses.iter().copied())
}

/// The innies or outies that a step is about, if it is about any.
pub fn leftover_of<'a>(position: &'a Position, step: &Step) -> Option<&'a Leftover> {
    let (layout, reckoning) = (&position.layout, step.reasons.first()?);
    let named = argument(reckoning, "houses")?;
    let spans = [Span::OneHouse, Span::SeveralHouses].into_iter();
    spans
        .flat_map(|span| layout.leftovers(span))
        .find(|leftover| {
            leftover.cells.len() == reckoning.cells.len()
                && places(layout.shape, leftover.cells) == reckoning.cells
                && houses(leftover) == *named
        })
}

/// Terms and their result, or the result alone if there is one term.
fn worked(terms: String, result: isize) -> Arg {
    let result = result.to_string();
    Arg::Text(if terms == result {
        result
    } else {
        format!("{terms} = {result}")
    })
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
    let (count, each) = (region.houses.len(), house_total(shape));
    let total = (count * each) as isize;
    let product = if count == 1 {
        each.to_string()
    } else {
        format!("{count}×{each}")
    };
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
        Sentence::new("45: houses", 6)
            .arg("houses", houses(leftover))
            .arg("total", worked(product, total)),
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

/// A lesson against some of the candidates `wanted`, or the dead end if the sum cannot be made.
pub fn lesson(position: &Position, leftover: &Leftover, wanted: &[Mark]) -> Option<Told> {
    let (shape, grid) = (position.layout.shape, position.candidates.grid());
    let rest = open_sum(position, leftover.cells, leftover.sum);
    let mut sentences = reckoning(position, leftover);
    let filled = leftover.cells - position.empty;
    let entries = spell(filled.iter().map(|cell| usize::from(grid[cell])));
    let entries = worked(entries, position.entered(filled) as isize);
    let about = Step::new("45")
        .cells(places(shape, leftover.cells))
        .arg("houses", houses(leftover));
    if rest.left != 0 && rest.cells.is_empty() || rest.left <= 0 && !rest.cells.is_empty() {
        sentences.push(Sentence::new("45: spent", 6).arg("entries", entries));
        return Some(seedcore::sums::conclude(
            about,
            sentences,
            Vec::new(),
            Vec::new(),
        ));
    }
    if !filled.is_empty() {
        let needs = Sentence::new("45: needs", 7)
            .arg("entries", entries)
            .arg("left", Arg::Numbers(vec![rest.left as i64]))
            .arg("open", Arg::Cells(rest.cells.clone()));
        sentences.push(needs.opening());
    }
    if rest.alike != [0; 9] {
        sentences.push(Sentence::new("45: may repeat", 6));
    }
    rest.lesson(about, sentences, Vec::new(), wanted)
}
