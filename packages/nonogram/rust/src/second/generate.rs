//! Edition 2's generator. It sketches a picture, and touches it up wherever the level's rungs get
//! stuck. More mass makes a picture easier, so each failure moves the next sketch's mass.

use std::ops::RangeInclusive;

use seedcore::editions::{LEVELS, Request, Variant, size_in};
use seedcore::grid::{Generator, Taught};
use seedcore::{Budget, Random, Result};

use super::ladder::{LEVEL_ENDS, RUNGS, level_of};
use super::settle::{LINE_ANALYSIS, finishes, settle};
use super::sketch::Sketcher;
use crate::emoji;
use crate::picture::Picture;
use crate::sheet::{Lines, Sheet};
use crate::word::Word;

const SIDES: RangeInclusive<usize> = 5..=50;
/// The fewest cells in which expert puzzles are common.
const EXPERT_CELLS: usize = 50;
/// The sides at which each technique can be taught quickly.
const TEACHING_SIDES: RangeInclusive<usize> = 10..=20;
/// The rungs that can be a puzzle's hardest. Simple boxes alone cross nothing out.
const TAUGHT: RangeInclusive<usize> = 1..=7;
/// The share of filled cells, in percent.
const FILL: RangeInclusive<usize> = 40..=68;
/// The share of the grid that the masses take, in percent, and where each level's search starts.
const MASS: RangeInclusive<usize> = 30..=90;
const FIRST_MASS: [usize; 4] = [70, 58, 44, 37];
/// How often a picture is solved afresh and touched up before it is dropped.
const PASSES: usize = 24;

pub const GENERATOR: Generator = Generator {
    make,
    sizes: "any WxH with sides from 5 to 50",
    levels,
    teaches,
};

pub fn variants() -> Vec<Variant> {
    let mut variants = crate::generate::variants();
    variants.push(("20x15", LEVELS.to_vec()));
    variants
}

fn size_within(variant: &str, sides: RangeInclusive<usize>) -> Option<(usize, usize)> {
    size_in(variant).filter(|(width, height)| sides.contains(width) && sides.contains(height))
}

fn levels(variant: &str) -> Vec<&'static str> {
    match size_within(variant, SIDES) {
        Some((width, height)) if width * height < EXPERT_CELLS => LEVELS[..3].to_vec(),
        Some(_) => LEVELS.to_vec(),
        None => Vec::new(),
    }
}

fn teaches(variant: &str) -> Vec<Taught> {
    let taught = TAUGHT.map(|rung| (RUNGS[rung].name, level_of(rung)));
    size_within(variant, TEACHING_SIDES).map_or(Vec::new(), |_| taught.collect())
}

/// How many of the ladder's rungs must finish a puzzle, and how many must not.
#[derive(Clone, Copy)]
struct Aim {
    within: usize,
    below: usize,
}

impl Aim {
    fn of(request: Request, level: usize) -> Self {
        let taught = (RUNGS.iter()).position(|rung| Some(rung.name) == request.technique);
        let (within, below) = match (taught, level) {
            (Some(rung), _) => (rung + 1, rung),
            (None, 0) => (LEVEL_ENDS[0].1, 0),
            (None, _) => (LEVEL_ENDS[level].1, LEVEL_ENDS[level - 1].1),
        };
        Self { within, below }
    }
}

enum Verdict {
    Right,
    TooEasy,
    TooHard,
}

fn make(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let level = usize::from(request.tier()?) - 1;
    if request.variant == "emoji" {
        return Ok(emoji::of(2, request)?.packed);
    }
    let (width, height) =
        size_within(request.variant, SIDES).ok_or_else(|| request.unsupported())?;
    let (aim, side) = (Aim::of(request, level), (width * height).isqrt());
    // A larger picture needs more mass for the same level.
    let mut mass = FIRST_MASS[level] + side.saturating_sub(15) / 2;
    let mut sketcher = Sketcher::new(height, width, random);
    loop {
        let mut picture = sketcher.sketch(mass, random);
        let fill = |picture: &Picture| 100 * picture.total() / (width * height);
        let verdict = match fill(&picture) {
            fill if fill < *FILL.start() => Verdict::TooHard,
            fill if fill > *FILL.end() => Verdict::TooEasy,
            _ if !is_detailed(&picture) => continue,
            _ => touch_up(&mut picture, aim, budget)?,
        };
        mass = match verdict {
            Verdict::Right if FILL.contains(&fill(&picture)) && is_detailed(&picture) => {
                return Ok(picture.pack(&[]));
            }
            Verdict::Right => mass,
            Verdict::TooEasy => (mass - 1).max(*MASS.start()),
            Verdict::TooHard => (mass + 1).min(*MASS.end()),
        };
    }
}

/// Whether no line is blank, and the lines have about as many blocks as published ones.
fn is_detailed(picture: &Picture) -> bool {
    let (height, width) = (picture.height, picture.width);
    let tenths = |length: usize| (8 + length).min(30);
    let blocks = |&line: &u64| (line & !(line << 1)).count();
    let lines = picture.lines();
    10 * lines.iter().map(blocks).sum::<usize>() >= height * tenths(width) + width * tenths(height)
        && !lines.contains(&0)
}

/// Flips cells until the aim's rungs finish the picture.
///
/// A flip changes two clues, and so may undo an earlier deduction. It seldom does, so a pass carries
/// on from where it was stuck, and the next pass checks it from the start.
fn touch_up(picture: &mut Picture, aim: Aim, budget: &mut Budget) -> Result<Verdict> {
    let cells = picture.height * picture.width;
    // One cell in twelve may be flipped, and more past 30x30, where an easy picture needs it.
    let mut spare = 2 + cells * cells.isqrt().max(30) / 360;
    for _ in 0..PASSES {
        let mut sheet = picture.sheet();
        // The complete line solver is quicker than the rungs below it, so it goes first.
        let is_complete = aim.within > LINE_ANALYSIS;
        if !is_complete && finishes(&mut sheet, aim.below, budget)? {
            return Ok(Verdict::TooEasy);
        }
        if finishes(&mut sheet, aim.within, budget)? {
            let is_easier = is_complete && finishes(&mut picture.sheet(), aim.below, budget)?;
            return Ok(if is_easier {
                Verdict::TooEasy
            } else {
                Verdict::Right
            });
        }
        // Easy pictures are nearly always stuck early. For the others, a new one is quicker.
        if aim.within > LEVEL_ENDS[0].1 && sheet.open_count() > cells / 2 {
            break;
        }
        while let Some((line, flips)) = cheapest_finish(picture, &sheet) {
            let Some(left) = spare.checked_sub(flips.count()) else {
                return Ok(Verdict::TooHard);
            };
            spare = left;
            let changed = flip(picture, &mut sheet, line, flips);
            settle(&mut sheet, changed, aim.within, budget)?;
        }
    }
    Ok(Verdict::TooHard)
}

/// A line, and the cells to flip so that its open cells are all alike, which finishes it. It is the
/// line that settles the most cells for each flip.
fn cheapest_finish(picture: &Picture, sheet: &Sheet<u64>) -> Option<(usize, u64)> {
    let (mut best, mut gain, mut cost) = (None, 0, 1);
    for (line, &filled) in picture.lines().iter().enumerate() {
        let open = sheet.line(line).open();
        for flips in [open & !filled, open & filled] {
            if open.count() * cost > gain * flips.count() {
                (best, gain, cost) = (Some((line, flips)), open.count(), flips.count());
            }
        }
    }
    best
}

/// Flips open cells of a line, and gives the lines whose clues that changes.
fn flip(picture: &mut Picture, sheet: &mut Sheet<u64>, line: usize, flips: u64) -> Lines<u64> {
    for at in flips.ones() {
        picture.flip(sheet.clues.cell(line, at));
    }
    sheet.clues = picture.clues().into();
    let (axis, index) = sheet.clues.locate(line);
    let mut changed = [flips; 2];
    changed[axis] = u64::bit(index);
    changed
}
