//! Sentences that say why a triangle has lost some of its ways.

use seedcore::Arg;
use seedcore::bits::ones;
use seedcore::coach::Sentence;

use crate::figure::side_name;
use crate::position::Position;
use crate::series::Options;
use crate::shape::{Side, sides};

/// One triangle of a position.
#[derive(Clone, Copy)]
pub struct Triangle<'a> {
    pub position: &'a Position,
    pub number: usize,
}

impl Triangle<'_> {
    /// A sentence that is about the triangle, and may name it as `{triangle}`.
    pub fn about(self, phrase: &'static str, words: usize) -> Sentence {
        let place = self.position.figure.shape.place(self.number);
        Sentence::new(phrase, words)
            .cells([place])
            .unspoken("triangle", place)
    }

    /// Fills `{triples}{or_triples}` with triples of the triangle's sum, which the table lights.
    pub fn with_triples(self, sentence: Sentence, triples: u8) -> Sentence {
        let figure = &self.position.figure;
        let sum = figure.sum(self.number);
        let spell = |index: usize| {
            let [a, b, c] = figure.series.triples[sum.triples.start + index];
            format!("{a}{b}{c}")
        };
        sentence
            .either(
                ["triples", "or_triples"],
                ones(triples).map(spell).collect(),
            )
            .unspoken("lit", self.position.spell(sum, triples))
    }

    /// The sides that have a digit, each with that digit as a set.
    fn entries(self) -> impl Iterator<Item = (Side, u8)> {
        let position = self.position;
        let sides = sides(self.number).into_iter();
        let written = sides.filter(|&at| !position.is_open(at));
        written.map(|at| (at, position.unstruck[at.triangle].digits[at.side]))
    }

    pub fn is_finished(self) -> bool {
        self.entries().count() == 3
    }

    /// The ways that agree with the digits on its sides.
    pub fn fitting(self) -> u64 {
        let sum = self.position.figure.sum(self.number);
        let narrow = |ways, (at, digit): (Side, u8)| ways & sum.with(at.side, digit);
        self.entries().fold(sum.laying(u8::MAX), narrow)
    }

    /// The triples of the other finished triangles that show its sum.
    pub fn used(self) -> u8 {
        let figure = &self.position.figure;
        let sum = figure.sum(self.number);
        let group = figure.group(sum).iter().map(|&number| Self {
            number: number.into(),
            ..self
        });
        let finished = group.filter(|other| other.number != self.number && other.is_finished());
        finished.fold(0, |all, other| all | sum.options(other.fitting()).triples)
    }

    /// The first sentence, and the ways that it leaves. `barred` are those that the reason must exclude.
    fn opening(self, barred: u64) -> (Sentence, u64) {
        let figure = &self.position.figure;
        let (fitting, alike) = (self.fitting(), figure.ways(self.number));
        let is_ear = fitting & barred & !alike != 0;
        let ways = if is_ear { fitting & alike } else { fitting };
        let digits = self.entries().flat_map(|(_, digit)| ones(digit));
        let digits: Vec<usize> = digits.collect();
        let (phrase, words) = match (ways != 0, is_ear, digits.is_empty()) {
            (true, false, true) => ("triangle", 5),
            (true, false, false) => ("triangle: entries", 8),
            (true, true, true) => ("triangle: ear", 11),
            (true, true, false) => ("triangle: ear and entries", 14),
            (false, false, _) => ("triangle: no sum", 9),
            (false, true, _) => ("triangle: no ear", 15),
        };
        let sentence = self
            .about(phrase, words)
            .opening()
            .arg("sum", usize::from(figure.sums[self.number]))
            .arg("held", Arg::numbers(digits));
        let triples = figure.sum(self.number).options(ways).triples;
        (self.with_triples(sentence, triples), ways)
    }

    /// Why the triangle has none of the ways `barred`, and the ways that these reasons leave it.
    pub fn account(self, barred: u64) -> (Vec<Sentence>, u64) {
        let position = self.position;
        let (sum, unstruck) = (
            position.figure.sum(self.number),
            position.unstruck[self.number],
        );
        let (opening, mut ways) = self.opening(barred);
        let mut sentences = vec![opening];
        let crossings = [
            ("used", 6, self.used()),
            ("crossed off", 6, !unstruck.triples),
        ];
        for (phrase, words, triples) in crossings {
            let triples = triples & sum.options(ways & barred).triples;
            if triples != 0 {
                sentences.push(self.with_triples(self.about(phrase, words), triples));
                ways &= !sum.laying(triples);
            }
        }
        for at in sides(self.number) {
            let digits = sum.options(ways & barred).digits[at.side] & !unstruck.digits[at.side];
            if digits != 0 {
                let sentence = self.about("side: ruled out", 6).arg("side", side_name(at));
                sentences.push(sentence.any_digit(ones(digits)));
                ways &= !sum.with(at.side, digits);
            }
        }
        (sentences, ways)
    }

    /// [`Self::account`], which ends with the triples that are left if it has lost some.
    pub fn summed_up(self, barred: u64) -> (Vec<Sentence>, Options) {
        let sum = self.position.figure.sum(self.number);
        let (mut sentences, ways) = self.account(barred);
        let (first, left) = (sum.options(self.opening(barred).1), sum.options(ways));
        if ways != 0 && left.triples != first.triples {
            sentences.push(self.with_triples(self.about("that leaves", 2), left.triples));
        }
        (sentences, left)
    }

    /// Why the triangle can take only some of `triples`.
    pub fn only(self, triples: u8) -> Vec<Sentence> {
        self.summed_up(self.position.figure.sum(self.number).laying(!triples))
            .0
    }

    /// Why one of its sides can hold only some of `digits`, and which those are.
    pub fn side(self, at: Side, digits: u8) -> (Vec<Sentence>, u8) {
        let sum = self.position.figure.sum(self.number);
        let barred = sum.with(at.side, self.position.figure.series.digits() & !digits);
        let (sentences, ways) = self.account(barred);
        (sentences, sum.options(ways).digits[at.side])
    }
}
