//! The module `seedpuzzles.lightsout._engine`. A board crosses as its rows between slashes.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use seedcore::editions::{Offer, Request};
use seedcore::python::{search, warn_if_debug};
use seedcore::{Budget, Cell, Error, Rating, Result, Step};

use crate::board::{MAX_SIDE, move_name};
use crate::hint::{self, Plan};
use crate::{Board, EDITIONS, Shape, System, shortest};

fn cells(shape: Shape, moves: &[String]) -> Result<Vec<Cell>> {
    moves.iter().map(|text| shape.read_move(text)).collect()
}

fn names(presses: &Board) -> Vec<String> {
    presses.cells().map(move_name).collect()
}

#[pyfunction]
fn read_move(width: usize, height: usize, text: &str) -> Result<(String, (u16, u16))> {
    let cell = Shape::new(width, height)?.read_move(text)?;
    Ok((move_name(cell), (cell.row, cell.col)))
}

#[pyfunction]
fn legal_moves(width: usize, height: usize) -> Result<Vec<String>> {
    Ok(Shape::new(width, height)?.cells().map(move_name).collect())
}

#[pyfunction]
fn play(lights: &str, moves: Vec<String>) -> Result<String> {
    let mut lights = Board::unpack(lights)?;
    for cell in cells(lights.shape(), &moves)? {
        lights.press(cell);
    }
    Ok(lights.pack())
}

#[pyfunction]
fn quiet_patterns(width: usize, height: usize) -> Result<Vec<String>> {
    let system = System::new(Shape::new(width, height)?);
    Ok(system.quiet_patterns().iter().map(Board::pack).collect())
}

/// The quiet pattern that the lights fail, if any, and the step that says so.
#[pyfunction]
fn refute(lights: &str) -> Result<Option<(String, Step)>> {
    let lights = Board::unpack(lights)?;
    let system = System::new(lights.shape());
    let failed = system.solve(&lights).err();
    Ok(failed.map(|quiet| (quiet.pack(), hint::refutation(&lights, quiet))))
}

#[pyfunction]
fn solve_any(lights: &str) -> Result<(Vec<String>, String)> {
    let lights = Board::unpack(lights)?;
    let system = System::new(lights.shape());
    let presses = system.solve(&lights).map_err(|_| Error::NoSolution)?;
    Ok((names(&presses), presses.pack()))
}

#[pyfunction]
fn solve(py: Python<'_>, lights: &str, nodes: u64) -> PyResult<(Vec<String>, String)> {
    let lights = Board::unpack(lights)?;
    let presses = search(py, nodes, |budget| shortest::solve(&lights, budget))?;
    Ok((names(&presses), presses.pack()))
}

/// The uses of the techniques add up to par.
#[pyfunction]
fn grade(py: Python<'_>, lights: &str, edition: u32, nodes: u64) -> PyResult<Rating> {
    let rate = EDITIONS.get(edition)?.ladder.rate;
    let lights = Board::unpack(lights)?;
    search(py, nodes, |budget| rate(lights, budget))
}

#[pyfunction]
fn explain(py: Python<'_>, lights: &str, nodes: u64) -> PyResult<Vec<Step>> {
    let lights = Board::unpack(lights)?;
    search(py, nodes, |budget| Ok(Plan::new(lights, budget)?.steps()))
}

#[pyfunction]
fn next_press(
    py: Python<'_>,
    lights: &str,
    history: Vec<String>,
    nodes: u64,
) -> PyResult<(String, Step)> {
    let lights = Board::unpack(lights)?;
    let history = cells(lights.shape(), &history)?;
    let (cell, step) = search(py, nodes, |budget| {
        Plan::new(lights, budget)?.hint(&history)
    })?;
    Ok((move_name(cell), step))
}

/// The rows. This takes microseconds, which is too short to be worth releasing the GIL.
#[pyfunction]
fn generate<'py>(
    py: Python<'py>,
    variant: &str,
    level: &str,
    edition: u32,
    id: &str,
) -> PyResult<Bound<'py, PyTuple>> {
    let lights = (EDITIONS.get(edition)?.generate)(
        Request::new(variant, level, id),
        &mut Budget::unlimited(),
    )?;
    let (text, side) = (lights.pack(), lights.shape().width());
    PyTuple::new(py, (0..side).map(|row| &text[row * (side + 1)..][..side]))
}

#[pyfunction]
fn editions() -> Vec<Offer> {
    EDITIONS.offer()
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    warn_if_debug(module)?;
    module.add("MAX_SIDE", MAX_SIDE)?;
    module.add_function(wrap_pyfunction!(editions, module)?)?;
    module.add_function(wrap_pyfunction!(read_move, module)?)?;
    module.add_function(wrap_pyfunction!(legal_moves, module)?)?;
    module.add_function(wrap_pyfunction!(play, module)?)?;
    module.add_function(wrap_pyfunction!(quiet_patterns, module)?)?;
    module.add_function(wrap_pyfunction!(refute, module)?)?;
    module.add_function(wrap_pyfunction!(solve_any, module)?)?;
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(grade, module)?)?;
    module.add_function(wrap_pyfunction!(explain, module)?)?;
    module.add_function(wrap_pyfunction!(next_press, module)?)?;
    module.add_function(wrap_pyfunction!(generate, module)?)
}
