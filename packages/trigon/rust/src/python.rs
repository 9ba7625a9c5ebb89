//! The module `seedpuzzles.trigon._engine`.

use pyo3::prelude::*;
use seedcore::Step;
use seedcore::grid::GridGame;

use crate::{EDITIONS, Trigon};

seedcore::grid_bindings!(Trigon, EDITIONS);

#[pyfunction]
fn check_sides(packed: &[u8], sides: &[u8]) -> PyResult<(bool, Vec<Step>)> {
    Ok(Trigon::unpack(packed)?.check_sides(sides)?)
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(check_sides, module)?)?;
    add_grid_functions(module)
}
