//! When a search looks back at Python, which alone decides whether it must stop.

use std::cell::Cell;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

/// The longest that a search runs before it takes the GIL to look for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(100);
/// How many steps become Python objects between two looks.
const STEPS_A_LOOK: u32 = 256;

pub struct Watch {
    /// When to look next. With no deadline it starts as `None`, so a short search reads no clock.
    pub due: Option<Instant>,
    pub interruption: Option<PyErr>,
}

impl Watch {
    pub fn keep_going(&mut self) -> bool {
        let now = Instant::now();
        if now >= *self.due.get_or_insert(now + PATIENCE) {
            match Python::attach(|py| checkpoint(py).and_then(|()| next_look(py))) {
                Ok(due) => self.due = due,
                Err(error) => self.interruption = Some(error),
            }
        }
        self.interruption.is_none()
    }
}

/// The time of the next look, if this thread has a deadline. One that has passed is an error.
pub fn next_look(py: Python<'_>) -> PyResult<Option<Instant>> {
    static CURRENT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let current = CURRENT.import(py, "seedcore.deadlines", "current")?;
    let deadline = current.call0()?;
    if deadline.is_none() {
        return Ok(None);
    }
    deadline.call_method0("check")?;
    let left: f64 = deadline.call_method0("left")?.extract()?;
    let wait = Duration::try_from_secs_f64(left).map_or(PATIENCE, |left| left.min(PATIENCE));
    Ok(Some(Instant::now() + wait))
}

/// Looks now and then while steps cross to Python, which can take longer than it did to find them.
pub fn before_a_step(py: Python<'_>) -> PyResult<()> {
    thread_local!(static CROSSED: Cell<u32> = const { Cell::new(0) });
    CROSSED.set((CROSSED.get() + 1) % STEPS_A_LOOK);
    match CROSSED.get() {
        0 => checkpoint(py),
        _ => Ok(()),
    }
}

fn checkpoint(py: Python<'_>) -> PyResult<()> {
    py.check_signals()?;
    py.import("seedcore.batch")?.call_method0("checkpoint")?;
    Ok(())
}
