//! The counter: it draws the bridges that the numbers force, and leaves the rest to seedcore's flags.

use seedcore::flags::{Claim, Flags, Joined};
use seedcore::{Budget, Deduce, Result};

use crate::position::Position;
use crate::techniques::{Follower, Rule};

/// That a span has its first bridge, and its second.
fn bridges(span: usize) -> [Claim; 2] {
    [Claim::yes(2 * span), Claim::yes(2 * span + 1)]
}

/// The number of solutions up to `limit`, and the bridges of the first.
pub fn count(
    mut position: Position,
    limit: u64,
    budget: &mut Budget,
) -> Result<(u64, Option<Vec<u8>>)> {
    budget.spend(1)?;
    // Each bridge has two ends. No search finds that out quickly.
    let is_odd = position.total_need() % 2 == 1;
    Follower::new(&position).settle(&mut position, Rule::AtLeastOne);
    if is_odd || position.dead() {
        return Ok((0, None));
    }
    let (map, spans) = (&position.map, 0..position.map.spans.len());
    if position.solved() {
        return Ok((1, Some(spans.map(|span| position.drawn(span)).collect())));
    }
    let mut flags = Flags::new(2 * spans.len());
    for span in spans {
        let ([first, second], drawn) = (bridges(span), usize::from(position.drawn(span)));
        let most = drawn + position.room(span) as usize;
        flags.at_most(0, bridges(span)[..drawn].iter().map(|&claim| !claim));
        flags.at_most(0, bridges(span)[most..].iter().copied());
        if drawn == 0 && most > 0 {
            flags.at_most(1, [!first, second]);
            for other in map.crossers(span).filter(|&other| other > span) {
                flags.at_most(1, [first, bridges(other)[0]]);
            }
        }
    }
    for island in position
        .islands()
        .filter(|&island| position.need(island) > 0)
    {
        let claims = map.ways(island).flat_map(|way| bridges(way.span()));
        flags.exactly(position.number(island), claims);
    }
    let mut joined = Joined::new(vec![None; map.islands.len()], |island| {
        map.ways(island)
            .map(|way| (way.other(), Some(bridges(way.span())[0])))
    });
    let (found, first) =
        flags.count(limit, budget, |known, cause| joined.is_broken(known, cause))?;
    let total = |pair: &[bool]| u8::from(pair[0]) + u8::from(pair[1]);
    Ok((
        found,
        first.map(|first| first.chunks_exact(2).map(total).collect()),
    ))
}
