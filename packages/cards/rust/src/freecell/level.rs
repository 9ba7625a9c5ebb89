//! Levels, and the deal that a seed draws.
//!
//! A level is the number of free cells that a deal needs. A deal whose level `solve::glance` does not
//! show is passed over, so that search and the limits here are part of an edition.

use seedcore::{Budget, Error, Random, Rating, Result};

use super::deal::{SEEDED_DEALS, UNWINNABLE, deal};
use super::position::{CELLS, COLUMNS, Position};
use super::{Table, solve};

/// Each level's name, and the most cells that it needs.
pub const LEVELS: [(&str, u8); 3] = [("easy", 1), ("medium", 2), ("hard", CELLS)];
/// By the number of cells: the positions in which the generator must find a win, or settle a deal.
const PATIENCE: [u32; CELLS as usize + 1] = [2000, 2000, 2000, 10_000, 2000];

/// What a deal must be shown to be, with so many cells.
#[derive(Clone, Copy)]
enum Trial {
    Won(u8),
    /// Also holds the most positions that the proof may take.
    Lost(u8, u32),
    /// Won or lost. The level is known without this, but it keeps the deal's grade quick.
    Settled(u8),
}

impl Trial {
    fn of(level: &str) -> Result<&'static [Self]> {
        use Trial::{Lost, Settled, Won};
        Ok(match level {
            "easy" => &[Won(1), Settled(0)],
            "medium" => &[Lost(1, 1000), Won(2)],
            // The first is a cheap sieve: few deals that fail it would pass the second.
            "hard" => &[Lost(1, 100), Lost(2, 3000), Settled(3)],
            "any" => &[],
            _ => return Err(Error::Unsupported(format!("there is no level {level:?}"))),
        })
    }

    fn passes(self, start: &Position, budget: &mut Budget) -> Result<bool> {
        let (cells, limit) = match self {
            Self::Won(cells) | Self::Settled(cells) => (cells, PATIENCE[usize::from(cells)]),
            Self::Lost(cells, limit) => (cells, limit),
        };
        let Some(position) = start.with_cells(cells) else {
            return Ok(false);
        };
        Ok(matches!(
            (self, solve::glance(&position, limit, budget)?),
            (Self::Won(_), Some(true))
                | (Self::Lost(..), Some(false))
                | (Self::Settled(_), Some(_))
        ))
    }
}

/// The fewest free cells with which a position can be won.
pub fn cells_needed(start: &Position, budget: &mut Budget) -> Result<u8> {
    for cells in 0..=CELLS {
        let Some(position) = start.with_cells(cells) else {
            continue;
        };
        // The generator's search goes first, so that a seeded deal's win is found again.
        let won = match solve::glance(&position, PATIENCE[usize::from(cells)], budget)? {
            Some(won) => won,
            None => solve::solve(&position, budget)?.is_some(),
        };
        if won {
            return Ok(cells);
        }
    }
    Err(Error::NoSolution)
}

/// The grade, and the cells needed. The score is 100 a cell, and 1 for each card above an ace or
/// a two.
pub fn rate(table: &Table, budget: &mut Budget) -> Result<(Rating, u8)> {
    let cells = cells_needed(table.position(), budget)?;
    let tier = 1 + LEVELS.iter().filter(|level| level.1 < cells).count();
    let above_low_cards = |column| {
        let pile = table.column(column);
        let lowest = pile.iter().position(|card| card.rank() <= 2);
        lowest.map_or(0, |row| pile.len() - row - 1)
    };
    let score = 100 * usize::from(cells) + (0..COLUMNS).map(above_low_cards).sum::<usize>();
    Ok((Rating::new(LEVELS[tier - 1].0, tier, score), cells))
}

/// The number of the deal of a puzzle id. Every deal that it can give has been won.
pub fn draw(id: &str, level: &str, budget: &mut Budget) -> Result<u32> {
    let (trials, mut random) = (Trial::of(level)?, Random::for_id(id));
    'deals: loop {
        let number = random.between(1, SEEDED_DEALS as usize) as u32;
        if UNWINNABLE.contains(&number) {
            continue;
        }
        for trial in trials {
            if !trial.passes(deal(number).position(), budget)? {
                continue 'deals;
            }
        }
        return Ok(number);
    }
}
