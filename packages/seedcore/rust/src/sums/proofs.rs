//! Sentences about a sum's combinations: which there are, and why one does not fit the candidates.

use super::open::{OpenSum, Sets, digits, spell};
use super::total;
use crate::Arg;
use crate::bits::{ones, size};
use crate::coach::Sentence;

/// A list this short is given whole, though the reason needs only a part of it.
const FEW: usize = 3;

/// Fills `{ways}{or_ways}` with combinations, in the order of their lowest digits.
pub fn with_ways(sentence: Sentence, sets: &[u16]) -> Sentence {
    let mut ways: Vec<String> = Vec::new();
    for &set in sets {
        let way = spell(digits(set));
        ways.insert(ways.partition_point(|other| *other < way), way);
    }
    sentence.either(["ways", "or_ways"], ways)
}

/// A few of `digits`, of which each of the sets has one.
pub fn one_in_each(sets: &[u16], digits: u16) -> u16 {
    let mut chosen = 0;
    loop {
        let lacking = || sets.iter().filter(|&set| set & chosen == 0);
        let count = |index: &usize| lacking().filter(|&set| set >> index & 1 == 1).count();
        let best = ones(digits).max_by_key(count);
        match best.filter(|index| count(index) > 0) {
            Some(index) => chosen |= 1 << index,
            None => return chosen,
        }
    }
}

/// The least or the most that some cells add up to.
pub struct Bound {
    pub total: isize,
    /// As in `1+2+4 = 7`.
    pub sum: String,
    pub witness: Sets,
}

impl OpenSum {
    /// A bound for some places, if each can have a digit.
    pub fn bound(&self, places: u16, is_most: bool) -> Option<Bound> {
        let order = || (0..9).map(|index| if is_most { 8 - index } else { index });
        let witness = match self.differ(places) {
            true => self.hand_out(places, order()),
            false => std::array::from_fn(|at| self.hand_out(places & 1 << at, order())[at]),
        };
        let times = |index: usize| witness.iter().filter(|&&set| set == 1 << index).count();
        let terms = (0..9).flat_map(|index| std::iter::repeat_n(index + 1, times(index)));
        let total: usize = witness.iter().map(|&set| total(set)).sum();
        (terms.clone().count() == size(places)).then(|| Bound {
            total: total as isize,
            sum: match size(places) {
                1 => total.to_string(),
                _ => format!("{} = {total}", spell(terms)),
            },
            witness,
        })
    }

    /// Lists the combinations on offer, or at least those that have one of `relevant`.
    pub(super) fn list(&self, relevant: Option<u16>) -> Sentence {
        let is_whole = self.on_offer().len() <= FEW && !self.on_offer().is_empty();
        let relevant = relevant.filter(|_| !is_whole);
        let mut sets = self.possible();
        sets.retain(|set| relevant.is_none_or(|digits| set & digits != 0));
        let absent = !self.held(self.all()) & 0x1ff;
        let lacking = one_in_each(&sets, absent);
        sets.retain(|set| set & absent == 0);
        let (phrase, words) = match (relevant.is_some(), lacking != 0, sets.is_empty()) {
            (false, false, false) => ("ways", 4),
            (false, true, false) => ("ways without", 11),
            (true, false, false) => ("ways with", 6),
            (true, true, false) => ("ways with and without", 13),
            (false, false, true) => ("no way", 7),
            (false, true, true) => ("no way without", 10),
            (true, false, true) => ("no way with", 6),
            (true, true, true) => ("no way with and without", 11),
        };
        let lacking = digits(lacking).map(|digit| digit.to_string()).collect();
        let sentence = Sentence::new(phrase, words).either(["absent", "or_absent"], lacking);
        with_ways(sentence.any_digit(digits(relevant.unwrap_or(0))), &sets)
    }

    /// The fewest cells with too few of a combination's digits, or digits with too few cells. By
    /// Hall's theorem, a combination that does not fit has both.
    fn misfit(&self, set: u16) -> Option<(bool, u16, u16)> {
        (1..=self.cells.len()).find_map(|count| {
            let crowded = (1..=self.all()).filter(|&places| size(places) == count);
            let crowded = crowded.map(|places| (true, places, self.held(places) & set));
            let homeless = (1..=set).filter(|&part| part & !set == 0 && size(part) == count);
            let homeless = homeless.map(|part| (false, self.homes(part), part));
            let mut both = crowded.chain(homeless);
            both.find(|&(_, places, digits)| {
                size(places) != size(digits) && size(places).max(size(digits)) == count
            })
        })
    }

    /// Why none of these combinations fits. Those with one reason share a sentence.
    pub(super) fn misfits(&self, sets: &[u16]) -> Vec<Sentence> {
        let mut groups: Vec<(_, Vec<u16>)> = Vec::new();
        for &set in sets {
            let Some(reason) = self.misfit(set) else {
                continue;
            };
            match groups.iter_mut().find(|group| group.0 == reason) {
                Some(group) => group.1.push(set),
                None => groups.push((reason, vec![set])),
            }
        }
        let say = |((is_crowded, places, set), sets): ((bool, u16, u16), Vec<u16>)| {
            let (phrase, words) = match (is_crowded, places != 0 && set != 0) {
                (true, false) => ("misfit: cell", 5),
                (true, true) => ("misfit: cells", 7),
                (false, false) => ("misfit: digit", 7),
                (false, true) => ("misfit: digits", 7),
            };
            let shown = if set == 0 { u16::MAX } else { set };
            with_ways(Sentence::new(phrase, words), &sets)
                .arg("holders", self.named(places))
                .arg("digits", Arg::numbers(digits(set)))
                .pattern(self.marks(self.within(places, shown)))
        };
        groups.into_iter().map(say).collect()
    }

    /// Why every way to fill the cells has all of `digits`, if that is so.
    pub fn needing(&self, needed: u16) -> Option<Vec<Sentence>> {
        let mut without = self.on_offer();
        without.retain(|set| needed & !set != 0);
        let mut sentences = vec![self.list(None)];
        sentences.extend(self.misfits(&without));
        let (phrase, words) = match without.is_empty() {
            true => ("needs", 3),
            false => ("needs: otherwise", 5),
        };
        sentences.push(Sentence::new(phrase, words).arg("digits", Arg::numbers(digits(needed))));
        (!without.iter().any(|&set| self.fits(set))).then_some(sentences)
    }

    /// [`Self::needing`], for digits that have only as many cells as they are.
    pub fn cornering(&self, needed: u16) -> Option<Vec<Sentence>> {
        let (mut sentences, homes) = (self.needing(needed)?, self.homes(needed));
        let (phrase, words) = match size(homes) {
            1 => ("hidden: one", 4),
            _ => ("hidden", 7),
        };
        let sentence = Sentence::new(phrase, words).arg("holders", self.named(homes));
        sentences.push(sentence.pattern(self.marks(self.within(homes, needed))));
        Some(sentences)
    }

    /// Why the cells cannot make their sum, if they cannot.
    pub fn impossible(&self) -> Option<Vec<Sentence>> {
        let all = self.all();
        let on_offer = self.on_offer();
        let is_possible = match self.differ(all) {
            true => on_offer.iter().any(|&set| self.fits(set)),
            false => !self.fillings().is_empty(),
        };
        if is_possible {
            return None;
        }
        let every_mark = self.marks(self.options);
        if let [cell] = self.cells[..] {
            let sentence = Sentence::new("impossible: cell", 3).arg("cell", cell);
            let sentence = sentence.arg("left", Arg::Numbers(vec![self.left as i64]));
            return Some(vec![sentence.pattern(every_mark)]);
        }
        for (phrase, is_most) in [
            ("impossible: too big", false),
            ("impossible: too small", true),
        ] {
            let misses =
                |bound: &Bound| bound.total != self.left && (bound.total < self.left) == is_most;
            if let Some(bound) = self.bound(all, is_most).filter(misses) {
                let sentence = Sentence::new(phrase, 9).arg("bound", Arg::Text(bound.sum));
                return Some(vec![sentence.pattern(self.marks(bound.witness))]);
            }
        }
        if !self.differ(all) {
            return Some(vec![
                Sentence::new("impossible: candidates", 9).pattern(every_mark),
            ]);
        }
        let mut sentences = vec![self.list(None)];
        sentences.extend(self.misfits(&on_offer));
        Some(sentences)
    }
}
