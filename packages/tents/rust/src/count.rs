//! The counter. The ladder's quick techniques finish most puzzles, and clause learning takes the rest.

use seedcore::flags::{Claim, Flags};
use seedcore::ladder::up_to;
use seedcore::{Budget, Deduce, Result};

use crate::board::{GRASS, TENT, TREE};
use crate::line::{STRIDE, Spot, beside};
use crate::position::Position;
use crate::techniques::{LADDER, settle};

/// The number of solutions up to `limit`, and the first.
pub fn count(mut at: Position, limit: u64, budget: &mut Budget) -> Result<(u64, Option<Vec<u8>>)> {
    settle(up_to(LADDER, 3), &mut at, budget)?;
    if at.dead() {
        return Ok((0, None));
    }
    if at.open == 0 {
        return Ok((1.min(limit), Some(at.answer())));
    }
    let open: Vec<Spot> = at.spots(|row| at.lines[row].open).collect();
    let Some(flags) = state(&at, &open) else {
        return Ok((0, None));
    };
    let (found, first) = flags.count(limit, budget, |_, _| false)?;
    let solution = first.map(|tents| {
        for (&spot, is_tent) in open.iter().zip(tents) {
            at.write(spot, if is_tent { TENT } else { GRASS });
        }
        at.answer()
    });
    Ok((found, solution))
}

/// The rules, with a flag for a tent in each open cell. There are none if the counts do not add up, which
/// a search would take very long to find.
fn state(at: &Position, open: &[Spot]) -> Option<Flags> {
    let mut flags = Flags::new(open.len());
    let mut tents = vec![None; at.cells.len()];
    for (flag, &spot) in open.iter().enumerate() {
        tents[spot] = Some(Claim::yes(flag));
    }
    for indices in [at.rows(), at.columns()] {
        let (mut uncounted, mut rest) = (Vec::new(), at.missing);
        for line in &at.lines[indices] {
            let claims = line.spots(line.open).filter_map(|spot| tents[spot]);
            match line.need {
                Some(need) => flags.exactly(usize::try_from(need).ok()?, claims),
                None => uncounted.extend(claims),
            }
            rest -= line.need.unwrap_or(0);
        }
        flags.exactly(usize::try_from(rest).ok()?, uncounted.iter().copied());
    }
    for row in at.rows() {
        let either = at.lines[row].open | at.lines[row + 1].open;
        for corner in at.lines[row].spots(either | either >> 1) {
            let block = [corner, corner + 1, corner + STRIDE, corner + STRIDE + 1];
            flags.at_most(1, block.into_iter().filter_map(|spot| tents[spot]));
        }
    }
    pair(at, &tents, &mut flags);
    Some(flags)
}

/// A helper flag for each tree and each cell that could hold its tent. Helpers are no part of the answer,
/// so tents that pair with the trees in several ways count once.
fn pair(at: &Position, tents: &[Option<Claim>], flags: &mut Flags) {
    let could_be_tent = |spot: Spot| at.is_open(spot) || at.cells[spot] == TENT;
    let mut links = vec![[None; 4]; at.cells.len()];
    for tree in at.spots(|row| at.lines[row].trees) {
        links[tree] =
            beside(tree).map(|spot| could_be_tent(spot).then(|| Claim::yes(flags.helper())));
        flags.exactly(1, links[tree].into_iter().flatten());
    }
    for spot in at.spots(|row| at.lines[row].open | at.lines[row].tents) {
        // `beside` lists opposite sides from its two ends.
        let sides = beside(spot).into_iter().zip([3, 2, 1, 0]);
        let trees = sides.filter(|&(next, _)| at.cells[next] == TREE);
        let own = trees.filter_map(|(tree, side)| links[tree][side]);
        flags.exactly(1, own.chain(tents[spot].map(|tent| !tent)));
    }
}
