//! Two free cells of which one at least has a bulb.

use seedcore::Step;

use crate::layout::Few;
use crate::position::{BULB, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// They are beside the number of this index, which can spare only one of its free cells.
    Number(usize),
    /// They are the last that can light this cell.
    Dark(usize),
}

#[derive(Clone, Copy)]
pub struct Either {
    pub cells: [usize; 2],
    pub cause: Cause,
}

impl Either {
    /// Those of one number.
    #[inline]
    pub fn beside(position: &Position, number: usize) -> impl Iterator<Item = Self> + use<> {
        let (need, cause) = (position.need(number), Cause::Number(number));
        let is_tight = need > 0 && position.numbers[number].free == need + 1;
        let free = if is_tight {
            position.free_beside(number)
        } else {
            Few::default()
        };
        free.each().enumerate().flat_map(move |(at, one)| {
            let later = free.each().skip(at + 1);
            later.map(move |other| Self {
                cells: [one, other],
                cause,
            })
        })
    }

    /// That of a dark cell, if it has one.
    #[inline]
    pub fn lighting(position: &Position, cell: usize) -> Option<Self> {
        if !position.is_dark(cell) || position.source_count(cell) != 2 {
            return None;
        }
        let mut sources = position.sources(cell);
        let (one, other) = (sources.next()?, sources.next()?);
        let cells = [one.min(other), one.max(other)];
        Some(Self {
            cells,
            cause: Cause::Dark(cell),
        })
    }

    pub fn of_numbers(position: &Position) -> impl Iterator<Item = Self> {
        (0..position.numbers.len()).flat_map(|number| Self::beside(position, number))
    }

    pub fn of_dark_cells(position: &Position) -> Vec<Self> {
        let cells = 0..position.cells.len();
        let mut pairs: Vec<Self> = cells
            .filter_map(|dark| Self::lighting(position, dark))
            .collect();
        // The cells of a run often have the same two sources.
        pairs.sort_by_key(|either| either.cells);
        pairs.dedup_by_key(|either| either.cells);
        pairs
    }

    pub fn turned(mut self) -> Self {
        self.cells.reverse();
        self
    }

    /// The free cells that have bulbs if only one of these two does.
    pub fn rest(self, position: &Position) -> Few {
        match self.cause {
            Cause::Number(number) => self.others_beside(position, number),
            Cause::Dark(_) => Few::default(),
        }
    }

    /// A number's free cells, without these two.
    pub fn others_beside(self, position: &Position, number: usize) -> Few {
        let free = position.free_beside(number).each();
        free.filter(|cell| !self.cells.contains(cell)).collect()
    }

    /// Marks the two cells, and fills `{one}` and `{other}`.
    pub fn naming(self, position: &Position, step: Step) -> Step {
        let [one, other] = self.cells.map(|cell| position.layout.spot(cell));
        step.pattern([one.with(BULB), other.with(BULB)])
            .arg("one", one)
            .arg("other", other)
    }

    /// The sentence that says why one of them has a bulb.
    pub fn reason(mut self, position: &Position) -> Step {
        let step = match self.cause {
            Cause::Number(number) => position.about_number(Step::new("either: number"), number),
            Cause::Dark(dark) if self.cells.contains(&dark) => {
                self.cells.sort_by_key(|&cell| cell != dark);
                position.about_dark(Step::new("either: itself"), dark)
            }
            Cause::Dark(dark) => position.about_dark(Step::new("either: light"), dark),
        };
        self.naming(position, step)
    }
}

/// A step that is told in several sentences, of which the last concludes. It has all their cells,
/// patterns and needs, and the arguments of the first.
pub fn argument(phrase: &'static str, sentences: Vec<Step>) -> Step {
    let mut step = Step::new(phrase);
    step.args.clone_from(&sentences[0].args);
    for sentence in &sentences {
        step = step
            .cells(sentence.cells.iter().copied())
            .needs(sentence.needs.iter().flatten().copied());
        step.pattern.extend(&sentence.pattern);
    }
    step.pattern.sort_unstable();
    step.pattern.dedup();
    step.reasons(sentences)
}
