//! What one island's choice does to the islands round it. It looks no further than that island's own
//! bridges, so there is no chain to follow.

use seedcore::Work;

use super::counting;
use super::supposing::{Refutation, either};
use crate::lessons;
use crate::position::Position;

/// The islands whose room an island's bridges can change.
fn around(position: &Position, island: usize) -> Vec<usize> {
    let (map, mut near) = (&position.map, Vec::new());
    for way in map.ways(island).filter(|way| position.room(way.span()) > 0) {
        near.extend(map.ways(way.other()).map(|beyond| beyond.other()));
        near.push(way.other());
        near.extend(
            map.crossers(way.span())
                .flat_map(|span| map.spans[span].ends),
        );
    }
    near.sort_unstable();
    near.dedup();
    near
}

/// Tries both choices for each span of each island, and asks whether an island nearby `is_lost`.
fn glance(
    position: &mut Position,
    work: &mut Work,
    phrase: &'static str,
    is_lost: fn(&Position, usize) -> bool,
) -> bool {
    for island in position.islands() {
        if position.need(island) <= 0 {
            continue;
        }
        // A spent budget stays spent, so the ladder reports it.
        if work.budget.spend(1).is_err() {
            return false;
        }
        let near = around(position, island);
        let spans = position.map.ways(island).map(|way| way.span());
        for (span, more) in spans.flat_map(|span| [(span, true), (span, false)]) {
            if position.room(span) == 0 {
                continue;
            }
            let (mut trial, (end, change)) = (position.clone(), either(position, span, more));
            change.make(&mut trial, end);
            let lost = |trial: &Position| near.iter().copied().find(|&one| is_lost(trial, one));
            let (mut culprit, mut steps) = (lost(&trial), Vec::new());
            if culprit.is_none()
                && let Some(forced) = counting::count(&trial, island, trial.rooms(island))
            {
                forced.change.make(&mut trial, island);
                (culprit, steps) = (lost(&trial), vec![forced]);
            }
            let Some(culprit) = culprit else { continue };
            let found = Refutation {
                span,
                more,
                steps,
                culprit,
            };
            if work.found(|| lessons::refutation(position, &found, phrase)) {
                found.conclude(position);
                return true;
            }
        }
    }
    false
}

pub fn starved_island(position: &mut Position, work: &mut Work) -> bool {
    glance(position, work, "starved island", Position::is_short)
}

pub fn fenced_in_group(position: &mut Position, work: &mut Work) -> bool {
    glance(position, work, "fenced-in group", Position::is_cut_off)
}
