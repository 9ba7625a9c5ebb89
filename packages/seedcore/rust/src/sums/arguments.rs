//! The reasons for which a sum rules out candidates. Each can be checked without a search.

use super::open::{OpenSum, Sets, digits, set_of, spell};
use super::proofs::one_in_each;
use super::total;
use crate::Arg;
use crate::bits::{ones, size};
use crate::coach::Sentence;
use crate::subsets::find_subset;

/// The most cells whose fillings are listed, and the most fillings of more than two cells.
const FEW: usize = 4;
/// What it costs a reader to start on a lesson, in words.
const OVERHEAD: usize = 30;
/// The most combinations that a reader is asked to compare.
const MOST_LISTED: usize = 6;

/// An effort at which no argument scores.
const TOO_MUCH: usize = 1 << 20;

#[derive(Default)]
pub struct Argument {
    pub sentences: Vec<Sentence>,
    pub gone: Sets,
    /// Whether it spells out what each cell can hold.
    pub is_direct: bool,
}

/// Keeps the argument that removes most for its length. Removals that are `wanted` count more.
struct Choice {
    wanted: Sets,
    best: Option<(usize, Argument)>,
}

impl Choice {
    /// `effort` is what checking it takes besides the reading, in words.
    fn offer(&mut self, gone: Sets, effort: usize, sentences: impl FnOnce() -> Vec<Sentence>) {
        let count = |among: Sets| -> usize { (0..9).map(|at| size(gone[at] & among[at])).sum() };
        // What is wanted and stays will need another lesson.
        let is_all = (0..9).all(|at| self.wanted[at] & !gone[at] == 0);
        let worth = (3 * count(self.wanted) + count(gone)) * if is_all { 1500 } else { 1000 };
        let to_beat = self.best.as_ref().map_or(0, |best| best.0);
        if count(self.wanted) == 0 || worth / (OVERHEAD + effort) <= to_beat {
            return;
        }
        let sentences = sentences();
        let words: usize = sentences.iter().map(|sentence| sentence.words).sum();
        let score = worth / (OVERHEAD + effort + words);
        if score > to_beat {
            let is_direct = sentences
                .last()
                .is_none_or(|last| ["orders", "hidden: one"].contains(&last.step.phrase));
            self.best = Some((
                score,
                Argument {
                    sentences,
                    gone,
                    is_direct,
                },
            ));
        }
    }
}

/// Those of some digits for which a test holds.
fn those(digits: u16, test: impl Fn(u16) -> bool) -> u16 {
    let each = ones(digits).map(|index| 1 << index);
    each.filter(|&digit| test(digit)).sum()
}

impl OpenSum {
    /// The best argument against some of the candidates `wanted`, if one is in no way to make the sum.
    pub(super) fn argue(&self, wanted: Sets) -> Option<Argument> {
        let mut choice = Choice { wanted, best: None };
        let (count, differ) = (self.cells.len(), self.differ(self.all()));
        if count == 1 {
            choice.offer(self.within(1, !set_of(self.left)), 0, Vec::new);
        }
        if count > 1 && differ {
            self.by_combinations(&mut choice);
        }
        if count == 2 {
            self.by_partners(&mut choice);
        }
        if count > 2 || (count == 2 && !differ) {
            self.by_bounds(&mut choice);
        }
        if count > 2 && differ {
            self.by_subsets(&mut choice);
        }
        if (2..=FEW).contains(&count) {
            self.by_fillings(&mut choice);
        }
        if choice.best.is_none() {
            self.by_trial(&mut choice);
        }
        choice.best.map(|best| best.1)
    }

    /// Lists the combinations, and finds what they have in common.
    fn by_combinations(&self, choice: &mut Choice) {
        let on_offer = self.on_offer();
        let (fitting, misfits): (Vec<u16>, Vec<u16>) =
            on_offer.iter().partition(|&&set| self.fits(set));
        self.among(choice, &on_offer, &[]);
        if !misfits.is_empty() {
            self.among(choice, &fitting, &misfits);
        }
    }

    /// What follows from the combinations `live`, once the reader is shown that `misfits` are out.
    fn among(&self, choice: &mut Choice, live: &[u16], misfits: &[u16]) {
        let (all, count) = (self.all(), self.cells.len());
        let used = live.iter().fold(0, |used, set| used | set);
        let with = |digits: u16| live.iter().copied().filter(move |set| set & digits != 0);
        let effort = |relevant: u16| {
            let listed = live
                .iter()
                .chain(misfits)
                .filter(|&set| set & relevant != 0);
            match listed.count() {
                many if many > MOST_LISTED => TOO_MUCH,
                many => many * (count - 1).min(3),
            }
        };
        // `is_settled` tells the misfits for which the argument holds anyway.
        let prove = |relevant: Option<u16>, is_settled: &dyn Fn(u16) -> bool| {
            let open: Vec<u16> = misfits
                .iter()
                .copied()
                .filter(|&set| !is_settled(set))
                .collect();
            let mut sentences = vec![self.list(relevant)];
            sentences.extend(self.misfits(&open));
            (sentences, usize::from(!open.is_empty()))
        };
        let unused = self.held(all) & !used;
        let is_short = live.len() + misfits.len() <= MOST_LISTED;
        let relevant = (!is_short).then_some(unused);
        choice.offer(
            self.within(all, unused),
            effort(relevant.unwrap_or(!0)),
            || {
                let (mut sentences, rest) = prove(relevant, &|set| set & unused == 0);
                let none_left = Sentence::new("none left", 6).any_digit(digits(unused));
                sentences.extend((rest == 1).then_some(none_left));
                sentences
            },
        );
        if count == 2 {
            return;
        }
        for place in 0..count {
            let (own, others) = (self.options[place], all ^ 1 << place);
            // The cell must take a digit that no other cell can.
            let private = own & !self.held(others);
            let is_taken = |set: u16, digit: u16| set & private & !digit != 0;
            let lost = those(own & used, |digit| {
                with(digit).all(|set| is_taken(set, digit))
            });
            choice.offer(self.within(1 << place, lost), effort(lost), || {
                let is_settled = |set| ones(set & lost).all(|index| is_taken(set, 1 << index));
                let (mut sentences, rest) = prove(Some(lost), &is_settled);

                let sets: Vec<u16> = with(lost)
                    .chain(
                        misfits
                            .iter()
                            .copied()
                            .filter(|&set| set & lost != 0 && is_settled(set)),
                    )
                    .collect();
                let is_plain = sets.iter().all(|set| set & private & !lost != 0);
                let needed = match is_plain {
                    true => one_in_each(&sets, private & !lost),
                    false => private & sets.iter().fold(0, |all, set| all | set),
                };
                let phrase = ["private", "private: otherwise"][rest];
                let sentence = Sentence::new(phrase, 11 + rest)
                    .arg("cell", self.cells[place])
                    .either(
                        ["lost", "or_lost"],
                        digits(lost).map(|d| d.to_string()).collect(),
                    )
                    .pattern(self.marks(self.within(1 << place, needed)));
                sentences.push(sentence.any_digit(digits(needed)));
                sentences
            });
            // The cell has only one digit of a combination, which no other cell can then take.
            let kept = those(own & used, |digit| {
                with(digit).all(|set| set & own == digit)
            });
            let kept = kept & self.held(others);
            choice.offer(self.within(others, kept), effort(kept), || {
                let is_settled = |set: u16| set & kept == 0 || size(set & own) == 1;
                let (mut sentences, rest) = prove(Some(kept), &is_settled);
                let sentence = Sentence::new(["sole", "sole: otherwise"][rest], 17 + rest)
                    .arg("cell", self.cells[place])
                    .pattern(self.marks(self.within(1 << place, own)));
                sentences.push(sentence.any_digit(digits(kept)));
                sentences
            });
        }
        // Some digits of every combination fill the only cells that can hold them.
        let needed = live.iter().fold(used, |needed, set| needed & set);
        let homes: Sets = std::array::from_fn(|index| self.homes(needed & 1 << index));
        for index in ones(needed).filter(|&index| size(homes[index]) == 1) {
            choice.offer(self.within(homes[index], !(1 << index)), effort(!0), || {
                self.cornering(1 << index).unwrap_or_default()
            });
        }
        for many in 2..count.min(FEW + 1) {
            find_subset(&homes, many, |digits, places| {
                choice.offer(self.within(places, !digits), effort(!0), || {
                    self.cornering(digits).unwrap_or_default()
                });
                false
            });
        }
    }

    /// In two cells, a candidate goes with the digit that would finish the sum.
    fn by_partners(&self, choice: &mut Choice) {
        let partner = |digit: u16| set_of(self.left - total(digit) as isize);
        let is_alone = |other: usize, digit| partner(digit) & !self.options[other] != 0;
        let mut gone = [0; 9];
        for place in 0..2 {
            gone[place] = those(self.options[place], |digit| is_alone(1 - place, digit));
        }
        choice.offer(gone, 0, || {
            let say = |place: usize| {
                let partners = digits(gone[place]).map(|digit| self.left - digit as isize);
                Sentence::new("partner", 5)
                    .arg("cell", self.cells[place])
                    .arg("other", self.cells[1 - place])
                    .either(
                        ["absent", "or_absent"],
                        partners.map(|d| d.to_string()).collect(),
                    )
                    .any_digit(digits(gone[place]))
            };
            (0..2).filter(|&place| gone[place] != 0).map(say).collect()
        });
    }

    /// A candidate is too big for the least that the other cells add up to, or too small for the most.
    fn by_bounds(&self, choice: &mut Choice) {
        let all = self.all();
        for is_most in [false, true] {
            let bounds: Vec<_> = ones(all)
                .map(|at| self.bound(all ^ 1 << at, is_most))
                .collect();
            for (place, bound) in bounds.iter().enumerate() {
                let Some(bound) = bound else { continue };
                let limit = self.left - bound.total;
                let beyond =
                    |digit: u16| (total(digit) as isize - limit) * if is_most { -1 } else { 1 } > 0;
                let lost = those(0x1ff, beyond);
                let is_same = |at: u16| {
                    bounds[total(at) - 1]
                        .as_ref()
                        .is_some_and(|other| other.sum == bound.sum)
                };
                let same = those(all, is_same);
                let places = if same == all {
                    all
                } else {
                    same & self.homes(lost)
                };
                if ones(places).next() != Some(place) {
                    continue;
                }
                choice.offer(self.within(places, lost), self.cells.len(), || {
                    let (phrases, words) = match size(places) {
                        1 => (["too big: one", "too small: one"], 14),
                        _ if places == all => (["too big: all", "too small: all"], 14),
                        _ => (["too big: each", "too small: each"], 16),
                    };
                    let mut sentence = Sentence::new(phrases[usize::from(is_most)], words)
                        .arg("bound", Arg::Text(bound.sum.clone()))
                        .arg("limit", Arg::Numbers(vec![limit as i64]));
                    sentence = match places == all {
                        true => sentence.arg("count", self.cells.len() - 1),
                        false => sentence.arg("holders", self.named(places)),
                    };
                    let witnesses = ones(places).filter_map(|at| bounds[at].as_ref());
                    let shown = witnesses.fold([0; 9], |shown: Sets, bound| {
                        std::array::from_fn(|at| shown[at] | bound.witness[at])
                    });
                    vec![sentence.pattern(self.marks(shown))]
                });
            }
        }
    }

    /// Some cells have only as many candidates as they are.
    fn by_subsets(&self, choice: &mut Choice) {
        for many in 2..self.cells.len().min(FEW + 1) {
            find_subset(&self.options, many, |places, digits| {
                let gone = self.within(self.all() ^ places, digits);
                choice.offer(gone, 0, || vec![self.using_up(places)]);
                false
            });
        }
    }

    /// The sentence for places that have only as many candidates as they are.
    pub fn using_up(&self, places: u16) -> Sentence {
        Sentence::new("naked", 7)
            .arg("holders", self.named(places))
            .arg("digits", Arg::numbers(digits(self.held(places))))
            .pattern(self.marks(self.within(places, !0)))
    }

    /// Lists the few ways to fill a few cells.
    fn by_fillings(&self, choice: &mut Choice) {
        let (count, ways) = (self.cells.len(), self.fillings());
        if ways.is_empty() || (count > 2 && ways.len() > FEW) {
            return;
        }
        let used: Sets = std::array::from_fn(|at| ways.iter().fold(0, |used, way| used | way[at]));
        let gone = std::array::from_fn(|at| self.options[at] & !used[at]);
        // To see that the list is whole, a reader tries the candidates of all cells but the fullest.
        let sizes = self.options[..count].iter().map(|&options| size(options));
        let tries = sizes.clone().product::<usize>() / sizes.max().unwrap_or(1);
        choice.offer(gone, 2 * tries, || {
            let spell = |way: &Sets| spell(way[..count].iter().map(|&digit| total(digit)));
            let sentence = Sentence::new("orders", 7)
                .arg("holders", self.named(self.all()))
                .either(["ways", "or_ways"], ways.iter().map(spell).collect());
            vec![sentence.pattern(self.marks(used))]
        });
    }

    /// Tries a candidate in its cell. This works for any that no way uses.
    fn by_trial(&self, choice: &mut Choice) {
        for (place, &cell) in self.cells.iter().enumerate() {
            for digit in digits(choice.wanted[place]) {
                let (mut rest, set) = (self.clone(), set_of(digit as isize));
                rest.cells.remove(place);
                rest.left -= digit as isize;
                rest.including &= !set;
                let others = self.all() ^ 1 << place;
                (rest.options, rest.alike) = ([0; 9], [0; 9]);
                for (new, old) in ones(others).enumerate() {
                    let taken = if self.differ(1 << old | 1 << place) {
                        set
                    } else {
                        0
                    };
                    rest.options[new] = self.options[old] & !taken;
                    let below = (1 << place) - 1;
                    rest.alike[new] = self.alike[old] & below | self.alike[old] >> 1 & !below;
                }
                let Some(reasons) = rest.impossible() else {
                    continue;
                };
                choice.offer(self.within(1 << place, set), 0, || {
                    let supposing = Sentence::new("trial", 9)
                        .arg("cell", cell)
                        .arg("digit", digit)
                        .arg("left", Arg::Numbers(vec![rest.left as i64]));
                    [vec![supposing], reasons].concat()
                });
            }
        }
    }
}
