//! The module `seedpuzzles.futoshiki._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, Futoshiki};

seedcore::grid_bindings!(Futoshiki, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
