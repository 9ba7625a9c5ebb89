//! The module `seedpuzzles.wordsearch._engine`. A word crosses as its name and its letters, and a
//! line as its two ends.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use seedcore::editions::{Offer, Request};
use seedcore::python::{search, warn_if_debug};
use seedcore::{Cell, Random, Rating, Result, Step};

use crate::board::{MAX_SIDE, MAX_WORDS};
use crate::generate::{self, Recipe};
use crate::{EDITIONS, Index, Line, Size, Word, board, solve};

type Ends = ((u16, u16), (u16, u16));

fn ends(line: Line) -> Ends {
    let (start, end) = (line.start, line.end());
    ((start.row, start.col), (end.row, end.col))
}

fn words(names: &[String], spellings: &[String]) -> Result<Vec<Word>> {
    let pairs = names.iter().zip(spellings);
    pairs
        .map(|(name, letters)| Word::new(name, letters))
        .collect()
}

#[pyclass(frozen)]
struct Board(board::Board);

#[pymethods]
impl Board {
    #[new]
    fn new(rows: Vec<String>, names: Vec<String>, spellings: Vec<String>) -> Result<Self> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        let size = Size::new(width, rows.len())?;
        let letters = rows.iter().flat_map(|row| row.chars()).collect();
        board::Board::new(size, letters, words(&names, &spellings)?).map(Self)
    }

    fn mark(&self, found: Vec<usize>, line: Ends) -> Result<(usize, Ends)> {
        let [from, to] = [line.0, line.1].map(|(row, col)| Cell { row, col });
        let (word, line) = self.0.mark(&found, from, to)?;
        Ok((word, ends(line)))
    }

    fn find(&self, py: Python<'_>) -> PyResult<Vec<Vec<Ends>>> {
        let all = search(py, u64::MAX, |budget| solve::find(&self.0, budget))?;
        let convert = |lines: Vec<Line>| lines.into_iter().map(ends).collect();
        Ok(all.into_iter().map(convert).collect())
    }

    /// Each word's line and tier.
    fn solve(&self, py: Python<'_>, nodes: u64) -> PyResult<Vec<Option<(Ends, usize)>>> {
        let lines = search(py, nodes, |budget| solve::solve(&self.0, budget))?;
        let convert = |line: Line| (ends(line), line.direction.tier());
        Ok(lines.into_iter().map(|line| line.map(convert)).collect())
    }

    fn explain(&self, py: Python<'_>) -> PyResult<Vec<Step>> {
        let lines = search(py, u64::MAX, |budget| solve::solve(&self.0, budget))?;
        let pairs = self.0.words().iter().zip(lines);
        let steps = pairs.filter_map(|(word, line)| Some(solve::explain(word, line?)));
        Ok(steps.collect())
    }

    fn grade(
        &self,
        py: Python<'_>,
        tiers: Vec<usize>,
        edition: u32,
        nodes: u64,
    ) -> PyResult<Rating> {
        let rate = EDITIONS.get(edition)?.ladder.rate;
        search(py, nodes, |budget| rate(&self.0, &tiers, budget))
    }

    fn hint(&self, py: Python<'_>, found: Vec<usize>, nodes: u64) -> PyResult<(Ends, Step)> {
        let (line, step) = search(py, nodes, |budget| solve::hint(&self.0, &found, budget))?;
        Ok((ends(line), step))
    }
}

/// Words that the filler may not spell.
#[pyclass(frozen)]
struct Banned(Index);

#[pymethods]
impl Banned {
    #[new]
    fn new(words: Vec<String>) -> Self {
        let words: Vec<Vec<char>> = words.iter().map(|word| word.chars().collect()).collect();
        Self(Index::new(words.iter().map(Vec::as_slice)))
    }

    /// The rows of a grid that hides the words, given as names and letters.
    fn make(
        &self,
        py: Python<'_>,
        list: (Vec<String>, Vec<String>),
        size: Option<(usize, usize)>,
        level: &str,
        filler: (String, BTreeMap<char, char>),
        key: &str,
    ) -> PyResult<Vec<String>> {
        let words = words(&list.0, &list.1)?;
        let size = size
            .map(|(width, height)| Size::new(width, height))
            .transpose()?;
        let recipe = Recipe {
            level,
            alphabet: &Vec::from_iter(filler.0.chars()),
            banned: &self.0,
            bare: &filler.1,
        };
        let board = search(py, u64::MAX, |budget| {
            generate::make(words, size, &recipe, &mut Random::for_id(key), budget)
        })?;
        Ok(board.rows().collect())
    }
}

#[pyclass(frozen)]
struct Themes(Vec<Vec<Word>>);

#[pymethods]
impl Themes {
    #[new]
    fn new(themes: Vec<Vec<String>>) -> Result<Self> {
        let themes = themes.iter().map(|names| words(names, names));
        themes.collect::<Result<_>>().map(Self)
    }

    /// The number of the theme that was drawn, the rows and the words.
    fn generate(
        &self,
        py: Python<'_>,
        variant: &str,
        level: &str,
        edition: u32,
        id: &str,
        banned: &Banned,
    ) -> PyResult<(usize, Vec<String>, Vec<String>)> {
        let generate = EDITIONS.get(edition)?.generate;
        let (theme, board) = search(py, u64::MAX, |budget| {
            generate(Request::new(variant, level, id), &self.0, &banned.0, budget)
        })?;
        let names = board.words().iter().map(|word| word.name.clone());
        Ok((theme, board.rows().collect(), names.collect()))
    }
}

#[pyfunction]
fn editions() -> Vec<Offer> {
    EDITIONS.offer()
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    warn_if_debug(module)?;
    module.add_function(wrap_pyfunction!(editions, module)?)?;
    module.add("MAX_SIDE", MAX_SIDE)?;
    module.add("MAX_WORDS", MAX_WORDS)?;
    module.add_class::<Banned>()?;
    module.add_class::<Board>()?;
    module.add_class::<Themes>()
}
