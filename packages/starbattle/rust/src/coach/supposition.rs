//! A supposition in frames. A frame that places a star also crosses out what that star rules out.

use seedcore::coach::{Told, needed};
use seedcore::{Arg, Mark, Step};

use super::crosses::Crosses;
use super::wording::{arg, joined, marked, places_of};
use super::{Cells, Position, room, tell};
use crate::ladder::AnyPosition;
use crate::position::{CROSS, STAR};

/// The ladder's contradiction or short chain, as a step with the phrase "trial".
pub fn of_ladder(step: &Step) -> Step {
    let supposed = step.places[0].cell.with(STAR - step.places[0].value);
    let trial = Step::new("trial")
        .marking([supposed])
        .places(step.places.clone());
    match arg(step, "house") {
        Some(house) => {
            let forced = Step::new("last cells").arg("house", house.clone());
            trial.reasons([forced.places(step.pattern.clone())])
        }
        None => trial.reasons(needed::<AnyPosition>(step.reasons.clone())),
    }
}

/// The position as the frames so far leave it.
struct Trial {
    at: Position,
    frames: Vec<Told>,
}

impl Trial {
    fn show(&mut self, mut frame: Step, phrase: &'static str) {
        for mark in &frame.places {
            self.at.mark(self.at.layout.bit(mark.cell), mark.value);
        }
        let crosses = Crosses::of(&self.at);
        if !crosses.cells.is_empty() && self.broken().is_none() {
            frame = joined(phrase, &frame, [&frame, &crosses.in_passing(&self.at)])
                .places(self.at.marks(crosses.cells, CROSS));
            self.at.open = self.at.open - crosses.cells;
        }
        self.frames.push(frame.into());
    }

    fn tell(&mut self, told: Told) {
        // A short chain is a supposition of its own, and leaves only its conclusion.
        if let Some(closing) = &told.closing {
            self.at.open = self.at.open - places_of(&self.at, closing);
            self.frames.push(told);
        } else if told.parts.is_empty() {
            self.show(told.step, "and then");
        } else {
            told.parts.into_iter().for_each(|part| self.tell(part));
        }
    }

    fn broken(&self) -> Option<usize> {
        self.at.broken_house(self.at.layout.all)
    }
}

/// The lesson for a step whose reasons lead from its pattern, if that were so, to a dead end.
pub fn lesson(at: &Position, step: &Step) -> Option<Told> {
    let bit = |mark: &Mark| at.layout.bit(mark.cell);
    let supposed: Cells = step.pattern.iter().map(bit).collect();
    let [brief, opening, closing] = match (supposed.len(), step.pattern[0].value) {
        (1, STAR) => ["trial: star", "suppose: star", "trial: so empty"],
        (1, _) => ["trial: cross", "suppose: cross", "trial: so a star"],
        _ => ["trial: crosses", "suppose: crosses", "trial: so one"],
    };
    let about = |phrase| {
        let step = Step::new(phrase).cells(at.list(supposed));
        step.arg("supposed", marked(at, supposed))
    };
    let mut trial = Trial {
        at: at.clone(),
        frames: Vec::new(),
    };
    trial.show(
        about(opening).places(step.pattern.clone()),
        "suppose: and then",
    );
    for reason in &step.reasons {
        while trial.broken().is_none() && !places_of(&trial.at, reason).is_empty() {
            trial.tell(tell(&trial.at, reason)?);
        }
    }
    let house = trial.broken()?;
    trial.frames.push(room::dead_end(&trial.at, house).into());
    let conclude = |phrase| match supposed.len() {
        1 => about(phrase).places(step.places.clone()),
        _ => {
            let (closes, _) = room::closes(at, supposed, places_of(at, step));
            let told = about(phrase).marking(closes.pattern.clone());
            told.places(step.places.clone()).reasons([closes])
        }
    };
    let end = if trial.at.is_overfull(house) {
        "too many"
    } else {
        "too few"
    };
    let brief = conclude(brief)
        .arg("house", at.names([house]))
        .arg("end", Arg::term(end, 0));
    Some(Told {
        closing: Some(conclude(closing)),
        parts: trial.frames,
        ..brief.into()
    })
}
