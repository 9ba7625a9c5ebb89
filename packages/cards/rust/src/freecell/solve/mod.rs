//! The solver. Seeded deals depend on `glance`, and the rest may be tuned freely.

mod queue;
mod search;
mod shorten;
mod styles;
mod weights;

use seedcore::{Budget, Result};

use super::position::{Position, Shift};
use super::seen::Seen;
use super::twins::Alike;
use crate::Verdict;
use search::search;
use styles::STYLES;

/// Styles, and the positions that each may hold. A search that starts badly stays lost for long,
/// and another style seldom starts badly on the same deal.
const TRIES: [(usize, u32); 6] = [
    (0, 300),
    (1, 600),
    (2, 1000),
    (0, 3000),
    (1, 8000),
    (2, 8000),
];

/// `same_progress` once every style has failed.
const RESTLESS: i32 = 56;

/// Whether a position can be won, unless that takes more than `limit` positions to tell. Seeded
/// deals depend on these answers.
pub fn glance(start: &Position, limit: u32, budget: &mut Budget) -> Result<Option<bool>> {
    let mut seen = Seen::new(Alike::NONE);
    Ok(match search(start, &STYLES[0], limit, &mut seen, budget)? {
        Verdict::Winnable(_) => Some(true),
        Verdict::Unwinnable => Some(false),
        Verdict::Unknown => None,
    })
}

/// A win, or `None` if every position was tried.
pub fn solve(start: &Position, budget: &mut Budget) -> Result<Option<Vec<Shift>>> {
    let mut route = any_win(start, &TRIES, budget)?;
    if let Some(route) = &mut route {
        shorten::shorten(start, route);
    }
    Ok(route)
}

/// Makes the tries, and then searches without a limit. That search is far smaller for taking as
/// alike the twins that no search has told apart, and starts again if it then tells some apart.
fn any_win(
    start: &Position,
    tries: &[(usize, u32)],
    budget: &mut Budget,
) -> Result<Option<Vec<Shift>>> {
    let (mut round, mut told_apart) = (0, 0);
    loop {
        let (style, limit, alike) = match tries.get(round) {
            Some(&(style, limit)) => (style, limit, Alike::NONE),
            None => (1, u32::MAX, Alike::except(told_apart)),
        };
        let mut weights = STYLES[style].clone();
        if round >= STYLES.len() {
            weights.same_progress = RESTLESS;
        }
        let mut seen = Seen::new(alike);
        match search(start, &weights, limit, &mut seen, budget)? {
            Verdict::Winnable(route) => return Ok(Some(route)),
            Verdict::Unwinnable if !alike.has_any(seen.told_apart()) => return Ok(None),
            _ => told_apart |= seen.told_apart(),
        }
        round += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::freecell::deal::deal;

    #[test]
    fn taking_twins_as_alike_changes_no_verdict_and_saves_positions() {
        let (mut wins, mut losses, mut shorter) = (0, 0, 0);
        // Deal 830 seems lost while all twins are alike.
        for number in (1..=300).chain([830]) {
            let start = deal(number).position().with_cells(1).unwrap();
            let [mut plain, mut alike] = [(); 2].map(|()| Budget::unlimited());
            let Some(won) = glance(&start, 5000, &mut plain).unwrap() else {
                continue;
            };
            let route = any_win(&start, &[], &mut alike).unwrap();
            assert_eq!(route.is_some(), won, "deal {number}");
            wins += usize::from(won);
            losses += usize::from(!won);
            shorter += usize::from(!won && alike.spent() < plain.spent());
        }
        assert!(wins > 30 && losses > 150 && shorter > 0);
    }
}
