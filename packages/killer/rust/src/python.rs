//! The module `seedpuzzles.killer._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Killer};

seedcore::grid_bindings!(Killer, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
