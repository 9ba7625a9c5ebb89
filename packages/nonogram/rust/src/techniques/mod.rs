//! Edition 1's ladder. Each technique looks at one line, and knowing more of that line never puts its
//! finding out of the tier's reach, so a hint from any correct position stays within the puzzle's.

mod anchored;
mod finished;
mod overlap;
mod position;
mod reach;
mod settle;
mod spaces;

use seedcore::editions::LEVELS;
use seedcore::grid::BEYOND;
use seedcore::{Arg, Cell, Rung, Step};

pub(crate) use anchored::AnchoredBlock;
pub(crate) use finished::FinishedLine;
pub(crate) use overlap::{Forcing, SimpleBoxes, SplitLine};
pub use position::Position;
pub(crate) use reach::OutOfReach;
pub use settle::Settler;
pub(crate) use spaces::{caps, longest};

use crate::line::{Known, Line};
use crate::sheet::Sheet;
use crate::word::Word;

pub const FORCING: &str = "forcing";
/// With this many uses of forcing, a puzzle of tier 3 is expert.
pub const EXPERT_FORCING: u32 = 10;
const RUNGS: usize = 7;
/// Where a position keeps track of the anchored block, which edition 1 lacks.
pub(crate) const ANCHORED: usize = RUNGS;
/// The first rung that follows all arrangements of a line.
const FIRST_COSTLY: usize = 2;
/// The rungs to which a newly filled cell is no news.
const READ_ONLY_CROSSES: [usize; 2] = [0, 2];
/// The rungs that write one kind of mark.
const ONLY_FILL: [usize; 3] = [0, 2, 4];
const ONLY_CROSS: [usize; 2] = [3, 5];

impl<W: Word> Position<W> {
    pub const LADDER: [Rung<Self>; RUNGS] = [
        Rung::new("simple boxes", 1, 1, Self::apply::<0, overlap::SimpleBoxes>),
        Rung::new(
            "finished line",
            1,
            4,
            Self::apply::<1, finished::FinishedLine>,
        ),
        Rung::new("split line", 2, 9, Self::apply::<2, overlap::SplitLine>),
        Rung::new(
            "simple spaces",
            2,
            16,
            Self::apply::<3, spaces::SimpleSpaces>,
        ),
        Rung::new(FORCING, 3, 25, Self::apply::<4, overlap::Forcing>),
        Rung::new("out of reach", 3, 36, Self::apply::<5, reach::OutOfReach>),
        Rung::new("line analysis", 4, 49, Self::apply::<6, LineAnalysis>),
    ];
}

/// The level of a puzzle, by its highest tier and its uses of forcing.
pub fn level(tier: u8, forcing: u32) -> &'static str {
    let tier = if forcing >= EXPERT_FORCING {
        tier.max(4)
    } else {
        tier
    };
    LEVELS.get(usize::from(tier) - 1).unwrap_or(&BEYOND)
}

/// Turns a position in a line into its cell.
type Place<'a> = &'a dyn Fn(usize) -> Cell;

/// Both methods are given only lines that have an arrangement and an open cell.
pub(crate) trait Technique {
    /// The cells that this settles, known ones perhaps among them.
    fn deduce<W: Word>(line: Line<W>) -> Known<W>;
    /// The phrase for the `new` cells, with any reasons in the order of those cells.
    fn describe<W: Word>(line: Line<W>, new: Known<W>, cell: Place) -> Step;
}

struct LineAnalysis;

impl Technique for LineAnalysis {
    fn deduce<W: Word>(line: Line<W>) -> Known<W> {
        line.solve().unwrap_or_default()
    }

    fn describe<W: Word>(_: Line<W>, _: Known<W>, _: Place) -> Step {
        Step::new("line analysis")
    }
}

/// The cells `start..end` to which a block is held.
#[derive(Clone, Copy)]
struct Stretch {
    length: usize,
    start: usize,
    end: usize,
}

impl Stretch {
    /// Each block's stretch, given all that the line knows, last block first.
    #[inline]
    fn each<W: Word>(line: Line<W>, mut visit: impl FnMut(Self)) {
        line.arrange(|length, starts| {
            visit(Self {
                length,
                start: starts.lowest(),
                end: starts.highest() + length,
            })
        });
    }
}

/// Adds a line's name, clue and cells to a step.
fn about<W: Word>(mut step: Step, sheet: &Sheet<W>, line: usize) -> Step {
    let clues = &sheet.clues;
    step.cells = (0..clues.len(line))
        .map(|at| clues.cell(line, at))
        .collect();
    step.arg("line", clues.term(line))
        .arg("clue", Arg::Text(clues.text(line)))
}

/// The lines whose marks leave their clue no arrangement.
pub fn broken_lines<W: Word>(sheet: &Sheet<W>) -> impl Iterator<Item = Step> {
    let marked = (0..sheet.clues.lines()).filter(|&line| sheet.known(line).cells().any());
    let broken = marked.filter(|&line| sheet.line(line).solve().is_none());
    broken.map(|line| about(Step::new("broken clue"), sheet, line))
}
