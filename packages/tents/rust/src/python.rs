//! The module `seedpuzzles.tents._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Tents};

seedcore::grid_bindings!(Tents, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
