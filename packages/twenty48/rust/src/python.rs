//! The module `seedpuzzles.twenty48._engine`. A board crosses as a tuple of four rows.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyTuple};
use seedcore::editions::{Offer, Request};
use seedcore::python::{search, warn_if_debug};
use seedcore::{Error, Rating, Result, Step};

use crate::board::{MAX_TILE, SIDE};
use crate::game::LEVELS;
use crate::{Board, EDITIONS, Game, Goal, Move, hint};

/// Tuples cross several times faster than lists do.
type Rows = (Row, Row, Row, Row);
type Row = (u32, u32, u32, u32);
type Tuple<'py> = Bound<'py, PyTuple>;

fn board(tiles: Rows) -> Result<Board> {
    Board::new(<[Row; 4]>::from(tiles).map(Into::into))
}

/// A game meets the same few rows again and again, so each is made once and shared.
fn rows(py: Python<'_>, board: Board) -> PyResult<Tuple<'_>> {
    const RANKS: usize = MAX_TILE.ilog2() as usize + 1;
    static MADE: [PyOnceLock<Py<PyTuple>>; RANKS.pow(4)] = [const { PyOnceLock::new() }; _];
    let ranks = board.ranks();
    let row = |row: usize| {
        let digits = ranks[row * SIDE..][..SIDE].iter();
        let number = digits.fold(0, |number, &rank| number * RANKS + usize::from(rank));
        MADE[number].get_or_try_init(py, || PyTuple::new(py, board.tiles()[row]).map(Into::into))
    };
    (row(0)?, row(1)?, row(2)?, row(3)?).into_pyobject(py)
}

fn direction(text: &str) -> Result<Move> {
    Move::read(text).ok_or_else(|| Error::IllegalMove(format!("{text:?} is not a move")))
}

#[pyfunction]
fn read_move(text: &str) -> Option<&'static str> {
    Move::read(text).map(Move::name)
}

/// The moves that have these initials.
#[pyfunction]
fn spell_out<'py>(py: Python<'py>, initials: &str) -> PyResult<Tuple<'py>> {
    let names = Move::ALL.map(|one| (one.name().as_bytes()[0], PyString::intern(py, one.name())));
    let name = |initial| Some(&names.iter().find(|name| name.0 == initial)?.1);
    PyTuple::new(py, initials.bytes().map(name))
}

/// Checks the tiles and any goal, and gives the goal.
#[pyfunction]
fn goal(tiles: Rows, stated: Option<u32>) -> Result<u32> {
    let board = board(tiles)?;
    Ok(stated.map_or(Ok(Goal::usual(board)), Goal::new)?.tile())
}

#[pyfunction]
fn grade(tiles: Rows, goal: u32, edition: u32) -> Result<Rating> {
    Ok((EDITIONS.get(edition)?.ladder.rate)(
        Goal::new(goal)?,
        board(tiles)?,
    ))
}

#[pyfunction]
fn generate<'py>(
    py: Python<'py>,
    variant: &str,
    level: &str,
    edition: u32,
    id: &str,
) -> PyResult<(Tuple<'py>, u32)> {
    let (board, goal) = (EDITIONS.get(edition)?.generate)(Request::new(variant, level, id))?;
    Ok((rows(py, board)?, goal.tile()))
}

#[pyfunction]
fn legal_moves(tiles: Rows) -> Result<Vec<&'static str>> {
    let options = board(tiles)?.options();
    Ok(options.map(|option| option.0.name()).collect())
}

#[pyfunction]
fn slide<'py>(py: Python<'py>, tiles: Rows, text: &str) -> PyResult<(Tuple<'py>, u32)> {
    let (after, points) = board(tiles)?.slide(direction(text)?);
    Ok((rows(py, after)?, points))
}

/// The tiles after a move, the points gained, and the cell of the spawn.
type Played<'py> = (Tuple<'py>, u32, Option<(u16, u16)>);

#[pyfunction]
fn play<'py>(py: Python<'py>, tiles: Rows, seed: &str, text: &str) -> PyResult<Played<'py>> {
    let mut game = Game::resume(board(tiles)?, seed);
    game.play(direction(text)?)?;
    let spawned = game.spawned.map(|cell| (cell.row, cell.col));
    Ok((rows(py, game.board)?, game.score, spawned))
}

#[pyfunction]
fn advise(py: Python<'_>, tiles: Rows, goal: u32, nodes: u64) -> PyResult<(&'static str, Step)> {
    let (board, goal) = (board(tiles)?, Goal::new(goal)?);
    let (direction, step) = search(py, nodes, |budget| hint::hint(board, goal, budget))?;
    Ok((direction.name(), step))
}

/// The moves, then the tiles and the score at their end.
#[pyfunction]
fn solve<'py>(
    py: Python<'py>,
    tiles: Rows,
    seed: &str,
    goal: u32,
    nodes: u64,
) -> PyResult<(Vec<&'static str>, Tuple<'py>, u32)> {
    let (mut game, goal) = (Game::resume(board(tiles)?, seed), Goal::new(goal)?);
    let moves = search(py, nodes, |budget| hint::play_on(&mut game, goal, budget))?;
    let names = moves.into_iter().map(Move::name).collect();
    Ok((names, rows(py, game.board)?, game.score))
}

#[pyfunction]
fn editions() -> Vec<Offer> {
    EDITIONS.offer()
}

#[pymodule(gil_used = false)]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    warn_if_debug(module)?;
    module.add("MAX_TILE", MAX_TILE)?;
    module.add("MOVES", Move::ALL.map(Move::name))?;
    module.add("LEVELS", LEVELS)?;
    module.add_function(wrap_pyfunction!(editions, module)?)?;
    module.add_function(wrap_pyfunction!(read_move, module)?)?;
    module.add_function(wrap_pyfunction!(spell_out, module)?)?;
    module.add_function(wrap_pyfunction!(goal, module)?)?;
    module.add_function(wrap_pyfunction!(grade, module)?)?;
    module.add_function(wrap_pyfunction!(generate, module)?)?;
    module.add_function(wrap_pyfunction!(legal_moves, module)?)?;
    module.add_function(wrap_pyfunction!(slide, module)?)?;
    module.add_function(wrap_pyfunction!(play, module)?)?;
    module.add_function(wrap_pyfunction!(advise, module)?)?;
    module.add_function(wrap_pyfunction!(solve, module)?)
}
