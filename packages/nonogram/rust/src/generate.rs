//! Random pictures: blurred noise, cut at the height that gives the right fill. Smoother pictures
//! have longer blocks and are easier, so the blur follows the level.

use std::ops::RangeInclusive;

use seedcore::editions::{LEVELS, Request, Variant};
use seedcore::{Budget, Cell, Random, Result};

use crate::emoji;
use crate::picture::Picture;
use crate::repair::line_solved;
use crate::sheet::Sheet;
use crate::techniques::{EXPERT_FORCING, Settler};

/// Each variant's side, and the blur of each of its levels: about the least at which the level is
/// still common.
const SIZES: [(&str, usize, &[usize]); 6] = [
    ("15x15", 15, &[7, 3, 2, 1]),
    ("5x5", 5, &[0, 0, 0]),
    ("10x10", 10, &[3, 1, 0, 0]),
    ("20x20", 20, &[9, 5, 3, 2]),
    ("25x25", 25, &[10, 6, 5, 2]),
    ("30x30", 30, &[11, 7, 7, 2]),
];
/// The passes of each blur. Blur 1 is one pass mixed with the noise itself.
const PASSES: [usize; 12] = [0, 1, 1, 2, 3, 4, 6, 9, 13, 19, 28, 40];
/// How often a picture is touched up before it is dropped.
const TOUCHES: usize = 6;
const TOP_TIER: u8 = 4;

pub fn variants() -> Vec<Variant> {
    let sizes = SIZES
        .iter()
        .map(|(name, _, blurs)| (*name, LEVELS[..blurs.len()].to_vec()));
    sizes.chain([("emoji", LEVELS.to_vec())]).collect()
}

pub fn generate(request: Request, random: &mut Random, budget: &mut Budget) -> Result<Vec<u8>> {
    let tier = request.tier()?;
    if request.variant == "emoji" {
        return Ok(emoji::of(1, request)?.packed);
    }
    let size = SIZES.iter().find(|(name, ..)| *name == request.variant);
    let found = size.and_then(|&(_, side, blurs)| Some((side, *blurs.get(usize::from(tier) - 1)?)));
    let (side, blur) = found.ok_or_else(|| request.unsupported())?;
    let fill = (55 * side * side).div_ceil(100)..=65 * side * side / 100;
    // Sparser pictures are harder, so expert ones are looked for at the low end.
    let fullest = if tier == TOP_TIER {
        57 * side * side / 100
    } else {
        *fill.end()
    };
    loop {
        let total = random.between(*fill.start(), fullest);
        let mut picture = landscape(side, total, blur, random);
        if touch_up(&mut picture, tier, &fill, random, budget)? {
            return Ok(picture.pack(&[]));
        }
    }
}

/// The `total` highest cells of blurred noise.
fn landscape(side: usize, total: usize, blur: usize, random: &mut Random) -> Picture {
    let cells = side * side;
    let mut noise = Vec::with_capacity(cells + 3);
    while noise.len() < cells {
        noise.extend(
            random
                .int32()
                .to_be_bytes()
                .map(|byte| u32::from(byte) << 13),
        );
    }
    noise.truncate(cells);
    let (mut heights, mut spare) = (noise.clone(), noise.clone());
    for _ in 0..PASSES[blur] {
        smooth(&heights, &mut spare, side, 1);
        smooth(&spare, &mut heights, cells, side);
    }
    for (index, (height, noise)) in heights.iter_mut().zip(noise).enumerate() {
        let mixed = if blur == 1 {
            (3 * *height + noise) / 4
        } else {
            *height
        };
        // The index in the low bits makes all heights differ, so the cut is exact.
        *height = mixed << 10 | index as u32;
    }
    spare.copy_from_slice(&heights);
    let lowest = *spare.select_nth_unstable(cells - total).1;
    Picture::from_fn(side, side, |index| heights[index] >= lowest)
}

/// In each chunk, averages every value with those `stride` away, by weights 1, 2, 1. At a chunk's
/// ends, a value stands in for its missing neighbour.
pub(crate) fn smooth(from: &[u32], to: &mut [u32], chunk: usize, stride: usize) {
    for (from, to) in from.chunks(chunk).zip(to.chunks_mut(chunk)) {
        let inner = from.iter().zip(&from[stride..]).zip(&from[2 * stride..]);
        for (to, ((before, own), after)) in to[stride..].iter_mut().zip(inner) {
            *to = (before + 2 * own + after) / 4;
        }
        for (first, last) in (0..stride).zip(chunk - stride..) {
            to[first] = (3 * from[first] + from[first + stride]) / 4;
            to[last] = (3 * from[last] + from[last - stride]) / 4;
        }
    }
}

/// Flips cells where the tiers up to `tier` get stuck, and tells whether the picture then has that
/// tier's level.
fn touch_up(
    picture: &mut Picture,
    tier: u8,
    fill: &RangeInclusive<usize>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool> {
    for _ in 0..TOUCHES {
        let sheet = match judge(picture, tier, budget)? {
            Verdict::Finished { at_level } => return Ok(at_level),
            Verdict::Stuck(sheet) => sheet,
        };
        if sheet.open_count() > 2 * picture.width {
            break;
        }
        let mut open: Vec<Cell> = sheet.open_cells().collect();
        // Flipping a cell that stands out joins blocks, which is what makes lines easier.
        let starkest = open.iter().map(|&cell| picture.contrast(cell)).max();
        open.retain(|&cell| Some(picture.contrast(cell)) == starkest);
        picture.flip(open[random.below(open.len())]);
        if !fill.contains(&picture.total()) {
            break;
        }
    }
    Ok(false)
}

enum Verdict {
    Finished { at_level: bool },
    Stuck(Sheet<u64>),
}

/// What the tiers up to `tier` make of a picture.
fn judge(picture: &Picture, tier: u8, budget: &mut Budget) -> Result<Verdict> {
    if tier == TOP_TIER {
        // The line solver stops where the whole ladder does, and far sooner.
        let sheet = line_solved(picture, budget)?;
        if !sheet.is_full() {
            return Ok(Verdict::Stuck(sheet));
        }
    }
    let mut settler = Settler::new(picture.sheet());
    if settler.settle(if tier > 2 { 2 } else { 1 }, budget)? {
        return Ok(Verdict::Finished {
            at_level: tier == 1,
        });
    }
    let mut at_level = true;
    match tier {
        1 => {}
        2 => {
            settler = Settler::new(settler.sheet);
            settler.settle(2, budget)?;
        }
        3 => at_level = settler.force(u32::MAX, budget)? < EXPERT_FORCING,
        _ => {
            let forcing = settler.force(EXPERT_FORCING, budget)?;
            at_level = forcing == EXPERT_FORCING || !settler.sheet.is_full();
        }
    }
    Ok(match tier == TOP_TIER || settler.sheet.is_full() {
        true => Verdict::Finished { at_level },
        false => Verdict::Stuck(settler.sheet),
    })
}
