//! What is on offer, and how the cages of each level look.

use seedcore::Rung;
use seedcore::editions::{LEVELS, size_in};
use seedcore::grid::Taught;

use crate::cells::SIDE;
use crate::position::{LADDER, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signs {
    Shown,
    /// Addition only.
    Plus,
    Hidden,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub size: usize,
    pub signs: Signs,
    /// How often a cage of each size is tried, from one cell up.
    pub weights: [usize; 4],
    pub most_singles: usize,
}

fn read(variant: &str) -> Option<(usize, Signs)> {
    let (sides, signs) = match variant.split_once('-') {
        None => (variant, Signs::Shown),
        Some((sides, "plus")) => (sides, Signs::Plus),
        Some((sides, "hidden")) => (sides, Signs::Hidden),
        Some(_) => return None,
    };
    let (size, height) = size_in(sides)?;
    (size == height && (3..=SIDE).contains(&size)).then_some((size, signs))
}

impl Plan {
    pub fn new(variant: &str, tier: u8) -> Option<Self> {
        let (size, signs) = read(variant)?;
        let (weights, most_singles) = match tier {
            1 => ([3, 12, 5, 0], (size * size).div_ceil(9)),
            2 => ([1, 11, 7, 1], (size * size).div_ceil(13)),
            3 => ([1, 10, 8, 3], (size * size).div_ceil(20)),
            _ => ([0, 10, 8, 3], (size * size).div_ceil(36)),
        };
        // Sums and hidden signs say less, which large grids make up for with single cells.
        let spare = if signs == Signs::Shown {
            0
        } else {
            size.saturating_sub(6)
        };
        Some(Self {
            size,
            signs,
            weights,
            most_singles: most_singles + spare,
        })
    }
}

pub fn levels(variant: &str) -> Vec<&'static str> {
    let count = match read(variant) {
        None => 0,
        Some((3, _)) => 1,
        Some(_) => 4,
    };
    LEVELS[..count].to_vec()
}

/// The techniques whose puzzles are soon found. Singles alone would need a grid of single cells.
pub fn teaches(variant: &str) -> Vec<Taught> {
    let Some((size, signs)) = read(variant) else {
        return Vec::new();
    };
    let is_found = |rung: &&Rung<Position>| match rung.name {
        "cage combinations" => true,
        "locked digit" | "naked pair" | "needed digit" | "sum of lines" | "contradiction" => {
            size >= 4
        }
        "hidden pair" | "blocked combination" => size >= 5,
        "product of lines" | "parity" | "x-wing" => size >= 5 && signs != Signs::Plus,
        "naked triple" => size >= 6,
        _ => false,
    };
    LADDER.iter().filter(is_found).map(Rung::taught).collect()
}
