//! Reasons of tier 4, in which a count shows that some cells hold stars, and then what follows.

use seedcore::coach::Told;
use seedcore::{Arg, Step};

use super::counting::{about, need, open_in, shares_outside};
use super::room::closes;
use super::wording::{arg, houses_of, in_frames, marked, places_of, showing, writing};
use super::{Cells, Position};
use crate::position::{CROSS, STAR};
use crate::words::stars;

fn pattern(at: &Position, step: &Step) -> Cells {
    let cells = step.pattern.iter().map(|mark| at.layout.bit(mark.cell));
    cells.collect()
}

/// The inner and the outer houses of a step that sets regions against lines.
fn sides(at: &Position, step: &Step) -> [Vec<usize>; 2] {
    match step.phrase {
        "overcount" | "fins: lines" => ["lines", "regions"],
        _ => ["regions", "lines"],
    }
    .map(|name| houses_of(at, step, name))
}

/// Houses that lie within others but for the fins, and a star that would rule those out.
pub fn fins(at: &Position, step: &Step) -> Told {
    let ([part, whole], fins) = (sides(at, step), pattern(at, step));
    let (mut closes, _) = closes(at, fins, places_of(at, step));
    let is_even = need(at, &part) == need(at, &whole);
    let say = |phrase| {
        about(at, phrase, [&part, &whole], fins)
            .arg("total", stars(need(at, &whole)))
            .arg("fins", marked(at, fins))
    };
    let inference = say(if is_even { "fins: even" } else { "fins: short" });
    closes.cells.clone_from(&inference.cells);
    let brief = writing(at, say("finned"), places_of(at, step), CROSS);
    in_frames(brief, [say("fins: apart"), inference, closes])
}

/// The frames that show that an area holds some stars, and then those that draw the conclusion.
pub fn area(at: &Position, step: &Step) -> Option<Told> {
    let (cells, held) = (pattern(at, step), arg(step, "held")?);
    let holds = |step: Step| {
        step.arg("area", marked(at, cells))
            .arg("held", held.clone())
    };
    let (phrase, mut frames) = match step.phrase {
        "pair" => (
            "paired",
            vec![showing(
                at,
                "pair: together",
                &houses_of(at, step, "houses"),
                cells,
            )],
        ),
        "undercount" | "overcount" => {
            let [part, whole] = sides(at, step);
            let frame = about(at, "leftover: count", [&part, &whole], cells);
            (
                "leftover",
                vec![frame.arg("total", stars(need(at, &whole)))],
            )
        }
        _ => ("tiled", shares(at, step, cells)),
    };
    let premise = holds(frames.pop()?);
    let ending = conclude(at, &premise, &step.reasons[0], cells, places_of(at, step));
    let last = ending.last()?;
    let outcome = match last.places[0].value {
        STAR => "outcome: star",
        _ => "outcome: crosses",
    };
    let outcome = Step::new(outcome).arg("marked", marked(at, places_of(at, step)));
    let brief = Step {
        phrase,
        places: last.places.clone(),
        ..premise.clone()
    }
    .reasons([outcome]);
    frames.push(premise);
    Some(in_frames(brief, frames.into_iter().chain(ending)))
}

/// A frame for the other regions' shares of some lines, and a last one for what that leaves.
fn shares(at: &Position, step: &Step, area: Cells) -> Vec<Step> {
    let [others, lines, own] = ["regions", "lines", "house"].map(|name| houses_of(at, step, name));
    let (band, total) = (open_in(at, &lines), need(at, &lines));
    let (mut frames, phrase, supplied);
    if step.phrase == "tiling: outside" {
        (frames, supplied) = shares_outside(at, &others, &lines);
        phrase = if supplied == total {
            "share: none"
        } else {
            "share: at most"
        };
    } else {
        (frames, supplied) = shares_inside(at, &others, &lines, band);
        phrase = "share: at least";
    }
    let frame = about(at, phrase, [&own, &lines], area)
        .arg("total", stars(total))
        .arg("supplied", stars(supplied));
    frames.push(frame.arg("left", stars(total - supplied)));
    frames
}

/// Frames for the most stars that some regions can put in the lines, and the sum of those.
fn shares_inside(
    at: &Position,
    regions: &[usize],
    lines: &[usize],
    band: Cells,
) -> (Vec<Step>, usize) {
    let (mut frames, mut roomy, mut most) = (Vec::new(), Vec::new(), 0);
    for &region in regions {
        let inside = at.open_in(region) & band;
        let room = at.layout.room(inside, at.need(region));
        most += room;
        if room == at.need(region) {
            roomy.push(region);
            continue;
        }
        let blocks = at.layout.cover(inside, room).unwrap_or_default();
        let phrase = ["share: no blocks", "share: block", "share: blocks"][blocks.len().min(2)];
        let frame = about(at, phrase, [&[region], lines], inside);
        frames.push(
            frame
                .arg("squares", at.rectangles(&blocks))
                .arg("room", stars(room)),
        );
    }
    if !roomy.is_empty() {
        frames.push(about(
            at,
            "share: all",
            [&roomy, lines],
            open_in(at, &roomy) & band,
        ));
    }
    (frames, most)
}

/// The frames from an area's stars to the marks, by the blocks or the house that `reason` names.
fn conclude(at: &Position, premise: &Step, reason: &Step, area: Cells, marks: Cells) -> Vec<Step> {
    let say = |phrase, crux: Cells| {
        let mut step = Step::new(phrase).marking(at.marks(crux, STAR));
        step.cells = at.list(area);
        step.args
            .extend(arg(premise, "held").map(|held| ("held", held.clone())));
        step.args
            .extend(arg(reason, "squares").map(|squares| ("squares", squares.clone())));
        step
    };
    let blocks = match arg(reason, "squares") {
        Some(Arg::Ranges(blocks)) => &blocks[..],
        _ => &[],
    };
    let is_beyond = |&cell: &usize| {
        let cell = at.layout.cell(cell);
        !blocks.iter().any(|[first, last]| {
            (first.row..=last.row).contains(&cell.row) && (first.col..=last.col).contains(&cell.col)
        })
    };
    match reason.phrase {
        "area: fill" => {
            let step =
                say("held: fill", area).arg("outer", at.names(houses_of(at, reason, "outer")));
            vec![writing(at, step, marks, CROSS)]
        }
        "area: star" => {
            let phrase = ["held: alone", "held: star", "held: star, blocks"][blocks.len().min(2)];
            vec![writing(at, say(phrase, Cells::EMPTY), marks, STAR)]
        }
        _ => {
            let core: Cells = area.iter().filter(is_beyond).collect();
            let (mut conclusion, _) = closes(at, core, marks);
            conclusion.cells = at.list(area);
            let phrase = if blocks.len() == 1 {
                "held: core"
            } else {
                "held: core, blocks"
            };
            let limit = say(phrase, core).arg("core", marked(at, core));
            (!blocks.is_empty())
                .then_some(limit)
                .into_iter()
                .chain([conclusion])
                .collect()
        }
    }
}
