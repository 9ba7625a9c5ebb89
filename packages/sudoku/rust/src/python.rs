//! The module `seedpuzzles.sudoku._engine`.

use pyo3::prelude::*;
use seedcore::grid::GridGame;
use seedcore::python::search;

use crate::{EDITIONS, Sudoku};

seedcore::grid_bindings!(Sudoku, EDITIONS);

/// The name of the instruction set that the 9x9 counter runs on.
#[pyfunction]
fn instruction_set() -> &'static str {
    crate::count::instruction_set()
}

/// In tenths.
#[pyfunction]
fn rating(py: Python<'_>, packed: &[u8], nodes: u64) -> PyResult<u8> {
    search(py, nodes, |budget| {
        crate::rating::rating(Sudoku::unpack(packed)?, budget)
    })
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(instruction_set, module)?)?;
    module.add_function(wrap_pyfunction!(rating, module)?)?;
    add_grid_functions(module)
}
