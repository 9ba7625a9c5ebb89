//! Klondike's part of the engine module.

use std::fmt::Write;

use pyo3::prelude::*;
use seedcore::editions::{Offer, Request};
use seedcore::python::search;
use seedcore::{Rating, Result, Step};

use super::generate;
use super::table::PILES;
use super::{EDITIONS, Move, Table, explain, hint, plain, solve};
use crate::{Card, Verdict};

fn numbers(cards: &[Card]) -> Vec<u8> {
    cards.iter().map(|card| card.index()).collect()
}

/// A position. It never changes.
#[pyclass(frozen)]
struct KlondikeTable(Table);

#[pymethods]
impl KlondikeTable {
    #[new]
    fn new(cards: &[u8], draw: usize) -> PyResult<Self> {
        let cards: Result<Vec<_>> = cards.iter().copied().map(Card::unpack).collect();
        Ok(Self(Table::deal(&cards?, PILES, draw)?))
    }

    /// The next position and the move's standard spelling. `None` is a draw.
    fn play(&self, chosen: Option<(u8, Option<char>, char)>) -> PyResult<(Self, String)> {
        let mut table = self.0.clone();
        let chosen = match chosen {
            None => Move::Draw,
            Some((card, from, to)) => table.card_move(Card::unpack(card)?, from, to)?,
        };
        table.play(chosen)?;
        Ok((Self(table), chosen.to_string()))
    }

    fn legal_moves(&self) -> Vec<String> {
        self.0.legal_moves().iter().map(Move::to_string).collect()
    }

    fn won(&self) -> bool {
        self.0.won()
    }

    fn stuck(&self) -> PyResult<bool> {
        Ok(hint::stuck(&self.0)?)
    }

    /// How many cards the player has yet to see.
    fn unseen(&self) -> usize {
        self.0.hidden()
    }

    /// Each pile's number of face-down cards, and its face-up cards.
    fn piles(&self) -> Vec<(usize, Vec<u8>)> {
        self.0
            .sight()
            .map(|(down, up)| (down, numbers(up)))
            .collect()
    }

    fn foundations(&self) -> [u8; 4] {
        self.0.foundations()
    }

    /// The waste, and the size of the stock.
    fn talon(&self) -> (Vec<u8>, usize) {
        let (waste, stock) = self.0.talon();
        (numbers(waste), stock)
    }

    fn solve(&self, py: Python<'_>, nodes: u64) -> PyResult<(&'static str, String, u64)> {
        search(py, nodes, |budget| {
            let (status, moves) = Verdict::of(solve(&self.0, budget))?.into_parts();
            let mut text = String::with_capacity(6 * moves.len());
            for chosen in moves {
                write!(text, "{chosen} ").expect("a string takes any text");
            }
            Ok((status, text, budget.spent().min(nodes)))
        })
    }

    /// The moves, the steps and the technique.
    fn hint(
        &self,
        py: Python<'_>,
        peek: bool,
        nodes: u64,
    ) -> PyResult<(Vec<String>, Vec<Step>, &'static str)> {
        let advice = search(py, nodes, |budget| explain::advise(&self.0, peek, budget))?;
        Ok((advice.moves, advice.steps, advice.technique))
    }

    /// The grade, and plain play's wins.
    fn grade(&self, py: Python<'_>, edition: u32, nodes: u64) -> PyResult<(Rating, u32)> {
        let rate = EDITIONS.get(edition)?.ladder.rate;
        search(py, nodes, |budget| rate(&self.0, budget))
    }

    fn guaranteed(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(py.detach(|| generate::guaranteed(&self.0))?)
    }
}

#[pyfunction]
fn klondike_generate(
    py: Python<'_>,
    variant: &str,
    level: &str,
    edition: u32,
    id: &str,
) -> PyResult<(Vec<u8>, usize)> {
    let generate = EDITIONS.get(edition)?.generate;
    let (cards, draw) = search(py, u64::MAX, |budget| {
        generate(Request::new(variant, level, id), budget)
    })?;
    Ok((numbers(&cards), draw))
}

#[pyfunction]
fn klondike_editions() -> Vec<Offer> {
    EDITIONS.offer()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<KlondikeTable>()?;
    module.add_function(wrap_pyfunction!(klondike_editions, module)?)?;
    module.add("KLONDIKE_PLAIN_GAMES", plain::GAMES)?;
    module.add_function(wrap_pyfunction!(klondike_generate, module)?)
}
