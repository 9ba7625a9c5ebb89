//! The rungs that suppose a mark, and solve lines from it until one has no arrangement.

mod proof;
mod search;
mod trial;

use seedcore::coach::Told;
use seedcore::ladder::Mode;
use seedcore::{Deduce, Result, Step, Work};

use crate::count::Trail;
use crate::line::Known;
use crate::sheet::Sheet;
use crate::techniques::Position;
use crate::word::{Wide, Word};
use search::Wanted;
use trial::{Trial, other};

/// How many refutations the coach compares, to tell the shortest.
const SHORTLIST: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Edge,
    TwoLines,
    Anywhere,
    Nested,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Edge, Self::TwoLines, Self::Anywhere, Self::Nested];

    /// Those of the step, and of its lesson in brief.
    fn phrases(self) -> [&'static str; 2] {
        match self {
            Self::Edge => ["edge logic", "edge logic: in brief"],
            Self::TwoLines => ["two lines", "two lines: in brief"],
            Self::Anywhere => ["supposition", "supposition: in brief"],
            Self::Nested => ["nested", "nested: in brief"],
        }
    }
}

pub fn edge_logic(position: &mut Position<Wide>, work: &mut Work) -> bool {
    apply(Kind::Edge, position, work)
}

pub fn two_lines(position: &mut Position<Wide>, work: &mut Work) -> bool {
    apply(Kind::TwoLines, position, work)
}

pub fn contradiction(position: &mut Position<Wide>, work: &mut Work) -> bool {
    apply(Kind::Anywhere, position, work)
}

pub fn nested(position: &mut Position<Wide>, work: &mut Work) -> bool {
    apply(Kind::Nested, position, work)
}

fn apply(kind: Kind, position: &mut Position<Wide>, work: &mut Work) -> bool {
    // A spent budget stays spent, so the ladder reports it.
    let Ok(Some(trial)) = choose(kind, &position.sheet, work) else {
        return false;
    };
    position.place(other(trial.mark));
    true
}

/// Records the steps that the mode asks for, and gives the trial to act on.
fn choose(kind: Kind, sheet: &Sheet<Wide>, work: &mut Work) -> Result<Option<Trial>> {
    let wanted = match work.mode {
        Mode::Survey => Wanted::All,
        _ if work.coaching => Wanted::Nearest(SHORTLIST),
        _ => Wanted::Nearest(1),
    };
    let found = match sheet.clues.narrow() {
        true => search::refutations(kind, narrowed(sheet), wanted, work)?,
        false => search::refutations(kind, sheet.clone(), wanted, work)?,
    };
    if work.mode == Mode::Quiet {
        return Ok(found.first().map(|one| one.trial));
    }
    let (mut trail, mut steps) = (Trail::new(sheet.clone()), Vec::new());
    for one in &found {
        let step = proof::step(kind, &mut trail, sheet, one, work.budget)?;
        steps.push((one.trial, step));
    }
    if work.mode == Mode::Survey {
        work.steps.extend(steps.into_iter().map(|(_, step)| step));
        return Ok(None);
    }
    let shortest = steps.into_iter().min_by_key(|(_, step)| frames(step));
    Ok(shortest.map(|(trial, step)| {
        work.steps.push(step);
        trial
    }))
}

/// The same marks in machine words, on which a search is several times as fast.
fn narrowed(sheet: &Sheet<Wide>) -> Sheet<u64> {
    let mut narrow = Sheet::blank(sheet.clues.clone());
    let cut = |cells: Wide| cells.ones().fold(0, |word, at| word | 1 << at);
    for row in 0..sheet.clues.height {
        let known = sheet.known(row);
        narrow.toggle(row, Known::new(cut(known.filled), cut(known.empty)));
    }
    narrow
}

fn kind_of(step: &Step) -> Option<Kind> {
    let is_told = |kind: &Kind| kind.phrases()[0] == step.phrase;
    Kind::ALL.into_iter().find(is_told)
}

fn frames(step: &Step) -> usize {
    match kind_of(step) {
        Some(_) => 2 + step.reasons.iter().map(frames).sum::<usize>(),
        None => 1,
    }
}

pub fn is_supposition(step: &Step) -> bool {
    kind_of(step).is_some()
}

/// A supposition in frames. Any other step is told whole.
pub fn tell<W: Word>(position: &Position<W>, step: Step) -> Told {
    let Some(kind) = kind_of(&step) else {
        return step.into();
    };
    let phrases = [kind.phrases()[1], "suppose: mark", "supposition: so"];
    let mark = other(step.places[0]);
    Told::supposing(position, step, mark, phrases)
}
