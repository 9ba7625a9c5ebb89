//! The rules that a position breaks. They are also the dead ends of a supposition.

use seedcore::Step;

use crate::board::{TENT, TREE};
use crate::line::{Line, around, cell, room, widened};
use crate::pairing::Group;
use crate::position::Position;
use crate::techniques::{blocks, pair_of_lines};
use crate::words::tents;

/// Each phrase of a fault, with its rule and the phrase that tells it as a dead end.
const WORDINGS: [[&str; 3]; 8] = [
    ["touching tents", "touching tents", "dead: touching"],
    ["too many tents", "too many tents", "dead: too many"],
    ["too few tents", "too few tents", "dead: no cell"],
    ["too little room", "too few tents", "dead: no room"],
    [
        "tent without a tree",
        "tent without a tree",
        "dead: no tree",
    ],
    ["too few trees", "tent without a tree", "dead: few trees"],
    [
        "tree without a tent",
        "tree without a tent",
        "dead: no place",
    ],
    ["too few places", "tree without a tent", "dead: few places"],
];

fn is_broken(line: &Line) -> bool {
    line.need
        .is_some_and(|need| need < 0 || need > room(line.open))
}

fn is_cramped(position: &Position, index: usize) -> bool {
    pair_of_lines(position, index).is_some_and(|(open, need)| need > room(open))
}

pub fn is_dead(position: &Position) -> bool {
    let touches = |row: usize| {
        let [own, next] = [row, row + 1].map(|at| position.lines[at].tents);
        own & (own << 1 | widened(next)) != 0
    };
    let fails = |index| is_broken(&position.lines[index]) || is_cramped(position, index);
    position.has_stray || position.rows().any(touches) || position.all_lines().any(fails)
}

/// The fault that rests on the fewest entries.
pub fn dead_end(position: &Position) -> Step {
    let mut ends = all(position);
    for step in &mut ends {
        let wording = WORDINGS.iter().find(|wording| wording[0] == step.phrase);
        step.phrase = wording.map_or(step.phrase, |wording| wording[2]);
    }
    let cramped = (position.all_lines().filter(|&at| is_cramped(position, at))).map(|index| {
        let open = position.lines[index].open | position.lines[index + 1].open;
        let step = position.about_lines("dead: blocks", &[index, index + 1]);
        blocks(position, step, index, open)
    });
    let plainest = ends
        .into_iter()
        .min_by_key(|step| step.needs.as_ref().map(Vec::len));
    (plainest.or_else(|| cramped.into_iter().next())).unwrap_or_else(|| Step::new("dead end"))
}

pub fn all(position: &Position) -> Vec<Step> {
    let mut faults = Vec::new();
    touching(position, &mut faults);
    counts(position, &mut faults);
    strays(position, &mut faults);
    for step in &mut faults {
        let wording = WORDINGS.iter().find(|wording| wording[0] == step.phrase);
        step.technique = wording.map_or(step.phrase, |wording| wording[1]);
    }
    faults
}

fn touching(position: &Position, faults: &mut Vec<Step>) {
    for tent in position.spots(|row| position.lines[row].tents) {
        for other in around(tent) {
            if other > tent && position.cells[other] == TENT {
                let step = Step::new("touching tents").cells([tent, other].map(cell));
                faults.push(position.resting_on(step, [tent, other]));
            }
        }
    }
}

fn counts(position: &Position, faults: &mut Vec<Step>) {
    for index in position.all_lines() {
        let line = position.lines[index];
        let Some(need) = line.need.filter(|_| is_broken(&line)) else {
            continue;
        };
        let placed = line.tents.count_ones() as i32;
        let phrase = match line.open {
            _ if need < 0 => "too many tents",
            0 => "too few tents",
            _ => "too little room",
        };
        let mut step = position.about_lines(phrase, &[index]);
        if need < 0 {
            step.needs = None;
            step = position.resting_on(step, line.spots(line.tents));
        }
        // The entries that it rests on are the ones to blame.
        step.cells = step.needs.iter().flatten().map(|mark| mark.cell).collect();
        let step = step.arg("count", tents(placed + need));
        faults.push((step.arg("placed", tents(placed))).arg("room", tents(room(line.open))));
    }
}

/// Tents that have too few trees between them, and trees that have too few places.
fn strays(position: &Position, faults: &mut Vec<Step>) {
    let is_closed = |row: usize| !position.next_to(row, |line| line.open);
    let suspects =
        |row: usize| position.lines[row].tents | position.lines[row].free & is_closed(row);
    for spot in position.spots(suspects) {
        let mut group = Group::EMPTY;
        if position.partner(spot).is_some() {
            continue;
        }
        if position.cells[spot] == TREE {
            if !position.can_get_tent(spot, &mut group, |_| true) {
                let phrase = position.by_tents(&group, ["tree without a tent", "too few places"]);
                let step = position.about_places(Step::new(phrase), &group);
                let grass: Vec<_> = step.needs.iter().flatten().map(|mark| mark.cell).collect();
                faults.push(step.cells(grass));
            }
        } else if !position.can_get_tree(spot, &mut group, |_| true) {
            let phrase = ["tent without a tree", "too few trees"][usize::from(group.len() > 1)];
            faults.push(position.about_group(Step::new(phrase), &group));
        }
    }
}
