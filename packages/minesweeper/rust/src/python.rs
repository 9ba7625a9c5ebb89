//! The module `seedpuzzles.minesweeper._engine`. Grids cross as ASCII, a byte a cell.

use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyList};
use seedcore::editions::{Offer, Request};
use seedcore::python::{search, warn_if_debug};
use seedcore::{Rating, Step};

use crate::board::{self, Verb};
use crate::editions::Recipe;
use crate::hint::{Advice, Promise, advise};
use crate::{EDITIONS, Layout, Shape, View, count, generate, lesson, player};

type Place = (usize, usize);

#[pyfunction]
fn level(width: usize, height: usize, mines: usize) -> PyResult<&'static str> {
    Ok(crate::level::level(Shape::new(width, height)?, mines))
}

#[pyfunction]
fn opening(width: usize, height: usize) -> PyResult<Place> {
    Ok(Shape::new(width, height)?.opening())
}

#[pyfunction]
fn check_density(width: usize, height: usize, mines: usize, no_guess: bool) -> PyResult<()> {
    Ok(generate::check(
        Shape::new(width, height)?,
        mines,
        no_guess,
    )?)
}

#[pyfunction]
fn recipe(variant: &str, level: &str, edition: u32, id: &str) -> PyResult<Recipe> {
    Ok((EDITIONS.get(edition)?.generate)(Request::new(
        variant, level, id,
    ))?)
}

#[pyfunction]
fn lay(
    py: Python<'_>,
    width: usize,
    height: usize,
    mines: usize,
    no_guess: bool,
    seed: &str,
    click: Place,
) -> PyResult<Vec<u8>> {
    let shape = Shape::new(width, height)?;
    let click = shape.checked(click)?;
    search(py, u64::MAX, |budget| {
        Ok(generate::lay(shape, mines, no_guess, seed, click, budget)?.pack())
    })
}

/// The view after a move. Flags may be set before there is a layout.
#[pyfunction]
fn play(
    layout: Option<&[u8]>,
    view: &[u8],
    width: usize,
    verb: &str,
    place: Place,
) -> PyResult<Vec<u8>> {
    let mut view = View::unpack(view, width)?;
    let layout = layout.map_or(Ok(Layout::empty(view.shape)), |grid| {
        Layout::unpack(grid, width)
    })?;
    let cell = view.shape.checked(place)?;
    board::play(&layout, &mut view, Verb::read(verb)?, cell)?;
    Ok(view.pack())
}

#[pyfunction]
fn legal_moves(view: &[u8], width: usize) -> PyResult<Vec<String>> {
    Ok(board::legal_moves(&View::unpack(view, width)?))
}

#[pyfunction]
fn outcome(view: &[u8], mines: usize) -> Option<&'static str> {
    board::outcome(view, mines)
}

#[pyfunction]
fn uncovered(view: &[u8], layout: &[u8]) -> Vec<u8> {
    board::uncovered(view, layout)
}

#[pyfunction]
fn probabilities<'py>(
    py: Python<'py>,
    view: &[u8],
    width: usize,
    mines: usize,
    budget: u64,
) -> PyResult<Vec<Bound<'py, PyList>>> {
    let view = View::unpack(view, width)?;
    let chances = search(py, budget, |budget| {
        count::probabilities(&view, mines, budget)
    })?;
    // Most cells repeat one of a few values, and sharing their objects saves making each.
    let (zero, one) = (PyFloat::new(py, 0.0), PyFloat::new(py, 1.0));
    let mut last = (0.0, zero.clone());
    let mut object = |&chance: &f64| match chance {
        0.0 => zero.clone(),
        1.0 => one.clone(),
        _ => {
            if chance != last.0 {
                last = (chance, PyFloat::new(py, chance));
            }
            last.1.clone()
        }
    };
    chances
        .chunks(width)
        .map(|row| PyList::new(py, row.iter().map(&mut object)))
        .collect()
}

#[pyfunction]
fn hint(
    py: Python<'_>,
    view: &[u8],
    width: usize,
    mines: usize,
    start: Option<Place>,
    safe_anywhere: bool,
    budget: u64,
) -> PyResult<Advice> {
    let view = View::unpack(view, width)?;
    let promise = Promise {
        start,
        safe_anywhere,
    };
    search(py, budget, |budget| advise(&view, mines, promise, budget))
}

#[pyfunction]
fn coach(
    py: Python<'_>,
    view: &[u8],
    width: usize,
    mines: usize,
    start: Option<Place>,
    safe_anywhere: bool,
    budget: u64,
) -> PyResult<lesson::Lesson> {
    let view = View::unpack(view, width)?;
    let promise = Promise {
        start,
        safe_anywhere,
    };
    search(py, budget, |budget| {
        lesson::lesson(&view, mines, promise, budget)
    })
}

fn begin(layout: &[u8], width: usize, start: Option<Place>) -> PyResult<(Layout, Option<usize>)> {
    let layout = Layout::unpack(layout, width)?;
    let start = start.map(|place| layout.shape.checked(place)).transpose()?;
    Ok((layout, start))
}

/// The clicks, the guesses with their risks, and whether the game was won.
type Game = (Vec<Place>, Vec<(Place, f64)>, bool);

#[pyfunction]
fn solve(
    py: Python<'_>,
    layout: &[u8],
    width: usize,
    start: Option<Place>,
    budget: u64,
) -> PyResult<Game> {
    let (layout, start) = begin(layout, width, start)?;
    let played = search(py, budget, |budget| player::play(&layout, start, budget))?;
    let place = |cell| layout.shape.row_col(cell);
    let guesses = played
        .guesses
        .iter()
        .map(|guess| (place(guess.cell), guess.risk))
        .collect();
    Ok((
        played.clicks.into_iter().map(place).collect(),
        guesses,
        played.won,
    ))
}

/// The grade, and the hardest deduction.
#[pyfunction]
fn grade(
    py: Python<'_>,
    layout: &[u8],
    width: usize,
    start: Option<Place>,
    budget: u64,
    edition: u32,
) -> PyResult<(Rating, Option<&'static str>)> {
    let steps = steps(py, layout, width, start, budget)?;
    let rate = EDITIONS.get(edition)?.ladder.rate;
    Ok(rate(&Layout::unpack(layout, width)?, &steps))
}

#[pyfunction]
fn steps(
    py: Python<'_>,
    layout: &[u8],
    width: usize,
    start: Option<Place>,
    budget: u64,
) -> PyResult<Vec<Step>> {
    let (layout, start) = begin(layout, width, start)?;
    search(py, budget, |budget| player::steps(&layout, start, budget))
}

#[pyfunction]
fn editions() -> Vec<Offer> {
    EDITIONS.offer()
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_SIDE", crate::shape::MAX_SIDE)?;
    module.add_function(wrap_pyfunction!(editions, module)?)?;
    module.add_function(wrap_pyfunction!(level, module)?)?;
    module.add_function(wrap_pyfunction!(outcome, module)?)?;
    module.add_function(wrap_pyfunction!(uncovered, module)?)?;
    module.add_function(wrap_pyfunction!(opening, module)?)?;
    module.add_function(wrap_pyfunction!(check_density, module)?)?;
    module.add_function(wrap_pyfunction!(recipe, module)?)?;
    module.add_function(wrap_pyfunction!(lay, module)?)?;
    module.add_function(wrap_pyfunction!(play, module)?)?;
    module.add_function(wrap_pyfunction!(legal_moves, module)?)?;
    module.add_function(wrap_pyfunction!(probabilities, module)?)?;
    module.add_function(wrap_pyfunction!(hint, module)?)?;
    module.add_function(wrap_pyfunction!(coach, module)?)?;
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(grade, module)?)?;
    module.add_function(wrap_pyfunction!(steps, module)?)?;
    warn_if_debug(module)
}
