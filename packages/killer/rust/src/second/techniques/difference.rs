//! The innie-outie difference. Cages that nearly fit some houses stick out in a few cells and miss a
//! few others. The rule of 45 gives the difference of those two sums, so each side limits the other.

use seedcore::bits::ones;
use seedcore::coach::Sentence;
use seedcore::latin::{Digit, House, Square};
use seedcore::sums::spell;
use seedcore::{Arg, Cell, Mark, Step, Work};

use crate::cages::{Cage, Cells, house_total, places, squares};
use crate::leftovers::{Region, Span, regions};
use crate::lessons::forty_five::{houses_sentence, worked};
use crate::position::Position;
use crate::second::lessons::{argued, say};
use crate::support::MOST_LINKED;

/// The most innies and outies together, with or without an entry, that a sentence names.
const MOST_NAMED: usize = 6;

struct Difference {
    region: &'static Region,
    outies: Cells,
    innies: Cells,
    /// The outies' sum less the innies'.
    gap: isize,
    /// The same for the empty ones alone.
    left: isize,
}

/// Whether a cage is added up: it is if that leaves fewer empty cells to reason about.
#[inline]
fn is_counted(position: &Position, region: &Region, cage: &Cage) -> bool {
    let (inside, outside) = (cage.cells & region.cells, cage.cells - region.cells);
    let weight = |cells: Cells| ((cells & position.empty).len(), cells.len());
    !inside.is_empty() && (outside.is_empty() || weight(outside) < weight(inside))
}

/// The least or the greatest of some digits.
fn extreme(digits: u16, is_greatest: bool) -> isize {
    match is_greatest {
        true => 16 - digits.leading_zeros() as isize,
        false => digits.trailing_zeros() as isize + 1,
    }
}

/// The digits for which a test holds.
fn those(test: impl Fn(isize) -> bool) -> u16 {
    (0..9).fold(0, |all, index| all | u16::from(test(index + 1)) << index)
}

fn number(value: isize) -> Arg {
    Arg::Numbers(vec![value as i64])
}

/// Why a cell keeps only some digits.
#[derive(Clone, Copy)]
enum Reason {
    /// It is the last empty cell.
    Last,
    /// Each of its digits goes with one of the other cell's.
    Partner,
    /// The other two cells set it an upper or a lower limit.
    Limit { is_upper: bool },
}

impl Difference {
    fn new(position: &Position, region: &'static Region) -> Option<Self> {
        let (mut covered, mut caged) = (Cells::EMPTY, 0);
        for cage in &position.layout.cages {
            if is_counted(position, region, cage) {
                (covered, caged) = (covered | cage.cells, caged + cage.sum);
            }
        }
        let (outies, innies) = (covered - region.cells, region.cells - covered);
        let is_few = ((outies | innies) & position.empty).len() <= MOST_LINKED
            && (outies | innies).len() <= MOST_NAMED;
        (is_few && !outies.is_empty() && !innies.is_empty()).then(|| {
            let total = region.houses.len() * house_total(position.layout.shape);
            let gap = caged as isize - total as isize;
            let entered = position.entered(outies) as isize - position.entered(innies) as isize;
            Self {
                region,
                outies,
                innies,
                gap,
                left: gap - entered,
            }
        })
    }

    fn open(&self, position: &Position) -> Cells {
        (self.outies | self.innies) & position.empty
    }

    fn others(&self, position: &Position, target: Square) -> impl Iterator<Item = Square> + use<> {
        squares(self.open(position)).filter(move |&other| other != target)
    }

    fn sign(&self, square: Square) -> isize {
        match self.outies.contains(square.index()) {
            true => 1,
            false => -1,
        }
    }

    /// The target's value, given those of the other empty cells.
    fn value(&self, position: &Position, target: Square, of: impl Fn(Square) -> isize) -> isize {
        let others = self.others(position, target);
        let rest: isize = others.map(|other| self.sign(other) * of(other)).sum();
        self.sign(target) * (self.left - rest)
    }

    /// A limit on the target takes the other side's cells the same way, and its own side's the other.
    fn is_raised(&self, target: Square, other: Square, is_upper: bool) -> bool {
        (self.sign(other) != self.sign(target)) == is_upper
    }

    fn limit(&self, position: &Position, target: Square, is_upper: bool) -> isize {
        self.value(position, target, |other| {
            let options = position.candidates.options(other);
            extreme(options, self.is_raised(target, other, is_upper))
        })
    }

    fn kept(&self, position: &Position, target: Square, reason: Reason) -> u16 {
        if let Reason::Limit { is_upper } = reason {
            let limit = self.limit(position, target, is_upper);
            return those(|digit| digit == limit || (digit < limit) == is_upper);
        }
        let other = self.others(position, target).next();
        let partners = other.map_or(1, |other| position.candidates.options(other));
        ones(partners).fold(0, |kept, index| {
            let value = self.value(position, target, |_| index as isize + 1);
            kept | those(|digit| digit == value)
        })
    }

    /// "The total of these is so much more than that of those."
    fn comparing(&self, position: &Position, among: Cells, gap: isize, text: Arg) -> Sentence {
        let mut sides = [self.outies, self.innies].map(|side| side & among);
        sides.rotate_left(usize::from(gap < 0));
        let [more, less] = sides.map(|side| Arg::Cells(places(position.layout.shape, side)));
        let is_whole = among == self.outies | self.innies;
        let sentence = match (gap, is_whole) {
            (0, true) => say("difference: equal"),
            (0, false) => say("difference: equal left"),
            (_, true) => say("difference: gap").arg("gap", text),
            (_, false) => say("difference: gap left").arg("gap", text),
        };
        sentence.arg("more", more).arg("less", less)
    }

    /// The sentences that relate the empty cells.
    fn reckoning(&self, position: &Position) -> Vec<Sentence> {
        let (shape, open) = (position.layout.shape, self.open(position));
        let cages = position.layout.cages.iter();
        let cages = cages.filter(|cage| is_counted(position, self.region, cage));
        let caged = cages.clone().map(|cage| cage.sum).sum::<usize>() as isize;
        let heads = cages.clone().map(|cage| Cell::at(cage.head(), shape.size));
        let total = caged - self.gap;
        let gap = worked(
            format!("{}−{}", caged.max(total), caged.min(total)),
            self.gap.abs(),
        );
        let mut sentences = vec![
            houses_sentence(shape, self.region),
            say("difference: cages")
                .arg("caged", worked(spell(cages.map(|cage| cage.sum)), caged))
                .unspoken("cages", Arg::Cells(heads.collect())),
            say("difference: sides")
                .arg("outies", Arg::Cells(places(shape, self.outies)))
                .arg("innies", Arg::Cells(places(shape, self.innies))),
            self.comparing(position, self.outies | self.innies, self.gap, gap),
        ];
        let left = number(self.left.abs());
        if (open & self.outies).is_empty() || (open & self.innies).is_empty() {
            let sentence = say("difference: one side").arg("left", left);
            sentences.push(sentence.arg("open", Arg::Cells(places(shape, open))));
        } else if open != self.outies | self.innies {
            sentences.push(self.comparing(position, open, self.left, left));
        }
        sentences
    }

    fn describe(&self, position: &Position, target: Square, reason: Reason, kept: u16) -> Step {
        let (shape, board) = (position.layout.shape, &position.candidates);
        let (mut sentences, mut needs) = (self.reckoning(position), Vec::<Mark>::new());
        let gone = board.options(target) & !kept;
        let listed = |digits: u16| ones(digits).map(|index| index + 1);
        for other in self.others(position, target) {
            let (cell, options) = (shape.cell(other), board.options(other));
            let (sentence, shown, absent) = if let Reason::Limit { is_upper } = reason {
                let is_raised = self.is_raised(target, other, is_upper);
                let limit = extreme(options, is_raised);
                let phrase = if is_raised { "at most" } else { "at least" };
                let beyond = those(|digit| digit != limit && (digit > limit) == is_raised);
                let sentence = say(phrase).arg("limit", number(limit));
                (sentence, those(|digit| digit == limit), beyond)
            } else {
                let is_gone = |value| those(|digit| digit == value) & gone != 0;
                let absent = those(|digit| is_gone(self.value(position, target, |_| digit)));
                let sentence = say("holder: cell").any_digit(listed(options));
                (sentence, options, absent)
            };
            needs.extend(shape.marks([other], absent & shape.all));
            let shown = board.marks([other], shown);
            sentences.push(sentence.arg("cell", cell).pattern(shown));
        }
        let conclusion = match reason {
            Reason::Last => None,
            Reason::Partner => Some(say("so one of").any_digit(listed(kept & shape.all))),
            Reason::Limit { is_upper } => {
                let phrase = if is_upper {
                    "so at most"
                } else {
                    "so at least"
                };
                Some(say(phrase).arg("limit", number(self.limit(position, target, is_upper))))
            }
        };
        sentences.extend(conclusion.map(|sentence| sentence.arg("cell", shape.cell(target))));
        let step = match reason {
            Reason::Last => Step::new("difference: last cell").places(board.marks([target], kept)),
            _ => Step::new("difference").removes(board.marks([target], gone)),
        };
        argued(
            step.cells(places(shape, self.outies | self.innies)),
            sentences,
        )
        .arg("houses", House::list(self.region.houses.iter().copied()))
        .needs(needs)
        .needs(position.displaced(self.outies | self.innies))
    }

    fn narrow(&self, position: &mut Position, work: &mut Work) -> bool {
        let open = self.open(position);
        let reasons: &[Reason] = match open.len() {
            1 => &[Reason::Last],
            2 => &[Reason::Partner],
            _ => &[
                Reason::Limit { is_upper: true },
                Reason::Limit { is_upper: false },
            ],
        };
        for target in squares(open) {
            for &reason in reasons {
                let options = position.candidates.options(target);
                let kept = self.kept(position, target, reason);
                let is_useful = options & kept != 0 && options & !kept != 0;
                if is_useful && work.found(|| self.describe(position, target, reason, kept)) {
                    match (reason, Digit::each(kept).next()) {
                        (Reason::Last, Some(digit)) => position.candidates.fill(target, digit),
                        _ => position.candidates.strike(target, !kept),
                    }
                    return true;
                }
            }
        }
        false
    }
}

pub fn difference(position: &mut Position, work: &mut Work) -> bool {
    let shape = position.layout.shape;
    let spans = [Span::OneHouse, Span::SeveralHouses].into_iter();
    spans.flat_map(|span| regions(shape, span)).any(|region| {
        Difference::new(position, region).is_some_and(|found| found.narrow(position, work))
    })
}
