//! Why a cell is the same in every way to finish its line that keeps the line's signs.

use seedcore::Step;

use super::reasons::{spell, ways};
use crate::position::{LineId, Position};
use crate::rules::{whole_line, with_signs};

/// The most ways that a lesson lists. A line with signs has no shorter reason, so these are more
/// than in a line without.
const LISTED: usize = 8;

/// The ways to finish the line and all that they agree on, if they are few enough to list.
pub fn few_ways(position: &Position, id: LineId) -> Option<Step> {
    let (line, signs) = (position.line(id), position.signs(id));
    let ways = ways(line, signs, LISTED)?;
    let places = line.forced(line.possible_with(signs))?;
    let phrase = match ways.len() {
        1 => "signs: one way",
        _ => "signs: ways",
    };
    let step = with_signs(
        whole_line(position, id, phrase),
        id,
        position.open_signs(id),
    );
    Some(
        step.arg("ways", spell(line, &ways))
            .places(id.marks(places)),
    )
}
