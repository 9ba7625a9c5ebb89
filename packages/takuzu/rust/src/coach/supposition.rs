//! A contradiction in as few frames as a reader can follow.

use seedcore::coach::{Told, needed};
use seedcore::{Deduce, Step};

use super::{joined, line_of, places_of, reasons, signs};
use crate::position::{LineId, Position};

/// The most entries in a frame of short sentences.
const AT_A_GLANCE: usize = 3;

pub fn contradiction(position: &Position, step: &Step) -> Option<Told> {
    let truth = step.places[0];
    let supposed = Position::opposite(truth)?;
    let mut trial = position.clone();
    trial.place(supposed);
    // A plain reason needs less of its line than the ladder's step did, so more steps drop out.
    let steps = needed::<Position>(retell(trial, needed::<Position>(step.reasons.clone()))?);
    let line = line_of(steps.last()?)?;
    let about = |phrase| {
        Step::new(phrase)
            .cells([truth.cell])
            .arg("cell", truth.cell)
            .arg("value", usize::from(supposed.value))
    };
    let mut parts = vec![about("suppose").places([supposed]).into()];
    parts.extend(frames(steps).into_iter().map(Told::from));
    let brief = about("trial").arg("end", LineId::list(line.bit()));
    Some(Told {
        parts,
        closing: Some(about("trial: so").places([truth])),
        ..brief.places([truth]).into()
    })
}

/// The steps, each with its plainest reasons.
fn retell(mut trial: Position, steps: Vec<Step>) -> Option<Vec<Step>> {
    let mut told = Vec::new();
    for step in steps {
        let id = line_of(&step)?;
        match step.phrase {
            "dead end: no way" | "dead end: only twins" => told.push(reasons::dead_end(&trial, id)),
            "line analysis" | "no twin lines" => loop {
                let wanted = places_of(id, &step).map(|places| places & trial.line(id).open());
                if wanted == [0; 2] {
                    break;
                }
                let reason =
                    reasons::plainest(&trial, id, wanted).or_else(|| reasons::any(&trial, id))?;
                trial.write(id, places_of(id, &reason));
                told.push(reason);
            },
            phrase => {
                let listed = (phrase == "sign analysis").then(|| signs::few_ways(&trial, id));
                let step = listed.flatten().unwrap_or(step);
                trial.write(id, places_of(id, &step));
                told.push(step);
            }
        }
    }
    Some(told)
}

/// The steps as frames, in which simple ones stand together.
fn frames(steps: Vec<Step>) -> Vec<Step> {
    let (mut frames, mut short) = (Vec::new(), Vec::new());
    for mut step in steps {
        let phrase = match step.phrase {
            "pair" | "sandwich" => Some("short: two alike"),
            "sign: equal" => Some("short: equal"),
            "sign: differ" => Some("short: differ"),
            "balance" | "used: all" => Some("short: balance"),
            _ => None,
        };
        let entries: usize = short.iter().map(|step: &Step| step.places.len()).sum();
        if entries > 0 && (phrase.is_none() || entries + step.places.len() > AT_A_GLANCE) {
            frames.push(joined("in turn", std::mem::take(&mut short)));
        }
        match phrase {
            Some(phrase) => {
                step.phrase = phrase;
                short.push(step);
            }
            None => frames.push(step),
        }
    }
    frames
}
