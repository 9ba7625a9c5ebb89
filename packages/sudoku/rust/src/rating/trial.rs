//! Follows a supposition with a memory of what it has ruled out, and counts the nodes that each
//! conclusion rests on. The conclusion with the fewest is always drawn next.

use seedcore::bits::size;
use seedcore::{Budget, Result};

use super::cover::{CANDIDATES, Cover, Set, UNITS};
use super::forcing::{Literal, Reached};

/// What a supposition may use. From `Singles` on, each adds to the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Rules {
    /// Hidden singles of the supposed digit, known as Nishio.
    OneDigit,
    /// The links that held before the supposition.
    Links,
    Singles,
    /// Locked candidates, pairs and X-wings.
    Pairs,
    /// Inner suppositions that use `Links`.
    Chains,
    /// Inner suppositions that use `Singles`.
    Trials,
}

impl Rules {
    /// The rating of a short argument.
    pub fn rating(self) -> u8 {
        match self {
            Self::Links => 70,
            Self::OneDigit => 75,
            Self::Singles => 85,
            Self::Pairs => 90,
            Self::Chains => 95,
            Self::Trials => 105,
        }
    }
}

/// The candidates whose truth or falsehood a conclusion rests on, and the nodes that they count as.
#[derive(Clone, Copy)]
struct Proof {
    candidates: Set,
    nodes: usize,
}

/// A candidate that is the last of its unit, and is yet to be entered.
#[derive(Clone, Copy)]
struct Forced {
    nodes: usize,
    candidate: usize,
    unit: usize,
    proof: usize,
}

pub struct Trial<'a> {
    pub start: &'a Cover,
    pub rules: Rules,
    pub reached: Reached,
    now: Cover,
    entered: Set,
    proofs: Vec<Proof>,
    /// For each false candidate, the index of its proof. For each true one, the unit that forced it.
    causes: [u16; CANDIDATES],
    /// The false candidates that took an inner supposition, each with the nodes of that.
    nested: Vec<(usize, usize)>,
    forced: Vec<Forced>,
    /// The smallest contradiction: its nodes, and the candidate that is both forced and false.
    clash: Option<(usize, Forced)>,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a Cover, rules: Rules) -> Self {
        Self {
            start,
            rules,
            reached: Vec::new(),
            now: start.clone(),
            entered: Set::EMPTY,
            proofs: Vec::new(),
            causes: [0; CANDIDATES],
            nested: Vec::new(),
            forced: Vec::new(),
            clash: None,
        }
    }

    /// The nodes of a contradiction, if one follows. Conclusions of more than `most_nodes` are left out.
    pub fn run(
        &mut self,
        supposed: Literal,
        most_nodes: usize,
        budget: &mut Budget,
    ) -> Result<Option<usize>> {
        budget.spend(1)?;
        self.now.clone_from(self.start);
        (self.entered, self.clash) = (Set::EMPTY, None);
        self.reached.clear();
        self.proofs.clear();
        self.nested.clear();
        self.forced.clear();
        let candidate = supposed.candidate();
        if supposed.is_true {
            let proof = self.prove([candidate].into_iter().collect());
            self.forced.push(Forced {
                nodes: 1,
                candidate,
                unit: UNITS,
                proof,
            });
        } else {
            let proof = self.prove(Set::EMPTY);
            self.rule_out(candidate, proof, 0);
        }
        loop {
            self.follow_singles(most_nodes);
            let goes_on = self.clash.is_none()
                && (self.rules >= Rules::Pairs && self.use_pairs(most_nodes)
                    || self.rules >= Rules::Chains
                        && self.nest(Rules::Links, most_nodes, budget)?
                    || self.rules >= Rules::Trials
                        && self.nest(Rules::Singles, most_nodes, budget)?);
            if !goes_on {
                return Ok(self.clash.map(|(nodes, _)| nodes));
            }
        }
    }

    fn follow_singles(&mut self, most_nodes: usize) {
        while let Some(next) = (0..self.forced.len()).min_by_key(|&at| self.forced[at].nodes) {
            let forced @ Forced {
                nodes,
                candidate,
                unit,
                proof,
            } = self.forced.swap_remove(next);
            if nodes > most_nodes || self.clash.is_some_and(|(least, _)| 2 * nodes > least) {
                return self.forced.clear();
            }
            if !self.now.open.contains(candidate) {
                let total = nodes
                    + self.proofs[usize::from(self.causes[candidate])].nodes
                    + 1
                    + self.inner_nodes(candidate);
                if self.clash.is_none_or(|(least, _)| total < least) {
                    self.clash = Some((total, forced));
                }
            } else if !self.entered.contains(candidate) {
                self.entered.insert(candidate);
                self.causes[candidate] = unit as u16;
                self.reached
                    .push((Literal::new(candidate, true), nodes as u16));
                for (unit, bit) in self.units(candidate) {
                    for rival in self.now.at(unit, self.now.live[unit] ^ bit) {
                        self.rule_out(rival, proof, 0);
                    }
                }
            }
        }
    }

    #[inline]
    fn units(&self, candidate: usize) -> impl Iterator<Item = (usize, u16)> + use<> {
        self.now
            .units(candidate)
            .into_iter()
            .skip(usize::from(self.rules == Rules::OneDigit))
    }

    fn inner_nodes(&self, candidate: usize) -> usize {
        self.nested
            .iter()
            .find(|one| one.0 == candidate)
            .map_or(0, |one| one.1)
    }

    /// Records a proof, and gives its index.
    fn prove(&mut self, candidates: Set) -> usize {
        let inner = self.nested.iter().filter(|one| candidates.contains(one.0));
        let nodes = candidates.len() + inner.map(|one| one.1).sum::<usize>();
        self.proofs.push(Proof { candidates, nodes });
        self.proofs.len() - 1
    }

    /// The candidates that some units have lost, with all that those rest on.
    #[inline]
    fn losses(&self, units: impl IntoIterator<Item = usize>) -> Set {
        let mut all = Set::EMPTY;
        for unit in units {
            for lost in self
                .now
                .at(unit, self.start.live[unit] ^ self.now.live[unit])
            {
                all = all | self.proofs[usize::from(self.causes[lost])].candidates;
                all.insert(lost);
            }
        }
        all
    }

    fn rule_out(&mut self, candidate: usize, proof: usize, inner_nodes: usize) {
        self.now.open.remove(candidate);
        self.causes[candidate] = proof as u16;
        self.nested
            .extend((inner_nodes > 0).then_some((candidate, inner_nodes)));
        self.reached.push((
            Literal::new(candidate, false),
            self.proofs[proof].nodes as u16 + 1,
        ));
        for (unit, bit) in self.units(candidate) {
            self.now.live[unit] ^= bit;
            let is_link = self.rules != Rules::Links || size(self.start.live[unit]) == 2;
            let last = self
                .now
                .members(unit)
                .next()
                .filter(|_| is_link && size(self.now.live[unit]) == 1);
            if let Some(candidate) = last.filter(|&last| !self.entered.contains(last)) {
                let mut candidates = self.losses([unit]);
                candidates.insert(candidate);
                let proof = self.prove(candidates);
                self.forced.push(Forced {
                    nodes: self.proofs[proof].nodes,
                    candidate,
                    unit,
                    proof,
                });
            }
        }
    }

    /// Draws conclusions of the form (victim, proof, inner nodes), the smallest first.
    fn draw(&mut self, mut found: Vec<(usize, usize, usize)>, most_nodes: usize) -> bool {
        found.retain(|&(_, proof, inner)| self.proofs[proof].nodes + inner < most_nodes);
        found.sort_by_key(|&(_, proof, inner)| self.proofs[proof].nodes + inner);
        for &(victim, proof, inner) in &found {
            if self.now.open.contains(victim) {
                self.rule_out(victim, proof, inner);
            }
        }
        !found.is_empty()
    }

    /// Rules out what clashes with all of one unit, or with a side of two units that form a ring.
    fn use_pairs(&mut self, most_nodes: usize) -> bool {
        let (now, mut found) = (&self.now, Vec::new());
        for unit in 0..UNITS {
            let count = size(now.live[unit]);
            if unit >= 81 && (2..=3).contains(&count) && now.live[unit] != self.start.live[unit] {
                let victims = now
                    .members(unit)
                    .fold(now.open, |all, member| all & now.rivals(member));
                found.extend((!victims.is_empty()).then_some((victims, [unit; 2])));
            }
            if count != 2 || now.live[unit] == self.start.live[unit] {
                continue;
            }
            let mut members = now.members(unit);
            let (Some(a), Some(b)) = (members.next(), members.next()) else {
                continue;
            };
            for c in now.rivals(a).iter().filter(|&c| c != b) {
                for link in now.units(c) {
                    let is_alike = (link.0 < 81) == (unit < 81);
                    if let Some(d) = now
                        .partner(link)
                        .filter(|&d| is_alike && d != a && now.clash(b, d))
                    {
                        let victims = now.rivals(a) & now.rivals(c) | now.rivals(b) & now.rivals(d);
                        found.extend((!victims.is_empty()).then_some((victims, [unit, link.0])));
                    }
                }
            }
        }
        let mut conclusions = Vec::new();
        for (victims, units) in found {
            let proof = self.prove(self.losses(units));
            conclusions.extend(victims.iter().map(|victim| (victim, proof, 0)));
        }
        self.draw(conclusions, most_nodes)
    }

    /// Rules out each candidate that an inner supposition refutes.
    fn nest(&mut self, rules: Rules, most_nodes: usize, budget: &mut Budget) -> Result<bool> {
        let (now, mut conclusions) = (self.now.clone(), Vec::new());
        let (mut inner, mut harmless) = (Trial::new(&now, rules), self.entered);
        for victim in now.open.iter() {
            if harmless.contains(victim) {
                continue;
            }
            inner.run(Literal::new(victim, true), most_nodes, budget)?;
            let Some((nodes, forced)) = inner.clash else {
                harmless = harmless | inner.entered;
                continue;
            };
            let against = inner.proofs[usize::from(inner.causes[forced.candidate])];
            let entries =
                (inner.proofs[forced.proof].candidates | against.candidates) & inner.entered;
            let units = entries.iter().map(|entry| usize::from(inner.causes[entry]));
            let proof =
                self.prove(self.losses(units.chain([forced.unit]).filter(|&unit| unit < UNITS)));
            conclusions.push((victim, proof, nodes));
        }
        Ok(self.draw(conclusions, most_nodes))
    }
}
