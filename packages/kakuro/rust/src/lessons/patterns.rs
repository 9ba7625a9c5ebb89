//! The lessons of edition 2's patterns, which always give the reason that the technique names.

use seedcore::coach::{Sentence, Told};
use seedcore::sums::conclude;
use seedcore::{Arg, Mark, Step};

use super::{about, opening};
use crate::bit;
use crate::layout::Direction;
use crate::remainder::Remainder;
use crate::techniques::Candidates;

/// The lesson, if the step is one of these patterns. `run` is its run, if it is about just one.
pub fn tell(board: &Candidates, step: &Step, run: Option<usize>) -> Option<Told> {
    let (about, sentences) = match step.phrase {
        "x-wing" => (heading("two runs", step), x_wing(board, step)?),
        "sum difference" => region(step, "region: one", 14),
        "linked cells: sum" => region(step, "region: sum", 24),
        "linked cells: more" => region(step, "region: more", 22),
        "linked cells: same" => region(step, "region: same", 20),
        _ => {
            let rest = board.remainder(run?);
            let reasons = within_a_run(board, &rest, step)?;
            let sentences = [vec![opening(board, &rest)], reasons].concat();
            (about(board, &rest), sentences)
        }
    };
    Some(conclude(
        about,
        sentences,
        step.places.clone(),
        step.removes.clone(),
    ))
}

/// A lesson with a step's cells and arguments, whose text is its sentences.
fn heading(phrase: &'static str, step: &Step) -> Step {
    Step {
        args: step.args.clone(),
        ..Step::new(phrase).cells(step.cells.clone())
    }
}

/// A sentence that is filled with a step's arguments. `words` counts those too.
fn saying(phrase: &'static str, words: usize, step: &Step) -> Sentence {
    let mut sentence = Sentence::new(phrase, words).pattern(step.pattern.clone());
    sentence.step.args = step.args.clone();
    sentence
}

fn digits_of(marks: &[Mark]) -> u16 {
    marks.iter().fold(0, |set, mark| set | bit(mark.value))
}

fn within_a_run(board: &Candidates, rest: &Remainder, step: &Step) -> Option<Vec<Sentence>> {
    Some(match step.phrase {
        "hidden digits" => board.open_sum(rest).cornering(digits_of(&step.pattern))?,
        "naked triple" => vec![saying("naked", 15, step)],
        "sum limits: high" => vec![saying("too big: one", 17, step)],
        "sum limits: low" => vec![saying("too small: one", 17, step)],
        _ => return None,
    })
}

fn region(step: &Step, phrase: &'static str, words: usize) -> (Step, Vec<Sentence>) {
    let mut totals = saying("region: totals", 15, step);
    totals.step.pattern.clear();
    let mut sentences = vec![totals, saying(phrase, words, step).opening()];
    if step.places.is_empty() {
        sentences.push(Sentence::new("region: match", 9));
    }
    (heading("region", step), sentences)
}

fn x_wing(board: &Candidates, step: &Step) -> Option<Vec<Sentence>> {
    let (layout, mut sentences) = (&board.layout, Vec::new());
    for corners in step.pattern.chunks(2) {
        let [first, second] = [corners[0].cell, corners[1].cell];
        let way = if first.row == second.row {
            Direction::Across
        } else {
            Direction::Down
        };
        let rest = board.remainder(layout.homes(first.index(layout.width))[way as usize]);
        sentences.push(opening(board, &rest));
        sentences.extend(board.open_sum(&rest).needing(digits_of(corners))?);
        let places = Sentence::new("x-wing: places", 4).pattern(corners.iter().copied());
        sentences.push(places.arg("holders", Arg::Cells(vec![first, second])));
    }
    sentences.push(saying("x-wing: so", 23, step).opening());
    Some(sentences)
}
