//! The module `seedpuzzles.typeslide._engine`. A grid crosses as its capitals, a move as its number.

use pyo3::prelude::*;
use seedcore::editions::{Offer, Request};
use seedcore::python::{search as searching, warn_if_debug};
use seedcore::{Random, Rating, Result, Step};

use crate::lexicon::Lists;
use crate::{EDITIONS, Grid, Lexicon, Move, generate, hint, search};

fn grid(letters: &str) -> Result<Grid> {
    Grid::unpack(letters.as_bytes())
}

fn moves(grid: &Grid, numbers: &[usize]) -> Result<Vec<Move>> {
    numbers.iter().map(|&n| grid.move_number(n)).collect()
}

/// The searches over the words of one length.
#[pyclass(frozen)]
struct Words(Lexicon);

#[pymethods]
impl Words {
    #[new]
    fn new(size: usize, familiar: &str, common: &str, listed: &str, crude: &str) -> Result<Self> {
        let lists = Lists {
            familiar,
            common,
            listed,
            crude,
        };
        Lexicon::new(size, &lists).map(Self)
    }

    fn wins(&self, letters: &str) -> Result<bool> {
        Ok(self.0.wins(&grid(letters)?))
    }

    fn require_fit(&self, letters: &str, blocked: Vec<String>) -> Result<()> {
        self.0.require_fit(&grid(letters)?, &blocked)
    }

    fn solve(&self, py: Python<'_>, letters: &str, nodes: u64) -> PyResult<Vec<usize>> {
        let start = grid(letters)?;
        let route = searching(py, nodes, |budget| search::solve(&start, &self.0, budget))?;
        Ok(route.iter().map(|slide| slide.0).collect())
    }

    fn hint(
        &self,
        py: Python<'_>,
        letters: &str,
        history: Vec<usize>,
        nodes: u64,
    ) -> PyResult<(usize, Step)> {
        let start = grid(letters)?;
        let history = moves(&start, &history)?;
        let (slide, step) = searching(py, nodes, |budget| {
            hint::hint(&start, &history, &self.0, budget)
        })?;
        Ok((slide.0, step))
    }

    fn generate(
        &self,
        py: Python<'_>,
        variant: &str,
        level: &str,
        edition: u32,
        id: &str,
    ) -> PyResult<String> {
        let generate = EDITIONS.get(edition)?.generate;
        let made = searching(py, u64::MAX, |budget| {
            generate(Request::new(variant, level, id), &self.0, budget)
        })?;
        Ok(made.letters())
    }

    fn make(&self, py: Python<'_>, letters: &str, level: &str, key: &str) -> PyResult<String> {
        let words = grid(letters)?;
        let made = searching(py, u64::MAX, |budget| {
            generate::make(words, level, &self.0, &mut Random::for_id(key), budget)
        })?;
        Ok(made.letters())
    }
}

#[pyfunction]
fn move_names(letters: &str) -> Result<Vec<String>> {
    let size = grid(letters)?.size();
    Ok(Move::all(size).map(|slide| slide.name(size)).collect())
}

#[pyfunction]
fn play(letters: &str, numbers: Vec<usize>) -> Result<String> {
    let start = grid(letters)?;
    let slides = moves(&start, &numbers)?;
    Ok(slides.into_iter().fold(start, Grid::play).letters())
}

#[pyfunction]
fn explain(letters: &str, numbers: Vec<usize>) -> Result<Vec<Step>> {
    let start = grid(letters)?;
    let route = moves(&start, &numbers)?;
    let steps = hint::explain(start.size(), &route);
    Ok(steps.map(|(_, step)| step).collect())
}

#[pyfunction]
fn legal_moves(letters: &str) -> Result<Vec<String>> {
    let here = grid(letters)?;
    Ok(here
        .legal_moves()
        .map(|slide| slide.name(here.size()))
        .collect())
}

#[pyfunction]
fn grade(letters: &str, numbers: Vec<usize>, edition: u32) -> Result<Rating> {
    let rate = EDITIONS.get(edition)?.ladder.rate;
    let start = grid(letters)?;
    Ok(rate(&start, &moves(&start, &numbers)?))
}

#[pyfunction]
fn editions() -> Vec<Offer> {
    EDITIONS.offer()
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    warn_if_debug(module)?;
    module.add_function(wrap_pyfunction!(editions, module)?)?;
    module.add_class::<Words>()?;
    module.add_function(wrap_pyfunction!(move_names, module)?)?;
    module.add_function(wrap_pyfunction!(play, module)?)?;
    module.add_function(wrap_pyfunction!(explain, module)?)?;
    module.add_function(wrap_pyfunction!(legal_moves, module)?)?;
    module.add_function(wrap_pyfunction!(grade, module)?)
}
