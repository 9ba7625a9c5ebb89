//! The ladder, over a position of any size.

use seedcore::coach::Told;
use seedcore::contradiction::contradiction_among;
use seedcore::ladder::Mode;
use seedcore::{Deduce, Mark, Rung, Step, Work};

use crate::coach;
use crate::position::{CROSS, Position, STAR};
use crate::settle::{CROSSING_OUT, TIER_ENDS, settling, suppose_cross, suppose_star};
use crate::techniques::{self, Notes, Technique};

/// A position in the fewest words that hold it.
#[derive(Clone)]
pub enum AnyPosition {
    UpTo10(Position<2>),
    UpTo15(Position<4>),
    UpTo25(Position<11>),
}

/// Evaluates an expression for whichever position an [`AnyPosition`] holds.
macro_rules! with_position {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            AnyPosition::UpTo10($position) => $body,
            AnyPosition::UpTo15($position) => $body,
            AnyPosition::UpTo25($position) => $body,
        }
    };
}
pub(crate) use with_position;

macro_rules! rung {
    ($name:literal, $tier:literal, $weight:literal, $technique:ident) => {
        Rung::new($name, $tier, $weight, |any, work| {
            with_position!(any, position => apply(position, work, techniques::$technique))
        })
    };
}
pub(crate) use rung;

pub const LADDER: &[Rung<AnyPosition>] = &[
    rung!("stars never touch", 1, 1, never_touch),
    rung!("full line or region", 1, 4, full_house),
    rung!("last cells left", 1, 9, last_cells),
    rung!("region inside one line", 2, 16, inside_line),
    rung!("no room", 2, 25, no_room),
    rung!("n regions in n lines", 3, 36, regions_in_lines),
    rung!("2x2 blocks", 3, 49, blocks),
    rung!("two-line squeeze", 3, 64, squeeze),
    rung!("short chain", 3, 81, short_chain),
    Rung::new("contradiction", 4, 100, contradiction),
];

pub(crate) fn apply<const W: usize>(
    at: &mut Position<W>,
    work: &mut Work,
    technique: Technique<W>,
) -> bool {
    let mut notes = Notes::new(Some(work.mode), at.layout.all);
    let found = technique(at, &mut notes).is_break();
    at.open = at.open - notes.crosses;
    notes.stars.iter().for_each(|cell| at.mark(cell, STAR));
    work.steps.append(&mut notes.steps);
    found
}

/// Lower tiers are tried first and short chains last, which gives the dead end that is the easiest
/// to follow.
fn contradiction(board: &mut AnyPosition, work: &mut Work) -> bool {
    // Only the coach knows the solution.
    if work.coaching
        && let Some(step) = with_position!(&*board, at => coach::contradiction(at, work))
    {
        step.places.iter().for_each(|&mark| board.place(mark));
        work.steps.push(step);
        return true;
    }
    let known = work.steps.len();
    let [one, two, three] = TIER_ENDS;
    let found = [one, two, three - 1, three].into_iter().any(|depth| {
        let mut marks = board.open_marks();
        // A survey may start from a position that is not at a standstill.
        if work.mode != Mode::Survey {
            with_position!(&*board, at => marks.retain(|&mark| {
                work.may_be_false(mark) && work.budget.spend(1).is_ok() && may_fall(at, mark, depth)
            }));
        }
        contradiction_among(
            board,
            work,
            &LADDER[..CROSSING_OUT + depth],
            usize::MAX,
            marks,
        )
    });
    for step in &mut work.steps[known..] {
        step.phrase = match step.places[0].value {
            CROSS => "contradiction: star",
            _ => "contradiction: cross",
        };
    }
    found
}

/// Whether a mark leads to a dead end, found far sooner than by going a step at a time.
fn may_fall<const W: usize>(at: &Position<W>, mark: Mark, depth: usize) -> bool {
    let (mut trial, cell) = (at.clone(), at.layout.bit(mark.cell));
    let lower = &settling()[..depth];
    match mark.value {
        STAR => suppose_star(&mut trial, lower, cell).is_err(),
        _ => suppose_cross(&mut trial, lower, cell).is_err(),
    }
}

impl Deduce for AnyPosition {
    fn solved(&self) -> bool {
        with_position!(self, at => at.has_all_stars()) && !self.dead()
    }

    fn dead(&self) -> bool {
        with_position!(self, at => {
            at.touching().is_some() || at.broken_house(at.layout.all).is_some()
        })
    }

    fn dead_end(&self) -> Step {
        with_position!(self, at => match (at.touching(), at.broken_house(at.layout.all)) {
            (Some(pair), _) => at.step("dead end: touching", pair, pair),
            (None, Some(house)) => at.dead_house(house),
            (None, None) => Step::new("dead end"),
        })
    }

    fn open_marks(&self) -> Vec<Mark> {
        let cells = with_position!(self, at => at.list(at.open)).into_iter();
        let both = cells.flat_map(|cell| [cell.with(STAR), cell.with(CROSS)]);
        both.collect()
    }

    fn allows(&self, mark: Mark) -> bool {
        with_position!(self, at => {
            let cell = at.layout.bit(mark.cell);
            at.open.contains(cell) || at.stars.contains(cell) == (mark.value == STAR)
        })
    }

    fn place(&mut self, mark: Mark) {
        with_position!(self, at => {
            let cell = at.layout.bit(mark.cell);
            if at.open.contains(cell) {
                at.mark(cell, mark.value);
            }
        });
    }

    fn remove(&mut self, mark: Mark) {
        self.place(mark.cell.with(mark.value ^ 1));
    }

    fn opposite(mark: Mark) -> Option<Mark> {
        Some(mark.cell.with(mark.value ^ 1))
    }

    fn tell(&self, step: Step, _: &[Mark]) -> Vec<Told> {
        vec![with_position!(self, at => coach::lesson(at, step))]
    }
}
