//! The singles within a supposition, told by what has changed since it began.

use super::{Candidates, Digit, Houses, Latin};
use crate::bits::size;
use crate::coach::{self, Told};
use crate::{Deduce, Mark, Step};

/// The most singles in one frame, and the most candidates that they may have lost between them.
/// The second keeps a frame within its 45 words.
const SINGLES: usize = 3;
const LOST: usize = 12;

/// Tells a contradiction with its singles linked. `suppose` marks the position in which its steps are
/// told, whose [`Deduce::tell`] must then leave singles as they are.
pub fn tell_contradiction<P: Deduce + Latin>(
    position: &P,
    step: Step,
    suppose: fn(&mut P),
) -> Told {
    let mut trial = position.clone();
    suppose(&mut trial);
    let mut told = coach::tell(&trial, step);
    link_singles(trial.candidates(), &mut told);
    told
}

/// Rewords the frames of a supposition that begins on `board`, whose singles must not have been
/// reworded yet. A naked single names the candidates that it has lost, with an arrow from the last entry
/// to take one. It can then be checked with no pencil marks, so it joins a single before it.
pub fn link_singles(board: &Candidates<impl Houses>, told: &mut Told) {
    let shape = &board.shape;
    let (mut supposed, mut frames) = (Vec::<Mark>::new(), Vec::<Told>::new());
    let (mut singles, mut all_lost) = (0, 0);
    for mut part in std::mem::take(&mut told.parts) {
        let (phrase, places) = (part.step.phrase, part.step.places.clone());
        let lost = places.first().map_or(0, |&mark| {
            let (square, digit) = shape.locate(mark);
            board.options(square) & !digit.bit()
        });
        if phrase == "naked single" && lost != 0 {
            let (mark, square) = (places[0], shape.locate(places[0]).0);
            let mut left = lost;
            for &entry in &supposed {
                let (peer, digit) = shape.locate(entry);
                if left & digit.bit() != 0 && shape.peers(square).contains(peer.index()) {
                    left ^= digit.bit();
                    part.step = part.step.cells([entry.cell]);
                    part.arrows = vec![[entry, mark]];
                }
            }
            part.step = part.step.arg("cell", mark.cell);
            part.step = part.step.arg("lost", Digit::list(lost));
            part.step.phrase = "supposed naked single";
            let has_room = (1..SINGLES).contains(&singles) && all_lost + size(lost) <= LOST;
            match frames.last_mut() {
                Some(last) if has_room => join(last, part),
                _ => {
                    (singles, all_lost) = (0, 0);
                    frames.push(part);
                }
            }
            (singles, all_lost) = (singles + 1, all_lost + size(lost));
        } else {
            if phrase == "hidden single" {
                part.step.phrase = "supposed hidden single";
                part.step.cells = vec![places[0].cell];
            }
            (singles, all_lost) = (usize::from(phrase == "hidden single"), 0);
            frames.push(part);
        }
        supposed.extend(places);
    }
    told.parts = frames;
}

fn join(frame: &mut Told, next: Told) {
    let mut step = std::mem::take(&mut frame.step);
    if step.reasons.is_empty() {
        step = Step {
            phrase: "supposed singles",
            args: Vec::new(),
            reasons: vec![step.clone()],
            ..step
        };
    }
    let (cells, places) = (next.step.cells.clone(), next.step.places.clone());
    frame.step = step.cells(cells).places(places).reasons([next.step]);
    frame.arrows.extend(next.arrows);
}
