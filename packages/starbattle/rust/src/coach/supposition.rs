//! A supposition in frames. A frame that places a star also crosses out what that star rules out.

use seedcore::coach::{Told, needed};
use seedcore::{Arg, Mark, Step};

use super::crosses::Crosses;
use super::wording::{arg, joined, places_of};
use super::{room, tell};
use crate::ladder::AnyPosition;
use crate::position::{CROSS, Position, STAR};

pub fn contradiction<const W: usize>(at: &Position<W>, step: &Step) -> Option<Told> {
    let reasons = needed::<AnyPosition>(step.reasons.clone());
    suppose(at, step.places[0], &reasons)
}

pub fn short_chain<const W: usize>(at: &Position<W>, step: &Step) -> Option<Told> {
    let house = arg(step, "house").map(|house| ("house", house.clone()));
    let forced = Step {
        args: house.into_iter().collect(),
        ..Step::new("last cells").places(step.pattern.clone())
    };
    let reasons = [forced].into_iter().chain(step.reasons.clone());
    suppose(at, step.places[0], &reasons.collect::<Vec<_>>())
}

/// The position as the frames so far leave it.
struct Trial<const W: usize> {
    at: Position<W>,
    frames: Vec<Told>,
}

impl<const W: usize> Trial<W> {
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

/// The lesson for `truth`, as `reasons` lead from its opposite to a dead end.
pub fn suppose<const W: usize>(at: &Position<W>, truth: Mark, reasons: &[Step]) -> Option<Told> {
    let [brief, opening, closing] = match truth.value {
        CROSS => ["trial: star", "suppose: star", "trial: so empty"],
        _ => ["trial: cross", "suppose: cross", "trial: so a star"],
    };
    let about = |phrase| {
        Step::new(phrase)
            .cells([truth.cell])
            .arg("cell", truth.cell)
    };
    let mut trial = Trial {
        at: at.clone(),
        frames: Vec::new(),
    };
    let supposed = truth.cell.with(STAR - truth.value);
    trial.show(about(opening).places([supposed]), "suppose: and then");
    for step in reasons {
        while trial.broken().is_none() && !places_of(&trial.at, step).is_empty() {
            trial.tell(tell(&trial.at, step)?);
        }
    }
    let house = trial.broken()?;
    let end = if trial.at.is_overfull(house) {
        "too many"
    } else {
        "too few"
    };
    trial.frames.push(room::dead_end(&trial.at, house).into());
    let brief = about(brief)
        .arg("house", at.names([house]))
        .arg("end", Arg::term(end, 0));
    Some(Told {
        closing: Some(about(closing).places([truth])),
        parts: trial.frames,
        ..brief.places([truth]).into()
    })
}
