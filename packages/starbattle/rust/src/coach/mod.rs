//! The coach's lessons: the ladder's steps, with the reasons that a reader needs to check them.

mod counting;
mod crosses;
mod links;
mod nearest;
mod room;
mod supposition;
mod wording;

use seedcore::Step;
use seedcore::coach::Told;

use crate::position::Position;
pub use nearest::contradiction;
use wording::{house_of, places_of};

/// The lesson for a step that holds in the position.
pub fn lesson<const W: usize>(at: &Position<W>, step: Step) -> Told {
    let told = match step.phrase {
        "stars never touch" | "full house" => Some(crosses::lesson(at).into()),
        "trial" => supposition::lesson(at, &step),
        "short chain" => nearest::short_chain(at).and_then(|best| supposition::lesson(at, &best)),
        // A star that the house cannot do without makes most of the step's crosses obvious.
        "no room" => room::vital(at, house_of(at, &step), at.open).or_else(|| tell(at, &step)),
        _ => tell(at, &step),
    };
    told.unwrap_or_else(|| step.into())
}

/// One reason for a step as it stands. It makes at least one of the step's entries.
fn tell<const W: usize>(at: &Position<W>, step: &Step) -> Option<Told> {
    let wanted = places_of(at, step);
    Some(match step.phrase {
        "last cells" | "last cells: one way" => room::last_cells(at, house_of(at, step)).into(),
        "no room" => room::crowded(at, house_of(at, step), wanted),
        "no room without" => room::vital(at, house_of(at, step), wanted)?,
        "inside" | "regions in lines" | "lines in regions" => counting::inside(at, step).into(),
        "blocks" => counting::overflow(at, step),
        "squeeze: star" | "squeeze: touch" | "squeeze: fill" => counting::squeeze(at, step),
        "short chain" | "contradiction: star" | "contradiction: cross" => {
            supposition::lesson(at, &supposition::of_ladder(step))?
        }
        _ => return None,
    })
}
