//! Glue between an engine and Python: errors, steps, and searches that release the GIL.

pub mod grid;
mod watch;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{IntoPyDict, PyDict, PyList};
use pyo3::{IntoPyObjectExt, exceptions::PyKeyboardInterrupt};

use crate::form::Field;
use crate::grid::{BLOCKED, EMPTY};
use crate::{Arg, Budget, Cell, Error, Mark, Rating, Result, Step};
use watch::{Watch, next_look};

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        let class = match error {
            Error::InvalidPuzzle(_) => "InvalidPuzzle",
            Error::IllegalMove(_) => "IllegalMove",
            Error::Unsupported(_) => "Unsupported",
            Error::NoSolution => "NoSolution",
            Error::MultipleSolutions => "MultipleSolutions",
            Error::BudgetExceeded(_) => "BudgetExceeded",
            Error::Interrupted => return PyKeyboardInterrupt::new_err(()),
        };
        Python::attach(|py| {
            py.import("seedcore.errors")
                .and_then(|errors| errors.call_method1(class, (error.to_string(),)))
                .map_or_else(|failure| failure, PyErr::from_value)
        })
    }
}

/// Runs a search without the GIL. Ctrl-C stops it, as do its deadline and the end of its batch.
/// Once stopped it gives no result, whatever it made of the interruption.
pub fn search<T: Send>(
    py: Python<'_>,
    nodes: u64,
    run: impl FnOnce(&mut Budget) -> Result<T> + Send,
) -> PyResult<T> {
    let mut watch = Watch {
        due: next_look(py)?,
        interruption: None,
    };
    let result = py.detach(|| {
        let has_deadline = watch.due.is_some();
        let mut keep_going = || watch.keep_going();
        let mut budget = Budget::watched(nodes, &mut keep_going);
        if has_deadline {
            budget.hurry();
        }
        run(&mut budget)
    });
    match watch.interruption {
        Some(error) => Err(error),
        None => Ok(result?),
    }
}

/// Runs one search an item, each with a budget of `nodes`. A failed item's place in the list
/// holds its exception.
pub fn search_each<'py, I: Sync, T: Send + IntoPyObject<'py>>(
    py: Python<'py>,
    items: &[I],
    nodes: u64,
    run: impl Fn(&I, &mut Budget) -> Result<T> + Sync,
) -> PyResult<Bound<'py, PyList>> {
    let results = search(py, nodes, |budget| {
        let mut results = Vec::with_capacity(items.len());
        for item in items {
            budget.renew();
            match run(item, budget) {
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                result => results.push(Outcome(result)),
            }
        }
        Ok(results)
    })?;
    PyList::new(py, results)
}

/// Puzzles of one shape, as `seedcore.grid.engine.Block` describes them.
pub type Block = (PyBackedBytes, PyBackedBytes, u16);

/// Packs each puzzle of a block and runs a search on it, which writes `width` bytes. A failed
/// item's bytes are zero and its index is listed. Nothing is done for an item under the GIL.
pub fn search_block(
    py: Python<'_>,
    (head, grids, cells): &Block,
    width: usize,
    nodes: u64,
    run: impl Fn(&[u8], &mut Vec<u8>, &mut Budget) -> Result<()> + Sync,
) -> PyResult<(Vec<u8>, Vec<usize>)> {
    search(py, nodes, |budget| {
        let (mut output, mut failed) = (Vec::new(), Vec::new());
        let mut packed = head.to_vec();
        for (index, grid) in grids.chunks(usize::from(*cells).max(1)).enumerate() {
            packed.truncate(head.len());
            // An array's 255 or -1 must not pass for an empty cell.
            packed.extend(grid.iter().map(|&cell| match cell {
                0 => EMPTY,
                _ => cell.min(BLOCKED),
            }));
            budget.renew();
            match run(&packed, &mut output, budget) {
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Ok(()) if output.len() == (index + 1) * width => {}
                _ => failed.push(index),
            }
            output.resize((index + 1) * width, 0);
        }
        Ok((output, failed))
    })
}

struct Outcome<T>(Result<T>);

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for Outcome<T> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self.0 {
            Ok(value) => value.into_bound_py_any(py),
            Err(error) => PyErr::from(error).into_bound_py_any(py),
        }
    }
}

/// A cell crosses as its row and column.
impl<'py> IntoPyObject<'py> for Cell {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        (self.row, self.col).into_bound_py_any(py)
    }
}

impl<'py> IntoPyObject<'py> for &Field {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        self.describe().into_bound_py_any(py)
    }
}

/// A mark crosses as its row, column and value.
impl<'py> IntoPyObject<'py> for Mark {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        (self.cell.row, self.cell.col, self.value).into_bound_py_any(py)
    }
}

/// A step crosses as the tuple that `seedcore.phrases.RawStep` describes.
impl<'py> IntoPyObject<'py> for Step {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        watch::before_a_step(py)?;
        let args = PyDict::new(py);
        for (name, arg) in self.args {
            match arg {
                Arg::Numbers(numbers) => args.set_item(name, ("numbers", numbers)),
                Arg::Cells(cells) => args.set_item(name, ("cells", cells)),
                Arg::Ranges(ranges) => args.set_item(name, ("ranges", ranges)),
                Arg::Names(names) => args.set_item(name, ("terms", names)),
                Arg::Terms(terms) => args.set_item(name, ("terms", terms)),
                Arg::Named(key, text) => args.set_item(name, ("terms", [(key, text)])),
                Arg::Text(text) => args.set_item(name, ("text", [text])),
            }?;
        }
        (
            self.technique,
            self.tier,
            self.phrase,
            self.cells,
            self.pattern,
            self.places,
            self.removes,
            args,
            self.reasons,
        )
            .into_bound_py_any(py)
    }
}

/// A rating crosses as the first four arguments of `seedcore.Grade`.
impl<'py> IntoPyObject<'py> for Rating {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let uses = self.uses.into_py_dict(py)?;
        (self.level, self.tier, uses, self.score).into_bound_py_any(py)
    }
}

/// Warns on import when an engine was built without optimisation.
pub fn warn_if_debug(module: &Bound<'_, PyModule>) -> PyResult<()> {
    if cfg!(debug_assertions) {
        let py = module.py();
        let category = py.get_type::<pyo3::exceptions::PyRuntimeWarning>();
        let message = c"this engine is a debug build and many times slower; build with --release";
        PyErr::warn(py, &category, message, 1)?;
    }
    Ok(())
}
