//! Reasons that count the stars of several houses.

use seedcore::coach::Told;
use seedcore::{Arg, Step};

use super::wording::{arg, houses_of, in_frames, joined, places_of, showing, signposts, writing};
use super::{Cells, Position};
use crate::position::{CROSS, STAR};
use crate::words::stars;

/// The most blocks of a squeeze that a sentence lists.
const LISTED_BLOCKS: usize = 8;

pub fn need(at: &Position, houses: &[usize]) -> usize {
    houses.iter().map(|&house| at.need(house)).sum()
}

pub fn open_in(at: &Position, houses: &[usize]) -> Cells {
    at.open & at.layout.union(houses.iter().copied())
}

/// A step about the houses `part`, and the stars that they put into the houses `whole`.
pub fn about(
    at: &Position,
    phrase: &'static str,
    [part, whole]: [&[usize]; 2],
    crux: Cells,
) -> Step {
    showing(at, phrase, part, crux)
        .arg("stars", stars(need(at, part)))
        .arg("outer", at.names(whole.iter().copied()))
        .arg("whole", signposts(at, whole))
}

/// Houses whose open cells all lie in others, which need no more stars than they do.
pub fn inside(at: &Position, step: &Step) -> Step {
    let [part, whole] = match step.phrase {
        "inside" => ["house", "outer"],
        "confined" => ["houses", "outer"],
        "regions in lines" => ["regions", "lines"],
        _ => ["lines", "regions"],
    }
    .map(|name| houses_of(at, step, name));
    let phrase = if step.phrase == "confined" {
        "within: scattered"
    } else {
        "within"
    };
    let told = about(at, phrase, [&part, &whole], open_in(at, &part));
    writing(at, told, places_of(at, step), CROSS)
}

/// Frames for the fewest stars that some regions must put in the lines, and the sum of those.
pub fn shares_outside(at: &Position, regions: &[usize], lines: &[usize]) -> (Vec<Step>, usize) {
    let (mut frames, mut enclosed, mut least) = (Vec::new(), Vec::new(), 0);
    for &region in regions {
        let outside = at.open_in(region) - open_in(at, lines);
        let room = at.layout.room(outside, at.need(region));
        least += at.need(region) - room;
        if room == 0 {
            enclosed.push(region);
            continue;
        }
        let blocks = at.layout.cover(outside, room).unwrap_or_default();
        let phrase =
            ["outside: no blocks", "outside: block", "outside: blocks"][blocks.len().min(2)];
        let frame = about(at, phrase, [&[region], lines], outside)
            .arg("squares", at.rectangles(&blocks))
            .arg("room", stars(room));
        frames.push(frame.arg("owed", stars(at.need(region) - room)));
    }
    if !enclosed.is_empty() {
        let cells = open_in(at, &enclosed);
        frames.push(about(at, "outside: none", [&enclosed, lines], cells));
    }
    (frames, least)
}

/// Regions that have too little room outside some lines, and so fill them.
pub fn overflow(at: &Position, step: &Step) -> Told {
    let [regions, lines] = ["regions", "lines"].map(|name| houses_of(at, step, name));
    let (band, crosses) = (open_in(at, &lines), places_of(at, step));
    let (mut frames, owed) = shares_outside(at, &regions, &lines);
    let conclude = |phrase, crux| {
        let step = about(at, phrase, [&regions, &lines], crux)
            .arg("room", stars(need(at, &regions) - owed))
            .arg("owed", stars(owed));
        writing(at, step, crosses, CROSS)
    };
    frames.push(conclude("overflow: so", open_in(at, &regions) & band));
    in_frames(conclude("overflow", open_in(at, &regions) - band), frames)
}

/// Two lines whose open cells lie in just as many 2x2 blocks as they need stars.
pub fn squeeze(at: &Position, step: &Step) -> Told {
    let lines = houses_of(at, step, "lines");
    let squares = match arg(step, "squares") {
        Some(squares) if need(at, &lines) <= LISTED_BLOCKS => squares.clone(),
        _ => Arg::term("from the start", 0),
    };
    let premise = showing(at, "split", &lines, open_in(at, &lines))
        .arg("stars", stars(need(at, &lines)))
        .arg("squares", squares);
    let block = step.pattern.iter().map(|mark| at.layout.bit(mark.cell));
    let block: Cells = block.collect();
    let about = |phrase| showing(at, phrase, &lines, block);
    let (conclusion, value) = match houses_of(at, step, "house")[..] {
        [house] => {
            let step = about("split: fill").arg("outer", at.names([house]));
            (step.arg("stars", stars(at.need(house))), CROSS)
        }
        _ if block.len() == 1 => (about("split: star"), STAR),
        _ => (
            about("split: touch").arg("core", Arg::Cells(at.list(block))),
            CROSS,
        ),
    };
    let conclusion = writing(at, conclusion, places_of(at, step), value);
    let whole = joined("squeeze", &conclusion, [&premise, &conclusion]);
    in_frames(whole, [premise, conclusion])
}
