//! Chains whose every link holds in the position as it stands.

use std::ops::Range;

use seedcore::{Budget, Result};

use super::cover::{CANDIDATES, Cover, Set};
use super::forcing::{Cases, Literal, Reached};
use super::scale::{Verdicts, with_length};

/// Which of a candidate's units may make another candidate true, and which may make others false.
type Links = (Range<usize>, Range<usize>);

const ONE_DIGIT: Links = (1..4, 1..4);
const PAIR_SQUARES: Links = (0..1, 1..4);
const ANY: Links = (0..4, 0..4);

/// The links, the rating of a short cycle, and that of a short open chain.
const KINDS: [(Links, u8, u8); 3] = [(ONE_DIGIT, 65, 66), (PAIR_SQUARES, 65, 70), (ANY, 70, 70)];
const BY_CASES: u8 = 80;

/// Lists what follows from one literal, nearest first, each with the nodes of its chain.
fn follow(
    cover: &Cover,
    start: Literal,
    (strong, weak): &Links,
    most_nodes: usize,
    reached: &mut Reached,
) {
    let mut known = [Set::EMPTY; 2];
    known[usize::from(start.is_true)].insert(start.candidate());
    reached.clear();
    reached.push((start, 1));
    let mut next = 0;
    while let Some(&(literal, nodes)) = reached
        .get(next)
        .filter(|one| usize::from(one.1) < most_nodes)
    {
        next += 1;
        let (units, is_true) = (cover.units(literal.candidate()), !literal.is_true);
        let mut add = |candidate| {
            if !known[usize::from(is_true)].contains(candidate) {
                known[usize::from(is_true)].insert(candidate);
                reached.push((Literal::new(candidate, is_true), nodes + 1));
            }
        };
        if literal.is_true {
            for &(unit, bit) in &units[weak.clone()] {
                cover.at(unit, cover.live[unit] ^ bit).for_each(&mut add);
            }
        } else {
            units[strong.clone()]
                .iter()
                .filter_map(|&unit| cover.partner(unit))
                .for_each(add);
        }
    }
}

/// If one candidate is false another is true, so what clashes with both must go. If the two clash with
/// each other, the chain is a cycle.
pub fn alternating(cover: &Cover, verdicts: &mut Verdicts, budget: &mut Budget) -> Result<()> {
    let mut reached = Vec::with_capacity(CANDIDATES);
    for (links, cycle, open) in &KINDS {
        for start in cover.open.iter() {
            budget.spend(1)?;
            follow(
                cover,
                Literal::new(start, false),
                links,
                verdicts.most_nodes(*cycle),
                &mut reached,
            );
            let rivals = cover.rivals(start);
            for &(end, nodes) in reached.iter().filter(|(end, _)| end.is_true) {
                let (end, nodes) = (end.candidate(), usize::from(nodes));
                let is_cycle = rivals.contains(end) && (links.1.start == 0 || end % 9 == start % 9);
                let rating = match () {
                    () if end == start => with_length(*open, nodes),
                    () if is_cycle => with_length(*cycle, nodes),
                    () => with_length(*open, nodes + 2),
                };
                verdicts.rule_out_all(rivals & cover.rivals(end), rating);
            }
        }
    }
    Ok(())
}

/// Each candidate of a unit leads to the same conclusion.
pub fn by_cases(cover: &Cover, verdicts: &mut Verdicts, budget: &mut Budget) -> Result<()> {
    let mut reached = vec![Reached::new(); CANDIDATES];
    for start in cover.open.iter() {
        budget.spend(1)?;
        follow(
            cover,
            Literal::new(start, true),
            &ANY,
            usize::MAX,
            &mut reached[start],
        );
    }
    Cases::new(cover, BY_CASES).of_each_unit(&reached, verdicts);
    Ok(())
}
