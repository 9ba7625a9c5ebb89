//! The rules that lines and crosses can break: in a player's entries, and at the end of a supposition.

use seedcore::Step;

use crate::lattice::is_cell;
use crate::position::Position;
use crate::ways::{CROSS, LINE};
use crate::words::{at_cell, at_node, using};

/// For a clue or a dot with too many lines or too few: the rule, its fault and its dead end.
const BROKEN: [[&str; 3]; 4] = [
    ["clue", "too many lines", "dead end: too many lines"],
    ["clue", "too few lines", "dead end: too few lines"],
    ["loop", "branch", "dead end: branch"],
    ["loop", "loose end", "dead end: loose end"],
];

fn fault(rule: &'static str, phrase: &'static str) -> Step {
    Step {
        technique: rule,
        ..Step::new(phrase)
    }
}

/// A node that has no way left.
fn broken(position: &Position, node: usize, is_supposed: bool) -> Step {
    let lines: Vec<usize> = position.holding(node, LINE).collect();
    let has_too_few = lines.len() < position.clue(node).unwrap_or(2);
    let [rule, phrases @ ..] = BROKEN[2 * usize::from(!is_cell(node)) + usize::from(has_too_few)];
    let step = at_node(
        position,
        fault(rule, phrases[usize::from(is_supposed)]),
        node,
        &lines,
    );
    let crosses = position.holding(node, CROSS).filter(|_| has_too_few);
    let lines = lines
        .into_iter()
        .filter(|_| !(has_too_few && is_cell(node)));
    using(position, step, lines.chain(crosses))
}

/// Why a position is dead: at a node, or else by its loop.
pub fn dead_end(position: &Position, node: Option<usize>) -> Step {
    match (node, position.closed) {
        (Some(node), _) => broken(position, node, true),
        (_, Some(edge)) => {
            let phrases = ["dead end: loop and clue", "dead end: loop and lines"];
            too_small(position, position.piece(edge), edge, phrases)
        }
        _ => using(
            position,
            Step::new("dead end: no loop"),
            position.lattice.edges(),
        ),
    }
}

/// What the loop of some lines and their `last` edge leaves out: the nearest clue that it does not
/// meet, as `{number}` and `{other}`, or else a line.
pub fn too_small(
    position: &Position,
    mut lines: Vec<usize>,
    last: usize,
    phrases: [&'static str; 2],
) -> Step {
    let lattice = position.lattice;
    let distance = |&at: &usize| {
        let (one, other) = (lattice.spot(at), lattice.spot(last));
        one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
    };
    let is_short = |&cell: &usize| {
        let gains = position.is_open(last) && lattice.flanks(last).contains(&cell);
        position.clue(cell) > Some(position.count(cell, LINE) + usize::from(gains))
    };
    let step = match lattice.cells().filter(is_short).min_by_key(distance) {
        Some(cell) => {
            let (name, number) = (lattice.cell(cell), usize::from(position.marks[cell]));
            Step::new(phrases[0])
                .arg("other", name)
                .arg("number", number)
                .cells([name])
        }
        None => {
            lines.sort_unstable();
            let is_other =
                |edge: &usize| position.marks[*edge] == LINE && lines.binary_search(edge).is_err();
            lines.extend(lattice.edges().filter(is_other).min_by_key(distance));
            Step::new(phrases[1])
        }
    };
    using(position, step, lines)
}

/// Whether there are lines, and none of them has a loose end.
pub fn is_closed(position: &Position) -> bool {
    let lines = position.lattice.dots().map(|dot| position.count(dot, LINE));
    lines.filter(|&lines| lines > 0).min() > Some(1)
}

pub fn faults(position: &Position) -> Vec<Step> {
    let lattice = position.lattice;
    let nodes = position.nodes().filter(|&node| position.ways(node) == 0);
    let mut faults: Vec<Step> = nodes.map(|node| broken(position, node, false)).collect();
    let (mut pieces, mut is_seen) = (Vec::new(), vec![false; lattice.extent()]);
    for edge in lattice.edges() {
        if position.marks[edge] == LINE && !is_seen[edge] {
            let piece = position.piece(edge);
            piece.iter().for_each(|&line| is_seen[line] = true);
            pieces.push(piece);
        }
    }
    let is_loop = |piece: &&Vec<usize>| {
        let mut dots = piece.iter().flat_map(|&line| lattice.ends(line));
        dots.all(|dot| position.count(dot, LINE) == 2)
    };
    let mut loops: Vec<&Vec<usize>> = pieces.iter().filter(is_loop).collect();
    if pieces.is_empty() && position.open == 0 {
        faults.push(fault("loop", "no loop"));
    } else if !loops.is_empty() && loops.len() == pieces.len() {
        // The longest is taken for the one that the player means.
        let longest = (0..loops.len()).max_by_key(|&at| loops[at].len());
        loops.remove(longest.unwrap_or(0));
        let is_short = |&cell: &usize| {
            position.ways(cell) != 0 && position.clue(cell) > Some(position.count(cell, LINE))
        };
        let short = lattice.cells().filter(is_short);
        faults.extend(short.map(|cell| at_cell(position, fault("clue", "closed too soon"), cell)));
    }
    faults.extend(loops.into_iter().map(|lines| separate(position, lines)));
    faults
}

/// A loop that is not the only piece, with the cells within it.
fn separate(position: &Position, lines: &[usize]) -> Step {
    let lattice = position.lattice;
    let mut upright: Vec<usize> = lines.iter().copied().filter(|line| line % 2 == 0).collect();
    upright.sort_unstable();
    // Along a row, the loop's lines lead in and out by turns.
    let within = upright
        .chunks_exact(2)
        .flat_map(|pair| (pair[0] + 1..pair[1]).step_by(2));
    let cells: Vec<_> = within.map(|cell| lattice.cell(cell)).collect();
    let step = fault("loop", "separate loop").arg("cell", cells[0]);
    Step { cells, ..step }
}
