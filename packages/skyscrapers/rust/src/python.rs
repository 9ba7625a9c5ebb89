//! The module `seedpuzzles.skyscrapers._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Skyscrapers};

seedcore::grid_bindings!(Skyscrapers, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
