//! Where the two tallest towers stand, which takes no pencil marks to see.
//!
//! The tallest hides all behind it, so the others that a clue counts are in front. The second tallest
//! hides all but that one.

use seedcore::bits::{at_most_one, ones};
use seedcore::latin::Digit;
use seedcore::{Arg, Step, Work};

use crate::clues::{Clues, Line, MAX_SIZE, View};
use crate::orders;
use crate::position::Position;

/// Two clues that add up to one more than the size leave the tallest tower one place.
pub fn opposite_clues(position: &mut Position, work: &mut Work) -> bool {
    let Position {
        candidates, clues, ..
    } = position;
    let (shape, tallest) = (candidates.shape, Digit::of(clues.size as u8));
    for line in Line::each(shape.size) {
        let [near, far] = clues.ends(line).map(usize::from);
        if near + far != shape.size + 1 {
            continue;
        }
        let square = line.square(near - 1, shape.size);
        let describe = || {
            Step::new("opposite clues: tallest")
                .cells(
                    shape
                        .at(line.house(), shape.all)
                        .map(|square| shape.cell(square)),
                )
                .places([shape.mark(square, tallest)])
                .needs([])
                .arg("house", line.house())
                .arg("clues", clues.describe_line(line))
                .arg("digit", tallest)
                .arg("near", near - 1)
                .arg("far", far - 1)
        };
        if candidates.options(square) & tallest.bit() != 0 && work.found(describe) {
            candidates.fill(square, tallest);
            return true;
        }
    }
    false
}

/// Which of the two tallest towers a clue keeps from a place. `is_in_front` says that the tallest is
/// known to stand further back.
#[inline]
fn kept_from(clues: &Clues, view: View, at: usize, is_in_front: bool) -> u16 {
    let clue = usize::from(clues.get(view));
    let nth = if view.end == 0 {
        at + 1
    } else {
        clues.size - at
    };
    // Behind a 2, the second tallest would be seen between the first tower and the tallest.
    let is_third = (clue == 2) & (nth > 1) & (is_in_front | (nth == 2));
    (u16::from(nth < clue) << 1 | u16::from((nth + 1 < clue) | is_third)) << (clues.size - 2)
}

/// The four clues that look at a place of a line, each with what it keeps from there.
#[inline]
fn keepers(clues: &Clues, line: Line, at: usize, tallest: Option<usize>) -> [(View, u16); 4] {
    let keeper = |line, end, at, is_in_front| {
        let view = View { line, end };
        (view, kept_from(clues, view, at, is_in_front))
    };
    [
        keeper(line, 0, at, tallest.is_some_and(|tallest| at < tallest)),
        keeper(line, 1, at, tallest.is_some_and(|tallest| at > tallest)),
        keeper(line.crossing(at), 0, line.number(), false),
        keeper(line.crossing(at), 1, line.number(), false),
    ]
}

/// A line's candidates that some clue keeps back.
pub struct Barred {
    heights: [u16; MAX_SIZE],
    /// The place that is known to hold the tallest tower.
    tallest: Option<usize>,
}

impl Barred {
    /// `towers` are the heights to look at: the tallest, or the two tallest.
    #[inline]
    pub fn new(clues: &Clues, line: Line, sets: &[u16], towers: u16) -> Self {
        let tallest = sets.iter().position(|&set| set == 1 << (clues.size - 1));
        let mut heights = [0; MAX_SIZE];
        for (at, &set) in sets
            .iter()
            .enumerate()
            .filter(|&(_, set)| set & towers != 0)
        {
            let kept = keepers(clues, line, at, tallest).into_iter();
            heights[at] = set & towers & kept.fold(0, |all, (_, heights)| all | heights);
        }
        Self { heights, tallest }
    }

    /// The one place that is left for a height, and those that are barred, if there are any.
    #[inline]
    pub fn one_place(&self, sets: &[u16], height: u16) -> Option<(usize, u16)> {
        let places = |sets: &[u16]| {
            sets.iter()
                .rfold(0, |all, set| all << 1 | u16::from(set & height != 0))
        };
        let (spots, barred) = (places(sets), places(&self.heights));
        let is_single = barred != 0 && barred != spots && at_most_one(spots ^ barred);
        is_single.then(|| ((spots ^ barred).trailing_zeros() as usize, barred))
    }

    /// The one height that is left for a place, if others are barred.
    #[inline]
    pub fn one_height(&self, sets: &[u16], at: usize) -> Option<u16> {
        let left = sets[at] & !self.heights[at];
        (left != sets[at] && left != 0 && at_most_one(left)).then_some(left)
    }

    /// The clue that keeps a tower from a place.
    fn reason(&self, clues: &Clues, line: Line, at: usize, tower: Digit) -> Option<Step> {
        let mut keepers = keepers(clues, line, at, self.tallest).into_iter();
        let (view, _) = keepers.find(|(_, heights)| heights & tower.bit() != 0)?;
        let cell = seedcore::Cell::at(line.square(at, clues.size).index(), clues.size);
        let step = Step::new("tall tower: barred")
            .arg("digit", tower)
            .arg("cell", cell);
        Some(
            step.arg("house", view.line.house())
                .arg("clues", clues.describe([view])),
        )
    }
}

/// A single that appears once the `N` tallest towers are kept back from the clues.
pub fn tall_towers<const N: usize>(position: &mut Position, work: &mut Work) -> bool {
    let (shape, clues) = (position.candidates.shape, position.clues);
    let (tower, towers) = (
        Digit((shape.size - N) as u8),
        shape.all & !0 << (shape.size - N),
    );
    for line in Line::each(shape.size) {
        if position.candidates.missing(line.house()) & tower.bit() == 0 {
            continue;
        }
        let marks = position.marks(line);
        let sets: [u16; MAX_SIZE] = std::array::from_fn(|at| orders::heights_at(marks, at));
        let sets = &sets[..shape.size];
        let barred = Barred::new(&clues, line, sets, towers);
        let cell = |at| shape.cell(line.square(at, shape.size));
        let step = |phrase, at, height: Digit, absent| {
            // What bars the second tallest may be the place of the tallest.
            let known = barred
                .tallest
                .map_or(0, |at| orders::at_place(at, shape.all));
            Step::new(phrase)
                .cells([cell(at)])
                .places([cell(at).with(height.value())])
                .needs(position.spell(line, (absent | known) & !marks))
                .arg("cell", cell(at))
        };
        let one_place = barred.one_place(sets, tower.bit()).and_then(|(at, near)| {
            let describe = || {
                let phrase = match (N, near.count_ones()) {
                    (1, _) => "tall tower: tallest",
                    (_, 1 | 2) => "tall tower: second",
                    _ => "tall tower: second, many",
                };
                step(phrase, at, tower, orders::everywhere(tower.bit()))
                    .cells(ones(near).map(cell))
                    .arg("house", line.house())
                    .arg("digit", tower)
                    .arg("near", Arg::Cells(ones(near).map(cell).collect()))
                    .reasons(ones(near).filter_map(|at| barred.reason(&clues, line, at, tower)))
            };
            work.found(describe).then_some((at, tower))
        });
        let one_height = || {
            (0..shape.size)
                .filter(|&at| barred.heights[at] & tower.bit() != 0)
                .find_map(|at| {
                    let height = Digit::each(barred.one_height(sets, at)?).next()?;
                    let describe = || {
                        let gone = Digit::each(barred.heights[at]);
                        step(
                            "tall tower: one height",
                            at,
                            height,
                            orders::at_place(at, shape.all),
                        )
                        .arg("digits", Digit::list(sets[at]))
                        .reasons(gone.filter_map(|tower| barred.reason(&clues, line, at, tower)))
                    };
                    work.found(describe).then_some((at, height))
                })
        };
        if let Some((at, height)) = one_place.or_else(one_height) {
            position
                .candidates
                .fill(line.square(at, shape.size), height);
            return true;
        }
    }
    false
}
