//! The coach's lessons. Each takes one line, and settles all that one reason settles there.
//!
//! The ladder takes the first line in which it finds a cell. A person sets a line's finished blocks
//! aside and goes where there is most to gain, so the coach does too.

mod analysis;
mod anchored;
mod push;
mod rest;
mod slide;
pub mod supposed;

use seedcore::Step;
use seedcore::coach::Told;

use crate::line::Known;
use crate::sheet::Sheet;
use crate::techniques::{
    FinishedLine, Forcing, OutOfReach, Position, SimpleBoxes, Technique, caps, longest,
};
use crate::word::Word;
pub use anchored::anchored_lesson;
use rest::Rest;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reason {
    Finished,
    /// The blocks slide from end to end.
    Ends,
    /// A run is as long as the longest block.
    FullRun,
    /// The blocks slide between the crosses.
    Crosses,
    /// The blocks slide, and must cover the filled cells.
    Marks,
    Analysis,
}

const TIERS: [&[Reason]; 4] = [
    &[Reason::Finished, Reason::Ends],
    &[Reason::FullRun, Reason::Crosses],
    &[Reason::Marks],
    &[Reason::Analysis],
];

impl Reason {
    /// The open cells that this settles.
    fn finding<W: Word>(self, rest: &Rest<W>) -> Known<W> {
        let line = rest.line;
        let found = match self {
            Self::Finished => FinishedLine::deduce(line),
            _ if line.clue.is_empty() => Known::default(),
            Self::Ends if line.slack() == 0 => line.solve().unwrap_or_default(),
            Self::Ends => SimpleBoxes::deduce(line),
            Self::FullRun => Known::all(caps(line), false),
            Self::Crosses => line.crosses_only().solve().unwrap_or_default(),
            Self::Marks => Forcing::deduce(line).with(OutOfReach::deduce(line)),
            Self::Analysis => line.solve().unwrap_or_default(),
        };
        found.without(line.known)
    }

    /// The index of its technique in the ladder.
    fn rung(self, fills: bool) -> usize {
        match self {
            Self::Ends => 0,
            Self::Finished => 1,
            Self::Crosses if fills => 2,
            Self::Crosses | Self::FullRun => 3,
            Self::Marks if fills => 4,
            Self::Marks => 5,
            Self::Analysis => 6,
        }
    }
}

/// Of the lessons of the lowest tier that has any, the first that settles the most cells.
pub fn lesson<W: Word>(sheet: &Sheet<W>) -> Option<Told> {
    let lines = 0..sheet.clues.lines();
    let rests: Vec<Rest<W>> = lines.filter_map(|line| Rest::of(sheet, line)).collect();
    let (rest, reason, new) = TIERS.iter().find_map(|reasons| {
        let (mut best, mut most) = (None, 0);
        for rest in &rests {
            for &reason in *reasons {
                if rest.line.open().count() > most {
                    let new = reason.finding(rest);
                    if new.cells().count() > most {
                        (best, most) = (Some((rest, reason, new)), new.cells().count());
                    }
                }
            }
        }
        best
    })?;
    let mut told = match reason {
        Reason::Finished => finished(rest, new),
        Reason::FullRun => full_run(rest, new),
        Reason::Ends => slide::lesson(rest, rest.line.blank()),
        Reason::Crosses => slide::lesson(rest, rest.line.crosses_only()),
        Reason::Marks => slide::lesson(rest, rest.line),
        Reason::Analysis => analysis::lesson(rest, new)?,
    };
    let rung = Position::<W>::LADDER[reason.rung(new.filled.any())];
    (told.step.technique, told.step.tier) = (rung.name, rung.tier);
    Some(told)
}

fn finished<W: Word>(rest: &Rest<W>, new: Known<W>) -> Told {
    rest.conclude("count", vec![count(rest, new)], new).into()
}

/// The sentence that says why a finished line takes the `new` marks.
fn count<W: Word>(rest: &Rest<W>, new: Known<W>) -> Step {
    let total = rest.whole.total();
    let phrase = match total {
        0 => "count: blank",
        _ if new.empty.any() => "count: filled",
        _ => "count: open",
    };
    rest.piece(phrase).arg("total", total)
}

fn full_run<W: Word>(rest: &Rest<W>, new: Known<W>) -> Told {
    let (line, length) = (rest.line, longest(rest.line));
    let uncapped = new.empty << 1 | new.empty >> length;
    let runs = (line.known.filled.run_starts(length) & uncapped).runs_from(length);
    let reason = Step::new("full run: longest")
        .arg("length", length)
        .arg("runs", rest.ranges(runs));
    let longest = (0..line.clue.len()).filter(|&block| usize::from(line.clue[block]) == length);
    rest.conclude("full run", vec![rest.opening(), reason], new)
        .marking(rest.marks(Known::all(runs, true)))
        .arg("blocks", rest.ringed(longest))
        .into()
}
