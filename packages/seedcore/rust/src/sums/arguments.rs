//! The reasons for which a sum rules out candidates. Each can be checked without a search.

use super::choice::{Argument, Choice};
use super::common;
use super::open::{OpenSum, Sets, digits, set_of, spell, those};
use super::total;
use crate::Arg;
use crate::bits::{ones, size};
use crate::coach::Sentence;
use crate::subsets::find_subset;

/// The most cells whose fillings are listed, and the most fillings of more than two cells.
const FEW: usize = 4;

impl OpenSum {
    /// The best argument against some of the candidates `wanted`, if one is in no way to make the sum.
    pub(super) fn argue(&self, wanted: Sets) -> Option<Argument> {
        let mut choice = Choice::new(wanted);
        let (count, differ) = (self.cells.len(), self.differ(self.all()));
        if count == 1 {
            choice.offer(self.within(1, !set_of(self.left)), 0, Vec::new);
        }
        if count > 1 && differ {
            common::offer(self, &mut choice);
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
        if choice.is_empty() {
            self.by_trial(&mut choice);
        }
        choice.best()
    }

    /// In two cells, a candidate goes with the digit that would finish the sum.
    fn by_partners(&self, choice: &mut Choice) {
        let partner = |digit: u16| set_of(self.left - total(digit) as isize);
        let is_alone = |other: usize, digit| partner(digit) & !self.options[other] != 0;
        let gone: Sets = std::array::from_fn(|place| {
            those(self.options[place], |digit| is_alone(1 - place, digit))
        });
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
                        .arg("limit", Arg::Numbers(vec![limit as i64]))
                        .unspoken("left", Arg::Numbers(vec![self.left as i64]));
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
                        .arg("left", Arg::Numbers(vec![rest.left as i64]))
                        .pattern([cell.with(digit as u8)]);
                    [vec![supposing], reasons].concat()
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Random};

    #[test]
    fn exactly_the_candidates_in_no_filling_have_an_argument() {
        let (mut random, mut argued) = (Random::new("arguments"), 0);
        for _ in 0..1500 {
            let count = random.between(1, 6);
            let mut options = || (random.between(1, 511) & random.between(1, 511)).max(1) as u16;
            let cells: Vec<_> = (0..count)
                .map(|col| (Cell::new(0, col), options()))
                .collect();
            let mut sum = OpenSum::new(cells, random.between(2 * count, 8 * count) as isize);
            if (2..=4).contains(&count) && random.below(3) == 0 {
                (sum.alike[0], sum.alike[count - 1]) = (1 << (count - 1), 1);
            }
            let ways = sum.fillings();
            assert_eq!(sum.impossible().is_some(), ways.is_empty());
            let is_unused = |gone: Sets| {
                ways.iter()
                    .all(|way| (0..9).all(|at| way[at] & gone[at] == 0))
            };
            for mark in sum
                .marks(sum.options)
                .into_iter()
                .filter(|_| !ways.is_empty())
            {
                let wanted = sum.sets(&[mark]);
                let argument = sum.argue(wanted);
                assert_eq!(argument.is_some(), is_unused(wanted));
                if let Some(argument) = argument {
                    assert!(is_unused(argument.gone) && sum.marks(argument.gone).contains(&mark));
                    argued += 1;
                }
            }
        }
        assert!(argued > 1000);
    }
}
