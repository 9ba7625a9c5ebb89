//! A supposition without the entries that play no part in its dead end.

use crate::{Deduce, Step};

/// In a game of two marks: the last step, after those that it rests on, each with only the entries
/// that a later one needs. Every step must state its `needs`.
pub fn needed<P: Deduce>(steps: Vec<Step>) -> Vec<Step> {
    let (mut kept, mut needs) = (Vec::new(), Vec::new());
    for mut step in steps.into_iter().rev() {
        if !kept.is_empty() {
            let is_needed = |absent| needs.contains(&absent);
            step.places
                .retain(|&mark| P::opposite(mark).is_some_and(is_needed));
        }
        if kept.is_empty() || !step.places.is_empty() {
            needs.extend(step.needs.iter().flatten());
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
