//! A digit that a cage or a house must hold leaves every cell that sees all its places there. A cell
//! sees those with which it shares a house or a cage.

use seedcore::bits::size;
use seedcore::latin::{Digit, Square};
use seedcore::{Arg, Step, Work};

use crate::cages::{Cells, Layout, places, squares};
use crate::position::Position;
use crate::support::distinct;
use crate::techniques::remainder::Remainder;

/// The most places that a reader is asked to look along.
const MOST_PLACES: usize = 4;

/// The cells that see all of some cells.
fn seeing(layout: &Layout, cells: impl Iterator<Item = usize>) -> Cells {
    let each = cells.map(|cell| layout.peers(cell));
    each.reduce(|a, b| a & b).unwrap_or(Cells::EMPTY)
}

pub fn required_digit(position: &mut Position, work: &mut Work) -> bool {
    let layout = position.layout.clone();
    let shape = layout.shape;
    layout.cages.iter().any(|cage| {
        let rest = Remainder::new(position, cage.cells, cage.sum as isize);
        let required =
            |options: &[u16]| distinct(options, rest.left, 0).map_or(0, |fit| fit.required);
        Digit::each(required(rest.options())).any(|digit| {
            let holders = position.holders(rest.cells, digit.bit());
            let seen = seeing(&layout, holders.iter()) - cage.cells;
            let victims = position.holders(seen, digit.bit());
            let describe = || {
                cage.step(shape, "required digit")
                    .pattern(position.candidates.marks(squares(holders), digit.bit()))
                    .removes(position.candidates.marks(squares(victims), digit.bit()))
                    .needs(rest.needs(position, |options| required(options) & digit.bit() != 0))
                    .needs(shape.marks(squares(rest.cells - holders), digit.bit()))
                    .arg("digit", digit)
                    .arg("holders", Arg::Cells(places(shape, holders)))
            };
            let acts = holders.len() <= MOST_PLACES && !victims.is_empty() && work.found(describe);
            acts && position.strike(victims, digit.bit())
        })
    })
}

pub fn common_peer(position: &mut Position, work: &mut Work) -> bool {
    let layout = position.layout.clone();
    let shape = layout.shape;
    shape.houses.iter().any(|&house| {
        Digit::each(position.candidates.missing(house)).any(|digit| {
            let spots = position.candidates.spots(house)[digit.index()];
            if !(2..=MOST_PLACES).contains(&size(spots)) {
                return false;
            }
            let seen = seeing(&layout, shape.at(house, spots).map(|at| at.index()));
            let victims = position.holders(seen, digit.bit());
            let describe = || {
                // The picture outlines the cages through which a cell sees one of the places.
                let sees_by_cage = |&at: &Square| {
                    victims
                        .iter()
                        .any(|victim| !shape.peers(at).contains(victim))
                };
                let caged = shape.at(house, spots).filter(sees_by_cage);
                Step::new("overlap")
                    .arg(
                        "cages",
                        Arg::Cells(caged.map(|at| shape.cell(at)).collect()),
                    )
                    .pattern(shape.marks(shape.at(house, spots), digit.bit()))
                    .removes(shape.marks(squares(victims), digit.bit()))
                    .needs(shape.marks(shape.at(house, shape.all ^ spots), digit.bit()))
                    .arg("digit", digit)
                    .arg("house", house)
            };
            !victims.is_empty() && work.found(describe) && position.strike(victims, digit.bit())
        })
    })
}
