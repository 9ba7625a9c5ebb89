//! The module `seedpuzzles.sliding._engine`. Boards and routes cross as bytes, a tile each.
//! A search takes the nodes that earlier ones have spent, and gives the new total with its route.

use pyo3::prelude::*;
use seedcore::editions::{Offer, Request};
use seedcore::python::{search as searching, warn_if_debug};
use seedcore::{Budget, Error, Rating, Result, Step};

use crate::board::{DIRECTIONS, MAX_SIZE, MIN_SIZE};
use crate::search::Route;
use crate::tables::large::Large;
use crate::{Board, EDITIONS, beam, search};

fn counted<T: Send>(
    py: Python<'_>,
    tiles: &[u8],
    (nodes, spent): (u64, u64),
    run: impl FnOnce(&Board, &mut Budget) -> Result<T> + Send,
) -> PyResult<(T, u64)> {
    let board = Board::new(tiles)?;
    searching(py, nodes, |budget| {
        budget.spend(spent)?;
        Ok((run(&board, budget)?, budget.spent()))
    })
}

#[pyclass(frozen)]
struct LargeTables(Large);

#[pymethods]
impl LargeTables {
    #[new]
    fn new(data: &[u8]) -> Result<Self> {
        Large::from_bytes(data).map(Self)
    }

    fn far(&self, py: Python<'_>, tiles: &[u8], nodes: u64, spent: u64) -> PyResult<(Route, u64)> {
        counted(py, tiles, (nodes, spent), |board, budget| {
            search::far(board, &self.0, budget)?.ok_or(Error::NoSolution)
        })
    }

    fn hint(&self, py: Python<'_>, tiles: &[u8], nodes: u64, spent: u64) -> PyResult<Step> {
        let far = |board: &Board, budget: &mut Budget| crate::hint::far(board, &self.0, budget);
        Ok(counted(py, tiles, (nodes, spent), far)?.0)
    }
}

#[pyfunction]
fn build_large_tables(py: Python<'_>) -> PyResult<Vec<u8>> {
    searching(py, u64::MAX, |budget| Ok(Large::build(budget)?.to_bytes()))
}

#[pyfunction]
fn near(py: Python<'_>, tiles: &[u8], nodes: u64) -> PyResult<(Option<Route>, u64)> {
    counted(py, tiles, (nodes, 0), search::near)
}

#[pyfunction]
fn quick(py: Python<'_>, tiles: &[u8], nodes: u64, spent: u64) -> PyResult<(Route, u64)> {
    counted(py, tiles, (nodes, spent), beam::quick)
}

#[pyfunction]
fn hint(py: Python<'_>, tiles: &[u8], nodes: u64) -> PyResult<Step> {
    Ok(counted(py, tiles, (nodes, 0), crate::hint::hint)?.0)
}

#[pyfunction]
fn along(tiles: &[u8], route: &[u8]) -> Result<Step> {
    crate::hint::along(&Board::new(tiles)?, route, true)
}

#[pyfunction]
fn explain(tiles: &[u8], route: &[u8], shortest: bool) -> Result<Vec<Step>> {
    crate::hint::explain(Board::new(tiles)?, route, shortest)
}

#[pyfunction]
fn generate(
    py: Python<'_>,
    variant: &str,
    level: &str,
    edition: u32,
    id: &str,
) -> PyResult<Vec<u8>> {
    let generate = EDITIONS.get(edition)?.generate;
    let board = searching(py, u64::MAX, |budget| {
        generate(Request::new(variant, level, id), budget)
    })?;
    Ok(board.tiles().to_vec())
}

#[pyfunction]
fn play(tiles: &[u8], tile: u8) -> Result<Vec<u8>> {
    let mut board = Board::new(tiles)?;
    board.play(tile)?;
    Ok(board.tiles().to_vec())
}

#[pyfunction]
fn movable(tiles: &[u8]) -> Result<[Option<u8>; 4]> {
    Ok(Board::new(tiles)?.movable())
}

#[pyfunction]
fn solved(tiles: &[u8]) -> Result<bool> {
    Ok(Board::new(tiles)?.solved())
}

#[pyfunction]
fn solvable(tiles: &[u8]) -> Result<bool> {
    Ok(Board::new(tiles)?.solvable())
}

#[pyfunction]
fn mirrored(tiles: &[u8]) -> Result<Vec<u8>> {
    Ok(Board::new(tiles)?.mirrored().tiles().to_vec())
}

#[pyfunction]
fn grade(tiles: &[u8], moves: usize, shortest: bool, edition: u32) -> Result<Rating> {
    let rate = EDITIONS.get(edition)?.ladder.rate;
    Ok(rate(Board::new(tiles)?.size(), moves, shortest))
}

#[pyfunction]
fn editions() -> Vec<Offer> {
    EDITIONS.offer()
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    warn_if_debug(module)?;
    module.add("SIZES", Vec::from_iter(MIN_SIZE..=MAX_SIZE))?;
    module.add("DIRECTIONS", DIRECTIONS)?;
    module.add_function(wrap_pyfunction!(editions, module)?)?;
    module.add_class::<LargeTables>()?;
    for function in [
        wrap_pyfunction!(build_large_tables, module),
        wrap_pyfunction!(near, module),
        wrap_pyfunction!(quick, module),
        wrap_pyfunction!(hint, module),
        wrap_pyfunction!(along, module),
        wrap_pyfunction!(explain, module),
        wrap_pyfunction!(generate, module),
        wrap_pyfunction!(play, module),
        wrap_pyfunction!(movable, module),
        wrap_pyfunction!(solved, module),
        wrap_pyfunction!(solvable, module),
        wrap_pyfunction!(mirrored, module),
        wrap_pyfunction!(grade, module),
    ] {
        module.add_function(function?)?;
    }
    Ok(())
}
