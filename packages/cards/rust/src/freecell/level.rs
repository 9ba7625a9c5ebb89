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
/// The positions in which the generator must find a win.
const PATIENCE: u32 = 2000;

/// What a deal must be shown to be with so many cells, and within how many positions.
enum Trial {
    Won { cells: u8 },
    Lost { cells: u8, within: u32 },
}

impl Trial {
    fn of(level: &str) -> Result<&'static [Self]> {
        use Trial::{Lost, Won};
        Ok(match level {
            "easy" => &[Won { cells: 1 }],
            "medium" => &[
                Lost {
                    cells: 1,
                    within: 1000,
                },
                Won { cells: 2 },
            ],
            // The first is a cheap sieve: few deals that fail it would pass the second.
            "hard" => &[
                Lost {
                    cells: 1,
                    within: 100,
                },
                Lost {
                    cells: 2,
                    within: 3000,
                },
            ],
            "any" => &[],
            _ => return Err(Error::Unsupported(format!("there is no level {level:?}"))),
        })
    }

    fn passes(&self, start: &Position, budget: &mut Budget) -> Result<bool> {
        let (cells, limit, won) = match *self {
            Self::Won { cells } => (cells, PATIENCE, true),
            Self::Lost { cells, within } => (cells, within, false),
        };
        Ok(match start.with_cells(cells) {
            Some(position) => solve::glance(&position, limit, budget)? == Some(won),
            None => false,
        })
    }
}

/// The fewest free cells with which a position can be won.
pub fn cells_needed(start: &Position, budget: &mut Budget) -> Result<u8> {
    for cells in 0..=CELLS {
        let Some(position) = start.with_cells(cells) else {
            continue;
        };
        // The generator's search goes first, so that a seeded deal's win is found again.
        let won = match solve::glance(&position, PATIENCE, budget)? {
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
