//! The module `seedpuzzles.hashi._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Hashi};

seedcore::grid_bindings!(Hashi, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
