//! The module `seedpuzzles.variantsudoku._engine`.

use pyo3::prelude::*;

use crate::{EDITIONS, VariantSudoku};

seedcore::grid_bindings!(VariantSudoku, EDITIONS);

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_grid_functions(module)
}
