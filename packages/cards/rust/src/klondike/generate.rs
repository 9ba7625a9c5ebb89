//! Seeded deals: the first shuffle of the id's stream that has the level and a win that replays.
//!
//! An id keeps its deal only while these stay as they are: the constants here, `plain`, and which
//! deals `search` wins within `DEALING_NODES`, which depends on its pruning and its order.

use seedcore::{Budget, Error, Random, Result};

use super::position::Layout;
use super::table::{PILES, Table};
use super::{plain, route, search};
use crate::card::DECK;
use crate::{Card, Verdict};

/// A shuffle that the solver has not won after this many nodes is passed over.
pub const DEALING_NODES: u64 = 3_000;
/// The fewest of plain play's games that an easy deal and a medium deal win.
const EASY_WINS: u32 = 16;
const MEDIUM_WINS: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    /// The level of a winnable deal.
    pub fn of(plain_wins: u32) -> Self {
        match plain_wins {
            EASY_WINS.. => Self::Easy,
            MEDIUM_WINS.. => Self::Medium,
            _ => Self::Hard,
        }
    }

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// A level by its name. `any`, the plain shuffle, is `None`.
    pub fn named(name: &str) -> Result<Option<Self>> {
        match [Self::Easy, Self::Medium, Self::Hard]
            .into_iter()
            .find(|level| level.name() == name)
        {
            None if name != "any" => Err(Error::Unsupported(format!("no level is called {name}"))),
            level => Ok(level),
        }
    }
}

/// How many of its games plain play wins.
pub fn plain_wins(table: &Table) -> u32 {
    plain::games(Layout::of(table).position(table))
        .map(u32::from)
        .sum()
}

/// Whether `Level::of(plain_wins(table))` is `level`, from no more games than it takes to know.
fn has_level(table: &Table, level: Level) -> bool {
    let (mut wins, mut left) = (0, plain::GAMES);
    for won in plain::games(Layout::of(table).position(table)) {
        (wins, left) = (wins + u32::from(won), left - 1);
        if Level::of(wins) == Level::of(wins + left) || (won && level == Level::Hard) {
            break;
        }
    }
    Level::of(wins) == level
}

/// Whether the solver finds a win within `DEALING_NODES`, and the rules accept it move by move.
pub fn guaranteed(table: &Table) -> Result<bool> {
    let layout = Layout::of(table);
    let found = search::search(layout.position(table), &mut Budget::new(DEALING_NODES));
    let Verdict::Winnable(steps) = Verdict::of(found)? else {
        return Ok(false);
    };
    let mut replay = table.clone();
    let legal = route::moves(table, &steps)
        .into_iter()
        .all(|chosen| replay.play(chosen).is_ok());
    Ok(legal && replay.won())
}

/// The cards of an id, in the order that `Table::deal` takes.
pub fn generate(
    id: &str,
    draw: usize,
    level: Option<Level>,
    budget: &mut Budget,
) -> Result<[Card; DECK]> {
    let mut random = Random::for_id(id);
    loop {
        budget.spend(256)?;
        let mut cards = Card::deck();
        random.shuffle(&mut cards);
        let table = Table::deal(&cards, PILES, draw)?;
        match level {
            Some(level) if !(has_level(&table, level) && guaranteed(&table)?) => {}
            _ => return Ok(cards),
        }
    }
}
