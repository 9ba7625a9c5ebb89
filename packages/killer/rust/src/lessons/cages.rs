//! Lessons about one cage, alone or with a house that it crosses.

use seedcore::coach::{Sentence, Told};
use seedcore::latin::{Digit, House};
use seedcore::sums::{OpenSum, conclude};
use seedcore::{Arg, Cell, Mark, Step};

use super::{argument, open_sum};
use crate::cages::{Cage, house_cells, squares};
use crate::position::Position;
use crate::support::distinct;
use crate::techniques::combinations;

/// A sentence that names the cage by `sum` and `head`.
fn naming(position: &Position, cage: &Cage, phrase: &'static str, words: usize) -> Sentence {
    let head = Cell::at(cage.head(), position.layout.shape.size);
    Sentence::new(phrase, words)
        .arg("sum", cage.sum)
        .arg("head", head)
}

/// The cage's empty cells, and the sentence that says what they add up to.
pub fn opened(position: &Position, cage: &Cage) -> (OpenSum, Sentence) {
    let rest = open_sum(position, cage.cells, cage.sum as isize);
    let (count, total) = (rest.cells.len(), position.entered(cage.cells));
    let (phrase, words) = match (count, total) {
        _ if rest.left <= 0 => ("cage: full", 10),
        (1, 0) => ("cage: alone", 6),
        (1, _) => ("cage: needs one", 12),
        (_, 0) => ("cage: empty", 6),
        _ => ("cage: needs", 10),
    };
    let sentence = naming(position, cage, phrase, words)
        .unspoken("count", count)
        .unspoken("total", total)
        .unspoken("left", Arg::Numbers(vec![rest.left as i64]));
    (rest, sentence)
}

pub fn dead_end(position: &Position, cage: &Cage) -> Told {
    let (rest, opening) = opened(position, cage);
    let about = cage.step(position.layout.shape, "cage");
    match rest.impossible().filter(|_| !rest.cells.is_empty()) {
        Some(_) if rest.left <= 0 => conclude(about, vec![opening], Vec::new(), Vec::new()),
        Some(reasons) => conclude(
            about,
            [vec![opening], reasons].concat(),
            Vec::new(),
            Vec::new(),
        ),
        None => combinations::dead_end(position, cage).into(),
    }
}

/// A lesson against some of the candidates `wanted`, which `step` removes.
pub fn lesson(position: &Position, cage: &Cage, step: &Step, wanted: &[Mark]) -> Option<Told> {
    let shape = position.layout.shape;
    let (rest, opening) = opened(position, cage);
    if rest.impossible().is_some() {
        return Some(dead_end(position, cage));
    }
    let is_named = |house: &&House| argument(step, "house") == Some(&(**house).into());
    let Some(&house) = shape.houses.iter().find(is_named) else {
        return rest.lesson(cage.step(shape, "cage"), vec![opening], Vec::new(), wanted);
    };
    let about = cage.step(shape, "cage and house").arg("house", house);
    if step.phrase == "inside: cage" {
        let told = if position.supposing {
            wanted
        } else {
            &step.removes
        };
        let digits = told
            .iter()
            .fold(0, |all, mark| all | Digit::of(mark.value).bit());
        let shared = position.candidates.marks(squares(cage.cells), digits);
        let others = squares(house_cells(shape, house) - cage.cells);
        let confined = Sentence::new("cage: confined", 9)
            .arg("digits", Digit::list(digits))
            .arg("house", house)
            .pattern(shared);
        let mut sentences = [vec![opening], rest.needing(digits)?, vec![confined]].concat();
        // The last sentence says that as well.
        sentences.retain(|sentence| sentence.step.phrase != "needs");
        let mut removes = position.candidates.marks(others, digits);
        removes.retain(|mark| !position.supposing || wanted.contains(mark));
        return Some(conclude(about, sentences, Vec::new(), removes));
    }
    claimed(position, cage, house, about, wanted)
}

/// The house has room for some digits only in the cage.
fn claimed(
    position: &Position,
    cage: &Cage,
    house: House,
    about: Step,
    wanted: &[Mark],
) -> Option<Told> {
    let shape = position.layout.shape;
    let (open, opening) = opened(position, cage);
    let inside = house_cells(shape, house);
    let outside = squares(cage.cells - inside);
    let narrowed = |digits: u16| {
        let mut rest = open.clone();
        rest.including = digits;
        for (options, cell) in rest.options.iter_mut().zip(&open.cells) {
            *options &= if inside.contains(cell.index(shape.size)) {
                !0
            } else {
                !digits
            };
        }
        rest
    };
    let is_enough = |digits: u16| {
        let rest = narrowed(digits);
        let fit = distinct(&rest.options[..rest.cells.len()], rest.left, digits);
        fit.is_none_or(|fit| {
            rest.marks(fit.support)
                .iter()
                .all(|mark| !wanted.contains(mark))
        })
    };
    let mut digits = position.offered(cage.cells & inside) & !position.offered(inside - cage.cells);
    for digit in Digit::each(digits) {
        digits ^= if is_enough(digits ^ digit.bit()) {
            digit.bit()
        } else {
            0
        };
    }
    if digits == 0 {
        return open.lesson(cage.step(shape, "cage"), vec![opening], Vec::new(), wanted);
    }
    let barred = position.candidates.marks(outside, digits);
    let (phrase, words) = match barred.is_empty() {
        true => ("house: claims", 11),
        false => ("house: claims a part", 18),
    };
    let claim = Sentence::new(phrase, words)
        .arg("house", house)
        .arg("digits", Digit::list(digits))
        .arg("needed", Digit::list(digits))
        .pattern(
            position
                .candidates
                .marks(squares(cage.cells & inside), digits),
        );
    narrowed(digits).lesson(about, vec![opening, claim], barred, wanted)
}
