//! The module `seedpuzzles.slitherlink._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Slitherlink};

seedcore::grid_bindings!(Slitherlink, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
