//! A shape with its sums.

use seedcore::{Arg, Step};

use crate::MOST;
use crate::series::{Digits, Series, Sum};
use crate::shape::{SIDES, Shape, Side};

#[derive(Clone)]
pub struct Figure {
    pub series: &'static Series,
    pub shape: Shape,
    pub sums: [u8; MOST],
    /// The triangles in order of their sums, so that they line up with the series' triples.
    by_sum: [u8; MOST],
}

impl Figure {
    /// The sums must be those of the series' triples, in any order.
    pub fn new(series: &'static Series, shape: Shape, sums: impl Iterator<Item = u8>) -> Self {
        let mut figure = Self {
            series,
            shape,
            sums: [0; MOST],
            by_sum: [0; MOST],
        };
        figure.set_sums(sums);
        figure
    }

    pub fn set_sums(&mut self, sums: impl Iterator<Item = u8>) {
        let mut seen = [0; 19];
        for (triangle, sum) in sums.enumerate() {
            self.sums[triangle] = sum;
            let sum = usize::from(sum);
            self.by_sum[self.series.sums[sum].triples.start + seen[sum]] = triangle as u8;
            seen[sum] += 1;
        }
    }

    #[inline]
    pub fn sum(&self, triangle: usize) -> &'static Sum {
        &self.series.sums[usize::from(self.sums[triangle])]
    }

    /// The triangles that show a sum.
    #[inline]
    pub fn group(&self, sum: &Sum) -> &[u8] {
        &self.by_sum[sum.triples.clone()]
    }

    /// The ways that a triangle's sum and its exposed edges allow.
    #[inline]
    pub fn ways(&self, triangle: usize) -> u64 {
        let (sum, ear) = (self.sum(triangle), self.shape.ear(triangle));
        ear.map_or(sum.laying(u8::MAX), |side| sum.ears[side])
    }

    /// A step about a triangle, which its sentence knows as `{triangle}` and `{sum}`.
    pub fn about(&self, phrase: &'static str, triangle: usize) -> Step {
        Step::new(phrase)
            .cells([self.shape.place(triangle)])
            .arg("triangle", self.shape.place(triangle))
            .arg("sum", usize::from(self.sums[triangle]))
    }

    /// Triangles for a sentence.
    pub fn named(&self, triangles: impl IntoIterator<Item = usize>) -> Arg {
        Arg::Cells(triangles.into_iter().map(|t| self.shape.place(t)).collect())
    }
}

/// A side for a sentence.
pub fn side_name(at: Side) -> Arg {
    Arg::term(SIDES[at.side], 0)
}

/// Triples for a sentence, as in `003/012`.
pub fn spelled(triples: impl IntoIterator<Item = Digits>) -> Arg {
    let spell = |[a, b, c]: Digits| format!("{a}{b}{c}");
    Arg::Text(triples.into_iter().map(spell).collect::<Vec<_>>().join("/"))
}
