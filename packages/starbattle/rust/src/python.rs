//! The module `seedpuzzles.starbattle._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, StarBattle};

seedcore::grid_bindings!(StarBattle, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
