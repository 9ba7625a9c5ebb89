//! The module `seedpuzzles.calcudoku._engine`.

use pyo3::prelude::*;

use crate::{Calcudoku, EDITIONS};

seedcore::grid_bindings!(Calcudoku, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
