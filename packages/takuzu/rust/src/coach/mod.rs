//! The coach's lessons: the ladder's steps, with the reasons that a reader needs to check them.

mod reasons;
mod signs;
mod supposition;
mod triples;

use seedcore::coach::Told;
use seedcore::{Arg, Step};

use crate::line::{MAX_SIZE, Places};
use crate::position::{LineId, Position};

/// The lesson for a step that holds in the position.
pub fn lesson(position: &Position, step: Step) -> Told {
    let told = match step.phrase {
        "contradiction" => supposition::contradiction(position, &step),
        "sign analysis" => line_of(&step)
            .and_then(|id| signs::few_ways(position, id))
            .map(Told::from),
        "balance" | "line analysis" | "no twin lines" => line_of(&step)
            .and_then(|id| reasons::plainest(position, id, places_of(id, &step)))
            .map(Told::from),
        _ => None,
    };
    told.unwrap_or_else(|| step.into())
}

/// The line that a step is about.
fn line_of(step: &Step) -> Option<LineId> {
    let Some((_, Arg::Terms(terms))) = step.args.iter().find(|(name, _)| *name == "line") else {
        return None;
    };
    let (kind, number) = terms[0];
    let first = if kind == "row" { 0 } else { MAX_SIZE };
    Some(LineId(first + number as usize - 1))
}

/// What a step writes in its line.
fn places_of(id: LineId, step: &Step) -> Places {
    let mut places = [0; 2];
    for mark in &step.places {
        let at = if id.is_row() {
            mark.cell.col
        } else {
            mark.cell.row
        };
        places[usize::from(mark.value)] |= 1 << at;
    }
    places
}

/// A step whose text is that of its sentences, and which shows, writes and needs all that they do.
fn joined(phrase: &'static str, sentences: Vec<Step>) -> Step {
    let mut step = Step::new(phrase);
    for sentence in &sentences {
        step = step
            .cells(sentence.cells.iter().copied())
            .places(sentence.places.iter().copied())
            .needs(sentence.needs.iter().flatten().copied());
    }
    step.reasons(sentences)
}
