//! The module `seedpuzzles.nonogram._engine`.

use pyo3::prelude::*;
use seedcore::Cell;
use seedcore::editions::Request;
use seedcore::python::search;

use crate::picture::Picture;
use crate::{EDITIONS, Nonogram, census, emoji, repair};

seedcore::grid_bindings!(Nonogram, EDITIONS);

/// The name and the packed puzzle of an emoji id.
#[pyfunction]
fn pick_emoji(edition: u32, level: &str, id: &str) -> PyResult<(&'static str, Vec<u8>)> {
    let picked = emoji::of(edition, Request::new("emoji", level, id))?;
    Ok((picked.name, picked.packed))
}

#[pyfunction]
fn emoji_count(edition: u32, level: &str) -> usize {
    emoji::count(edition, level)
}

/// The packed puzzle of a picture after at most `flips` flips, if line solving then finishes it.
#[pyfunction]
fn repaired(
    py: Python<'_>,
    width: usize,
    cells: &[u8],
    flips: usize,
    nodes: u64,
) -> PyResult<Option<Vec<u8>>> {
    search(py, nodes, |budget| {
        let mut picture = Picture::read(width, cells)?;
        Ok(repair::repair(&mut picture, flips, budget)?.then(|| picture.pack(&[])))
    })
}

/// The packed puzzle of a picture with at most `givens` given cells, if `tier` then finishes it.
#[pyfunction]
fn eased(
    py: Python<'_>,
    width: usize,
    cells: &[u8],
    tier: u8,
    givens: usize,
) -> PyResult<Option<Vec<u8>>> {
    search(py, u64::MAX, |budget| {
        let picture = Picture::read(width, cells)?;
        let givens: Option<Vec<Cell>> = repair::ease(&picture, tier, givens, budget)?;
        Ok(givens.map(|givens| picture.pack(&givens)))
    })
}

#[pyfunction]
fn count_line_solvable(py: Python<'_>, side: usize) -> PyResult<u64> {
    search(py, u64::MAX, |budget| census::line_solvable(side, budget))
}

#[pyfunction]
fn count_levels(py: Python<'_>, side: usize, filled: u32) -> PyResult<[u64; 4]> {
    search(py, u64::MAX, |budget| census::levels(side, filled, budget))
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(pick_emoji, module)?)?;
    module.add_function(wrap_pyfunction!(emoji_count, module)?)?;
    module.add_function(wrap_pyfunction!(repaired, module)?)?;
    module.add_function(wrap_pyfunction!(eased, module)?)?;
    module.add_function(wrap_pyfunction!(count_line_solvable, module)?)?;
    module.add_function(wrap_pyfunction!(count_levels, module)?)?;
    add_grid_functions(module)
}
