//! A step as a lesson tells it: whole, or in frames that each have a picture.

use super::{Lesson, wanted};
use crate::{Deduce, Mark, Step};

/// A step; how many frames back stands the one whose conclusions it takes for granted, or 0; and
/// arrows from one candidate to another.
pub type Frame = (Step, usize, Vec<[Mark; 2]>);

pub struct Told {
    /// The whole of it in brief, with all that it places and removes.
    pub step: Step,
    /// Each takes for granted what those before it placed and removed. With none, `step` is the frame.
    pub parts: Vec<Told>,
    /// A last frame, which takes none of the parts for granted.
    pub closing: Option<Step>,
    pub arrows: Vec<[Mark; 2]>,
}

impl From<Step> for Told {
    fn from(step: Step) -> Self {
        Self {
            step,
            parts: Vec::new(),
            closing: None,
            arrows: Vec::new(),
        }
    }
}

/// The usual telling: a contradiction in frames, and anything else whole.
pub fn tell<P: Deduce>(position: &P, step: Step) -> Told {
    match step.phrase {
        "contradiction" => {
            let ruled_out = step.places.first().and_then(|&mark| P::opposite(mark));
            let mark = ruled_out.unwrap_or_else(|| step.removes[0]);
            let phrases = ["contradiction: in brief", "suppose", "contradiction: so"];
            Told::supposing(position, step, mark, phrases)
        }
        _ => step.into(),
    }
}

/// Tells steps that follow one another from a position. `later` are those that will come after.
pub fn tell_in_turn<P: Deduce>(position: &P, mut steps: Vec<Step>, later: &[Step]) -> Vec<Told> {
    let (mut position, mut parts) = (position.clone(), Vec::new());
    let count = steps.len();
    steps.extend_from_slice(later);
    for (index, step) in steps[..count].iter().enumerate() {
        for mut told in position.tell(step.clone(), &wanted(step, &steps[index + 1..])) {
            if told.step.tier == 0 {
                (told.step.technique, told.step.tier) = (step.technique, step.tier);
            }
            if index + 1 < count {
                told.step.apply(&mut position);
            }
            parts.push(told);
        }
    }
    parts
}

/// Another sentence about a step, with its arguments and nothing marked.
pub(crate) fn restate(step: &Step, phrase: &'static str) -> Step {
    Step {
        phrase,
        technique: step.technique,
        tier: step.tier,
        args: step.args.clone(),
        ..Step::default()
    }
}

impl Told {
    /// A step whose `reasons` lead from `mark` to a dead end. The phrases are those of the whole in
    /// brief, of the first frame and of the last. Each is filled with the step's arguments.
    pub fn supposing<P: Deduce>(
        position: &P,
        step: Step,
        mark: Mark,
        [brief, opening, closing]: [&'static str; 3],
    ) -> Self {
        let about = position.name(Step::default(), mark.cell).cells;
        let say = |phrase| restate(&step, phrase).cells(about.iter().copied());
        let conclude = |phrase| {
            let (places, removes) = (step.places.clone(), step.removes.clone());
            say(phrase).places(places).removes(removes)
        };
        let mut trial = position.clone();
        trial.place(mark);
        let mut parts = vec![say(opening).places([mark]).into()];
        parts.extend(tell_in_turn(&trial, step.reasons.clone(), &[]));
        Self {
            step: conclude(brief),
            closing: Some(conclude(closing)),
            parts,
            arrows: Vec::new(),
        }
    }

    /// Several steps as one, which the last sums up.
    pub fn in_turn(mut parts: Vec<Told>) -> Self {
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let step = parts.last().map(|last| last.step.clone());
        Self {
            parts,
            ..step.unwrap_or_default().into()
        }
    }

    pub fn into_lesson(self) -> Lesson {
        let (step, mut frames) = (self.step.clone(), Vec::new());
        if !(self.parts.is_empty() && self.arrows.is_empty()) {
            self.lay_out(None, &mut frames);
        }
        (step, frames)
    }

    /// Adds the frames, which come `after` one, and gives the frame that a next part comes after.
    fn lay_out(self, after: Option<usize>, frames: &mut Vec<Frame>) -> Option<usize> {
        let (technique, tier) = (self.step.technique, self.step.tier);
        let mut last = after;
        let own = if self.parts.is_empty() {
            Some(self.step)
        } else {
            self.closing
        };
        for mut part in self.parts {
            if part.step.tier == 0 {
                (part.step.technique, part.step.tier) = (technique, tier);
            }
            last = part.lay_out(last, frames);
        }
        if let Some(step) = own {
            let step = Step {
                technique,
                tier,
                ..step
            };
            last = Some(frames.len());
            frames.push((step, after.map_or(0, |at| frames.len() - at), self.arrows));
        }
        last
    }
}
