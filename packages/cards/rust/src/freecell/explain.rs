//! A hint's move as a step.
//!
//! Its cells are those of the moving cards, and last the place that they go to. Row 0 holds the
//! four cells and then the foundations. A column's buried card is in row 1.

use seedcore::{Arg, Cell, Step};

use super::notation::{Move, Place};
use super::position::CELLS;
use super::table::Table;
use crate::Card;

/// `goal` is the next card that the route takes home, and `wait` the moves before that.
pub fn step(
    table: &Table,
    (card, played): (Card, Move),
    (technique, tier): (&'static str, u8),
    (goal, wait): (Card, usize),
) -> Step {
    let moving = match played.from {
        Place::Column(column) => {
            let pile = table.column(column.into());
            let under = pile.iter().take_while(|&&other| other != card).count();
            (under + 1..=pile.len())
                .map(|row| Cell::new(row, column.into()))
                .collect()
        }
        place => vec![destination(table, card, place)],
    };
    let cards = if moving.len() > 1 { "run" } else { "card" };
    let mut step = Step {
        tier,
        ..Step::new(technique)
    }
    .cells(moving)
    .cells([destination(table, card, played.to)])
    .arg("cards", Arg::Named(cards, card.to_string()))
    .arg("source", name(played.from));
    if played.to != Place::Home {
        let when = match wait {
            1 => "next",
            2 => "one more",
            _ => "later",
        };
        step = step
            .arg("target", name(played.to))
            .arg("aim", Arg::Text(goal.to_string()))
            .arg("goal", Arg::Named(when, goal.to_string()));
    }
    if let Place::Column(column) = played.to
        && let Some(parent) = table.column(column.into()).last()
    {
        step = step.arg("parent", Arg::Text(parent.to_string()));
    }
    step
}

fn destination(table: &Table, card: Card, place: Place) -> Cell {
    match place {
        Place::Column(column) => Cell::new(table.column(column.into()).len().max(1), column.into()),
        Place::Cell(cell) => Cell::new(0, cell.into()),
        Place::Home => Cell::new(0, (CELLS + card.suit()).into()),
    }
}

fn name(place: Place) -> Arg {
    match place {
        Place::Column(column) => Arg::term("column", usize::from(column) + 1),
        _ => Arg::Named("cell name", char::from(place.symbol()).into()),
    }
}
