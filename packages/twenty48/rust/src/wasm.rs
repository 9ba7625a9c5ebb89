//! 2048. A board crosses as its sixteen numbers, in reading order.

use seedcore::editions::{Offer, Request};
use seedcore::wasm::request::malformed;
use seedcore::{Budget, Cell, Rating, Result, Step};

use crate::EDITIONS;
use crate::board::{SIDE, Tiles};
use crate::hint::{self};
use crate::{Board, Game, Goal, Move};

type Names = Vec<&'static str>;

fn board(tiles: &[u32]) -> Result<Board> {
    let (rows, []) = tiles.as_chunks::<SIDE>() else {
        return Err(malformed());
    };
    Board::new(rows.try_into().map_err(|_| malformed())?)
}

seedcore::exports! {
    fn editions() -> Result<Vec<Offer>> {
        Ok(EDITIONS.offer())
    }

    fn generate(variant: &str, level: &str, edition: u32, id: &str) -> Result<(Tiles, u32)> {
        let (board, goal) = (EDITIONS.get(edition)?.generate)(Request::new(variant, level, id))?;
        Ok((board.tiles(), goal.tile()))
    }

    /// Checks the tiles and any goal, and gives the goal.
    fn goal(tiles: Vec<u32>, stated: Option<u32>) -> Result<u32> {
        Ok(stated.map_or(Ok(Goal::usual(board(&tiles)?)), Goal::new)?.tile())
    }

    fn read_move(text: &str) -> Result<Option<&'static str>> {
        Ok(Move::read(text).map(Move::name))
    }

    /// Whether the goal is reached, and the legal moves.
    fn survey(tiles: Vec<u32>, goal: u32) -> Result<(bool, Names)> {
        let board = board(&tiles)?;
        let moves = board.options().map(|option| option.0.name());
        Ok((Goal::new(goal)?.reached(board), moves.collect()))
    }

    /// The tiles, the points gained, and the cell of the spawn.
    fn play(tiles: Vec<u32>, seed: &str, text: &str) -> Result<(Tiles, u32, Option<Cell>)> {
        let mut game = Game::resume(board(&tiles)?, seed);
        game.play(Move::read(text).ok_or_else(malformed)?)?;
        Ok((game.board.tiles(), game.score, game.spawned))
    }

    fn grade(tiles: Vec<u32>, goal: u32, edition: u32) -> Result<Rating> {
        Ok((EDITIONS.get(edition)?.ladder.rate)(Goal::new(goal)?, board(&tiles)?))
    }

    fn hint(tiles: Vec<u32>, goal: u32, nodes: u64) -> Result<(&'static str, Step)> {
        let budget = &mut Budget::new(nodes);
        let (direction, step) = hint::hint(board(&tiles)?, Goal::new(goal)?, budget)?;
        Ok((direction.name(), step))
    }

    /// The moves, whether they win, and the score and the largest tile at their end.
    fn solve(tiles: Vec<u32>, seed: &str, goal: u32, nodes: u64) -> Result<(Names, bool, u32, u32)> {
        let (mut game, goal) = (Game::resume(board(&tiles)?, seed), Goal::new(goal)?);
        let moves = hint::play_on(&mut game, goal, &mut Budget::new(nodes))?;
        let names = moves.into_iter().map(Move::name).collect();
        Ok((names, goal.reached(game.board), game.score, game.board.largest()))
    }
}
