//! The module `seedpuzzles.sudoku._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Sudoku};

seedcore::grid_bindings!(Sudoku, EDITIONS);

/// The name of the instruction set that the 9x9 counter runs on.
#[pyfunction]
fn instruction_set() -> &'static str {
    crate::count::instruction_set()
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(instruction_set, module)?)?;
    add_grid_functions(module)
}
