//! Reasons about the room in one house.
//!
//! A 2x2 block holds one star at most. So if the house needs more stars than some blocks can hold, a
//! star lies in its other open cells, the core, and no star elsewhere may rule all of those out.

use seedcore::coach::Told;
use seedcore::{Arg, Step};

use super::wording::{LISTED, in_frames, joined, showing, writing};
use super::{Cells, Position};
use crate::layout::{meet, only};
use crate::position::{CROSS, STAR};
use crate::words::stars;

fn about(at: &Position, phrase: &'static str, house: usize, crux: Cells) -> Step {
    showing(at, phrase, &[house], crux)
        .arg("house", at.names([house]))
        .arg("stars", stars(at.need(house)))
}

/// The sentence that says how few of a house's stars some blocks hold.
fn limit(at: &Position, house: usize, blocks: &[Cells]) -> Step {
    let phrase = if blocks.len() == 1 {
        "limit: block"
    } else {
        "limit: blocks"
    };
    Step::new(phrase)
        .arg("house", at.names([house]))
        .arg("stars", stars(at.need(house)))
        .arg("squares", at.rectangles(blocks))
}

/// A house whose open cells hold its stars in one way.
pub fn last_cells(at: &Position, house: usize) -> Step {
    let (cells, seats) = (at.open_in(house), at.seat(house).unwrap_or(Cells::EMPTY));
    let phrase = match (seats == cells, seats.len()) {
        (true, 1) => "last: one cell",
        (true, _) => "last: cells",
        _ => "last: one way",
    };
    let step = about(at, phrase, house, Cells::EMPTY).arg("seats", Arg::Cells(at.list(seats)));
    step.places(at.marks(seats, STAR))
}

/// The first of the cells `wanted` without which a house has no room for its stars.
pub fn vital(at: &Position, house: usize, wanted: Cells) -> Option<Told> {
    let (cells, need) = (at.open_in(house), at.need(house));
    let is_vital = |&cell: &usize| at.layout.is_vital(cell, cells, need);
    let star = only((wanted & at.seat(house)?).iter().find(is_vital)?);
    let step = match at.layout.cover(cells - star, need - 1) {
        Some(blocks) if blocks.is_empty() => return Some(last_cells(at, house).into()),
        Some(blocks) => {
            about(at, "vital", house, Cells::EMPTY).reasons([limit(at, house, &blocks)])
        }
        None => about(at, "vital: no blocks", house, Cells::EMPTY),
    };
    Some(writing(at, step, star, STAR).into())
}

/// The reason that crosses out the most of `spoilers`, where a star would leave a house no room.
pub fn crowded(at: &Position, house: usize, spoilers: Cells) -> Told {
    let (cells, need) = (at.open_in(house), at.need(house));
    let (mut crosses, mut blocks) = (Cells::EMPTY, Vec::new());
    let mut unexplained = spoilers;
    while let Some(cell) = unexplained.first() {
        let found = at.crowded_out(cells, need, cell, spoilers);
        if found.0.len() > crosses.len() {
            (crosses, blocks) = found;
        }
        unexplained = unexplained - only(cell) - crosses;
    }
    let is_alone = |&cell: &usize| (cells - at.shadow(cell)).is_empty();
    let alone: Cells = (spoilers & cells).iter().filter(is_alone).collect();
    if alone.len() >= crosses.len() {
        let (phrase, crosses) = match alone.is_empty() {
            true => ("crowded: no blocks", spoilers),
            false => ("crowded: alone", alone),
        };
        return writing(
            at,
            about(at, phrase, house, cells - crosses),
            crosses,
            CROSS,
        )
        .into();
    }

    let core = blocks.iter().fold(cells, |core, &block| core - block);
    let phrase = match (blocks.is_empty(), core.len()) {
        (true, _) => "core: all",
        (_, 1) => "core: one",
        _ => "core: rest",
    };
    let listed = match core.len() {
        count if count <= LISTED => Arg::Cells(at.list(core)),
        count if blocks.is_empty() => Arg::term("open cells", count),
        count => Arg::term("other open cells", count),
    };
    let limits = (!blocks.is_empty()).then(|| limit(at, house, &blocks));
    let premise = about(at, phrase, house, core)
        .arg("core", listed)
        .reasons(limits);
    let (mut conclusion, by_touch) = closes(at, core, crosses);
    conclusion.cells.clone_from(&premise.cells);
    conclusion.args.extend(premise.args.clone());
    let whole = joined("crowded", &conclusion, [&premise, &conclusion]);
    match blocks.len() <= if by_touch { 2 } else { 0 } {
        true => whole.into(),
        false => in_frames(whole, [premise, conclusion]),
    }
}

/// How a star in any of `crosses` would rule out the whole core, and whether by touch alone.
pub fn closes(at: &Position, core: Cells, crosses: Cells) -> (Step, bool) {
    let layout = &at.layout;
    let beyond = |cell: usize| core - layout.around[cell];
    let far = || crosses.iter().filter(|&cell| !beyond(cell).is_empty());
    let serves = |&other: &usize| {
        let holds = |cell| (only(cell) | beyond(cell)) - layout.houses[other];
        at.need(other) == 1 && far().all(|cell| holds(cell).is_empty())
    };
    let filled = far()
        .next()
        .map(|cell| layout.homes(cell).into_iter().find(serves));
    let touches = crosses.iter().any(|cell| meet(core, layout.around[cell]));
    let phrase = match filled {
        None => "closes: touch",
        Some(Some(_)) if touches => "closes: touch or house",
        Some(Some(_)) => "closes: house",
        Some(None) => "closes: touch or houses",
    };
    let step = Step::new(phrase)
        .marking(at.marks(core, STAR))
        .arg("outer", at.names(filled.flatten()));
    (writing(at, step, crosses, CROSS), filled.is_none())
}

/// Why a house cannot take its stars.
pub fn dead_end(at: &Position, house: usize) -> Step {
    let (cells, own) = (at.open_in(house), at.stars & at.layout.houses[house]);
    if at.is_overfull(house) {
        return about(at, "dead: too many", house, Cells::EMPTY)
            .arg("placed", Arg::Cells(at.list(own)))
            .arg("quota", stars(at.layout.quota));
    }
    let step = |phrase| about(at, phrase, house, cells);
    match at.layout.cover(cells, at.need(house) - 1) {
        Some(blocks) if blocks.is_empty() => step("dead: no cell"),
        Some(blocks) if blocks.len() == cells.len() => {
            step("dead: few cells").arg("left", Arg::Cells(at.list(cells)))
        }
        Some(blocks) => step("dead: blocks")
            .arg("room", stars(blocks.len()))
            .arg("squares", at.rectangles(&blocks)),
        None => step("dead end: no room"),
    }
}
