//! Arguments that list a sum's combinations, and point out what they have in common.

use super::choice::Choice;
use super::open::{OpenSum, Sets, digits, those};
use super::proofs::one_in_each;
use crate::bits::{ones, size};
use crate::coach::Sentence;
use crate::subsets::find_subset;

/// The most combinations that a reader is asked to compare.
const MOST_LISTED: usize = 6;
/// The most digits in a hidden subset.
const LARGEST_SUBSET: usize = 4;

/// The combinations on offer: those that count, and those that the reader is first shown not to fit.
struct Listed<'a> {
    sum: &'a OpenSum,
    live: Vec<u16>,
    misfits: Vec<u16>,
}

pub fn offer(sum: &OpenSum, choice: &mut Choice) {
    let on_offer = sum.on_offer();
    let (live, misfits): (Vec<u16>, Vec<u16>) = on_offer.iter().partition(|&&set| sum.fits(set));
    let plain = Listed {
        sum,
        live: on_offer,
        misfits: Vec::new(),
    };
    plain.offer(choice);
    if !misfits.is_empty() {
        Listed { sum, live, misfits }.offer(choice);
    }
}

impl Listed<'_> {
    fn offer(&self, choice: &mut Choice) {
        self.unused(choice);
        if self.sum.cells.len() > 2 {
            for place in 0..self.sum.cells.len() {
                self.private(choice, place);
                self.sole(choice, place);
            }
            self.hidden(choice);
        }
    }

    fn used(&self) -> u16 {
        self.live.iter().fold(0, |used, set| used | set)
    }

    /// The live combinations that have one of some digits.
    fn with(&self, digits: u16) -> impl Iterator<Item = u16> {
        self.live
            .iter()
            .copied()
            .filter(move |set| set & digits != 0)
    }

    /// What it takes to compare the combinations that have a `relevant` digit, if they are few enough.
    fn effort(&self, relevant: u16) -> Option<usize> {
        let all = self.live.iter().chain(&self.misfits);
        let count = all.filter(|&set| set & relevant != 0).count();
        (count <= MOST_LISTED).then_some(count * (self.sum.cells.len() - 1).min(3))
    }

    /// Lists combinations, and rules out the misfits that `spoil` the argument. Says if there were any.
    fn prove(&self, relevant: Option<u16>, spoil: impl Fn(u16) -> bool) -> (Vec<Sentence>, bool) {
        let mut spoilers = self.misfits.clone();
        spoilers.retain(|&set| spoil(set));
        let sentences = [vec![self.sum.list(relevant)], self.sum.misfits(&spoilers)];
        (sentences.concat(), !spoilers.is_empty())
    }

    /// Some digits are in no combination.
    fn unused(&self, choice: &mut Choice) {
        let sum = self.sum;
        let unused = sum.held(sum.all()) & !self.used();
        let relevant = self.effort(!0).is_none().then_some(unused);
        let Some(effort) = self.effort(relevant.unwrap_or(!0)) else {
            return;
        };
        choice.offer(sum.within(sum.all(), unused), effort, || {
            let (mut sentences, has_misfits) = self.prove(relevant, |set| set & unused != 0);
            let none_left = Sentence::new("none left", 6).any_digit(digits(unused));
            sentences.extend(has_misfits.then_some(none_left));
            sentences
        });
    }

    /// A cell must take a digit that no other cell can, and so loses the digits that come with it.
    fn private(&self, choice: &mut Choice, place: usize) {
        let (sum, own) = (self.sum, self.sum.options[place]);
        let private = own & !sum.held(sum.all() ^ 1 << place);
        let is_taken = |set: u16, digit: u16| set & private & !digit != 0;
        let lost = those(own & self.used(), |digit| {
            self.with(digit).all(|set| is_taken(set, digit))
        });
        let Some(effort) = self.effort(lost) else {
            return;
        };
        choice.offer(sum.within(1 << place, lost), effort, || {
            let spoil = |set: u16| those(set & lost, |digit| !is_taken(set, digit)) != 0;
            let (mut sentences, has_misfits) = self.prove(Some(lost), spoil);
            let mut sets = sum.on_offer();
            sets.retain(|&set| set & lost != 0 && !spoil(set));
            let needed = match sets.iter().all(|set| set & private & !lost != 0) {
                true => one_in_each(&sets, private & !lost),
                false => private & sets.iter().fold(0, |all, set| all | set),
            };
            let (phrase, words) = if has_misfits {
                ("private: otherwise", 10)
            } else {
                ("private", 9)
            };
            let sentence = Sentence::new(phrase, words)
                .arg("cell", sum.cells[place])
                .either(
                    ["lost", "or_lost"],
                    digits(lost).map(|digit| digit.to_string()).collect(),
                )
                .pattern(sum.marks(sum.within(1 << place, needed)));
            sentences.push(sentence.any_digit(digits(needed)));
            sentences
        });
    }

    /// A cell has only one digit of a combination, which no other cell can then take.
    fn sole(&self, choice: &mut Choice, place: usize) {
        let sum = self.sum;
        let (own, others) = (sum.options[place], sum.all() ^ 1 << place);
        let shared = own & self.used() & sum.held(others);
        let kept = those(shared, |digit| {
            self.with(digit).all(|set| set & own == digit)
        });
        let Some(effort) = self.effort(kept) else {
            return;
        };
        choice.offer(sum.within(others, kept), effort, || {
            let spoil = |set: u16| set & kept != 0 && size(set & own) > 1;
            let (mut sentences, has_misfits) = self.prove(Some(kept), spoil);
            let (phrase, words) = if has_misfits {
                ("sole: otherwise", 18)
            } else {
                ("sole", 17)
            };
            let sentence = Sentence::new(phrase, words)
                .arg("cell", sum.cells[place])
                .pattern(sum.marks(sum.within(1 << place, own)));
            sentences.push(sentence.any_digit(digits(kept)));
            sentences
        });
    }

    /// Some digits of every combination fill the only cells that can hold them.
    fn hidden(&self, choice: &mut Choice) {
        let sum = self.sum;
        let Some(effort) = self.effort(!0) else {
            return;
        };
        let needed = self.live.iter().fold(self.used(), |all, set| all & set);
        let homes: Sets = std::array::from_fn(|index| sum.homes(needed & 1 << index));
        let mut offer = |digits: u16, places: u16| {
            let sentences = || sum.cornering(digits).unwrap_or_default();
            choice.offer(sum.within(places, !digits), effort, sentences);
            false
        };
        for index in ones(needed).filter(|&index| size(homes[index]) == 1) {
            offer(1 << index, homes[index]);
        }
        for many in 2..sum.cells.len().min(LARGEST_SUBSET + 1) {
            find_subset(&homes, many, &mut offer);
        }
    }
}
