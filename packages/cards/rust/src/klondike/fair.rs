//! The hint that does not peek. It is given only a blinded table, so it cannot.

use seedcore::{Budget, Error, Result};

use super::position::{Layout, Position, Step};
use super::table::{Move, Place, Table};
use super::{hint, lookahead, route};

/// A hint's moves, and what speaks for them.
#[derive(Default)]
pub struct Plan {
    pub moves: Vec<Move>,
    /// The later step that the moves prepare.
    pub goal: Option<Step>,
    /// On how many shuffles no other line did better.
    pub shuffles: Option<usize>,
    /// Whether the moves draw past playable cards, to see the whole stock before any choice.
    pub surveys: bool,
}

impl From<Vec<Move>> for Plan {
    fn from(moves: Vec<Move>) -> Self {
        Self {
            moves,
            ..Self::default()
        }
    }
}

/// The best that a player can tell from the cards seen so far, or `None` if no move leads anywhere.
/// It is plain play if the budget does not reach for looking ahead.
pub(super) fn plan(table: &Table, budget: &mut Budget) -> Result<Option<Plan>> {
    let Some(plain) = hint::plain_moves(table, budget)? else {
        return Ok(None);
    };
    let layout = Layout::of(table);
    let start = layout.position(table);
    if table.unseen > 0 {
        // Golden rows pin a deal's first hint. Out of phase, a card drawn past may not show again.
        let is_plain =
            table.is_as_dealt() || !start.in_phase() || is_obvious(table, &start, &plain);
        return Ok(Some(if is_plain {
            plain.into()
        } else {
            survey(table)
        }));
    }
    let choice = match lookahead::choose(table, budget) {
        Ok(Some(choice)) => choice,
        Ok(None) | Err(Error::BudgetExceeded(_)) => return Ok(Some(plain.into())),
        Err(error) => return Err(error),
    };
    let steps = choice.steps;
    let advance = steps.iter().position(|&step| start.advances(step));
    let (now, later) = steps.split_at(advance.map_or(steps.len(), |index| index + 1));
    Ok(Some(Plan {
        goal: later.last().copied(),
        shuffles: choice.shuffles,
        ..route::moves(table, now).into()
    }))
}

/// The draws that show the rest of the stock. They cost nothing, as the next pass shows it again.
fn survey(table: &Table) -> Plan {
    Plan {
        surveys: true,
        ..vec![Move::Draw; (table.talon.len() - table.turned).div_ceil(table.draw)].into()
    }
}

/// Whether moves are worth making before the whole stock has been seen: a safe card goes home, or a
/// card is turned by a move for whose place no other card competes.
fn is_obvious(table: &Table, start: &Position, moves: &[Move]) -> bool {
    let Some(&chosen @ Move::Card { card, from, to }) = moves.last() else {
        return false;
    };
    if to == Place::Foundation {
        // In draw 3, taking a card from the waste changes which others come up.
        let is_harmless = from != Place::Waste || table.draw == 1;
        return is_harmless && start.safe() & card.bit() != 0;
    }
    let has_rival = card.rank() == table.top_rank || start.bases & card.twin().bit() != 0;
    hint::technique(table, chosen) == "turn a card" && !has_rival
}
