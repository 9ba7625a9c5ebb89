//! Conclusions from suppositions: one that ends in a contradiction is false, and what follows from each
//! of a full set of cases is true.

use seedcore::{Budget, Result};

use super::cover::{CANDIDATES, Cover, UNITS};
use super::scale::{Verdicts, with_length};
use super::trial::{Rules, Trial};

/// The claim that a candidate is true, or that it is false.
#[derive(Clone, Copy)]
pub struct Literal {
    candidate: u16,
    pub is_true: bool,
}

/// What follows from a supposition, each with the nodes that it takes.
pub type Reached = Vec<(Literal, u16)>;

impl Literal {
    pub fn new(candidate: usize, is_true: bool) -> Self {
        Self {
            candidate: candidate as u16,
            is_true,
        }
    }

    pub fn candidate(self) -> usize {
        self.candidate.into()
    }

    fn index(self) -> usize {
        2 * self.candidate() + usize::from(self.is_true)
    }

    fn opposite(self) -> Self {
        Self {
            is_true: !self.is_true,
            ..self
        }
    }

    fn conclude(self, cover: &Cover, rating: u8, verdicts: &mut Verdicts) {
        match self.is_true {
            true => verdicts.rule_out_all(cover.rivals(self.candidate()), rating),
            false => verdicts.rule_out(self.candidate(), rating),
        }
    }
}

/// Finds what several cases have in common.
pub struct Cases<'a> {
    cover: &'a Cover,
    base: u8,
    /// For each literal, the cases that reach it and their nodes in all.
    tally: Vec<(u16, u32)>,
}

impl<'a> Cases<'a> {
    pub fn new(cover: &'a Cover, base: u8) -> Self {
        Self {
            cover,
            base,
            tally: vec![(0, 0); 2 * CANDIDATES],
        }
    }

    /// `reached` has what follows from each candidate being true.
    pub fn of_each_unit(&mut self, reached: &[Reached], verdicts: &mut Verdicts) {
        for unit in 0..UNITS {
            self.compare(
                self.cover.members(unit).map(|start| &reached[start]),
                verdicts,
            );
        }
    }

    fn compare<'r>(
        &mut self,
        cases: impl Iterator<Item = &'r Reached> + Clone,
        verdicts: &mut Verdicts,
    ) {
        let count = cases.clone().count();
        for &(literal, nodes) in cases.clone().flatten() {
            let tally = &mut self.tally[literal.index()];
            *tally = (tally.0 + 1, tally.1 + u32::from(nodes));
            if usize::from(tally.0) == count {
                literal.conclude(
                    self.cover,
                    with_length(self.base, tally.1 as usize),
                    verdicts,
                );
            }
        }
        cases
            .flatten()
            .for_each(|(literal, _)| self.tally[literal.index()] = (0, 0));
    }
}

/// Follows one supposition, and rates its opposite if it ends in a contradiction.
fn suppose(
    trial: &mut Trial,
    start: Literal,
    verdicts: &mut Verdicts,
    budget: &mut Budget,
) -> Result<()> {
    let base = trial.rules.rating();
    if let Some(nodes) = trial.run(start, verdicts.most_nodes(base), budget)? {
        start
            .opposite()
            .conclude(trial.start, with_length(base, nodes), verdicts);
    }
    Ok(())
}

/// Contradictions alone. They are slow to find, so it stops at one that does not raise the rating.
pub fn refute(
    cover: &Cover,
    rules: Rules,
    verdicts: &mut Verdicts,
    budget: &mut Budget,
) -> Result<()> {
    let mut trial = Trial::new(cover, rules);
    for candidate in cover.open.iter() {
        let wrong = Literal::new(candidate, !cover.truths.contains(candidate));
        suppose(&mut trial, wrong, verdicts, budget)?;
        if rules >= Rules::Chains && verdicts.has_free_step() {
            break;
        }
    }
    Ok(())
}

/// Contradictions, and the cases of each unit and of each candidate.
pub fn by_cases(
    cover: &Cover,
    rules: Rules,
    verdicts: &mut Verdicts,
    budget: &mut Budget,
) -> Result<()> {
    let (mut trial, mut cases) = (Trial::new(cover, rules), Cases::new(cover, rules.rating()));
    let mut reached = vec![Reached::new(); CANDIDATES];
    for candidate in cover.open.iter() {
        suppose(&mut trial, Literal::new(candidate, true), verdicts, budget)?;
        reached[candidate].clone_from(&trial.reached);
        suppose(&mut trial, Literal::new(candidate, false), verdicts, budget)?;
        cases.compare([&reached[candidate], &trial.reached].into_iter(), verdicts);
    }
    cases.of_each_unit(&reached, verdicts);
    Ok(())
}
