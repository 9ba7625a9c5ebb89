//! The module `seedpuzzles.kakuro._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Kakuro};

seedcore::grid_bindings!(Kakuro, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
