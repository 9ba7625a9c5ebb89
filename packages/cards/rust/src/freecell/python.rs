//! FreeCell's functions in `_engine`. A board crosses as the bytes of `Table::pack`.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use seedcore::editions::{Offer, Request};
use seedcore::python::search;
use seedcore::{Error, Rating, Result, Step};

use super::{EDITIONS, Move, Table, deal, hint, solve};
use crate::Verdict;

fn read_move(text: &str) -> Result<Move> {
    Move::read(text).ok_or_else(|| Error::IllegalMove(format!("{text:?} is not a move")))
}

fn spelled<'py>(py: Python<'py>, moves: &[Move]) -> PyResult<Bound<'py, PyTuple>> {
    let spell = |played: &Move| {
        let (bytes, length) = played.spelling();
        PyString::new(py, str::from_utf8(&bytes[..length]).unwrap_or_default())
    };
    PyTuple::new(py, moves.iter().map(spell))
}

#[pyfunction]
fn freecell_deal(number: u32) -> Vec<u8> {
    deal::deal(number).pack()
}

#[pyfunction]
fn freecell_draw(
    py: Python<'_>,
    variant: &str,
    level: &str,
    edition: u32,
    id: &str,
) -> PyResult<u32> {
    let generate = EDITIONS.get(edition)?.generate;
    search(py, u64::MAX, |budget| {
        generate(Request::new(variant, level, id), budget)
    })
}

#[pyfunction]
fn freecell_validate(board: &[u8]) -> PyResult<()> {
    Ok(Table::unpack(board).map(drop)?)
}

#[pyfunction]
fn freecell_is_move(text: &str) -> bool {
    Move::read(text).is_some()
}

/// The board after a move, and the move in its standard spelling.
#[pyfunction]
fn freecell_play(board: &[u8], text: &str) -> PyResult<(Vec<u8>, String)> {
    let mut table = Table::unpack(board)?;
    let played = table.play(read_move(text)?)?;
    Ok((table.pack(), played.to_string()))
}

#[pyfunction]
fn freecell_legal_moves<'py>(py: Python<'py>, board: &[u8]) -> PyResult<Bound<'py, PyTuple>> {
    spelled(py, &Table::unpack(board)?.legal_moves())
}

/// The status, the moves and the nodes of a `Winnability`.
#[pyfunction]
fn freecell_solve<'py>(
    py: Python<'py>,
    board: &[u8],
    nodes: u64,
) -> PyResult<(&'static str, Bound<'py, PyTuple>, u64)> {
    let table = Table::unpack(board)?;
    let (status, moves, spent) = search(py, nodes, |budget| {
        let (status, route) = Verdict::of(solve::solve(table.position(), budget))?.into_parts();
        Ok((status, table.spell_all(&route), budget.spent().min(nodes)))
    })?;
    Ok((status, spelled(py, &moves)?, spent))
}

/// The grade, and the cells needed.
#[pyfunction]
fn freecell_grade(
    py: Python<'_>,
    board: &[u8],
    edition: u32,
    nodes: u64,
) -> PyResult<(Rating, u8)> {
    let rate = EDITIONS.get(edition)?.ladder.rate;
    let table = Table::unpack(board)?;
    search(py, nodes, |budget| rate(&table, budget))
}

#[pyfunction]
fn freecell_hint(
    py: Python<'_>,
    start: &[u8],
    history: Vec<String>,
    nodes: u64,
) -> PyResult<(String, Step)> {
    let start = Table::unpack(start)?;
    let history: Result<Vec<Move>> = history.iter().map(|text| read_move(text)).collect();
    let history = history?;
    let (played, step) = search(py, nodes, |budget| hint::hint(&start, &history, budget))?;
    Ok((played.to_string(), step))
}

#[pyfunction]
fn freecell_editions() -> Vec<Offer> {
    EDITIONS.offer()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(freecell_editions, module)?)?;
    module.add("FREECELL_SEEDED_DEALS", deal::SEEDED_DEALS)?;
    module.add("FREECELL_UNWINNABLE", deal::UNWINNABLE.to_vec())?;
    module.add_function(wrap_pyfunction!(freecell_deal, module)?)?;
    module.add_function(wrap_pyfunction!(freecell_draw, module)?)?;
    module.add_function(wrap_pyfunction!(freecell_validate, module)?)?;
    module.add_function(wrap_pyfunction!(freecell_is_move, module)?)?;
    module.add_function(wrap_pyfunction!(freecell_play, module)?)?;
    module.add_function(wrap_pyfunction!(freecell_legal_moves, module)?)?;
    module.add_function(wrap_pyfunction!(freecell_solve, module)?)?;
    module.add_function(wrap_pyfunction!(freecell_grade, module)?)?;
    module.add_function(wrap_pyfunction!(freecell_hint, module)?)
}
