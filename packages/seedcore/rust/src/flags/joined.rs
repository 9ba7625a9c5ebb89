//! The rule that the chosen nodes of a graph are all in one part.

use super::{Claim, Known};

/// A node or a link is chosen if its claim holds, and always if it has none.
pub struct Joined {
    nodes: Vec<Option<Claim>>,
    /// A node's links are `links[starts[node]..starts[node + 1]]`: the other end, and the claim.
    starts: Vec<u32>,
    links: Vec<(u32, Option<Claim>)>,
    /// For each node that was reached, the number of its part, from 1.
    parts: Vec<u32>,
    /// Those nodes, part by part.
    reached: Vec<u32>,
}

impl Joined {
    /// `links` gives each link from both of its ends.
    pub fn new<Links: IntoIterator<Item = (usize, Option<Claim>)>>(
        nodes: Vec<Option<Claim>>,
        links: impl Fn(usize) -> Links,
    ) -> Self {
        let (mut starts, mut all) = (vec![0], Vec::with_capacity(4 * nodes.len()));
        for node in 0..nodes.len() {
            let own = links(node).into_iter();
            all.extend(own.map(|(other, claim)| (other as u32, claim)));
            starts.push(all.len() as u32);
        }
        Self {
            starts,
            links: all,
            parts: vec![0; nodes.len()],
            reached: Vec::with_capacity(nodes.len()),
            nodes,
        }
    }

    fn links_of(&self, node: u32) -> std::ops::Range<usize> {
        self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize
    }

    /// The denial that closes a link, if there is one.
    #[inline]
    fn barrier(&self, link: usize, known: &Known) -> Option<Claim> {
        let (other, claim) = self.links[link];
        let denial = |claim: Option<Claim>| claim.map(|one| !one).filter(|&one| known.holds(one));
        denial(claim).or_else(|| denial(self.nodes[other as usize]))
    }

    /// The rule for [`Flags::count`](super::Flags::count). It blames what fences in the smallest part.
    pub fn is_broken(&mut self, known: &Known, cause: &mut Vec<Claim>) -> bool {
        self.parts.fill(0);
        self.reached.clear();
        let mut spans = Vec::new();
        for first in 0..self.nodes.len() {
            if self.parts[first] == 0 && self.nodes[first].is_none_or(|claim| known.holds(claim)) {
                let start = self.reached.len();
                self.spread(first, spans.len() as u32 + 1, known);
                spans.push(start..self.reached.len());
            }
        }
        if spans.len() < 2 {
            return false;
        }
        spans.sort_by_key(ExactSizeIterator::len);
        let firsts = spans[..2]
            .iter()
            .map(|span| self.reached[span.start] as usize);
        cause.extend(firsts.filter_map(|node| self.nodes[node]));
        for &node in &self.reached[spans[0].clone()] {
            let part = self.parts[node as usize];
            let leaves = |&link: &usize| self.parts[self.links[link].0 as usize] != part;
            let leaving = self.links_of(node).filter(leaves);
            cause.extend(leaving.filter_map(|link| self.barrier(link, known)));
        }
        true
    }

    fn spread(&mut self, first: usize, part: u32, known: &Known) {
        let mut next = self.reached.len();
        self.parts[first] = part;
        self.reached.push(first as u32);
        while let Some(&node) = self.reached.get(next) {
            next += 1;
            for link in self.links_of(node) {
                let other = self.links[link].0;
                if self.parts[other as usize] == 0 && self.barrier(link, known).is_none() {
                    self.parts[other as usize] = part;
                    self.reached.push(other);
                }
            }
        }
    }
}
