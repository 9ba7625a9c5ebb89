//! From an argument about a sum to a lesson.

use super::open::OpenSum;
use crate::bits::size;
use crate::coach::{Sentence, Told, narrate};
use crate::{Deduce, Mark, Step};

/// In words.
const LONG_OPENING: usize = 20;

/// Ends a reason with what follows from it. With no marks, it is a dead end.
pub fn conclude(
    about: Step,
    sentences: Vec<Sentence>,
    places: Vec<Mark>,
    removes: Vec<Mark>,
) -> Told {
    end_with(
        Sentence::new("so put", 2),
        about.places(places).removes(removes),
        sentences,
    )
}

/// `placing` is the sentence for the step's entries, if it has any.
fn end_with(placing: Sentence, about: Step, sentences: Vec<Sentence>) -> Told {
    let mut ending = Vec::new();
    if !about.removes.is_empty() {
        ending.push(Sentence::new("remove", 1).removes(&about.removes, "remove: marked"));
    }
    if !about.places.is_empty() {
        ending.push(placing.places(&about.places));
    }
    if ending.is_empty() {
        ending.push(Sentence::new("so stuck", 5));
    }
    narrate(about, sentences, ending)
}

/// Tells one lesson after another, each from the position that the last has left, until the
/// candidates `wanted` are gone or a lesson is a dead end. Outside a supposition only the first is
/// shown, so it stops there.
pub fn tell_until_gone<P: Deduce>(
    position: &P,
    wanted: &[Mark],
    supposing: bool,
    next: impl Fn(&P, &[Mark]) -> Option<Told>,
) -> Vec<Told> {
    if !supposing {
        return Vec::from_iter(next(position, wanted));
    }
    let (mut position, mut wanted, mut parts) = (position.clone(), wanted.to_vec(), Vec::new());
    loop {
        wanted.retain(|&mark| position.allows(mark));
        let is_over = wanted.is_empty() || position.dead();
        let Some(told) = (!is_over).then(|| next(&position, &wanted)).flatten() else {
            return parts;
        };
        let Step {
            places, removes, ..
        } = &told.step;
        removes.iter().for_each(|&mark| position.remove(mark));
        places.iter().for_each(|&mark| position.place(mark));
        if places.is_empty() && removes.is_empty() {
            wanted.clear();
        }
        parts.push(told);
    }
}

impl OpenSum {
    /// A lesson against some of the candidates `wanted`, or the dead end if the sum cannot be made.
    ///
    /// The `opening` says what the cells add up to. It may also have ruled out some marks, `barred`,
    /// which the options then lack.
    pub fn lesson(
        &self,
        about: Step,
        mut opening: Vec<Sentence>,
        barred: Vec<Mark>,
        wanted: &[Mark],
    ) -> Option<Told> {
        if let Some(reasons) = self.impossible() {
            opening.extend(reasons);
            return Some(conclude(about, opening, Vec::new(), Vec::new()));
        }
        let argument = match self.argue(self.sets(wanted)) {
            Some(argument) => argument,
            None => wanted
                .iter()
                .any(|mark| barred.contains(mark))
                .then(Default::default)?,
        };
        // After a long opening, the argument is kept together in a frame of its own.
        let is_long = opening.iter().map(|sentence| sentence.words).sum::<usize>() > LONG_OPENING;
        let mut sentences = argument.sentences.into_iter();
        opening.extend(
            sentences
                .next()
                .map(|first| if is_long { first.opening() } else { first }),
        );
        opening.extend(sentences);
        let mut removes = [barred, self.marks(argument.gone)].concat();
        if self.supposing {
            removes.retain(|mark| wanted.contains(mark));
        }
        // A cell that is left one candidate takes it, which saves a lesson that says only that.
        let settled = std::array::from_fn(|place| {
            let kept = self.options[place] & !argument.gone[place];
            if size(kept) == 1 { kept } else { 0 }
        });
        let mut places = self.marks(settled);
        places.retain(|mark| removes.iter().any(|other| other.cell == mark.cell));
        removes.retain(|mark| places.iter().all(|other| other.cell != mark.cell));
        let placing = match argument.is_direct {
            true => Sentence::new("so put", 2),
            false => Sentence::new("leaves only", 3),
        };
        Some(end_with(
            placing,
            about.places(places).removes(removes),
            opening,
        ))
    }
}
