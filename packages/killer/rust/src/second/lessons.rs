//! How the coach tells the patterns of tier 4.

use seedcore::coach::{Sentence, Told};
use seedcore::latin::Digit;
use seedcore::sums::conclude;
use seedcore::{Arg, Cell, Mark, Step};

use super::techniques::hidden_sums::Split;
use crate::cages::{Cage, places, squares};
use crate::lessons::{argument, cages, forty_five, open_sum};
use crate::position::Position;

/// The phrase of a step that only holds sentences.
const ARGUED: &str = "argued";

/// A sentence, with the number of words that its phrase has besides the placeholders.
pub fn say(phrase: &'static str) -> Sentence {
    let words = match phrase {
        "holder: cell" => 1,
        "at least" | "at most" | "holder: one of" => 3,
        "so at least" | "so at most" | "so one of" | "difference: cages" => 4,
        "45: houses" | "difference: sides" | "difference: one side" => 6,
        "holder: cage" | "difference: equal" => 7,
        "difference: gap" | "difference: equal left" | "holder: rest of cage" => 9,
        _ => 11,
    };
    Sentence::new(phrase, words)
}

/// A step whose reason is some sentences. They stand one level down, as the coach takes a step with
/// several reasons for a chain.
pub fn argued(mut step: Step, sentences: Vec<Sentence>) -> Step {
    let mut reason = Step::new(ARGUED);
    for Sentence { step: sentence, .. } in sentences {
        step = step.cells(sentence.cells.iter().copied());
        step.pattern.extend(&sentence.pattern);
        reason.reasons.push(sentence);
    }
    let cells: Vec<Cell> = step.pattern.iter().map(|mark| mark.cell).collect();
    step.cells(cells).reasons([reason])
}

/// The lesson for a step of one of these patterns, if it is one.
pub fn tell(
    position: &Position,
    step: &Step,
    cage: Option<&Cage>,
    wanted: &[Mark],
) -> Option<Told> {
    match step.phrase {
        "required digit" => required_digit(position, step, cage?),
        "split" | "split: last cell" => {
            let leftover = forty_five::leftover_of(position, step)?;
            let found = Split::new(&position.layout, position, leftover)?;
            split(position, &found, wanted)
        }
        _ => {
            let reason = step.reasons.first().filter(|one| one.phrase == ARGUED)?;
            let about = Step {
                args: step.args.clone(),
                ..Step::new(step.phrase).cells(step.cells.iter().copied())
            };
            let sentences = reason.reasons.iter().map(restored).collect();
            let (places, removes) = (step.places.clone(), step.removes.clone());
            Some(conclude(about, sentences, places, removes))
        }
    }
}

/// The sentence that [`argued`] has stored as a step.
fn restored(step: &Step) -> Sentence {
    let mut sentence = say(step.phrase).pattern(step.pattern.iter().copied());
    for (name, value) in step.args.iter().cloned() {
        sentence = match name {
            "cages" => sentence.unspoken(name, value),
            _ => sentence.arg(name, value),
        };
    }
    match step.phrase {
        "holder: cage" | "holder: rest of cage" | "holder: cell" => sentence.opening(),
        _ => sentence,
    }
}

fn required_digit(position: &Position, step: &Step, cage: &Cage) -> Option<Told> {
    let (rest, opening) = cages::opened(position, cage);
    let digit = Digit::of(step.removes.first()?.value);
    let seen = Sentence::new("required: seen", 17)
        .arg("digit", digit)
        .arg("holders", argument(step, "holders")?.clone())
        .pattern(position.candidates.marks(squares(cage.cells), digit.bit()));
    let sentences = [vec![opening], rest.needing(digit.bit())?, vec![seen]].concat();
    let about = cage.step(position.layout.shape, "required digit");
    Some(conclude(about, sentences, Vec::new(), step.removes.clone()))
}

/// A lesson against some of the candidates `wanted` in the other part of a split cage.
pub fn split(position: &Position, split: &Split, wanted: &[Mark]) -> Option<Told> {
    let (shape, cage) = (position.layout.shape, split.cage);
    let (about, mut sentences) = forty_five::opened(position, split.leftover);
    let needed = cage.sum as isize - position.entered(cage.cells) as isize;
    let left = forty_five::worked(format!("{needed}−{}", needed - split.sum), split.sum);
    let rest = Sentence::new("split: rest", 14)
        .arg("sum", cage.sum)
        .arg("head", Cell::at(cage.head(), shape.size))
        .arg("needed", Arg::Numbers(vec![needed as i64]))
        .arg("left", left)
        .arg("open", Arg::Cells(places(shape, split.cells)));
    sentences.push(rest);
    let about = Step {
        phrase: "split",
        ..about.cells(places(shape, split.cells))
    };
    open_sum(position, split.cells, split.sum).lesson(about, sentences, Vec::new(), wanted)
}
