//! A solution whose numbers, if all are shown, lead some rungs to it.

use seedcore::{Budget, Random, Result, Rung};

use super::walls::Walls;
use crate::Akari;
use crate::layout::{WHITE, neighbours};
use crate::position::{BULB, Position};
use crate::techniques::exhaust;

/// Bulbs move within this many rows and columns of a cell that the rungs cannot settle.
const RADIUS: usize = 2;
/// After so many moves in a row that gain nothing, a wall is built instead.
const PATIENCE: usize = 16;
/// The greatest share of walls, in hundredths.
const MOST_WALLS: usize = 31;

pub struct Draft {
    /// The packed cells, with a number on each wall.
    pub numbered: Vec<u8>,
    pub solution: Vec<u8>,
    /// The cells that the rungs leave free.
    unsettled: Vec<usize>,
}

impl Draft {
    /// Moves bulbs, and now and then builds a wall, until the rungs finish. Gives up on crowded walls.
    pub fn find(
        mut walls: Walls,
        rungs: &[Rung<Position>],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let (width, area) = (walls.width, walls.cells.len());
        let mut best = Self::lit(&walls, Vec::new(), rungs, random, budget)?;
        let mut waited = 0;
        while !best.unsettled.is_empty() {
            let centre = best.unsettled[random.below(best.unsettled.len())];
            let is_built = waited >= PATIENCE && walls.build(centre);
            let built = walls.cells.iter().filter(|&&cell| cell != WHITE).count();
            if 100 * built > MOST_WALLS * area || waited > 2 * PATIENCE {
                return Ok(None);
            }
            let is_far = |cell: usize| {
                (cell / width)
                    .abs_diff(centre / width)
                    .max((cell % width).abs_diff(centre % width))
                    > RADIUS
            };
            let stays = |&cell: &usize| {
                best.solution[cell] == BULB && walls.cells[cell] == WHITE && is_far(cell)
            };
            let next = Self::lit(
                &walls,
                (0..area).filter(stays).collect(),
                rungs,
                random,
                budget,
            )?;
            let gains = is_built || next.unsettled.len() < best.unsettled.len();
            waited = if gains { 0 } else { waited + 1 };
            if gains || next.unsettled.len() == best.unsettled.len() {
                best = next;
            }
        }
        Ok(Some(best))
    }

    /// Keeps some bulbs, and lights the rest of the grid at random.
    fn lit(
        walls: &Walls,
        kept: Vec<usize>,
        rungs: &[Rung<Position>],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (width, area) = (walls.width, walls.cells.len());
        let mut filled = Akari {
            width,
            walls: &walls.cells,
        }
        .blank();
        kept.into_iter().for_each(|cell| filled.light(cell));
        let mut dark: Vec<usize> = (0..area).filter(|&cell| filled.is_free(cell)).collect();
        random.shuffle(&mut dark);
        for cell in dark {
            if filled.is_free(cell) {
                filled.light(cell);
            }
        }
        let solution = filled.cells;
        let number = |cell| match walls.cells[cell] {
            WHITE => WHITE,
            _ => neighbours(cell, width, area)
                .filter(|&next| solution[next] == BULB)
                .count() as u8,
        };
        let numbered: Vec<u8> = (0..area).map(number).collect();
        let mut position = Akari {
            width,
            walls: &numbered,
        }
        .blank();
        exhaust(rungs, &mut position, budget)?;
        let unsettled = (0..area).filter(|&cell| position.is_free(cell)).collect();
        Ok(Self {
            numbered,
            solution,
            unsettled,
        })
    }
}
