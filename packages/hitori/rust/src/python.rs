//! The module `seedpuzzles.hitori._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Hitori};

seedcore::grid_bindings!(Hitori, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
