//! The variants, levels and techniques that can be asked for.

use std::ops::RangeInclusive;

use seedcore::editions::{LEVELS, Variant, each_with, size_in};
use seedcore::grid::Taught;

use super::LADDER;
use crate::editions::level_of_tier;

pub const SIZES: &str = "any even WxH from 6 to 20 a side, with neither side over twice the other, \
    or WxH-signs up to 10 a side";

const LISTED: [&str; 8] = [
    "8x8",
    "6x6",
    "10x10",
    "12x12",
    "14x14",
    "8x10",
    "6x6-signs",
    "8x8-signs",
];
const SIDES: RangeInclusive<usize> = 6..=20;
const SIDES_WITH_SIGNS: RangeInclusive<usize> = 6..=10;

/// A variant, taken apart.
#[derive(Clone, Copy)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
    pub has_signs: bool,
}

impl Shape {
    pub fn of(variant: &str) -> Option<Self> {
        let plain = variant.strip_suffix("-signs");
        let (width, height) = size_in(plain.unwrap_or(variant))?;
        let sides = plain.map_or(SIDES, |_| SIDES_WITH_SIGNS);
        let fits = |side: usize| side.is_multiple_of(2) && sides.contains(&side);
        let is_made = fits(width) && fits(height) && width.max(height) <= 2 * width.min(height);
        is_made.then_some(Self {
            width,
            height,
            has_signs: plain.is_some(),
        })
    }
}

pub fn variants() -> Vec<Variant> {
    each_with(LISTED, &LEVELS)
}

pub fn levels(variant: &str) -> Vec<&'static str> {
    Shape::of(variant).map_or(Vec::new(), |_| LEVELS.to_vec())
}

pub fn teaches(variant: &str) -> Vec<Taught> {
    let Some(shape) = Shape::of(variant) else {
        return Vec::new();
    };
    let is_taught = |name| match name {
        // Signs alone would only copy a few givens across the grid.
        "sign" => false,
        "equal pair" | "sign count" | "sign analysis" => shape.has_signs,
        "no twin lines" => !shape.has_signs,
        _ => true,
    };
    let rungs = LADDER.iter().filter(|rung| is_taught(rung.name));
    rungs
        .map(|rung| (rung.name, level_of_tier(rung.tier)))
        .collect()
}
