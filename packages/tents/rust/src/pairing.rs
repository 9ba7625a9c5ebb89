//! Which tent belongs to which tree.
//!
//! A solution is only where the tents stand, and they may pair with the trees in several ways. So a
//! position keeps just one pairing, as a bipartite matching, and changes it whenever that helps. It covers
//! every tent, and every tree that has no open cell left. What a technique asks is whether *any* pairing
//! could do something. If none can, the search has been through a group of trees and tents that shows why.

use seedcore::bits::{BitSet, ones};

use crate::board::{TENT, TREE};
use crate::line::{STRIDE, Spot, beside};
use crate::position::Position;

/// A set of spots, with a word for each row.
pub type Group = BitSet<STRIDE>;

impl Position {
    #[inline]
    pub(crate) fn partner(&self, spot: Spot) -> Option<Spot> {
        let distance = self.partners[spot];
        (distance != 0).then(|| spot.wrapping_add_signed(distance.into()))
    }

    #[inline]
    pub(crate) fn has_place(&self, tree: Spot) -> bool {
        self.places_of(tree).next().is_some()
    }

    /// Looks for an alternating path from a tree, or from a cell that is taken for a tent, to a partner
    /// that `is_spare`. It gives `link` the new pairs, and adds all that it passes to `seen`.
    fn search(
        &self,
        from: Spot,
        seen: &mut Group,
        is_spare: &impl Fn(Spot) -> bool,
        link: &mut impl FnMut(Spot, Spot),
    ) -> bool {
        let wanted = if self.cells[from] == TREE { TENT } else { TREE };
        seen.insert(from);
        for next in beside(from) {
            if self.cells[next] != wanted || seen.contains(next) {
                continue;
            }
            seen.insert(next);
            let moves_on =
                |rival| !seen.contains(rival) && self.search(rival, seen, is_spare, link);
            if is_spare(next) || self.partner(next).is_some_and(moves_on) {
                link(from, next);
                return true;
            }
        }
        false
    }

    /// Whether a tent in this cell could have a free tree that `counts`, if other tents changed theirs.
    #[inline]
    pub(crate) fn can_get_tree(
        &self,
        tent: Spot,
        seen: &mut Group,
        counts: impl Fn(Spot) -> bool,
    ) -> bool {
        let is_spare = |tree| self.partner(tree).is_none() && counts(tree);
        self.search(tent, seen, &is_spare, &mut |_, _| {})
    }

    /// Whether a free tree could have a tent that stands already. Its owner must have another place,
    /// and be one that `may_lose` it.
    #[inline]
    pub(crate) fn can_get_tent(
        &self,
        tree: Spot,
        seen: &mut Group,
        may_lose: impl Fn(Spot) -> bool,
    ) -> bool {
        let is_spare = |tent| self.can_be_spared(tent, &may_lose);
        self.search(tree, seen, &is_spare, &mut |_, _| {})
    }

    fn can_be_spared(&self, tent: Spot, may_lose: impl Fn(Spot) -> bool) -> bool {
        (self.partner(tent)).is_none_or(|tree| self.has_place(tree) && may_lose(tree))
    }

    /// Makes the change that [`Self::can_get_tree`] finds.
    pub(crate) fn get_tree(&mut self, tent: Spot, counts: impl Fn(Spot) -> bool) -> bool {
        self.change(tent, |at, tree| at.partner(tree).is_none() && counts(tree))
    }

    /// Makes the change that [`Self::can_get_tent`] finds.
    pub(crate) fn get_tent(&mut self, tree: Spot, may_lose: impl Fn(Spot) -> bool) -> bool {
        self.change(tree, |at, tent| at.can_be_spared(tent, &may_lose))
    }

    fn change(&mut self, from: Spot, is_spare: impl Fn(&Self, Spot) -> bool) -> bool {
        let (mut seen, mut links) = (Group::EMPTY, Vec::new());
        let mut link = |one, other| links.push((one, other));
        let found = self.search(from, &mut seen, &|next| is_spare(self, next), &mut link);
        for (one, other) in links {
            self.pair(one, other);
        }
        found
    }

    fn pair(&mut self, one: Spot, other: Spot) {
        for (spot, new) in [(one, other), (other, one)] {
            if let Some(old) = self.partner(spot) {
                self.set_partner(old, old);
            }
            self.set_partner(spot, new);
        }
    }

    /// A spot that is its own partner has none.
    #[inline]
    fn set_partner(&mut self, spot: Spot, partner: Spot) {
        self.partners[spot] = partner.wrapping_sub(spot) as i8;
        for (index, bit) in self.lines_of(spot) {
            let line = &mut self.lines[index];
            line.free &= !bit;
            line.free |= if partner == spot { line.trees & bit } else { 0 };
        }
    }

    fn pair_tent(&mut self, tent: Spot) {
        let is_free = |&at: &Spot| self.cells[at] == TREE && self.partner(at).is_none();
        match beside(tent).into_iter().find(is_free) {
            Some(tree) => self.pair(tent, tree),
            None => self.has_stray |= !self.get_tree(tent, |_| true),
        }
    }

    #[inline]
    fn pair_if_closed(&mut self, spot: Spot) {
        if self.cells[spot] == TREE && self.partner(spot).is_none() && !self.has_place(spot) {
            self.has_stray |= !self.get_tent(spot, |_| true);
        }
    }

    /// Mends the pairing after an entry.
    #[inline]
    pub(crate) fn pair_after(&mut self, spot: Spot) {
        if self.cells[spot] == TENT {
            self.pair_tent(spot);
        }
        for next in beside(spot) {
            self.pair_if_closed(next);
        }
    }

    /// Pairs a new position.
    pub(crate) fn pair_all(&mut self) {
        for row in self.rows() {
            for column in ones(self.lines[row].tents) {
                self.pair_tent(row * STRIDE + column);
            }
        }
        for row in self.rows() {
            for column in ones(self.lines[row].free & !self.next_to(row, |line| line.open)) {
                self.pair_if_closed(row * STRIDE + column);
            }
        }
    }

    /// The trees or the tents of a group, in reading order.
    pub(crate) fn members(&self, group: &Group, kind: u8) -> Vec<Spot> {
        let spots = self.spots(|row| group.0[row]);
        spots.filter(|&at| self.cells[at] == kind).collect()
    }
}
