//! Klondike. A position crosses as its deal and its moves, which cost microseconds to replay.

use seedcore::editions::{Offer, Request};
use seedcore::wasm::request::malformed;
use seedcore::{Budget, Error, Rating, Result, Step};

use crate::klondike::EDITIONS;
use crate::klondike::hint::{self};
use crate::klondike::table::PILES;
use crate::klondike::{self, Move, Table, explain};
use crate::{Card, Verdict};

/// The cards, the draw, and three bytes a move: its card, the sign of its source or 0, and the sign
/// of its target. A draw has no target.
type Position<'a> = (&'a [u8], usize, &'a [u8]);
/// Each pile's number of face-down cards and its face-up ones, the foundations' ranks, the waste,
/// and the size of the stock.
type Sight = (Vec<(usize, Vec<u8>)>, [u8; 4], Vec<u8>, usize);

fn numbers(cards: &[Card]) -> Vec<u8> {
    cards.iter().map(|card| card.index()).collect()
}

fn spelled(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

/// The table after the moves, and the last of them.
fn replay((cards, draw, moves): Position) -> Result<(Table, Option<Move>)> {
    let cards: Result<Vec<_>> = cards.iter().copied().map(Card::unpack).collect();
    let (mut table, mut last) = (Table::deal(&cards?, PILES, draw)?, None);
    for &[card, from, to] in moves.as_chunks().0 {
        let from = (from != 0).then_some(from.into());
        let chosen = match to {
            0 => Move::Draw,
            _ => table.card_move(Card::unpack(card)?, from, to.into())?,
        };
        table.play(chosen)?;
        last = Some(chosen);
    }
    Ok((table, last))
}

fn table(position: Position) -> Result<Table> {
    Ok(replay(position)?.0)
}

seedcore::exports! {
    fn editions() -> Result<Vec<Offer>> {
        Ok(EDITIONS.offer())
    }

    fn generate(variant: &str, level: &str, edition: u32, id: &str) -> Result<(Vec<u8>, usize)> {
        let generate = EDITIONS.get(edition)?.generate;
        let (cards, draw) = generate(Request::new(variant, level, id), &mut Budget::unlimited())?;
        Ok((numbers(&cards), draw))
    }

    /// The last move in its standard spelling, if every move is legal.
    fn play(position: Position) -> Result<String> {
        Ok(replay(position)?.1.ok_or_else(malformed)?.to_string())
    }

    /// Whether the game is won, whether it is lost, and how many cards are yet to be seen.
    fn standing(position: Position) -> Result<(bool, bool, usize)> {
        let table = table(position)?;
        Ok((table.won(), hint::stuck(&table)?, table.hidden()))
    }

    fn sight(position: Position) -> Result<Sight> {
        let table = table(position)?;
        let piles = table.sight().map(|(down, up)| (down, numbers(up)));
        let (waste, stock) = table.talon();
        Ok((piles.collect(), table.foundations(), numbers(waste), stock))
    }

    fn legal_moves(position: Position) -> Result<Vec<String>> {
        Ok(spelled(&table(position)?.legal_moves()))
    }

    fn solve(position: Position, nodes: u64) -> Result<Vec<String>> {
        let moves = klondike::solve(&table(position)?, &mut Budget::new(nodes))?;
        Ok(spelled(&moves.ok_or(Error::NoSolution)?))
    }

    /// The status, the moves and the nodes of a `Winnability`.
    fn winnability(position: Position, nodes: u64) -> Result<(&'static str, Vec<String>, u64)> {
        let budget = &mut Budget::new(nodes);
        let (status, moves) = Verdict::of(klondike::solve(&table(position)?, budget))?.into_parts();
        Ok((status, spelled(&moves), budget.spent().min(nodes)))
    }

    /// The grade, and plain play's wins.
    fn grade(position: Position, edition: u32, nodes: u64) -> Result<(Rating, u32)> {
        (EDITIONS.get(edition)?.ladder.rate)(&table(position)?, &mut Budget::new(nodes))
    }

    /// The moves, the steps and the technique.
    fn hint(
        position: Position,
        peek: bool,
        nodes: u64,
    ) -> Result<(Vec<String>, Vec<Step>, &'static str)> {
        let advice = explain::advise(&table(position)?, peek, &mut Budget::new(nodes))?;
        Ok((advice.moves, advice.steps, advice.technique))
    }
}
