//! Chooses a line without peeking, by trying each on shuffles of the face-down cards.
//!
//! No id or grade rests on this, so it may change within an edition.

use std::cmp::Reverse;

use seedcore::{Budget, Random, Result};

use super::lines::{self, Line};
use super::position::{Layout, Position, Step};
use super::search;
use super::table::Table;
use crate::{Card, Verdict};

const SHUFFLES: usize = 48;
/// The solver's nodes for one line, shared among the shuffles.
const NODES: usize = 4_800;
/// What a shuffle is worth if greedy play wins it, and if only the solver does. The solver knows
/// the shuffle, so a player may not be able to find its win.
const GREEDY_WIN: usize = 4;
const SOLVED_WIN: usize = 3;
/// Greedy play can take a card back and forth, so it stops after this many lines.
const GREEDY_LINES: usize = 80;

pub struct Choice {
    /// It ends with the step that the others prepare.
    pub steps: Vec<Step>,
    /// On how many shuffles it was compared with other lines, if it won any of them.
    pub shuffles: Option<usize>,
}

/// The best line of a blinded table whose stock has been seen, unless no line makes progress.
pub fn choose(table: &Table, budget: &mut Budget) -> Result<Option<Choice>> {
    let tables = shuffles(table);
    let layouts: Vec<_> = tables.iter().map(Layout::of).collect();
    let starts: Vec<_> = (layouts.iter().zip(&tables))
        .map(|(layout, table)| layout.position(table).rewound())
        .collect();
    let mut candidates = candidates(&starts[0]);
    if candidates.len() < 2 {
        let shuffles = None;
        return Ok(candidates.pop().map(|steps| Choice { steps, shuffles }));
    }
    let nodes = (NODES / starts.len()) as u64;
    let (mut best, mut least_missed) = (None, usize::MAX);
    for steps in candidates {
        let mut missed = 0;
        for mut position in starts.iter().copied() {
            if missed >= least_missed {
                break;
            }
            steps.iter().for_each(|&step| position.take(step));
            missed += GREEDY_WIN - worth(position, nodes, budget)?;
        }
        if missed < least_missed {
            let tells = starts.len() > 1 && missed < GREEDY_WIN * starts.len();
            let shuffles = tells.then_some(starts.len());
            (best, least_missed) = (Some(Choice { steps, shuffles }), missed);
        }
    }
    Ok(best)
}

/// Tables that look the same as this one, and are the same ones until a card is turned.
fn shuffles(table: &Table) -> Vec<Table> {
    let mut table = table.clone();
    let mut hidden: Vec<Card> = table.hidden_cards().map(|card| *card).collect();
    let names: String = hidden.iter().map(Card::to_string).collect();
    let mut random = Random::joining(&["look ahead\n", &names]);
    let count = if hidden.len() < 2 { 1 } else { SHUFFLES };
    let shuffle = |_| {
        random.shuffle(&mut hidden);
        table.hide(&hidden);
        table.clone()
    };
    (0..count).map(shuffle).collect()
}

/// The solver's lines that make progress, most promising first.
fn candidates(start: &Position) -> Vec<Vec<Step>> {
    if let Some(step) = lines::forced(start) {
        return vec![vec![step]];
    }
    let mut lines = Vec::new();
    lines::find(start, &mut lines);
    lines.sort_by_key(|line| Reverse(line.promise));
    let steps_of = |line: Line| {
        let (mut position, mut steps) = (*start, Vec::new());
        line.play(&mut position, |step| steps.push(step));
        steps
    };
    let progresses = |steps: &Vec<Step>| {
        steps.iter().any(|&step| start.advances(step)) || steps.iter().all(|step| step.home)
    };
    lines.into_iter().map(steps_of).filter(progresses).collect()
}

fn worth(position: Position, nodes: u64, budget: &mut Budget) -> Result<usize> {
    if greedy_play_wins(position, budget)? {
        return Ok(GREEDY_WIN);
    }
    let mut own = Budget::new(nodes);
    let verdict = Verdict::of(search::search(position, &mut own))?;
    budget.spend(own.spent())?;
    Ok(match verdict {
        Verdict::Winnable(_) => SOLVED_WIN,
        _ => 0,
    })
}

/// Whether it wins to play the most promising line each time. A promise rests on no hidden card.
fn greedy_play_wins(mut position: Position, budget: &mut Budget) -> Result<bool> {
    let mut lines = Vec::new();
    for _ in 0..GREEDY_LINES {
        budget.spend(1)?;
        while let Some(step) = lines::forced(&position) {
            position.take(step);
        }
        lines.clear();
        lines::find(&position, &mut lines);
        let promising = lines.iter().filter(|line| line.promise > 0);
        match promising.max_by_key(|line| line.promise) {
            Some(line) => line.play(&mut position, |_| ()),
            None => break,
        }
    }
    Ok(position.won())
}
