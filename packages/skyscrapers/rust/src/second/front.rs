//! The towers between a clue and the tallest. Behind a 2 the first hides the others; and where there
//! are no more of them than the clue counts, they rise.
//!
//! A rule reads a line's sets, nearest to the clue first, and gives the heights that each may keep.

use seedcore::bits::ones;
use seedcore::{Arg, Step, Work};

use crate::clues::{MAX_SIZE, View, up_to_height};
use crate::position::Position;

type Sets = [u16; MAX_SIZE];

/// The least height of a set.
fn least(set: u16) -> usize {
    (set | 1 << MAX_SIZE).trailing_zeros() as usize + 1
}

/// The greatest height of a set.
fn greatest(set: u16) -> usize {
    (set | 1).ilog2() as usize + 1
}

/// How far from a clue of 2 the tallest tower stands at the least.
#[inline]
fn nearest(sets: &[u16]) -> usize {
    let tallest = 1 << (sets.len() - 1);
    (1..sets.len())
        .find(|&at| sets[at] & tallest != 0)
        .unwrap_or(0)
}

/// Behind a 2: a tower that is no further in than the tallest is the tallest, or lower than the first.
#[inline]
pub fn hidden_by_first(sets: &[u16]) -> Sets {
    let (tallest, mut kept) = (1 << (sets.len() - 1), [!0; MAX_SIZE]);
    let lower = up_to_height(greatest(sets[0] & !tallest) - 1);
    kept[1..=nearest(sets)].fill(tallest | lower);
    kept
}

/// Behind a 2: the first tower is taller than those that it must hide, which all differ.
#[inline]
pub fn first_hides(sets: &[u16]) -> Sets {
    let (hidden, mut kept) = (
        sets.get(1..nearest(sets)).unwrap_or_default(),
        [!0; MAX_SIZE],
    );
    if let Some(floor) = hidden.iter().map(|&set| least(set)).max() {
        let all = hidden.iter().fold(0, |all, set| all | set);
        let crowded = ones(all).nth(hidden.len() - 1).map_or(0, |index| index + 1);
        kept[0] = !up_to_height(floor.max(crowded));
    }
    kept
}

/// Each tower of a staircase is taller than the least that the one before it can be.
#[inline]
pub fn rising(steps: &[u16]) -> Sets {
    let mut kept = [!0; MAX_SIZE];
    for at in 1..steps.len() {
        kept[at] = !up_to_height(least(steps[at - 1] & kept[at - 1]));
    }
    kept
}

/// And it is lower than the greatest that the next can be.
#[inline]
pub fn falling(steps: &[u16]) -> Sets {
    let mut kept = [!0; MAX_SIZE];
    for at in (1..steps.len()).rev() {
        kept[at - 1] = up_to_height(greatest(steps[at] & kept[at]) - 1);
    }
    kept
}

/// A line as one of its clues sees it.
struct Front {
    view: View,
    sets: Sets,
}

impl Front {
    fn new(position: &Position, view: View) -> Self {
        let mut sets = [0; MAX_SIZE];
        for (set, square) in sets.iter_mut().zip(view.squares(position.clues.size)) {
            *set = position.heights(square);
        }
        Self { view, sets }
    }

    /// Strikes what is not `kept`, as one step about the nearest `length` cells. `absent` gives the heights
    /// at each distance whose absence it rests on, and `finish` adds its own arguments.
    fn keep(
        &self,
        position: &mut Position,
        work: &mut Work,
        (phrase, kept, length): (&'static str, Sets, usize),
        absent: impl Fn(usize) -> u16,
        finish: impl FnOnce(Step) -> Step,
    ) -> bool {
        let (candidates, shape) = (&position.candidates, position.candidates.shape);
        let squares = self.view.squares(shape.size).zip(kept).take(length);
        let describe = || {
            let gone = squares
                .clone()
                .flat_map(|(square, kept)| candidates.marks([square], !kept));
            let needs = self
                .view
                .squares(shape.size)
                .enumerate()
                .flat_map(|(at, square)| {
                    shape.marks([square], shape.all & absent(at) & !self.sets[at])
                });
            let step = Step::new(phrase)
                .cells(squares.clone().map(|(square, _)| shape.cell(square)))
                .removes(gone)
                .needs(needs)
                .arg("house", self.view.line.house())
                .arg("clues", position.clues.describe([self.view]))
                .arg("digit", shape.size);
            let first = step.cells[0];
            finish(step.arg("first", first))
        };
        let loses = |(square, kept): (_, u16)| candidates.options(square) & !kept != 0;
        let made = squares.clone().any(loses) && work.found(describe);
        for (square, kept) in squares.filter(|_| made) {
            position.candidates.strike(square, !kept);
        }
        made
    }
}

pub fn clue_2(position: &mut Position, work: &mut Work) -> bool {
    let (size, tallest) = (position.clues.size, 1 << (position.clues.size - 1));
    position
        .clues
        .given()
        .filter(|&(_, clue)| clue == 2)
        .any(|(view, _)| {
            let front = Front::new(position, view);
            let sets = &front.sets[..size];
            let not_before =
                |end: usize, at: usize| if (1..end).contains(&at) { tallest } else { 0 };

            let (kept, limit) = (hidden_by_first(sets), greatest(sets[0] & !tallest));
            let last = (0..size)
                .rfind(|&at| sets[at] & !kept[at] != 0)
                .unwrap_or(0);
            let absent = |at| match at {
                0 => !tallest & !up_to_height(limit),
                _ => not_before(last, at),
            };
            let finish = |step: Step| {
                let cell = step.cells[last];
                step.arg("limit", limit).arg("last", cell)
            };
            let phrase = if last == 1 {
                "clue 2: second"
            } else {
                "clue 2: behind"
            };
            if front.keep(position, work, (phrase, kept, last + 1), absent, finish) {
                return true;
            }

            let (kept, end) = (first_hides(sets), nearest(sets));
            let floor = least(kept[0]) - 1;
            // So many different heights reach the floor whatever their candidates are.
            let low = if floor < end {
                0
            } else {
                up_to_height(floor.max(1) - 1)
            };
            let absent = |at| not_before(end, at) | if (1..end).contains(&at) { low } else { 0 };
            let finish = |step: Step| {
                let hidden = Arg::Cells(step.cells[1..].to_vec());
                step.arg("limit", floor).arg("hidden", hidden)
            };
            let phrase = if end == 2 {
                "clue 2: hides one"
            } else {
                "clue 2: hides"
            };
            front.keep(position, work, (phrase, kept, end), absent, finish)
        })
}

pub fn staircase(position: &mut Position, work: &mut Work) -> bool {
    let (size, tallest) = (position.clues.size, 1 << (position.clues.size - 1));
    position
        .clues
        .given()
        .filter(|&(_, clue)| clue > 2)
        .any(|(view, clue)| {
            let top = usize::from(clue) - 1;
            if view
                .squares(size)
                .nth(top)
                .map(|square| position.heights(square))
                != Some(tallest)
            {
                return false;
            }
            let front = Front::new(position, view);
            let steps = &front.sets[..top];
            [true, false].into_iter().any(|is_up| {
                let (phrase, kept, limit): (_, _, fn(u16) -> usize) = match is_up {
                    true => ("staircase: at least", rising(steps), least),
                    false => ("staircase: at most", falling(steps), greatest),
                };
                // A step counts on from one cell alone, which is easy to check.
                let neighbour = |at: usize| if is_up { at - 1 } else { at + 1 };
                let mut losing = (0..top).filter(|&at| steps[at] & !kept[at] != 0);
                let Some(start) = (if is_up {
                    losing.next()
                } else {
                    losing.next_back()
                })
                .map(neighbour) else {
                    return false;
                };
                let height = limit(steps[start]);
                let beyond = if is_up {
                    up_to_height(height - 1)
                } else {
                    !up_to_height(height)
                };
                let mut kept = [!0; MAX_SIZE];
                for at in (0..top).filter(|&at| at != start && (at > start) == is_up) {
                    kept[at] = match is_up {
                        true => !up_to_height((height + at - start - 1).min(size)),
                        false => up_to_height(height.saturating_sub(start - at)),
                    };
                }
                let absent = |at| {
                    if at == start {
                        beyond
                    } else if at == top {
                        !0
                    } else {
                        0
                    }
                };
                let finish = |step: Step| {
                    let (from, top) = (step.cells[start], step.cells[top]);
                    step.arg("from", from).arg("top", top).arg("limit", height)
                };
                front.keep(position, work, (phrase, kept, top + 1), absent, finish)
            })
        })
}
