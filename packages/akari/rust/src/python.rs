//! The module `seedpuzzles.akari._engine`.

use pyo3::prelude::*;

use crate::{Akari, EDITIONS};

seedcore::grid_bindings!(Akari, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
