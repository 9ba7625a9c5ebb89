//! FreeCell. A board crosses as the bytes of `Table::pack`.

use seedcore::editions::{Offer, Request};
use seedcore::wasm::request::malformed;
use seedcore::{Budget, Error, Rating, Result, Step};

use crate::Verdict;
use crate::freecell::EDITIONS;
use crate::freecell::hint::{self};
use crate::freecell::{Move, Table, deal, solve};

fn spelled(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

seedcore::exports! {
    fn editions() -> Result<Vec<Offer>> {
        Ok(EDITIONS.offer())
    }

    /// The number of an id's deal.
    fn draw(variant: &str, level: &str, edition: u32, id: &str) -> Result<u32> {
        let generate = EDITIONS.get(edition)?.generate;
        generate(Request::new(variant, level, id), &mut Budget::unlimited())
    }

    fn deal(number: u32) -> Result<Vec<u8>> {
        Ok(deal::deal(number).pack())
    }

    /// The board after a move and the move's standard spelling, unless the text is no move.
    fn play(board: &[u8], text: &str) -> Result<Option<(Vec<u8>, String)>> {
        let mut table = Table::unpack(board)?;
        let played = Move::read(text).map(|chosen| table.play(chosen)).transpose()?;
        Ok(played.map(|played| (table.pack(), played.to_string())))
    }

    fn legal_moves(board: &[u8]) -> Result<Vec<String>> {
        Ok(spelled(&Table::unpack(board)?.legal_moves()))
    }

    fn solve(board: &[u8], nodes: u64) -> Result<Vec<String>> {
        let table = Table::unpack(board)?;
        let route = solve::solve(table.position(), &mut Budget::new(nodes))?;
        Ok(spelled(&table.spell_all(&route.ok_or(Error::NoSolution)?)))
    }

    /// The status, the moves and the nodes of a `Winnability`.
    fn winnability(board: &[u8], nodes: u64) -> Result<(&'static str, Vec<String>, u64)> {
        let (table, budget) = (Table::unpack(board)?, &mut Budget::new(nodes));
        let (status, route) = Verdict::of(solve::solve(table.position(), budget))?.into_parts();
        Ok((status, spelled(&table.spell_all(&route)), budget.spent().min(nodes)))
    }

    /// The grade, and the cells needed.
    fn grade(board: &[u8], edition: u32, nodes: u64) -> Result<(Rating, u8)> {
        (EDITIONS.get(edition)?.ladder.rate)(&Table::unpack(board)?, &mut Budget::new(nodes))
    }

    fn hint(start: &[u8], history: Vec<&str>, nodes: u64) -> Result<(String, Step)> {
        let history: Option<Vec<Move>> = history.into_iter().map(Move::read).collect();
        let (start, history) = (Table::unpack(start)?, history.ok_or_else(malformed)?);
        let (played, step) = hint::hint(&start, &history, &mut Budget::new(nodes))?;
        Ok((played.to_string(), step))
    }
}
