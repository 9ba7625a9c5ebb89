//! The module `seedpuzzles.takuzu._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Takuzu};

seedcore::grid_bindings!(Takuzu, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
