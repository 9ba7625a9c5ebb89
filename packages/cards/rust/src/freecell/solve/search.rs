//! A best-first search that judges a move before it is played, so that most never are.
//!
//! Its order decides seeded deals, so it is part of an edition, with its queue and its weights.

use seedcore::{Budget, Result};

use super::queue::Queue;
use super::weights::Weights;
use crate::Verdict;
use crate::freecell::position::{FLOOR, Position, Shift};
use crate::freecell::seen::Seen;
use crate::freecell::sets;

/// A position costs a node, and one more for each so many moves that it queues. That keeps the
/// memory under 400 bytes a node.
const OPTIONS_A_NODE: u64 = 12;

struct Link {
    parent: u32,
    shift: Shift,
    cost: i32,
    /// The cards that have left one that they did not fit on. They never go back.
    freed: u64,
}

/// How many positions have shared a sign of progress, give or take collisions.
struct Crowds(Vec<u8>);

impl Crowds {
    fn new(positions: u32) -> Self {
        Self(vec![0; positions.min(1 << 16).next_power_of_two() as usize])
    }

    /// Counts one more, and gives the count before it.
    #[inline]
    fn join(&mut self, sign: u64) -> i32 {
        let hash = sign.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48;
        let index = (hash * self.0.len() as u64) >> 16;
        let count = &mut self.0[index as usize];
        std::mem::replace(count, count.saturating_add(1)).into()
    }
}

/// Searches until it wins, has tried every position, or holds `limit` of them. `seen` starts empty.
pub fn search(
    start: &Position,
    weights: &Weights,
    limit: u32,
    seen: &mut Seen,
    budget: &mut Budget,
) -> Result<Verdict<Shift>> {
    let mut queue = Queue::new();
    let mut links: Vec<Link> = Vec::with_capacity(512);
    let mut position = start.clone();
    let mut link = Link {
        parent: 0,
        shift: Shift::default(),
        cost: 0,
        freed: 0,
    };
    let mut options = Vec::with_capacity(64);
    let mut crowds = Crowds::new(limit);
    loop {
        position.settle(|at, shift| link.cost += weights.settling(at, shift));
        if position.is_won() {
            return Ok(Verdict::Winnable(route(start, &links, &link)));
        }
        if let Some(number) = seen.insert(&position) {
            if number == limit {
                return Ok(Verdict::Unknown);
            }
            let crowding = crowds.join(link.freed | position.home) * weights.same_progress;
            let standing = link.cost + weights.buried(&position) + crowding / 16;
            // Listing the options first leaves a loop without branches to judge them.
            options.clear();
            position.each_option(|shift, lift| options.push((shift, lift)));
            for &(shift, lift) in &options {
                let (change, guess) = weights.judge(&position, shift, lift);
                let again = i32::from(shift.card == link.shift.card) * weights.again;
                queue.push(standing + change + guess + again, number, shift, change);
            }
            budget.spend(1 + options.len() as u64 / OPTIONS_A_NODE)?;
            links.push(link);
        }
        let Some((parent, shift, change)) = queue.pop() else {
            return Ok(Verdict::Unwinnable);
        };
        position = seen.get(parent).clone();
        let (base, before) = (position.base(shift.card), &links[parent as usize]);
        let misfit = base < FLOOR && sets::parents(shift.card) >> base & 1 == 0;
        position.play(shift);
        link = Link {
            parent,
            shift,
            cost: before.cost + change,
            freed: before.freed | (u64::from(misfit) * shift.card.bit()),
        };
    }
}

/// The shifts that lead to `last`, with the safe ones between them. The first link is the start.
fn route<'a>(start: &Position, links: &'a [Link], mut last: &'a Link) -> Vec<Shift> {
    let mut chosen = Vec::with_capacity(64);
    while !links.is_empty() {
        chosen.push(last.shift);
        if last.parent == 0 {
            break;
        }
        last = &links[last.parent as usize];
    }
    let (mut position, mut shifts) = (start.clone(), Vec::with_capacity(128));
    position.settle(|_, safe| shifts.push(safe));
    for &shift in chosen.iter().rev() {
        shifts.push(shift);
        position.play(shift);
        position.settle(|_, safe| shifts.push(safe));
    }
    shifts
}
