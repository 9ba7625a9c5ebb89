//! Steps read back as houses and cells, and the short ways to name many of those.

use seedcore::coach::Told;
use seedcore::{Arg, Step};

use super::{Cells, Position};
use crate::layout::only;
use crate::position::STAR;

/// The most cells, ranges or houses that a sentence lists.
pub const LISTED: usize = 4;

pub fn arg<'a>(step: &'a Step, name: &str) -> Option<&'a Arg> {
    let found = step.args.iter().find(|(key, _)| *key == name);
    found.map(|(_, arg)| arg)
}

/// The houses that an argument of a step names, if it has that argument.
pub fn houses_of(at: &Position, step: &Step, name: &str) -> Vec<usize> {
    let Some(Arg::Terms(terms)) = arg(step, name) else {
        return Vec::new();
    };
    let house = |&(key, number): &(&str, i64)| {
        let kind = ["row", "column"].iter().position(|&line| line == key);
        kind.unwrap_or(2) * at.layout.size + number as usize - 1
    };
    terms.iter().map(house).collect()
}

pub fn house_of(at: &Position, step: &Step) -> usize {
    houses_of(at, step, "house")[0]
}

/// The cells that a step writes in and that are still open.
pub fn places_of(at: &Position, step: &Step) -> Cells {
    let cells = step.places.iter().map(|mark| at.layout.bit(mark.cell));
    cells.collect::<Cells>() & at.open
}

/// Lines as "rows 2-4" or "rows 2 and 5", or regions as "regions A (r1c1) and C (r1c6)". The cell is a
/// region's first, where pictures write its letter, so it can be found on a board without letters.
pub fn signposts(at: &Position, houses: &[usize]) -> Arg {
    let (size, first, last) = (at.layout.size, houses[0], houses[houses.len() - 1]);
    if first < 2 * size {
        let (lines, number) = (["rows", "columns"][first / size], |line| line % size + 1);
        let listed = |&line: &usize| {
            (
                if line == first { lines } else { "line" },
                number(line).to_string(),
            )
        };
        return match houses.len() {
            1 => at.names([first]),
            count if last - first < count => {
                Arg::Named(lines, format!("{}-{}", number(first), number(last)))
            }
            _ => Arg::Names(houses.iter().map(listed).collect()),
        };
    }
    if houses.len() > 2 * LISTED {
        return Arg::term("marked regions", houses.len());
    }
    let name = |&region: &usize| {
        let key = match (region == first, first == last) {
            (_, true) => "region",
            (true, _) => "regions",
            _ => "letter",
        };
        let letter = char::from(b'A' + (region % size) as u8);
        match at.layout.houses[region].first() {
            Some(cell) if houses.len() <= LISTED + 1 => {
                (key, format!("{letter} ({})", at.layout.cell(cell)))
            }
            _ => (key, letter.into()),
        }
    };
    Arg::Names(houses.iter().map(name).collect())
}

/// Cells one by one, or as runs along rows or down columns, or else by their number.
pub fn marked(at: &Position, cells: Cells) -> Arg {
    if cells.len() < LISTED {
        return Arg::Cells(at.list(cells));
    }
    let runs = |direction: usize| {
        let (mut left, mut runs) = (cells, Vec::new());
        while let Some(cell) = left.first() {
            let line = at.layout.houses[at.layout.homes(cell)[direction]];
            let run = at.layout.joined(cell, left & line | only(cell));
            left = left - run;
            runs.push(run);
        }
        runs
    };
    let (across, down) = (runs(0), runs(1));
    let runs = if down.len() < across.len() {
        down
    } else {
        across
    };
    match runs.len() > LISTED {
        true => Arg::term("marked cells", cells.len()),
        false => at.rectangles(&runs),
    }
}

/// A step that writes `value` in `cells`, which its sentence calls `marked`.
pub fn writing(at: &Position, step: Step, cells: Cells, value: u8) -> Step {
    step.arg("marked", marked(at, cells))
        .places(at.marks(cells, value))
}

/// A step that shades some houses, and turns on the open cells `crux`.
pub fn showing(at: &Position, phrase: &'static str, houses: &[usize], crux: Cells) -> Step {
    let mut step = Step::new(phrase).marking(at.marks(crux, STAR));
    step.cells = at.list(at.layout.union(houses.iter().copied()));
    step.arg("houses", at.names(houses.iter().copied()))
        .arg("named", signposts(at, houses))
}

/// Two steps as one, whose text is theirs in turn. Its picture is that of `shown`.
pub fn joined(phrase: &'static str, shown: &Step, sentences: [&Step; 2]) -> Step {
    let words = |step: &Step| Step {
        args: step.args.clone(),
        reasons: step.reasons.clone(),
        ..Step::new(step.phrase)
    };
    Step {
        phrase,
        reasons: sentences.map(words).into(),
        ..shown.clone()
    }
}

pub fn in_frames(brief: Step, frames: impl IntoIterator<Item = Step>) -> Told {
    Told {
        parts: frames.into_iter().map(Told::from).collect(),
        ..brief.into()
    }
}
