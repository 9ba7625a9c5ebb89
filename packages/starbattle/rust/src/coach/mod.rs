//! The coach's lessons: the ladder's steps, with the reasons that a reader needs to check them.

mod counting;
mod crosses;
mod leftovers;
mod links;
mod nearest;
mod room;
mod supposition;
mod wording;

use std::rc::Rc;

use seedcore::Step;
use seedcore::coach::Told;

use crate::layout::{self, Layout};
use crate::position::{self, STAR};
pub use nearest::contradiction;
use wording::{house_of, places_of};

// Words take little time, so their code is compiled for one size of set, which keeps the engine small.
const WORDS: usize = 11;
type Cells = layout::Cells<WORDS>;
type Position = position::Position<WORDS>;

/// The lesson for a step that holds in the position.
pub fn lesson<const W: usize>(at: &position::Position<W>, step: Step) -> Told {
    let better = (step.phrase == "short chain").then(|| nearest::short_chain(at));
    let regions = at
        .layout
        .all
        .iter()
        .map(|cell| at.layout.homes(cell)[2] - 2 * at.layout.size);
    let regions: Vec<u8> = regions.map(|region| region as u8).collect();
    let mut wide = Position::new(Rc::new(Layout::new(
        at.layout.size,
        at.layout.quota,
        &regions,
    )));
    wide.open = at.open.iter().collect();
    at.stars.iter().for_each(|star| wide.mark(star, STAR));
    teach(&wide, better.flatten().as_ref().unwrap_or(&step)).unwrap_or_else(|| step.into())
}

fn teach(at: &Position, step: &Step) -> Option<Told> {
    match step.phrase {
        "stars never touch" | "full house" => Some(crosses::lesson(at).into()),
        "trial" => supposition::lesson(at, step),
        // A star that the house cannot do without makes most of the step's crosses obvious.
        "no room" => room::vital(at, house_of(at, step), at.open).or_else(|| tell(at, step)),
        _ => tell(at, step),
    }
}

/// One reason for a step as it stands. It makes at least one of the step's entries.
fn tell(at: &Position, step: &Step) -> Option<Told> {
    let wanted = places_of(at, step);
    Some(match step.phrase {
        "last cells" | "last cells: one way" => room::last_cells(at, house_of(at, step)).into(),
        "no room" => room::crowded(at, house_of(at, step), wanted),
        "no room without" => room::vital(at, house_of(at, step), wanted)?,
        "inside" | "confined" | "regions in lines" | "lines in regions" => {
            counting::inside(at, step).into()
        }
        "blocks" => counting::overflow(at, step),
        "squeeze: star" | "squeeze: touch" | "squeeze: fill" => counting::squeeze(at, step),
        "undercount" | "overcount" | "pair" | "tiling: inside" | "tiling: outside" => {
            leftovers::area(at, step)?
        }
        "fins: regions" | "fins: lines" => leftovers::fins(at, step),
        "short chain" | "contradiction: star" | "contradiction: cross" => {
            supposition::lesson(at, &supposition::of_ladder(step))?
        }
        _ => return None,
    })
}
