//! The sliding puzzle. Boards and routes cross as bytes, a tile each.

use std::sync::OnceLock;

use seedcore::editions::{Offer, Request};
use seedcore::{Budget, Error, Rating, Result, Step};

use crate::EDITIONS;
use crate::board::DIRECTIONS;
use crate::hint::{self};
use crate::search::{self, Route};
use crate::tables::large::Large;
use crate::{Board, beam};

/// The size that has large tables, with which every route is a shortest one.
const PROVED_SIZE: usize = 4;

/// Built when a board first wanders beyond the small tables, which no generated puzzle starts.
fn large_tables() -> Result<&'static Large> {
    static BUILT: OnceLock<Result<Large>> = OnceLock::new();
    let built = BUILT.get_or_init(|| Large::build(&mut Budget::unlimited()));
    built.as_ref().map_err(Error::clone)
}

/// A route, and whether it is a shortest one.
fn route(board: &Board, budget: &mut Budget) -> Result<(Route, bool)> {
    let shortest = match search::near(board, budget)? {
        Some(route) => route,
        None if board.size() != PROVED_SIZE => return Ok((beam::quick(board, budget)?, false)),
        None => search::far(board, large_tables()?, budget)?.ok_or(Error::NoSolution)?,
    };
    Ok((shortest, true))
}

seedcore::exports! {
    fn editions() -> Result<Vec<Offer>> {
        Ok(EDITIONS.offer())
    }

    fn directions() -> Result<Vec<&'static str>> {
        Ok(DIRECTIONS.into())
    }

    fn generate(variant: &str, level: &str, edition: u32, id: &str) -> Result<Vec<u8>> {
        let generate = EDITIONS.get(edition)?.generate;
        Ok(generate(Request::new(variant, level, id), &mut Budget::unlimited())?.tiles().into())
    }

    fn play(tiles: &[u8], tile: u8) -> Result<Vec<u8>> {
        let mut board = Board::new(tiles)?;
        board.play(tile)?;
        Ok(board.tiles().into())
    }

    fn movable(tiles: &[u8]) -> Result<[Option<u8>; 4]> {
        Ok(Board::new(tiles)?.movable())
    }

    fn solved(tiles: &[u8]) -> Result<bool> {
        Ok(Board::new(tiles)?.solved())
    }

    fn solvable(tiles: &[u8]) -> Result<bool> {
        Ok(Board::new(tiles)?.solvable())
    }

    /// A route, whether it is a shortest one, and the nodes that it took.
    fn solve(tiles: &[u8], nodes: u64) -> Result<(Route, bool, u64)> {
        let mut budget = Budget::new(nodes);
        let (route, shortest) = route(&Board::new(tiles)?, &mut budget)?;
        Ok((route, shortest, budget.spent()))
    }

    fn grade(tiles: &[u8], edition: u32, nodes: u64) -> Result<(Rating, Vec<Step>)> {
        let board = Board::new(tiles)?;
        let (route, shortest) = route(&board, &mut Budget::new(nodes))?;
        let rating = (EDITIONS.get(edition)?.ladder.rate)(board.size(), route.len(), shortest);
        Ok((rating, hint::explain(board, &route, shortest)?))
    }

    fn hint(tiles: &[u8], nodes: u64) -> Result<Step> {
        let (board, budget) = (&Board::new(tiles)?, &mut Budget::new(nodes));
        if board.size() != PROVED_SIZE {
            return hint::hint(board, budget);
        }
        match search::near(board, budget)? {
            Some(route) => hint::along(board, &route, true),
            None => hint::far(board, large_tables()?, budget),
        }
    }
}
