//! How steps name cells, sides and corners, and say what they write.

use seedcore::{Arg, Mark, Step};

use crate::lattice::is_cell;
use crate::position::Position;
use crate::ways::{CROSS, LINE};

const SIDES: [&str; 4] = ["top", "right", "bottom", "left"];
const CORNERS: [&str; 4] = ["top right", "bottom right", "bottom left", "top left"];
/// The sentences that end a step, by the value that they write.
const ENDINGS: [&str; 2] = ["cross out", "draw"];
/// The phrases of steps whose reasons are parts, of which the last has the ending.
pub const IN_PARTS: [&str; 4] = ["counts", "ahead", "trip", "cut off"];

/// Fills `{cell}`, and `{clue}` if there is one.
pub fn at_cell(position: &Position, step: Step, cell: usize) -> Step {
    let name = position.lattice.cell(cell);
    let step = step.cells([name]).arg("cell", name);
    match position.clue(cell) {
        Some(clue) => step.arg("clue", clue),
        None => step,
    }
}

/// Those of some edges that are sides of a cell.
pub fn sides(position: &Position, cell: usize, edges: &[usize]) -> Arg {
    let sides = position.lattice.sides(cell).into_iter().zip(SIDES);
    let named = sides.filter(|(edge, _)| edges.contains(edge));
    Arg::Terms(named.map(|(_, name)| (name, 0)).collect())
}

/// Fills `{side}` too.
pub fn at_edge(position: &Position, step: Step, cell: usize, edge: usize) -> Step {
    at_cell(position, step, cell).arg("side", sides(position, cell, &[edge]))
}

/// Fills `{corner}` too, and gives the picture its `dot`.
pub fn at_corner(position: &Position, step: Step, cell: usize, corner: usize) -> Step {
    let dot = position
        .lattice
        .spot(position.lattice.corners(cell)[corner]);
    at_cell(position, step, cell)
        .arg("corner", Arg::term(CORNERS[corner], 0))
        .arg("dot", dot)
}

/// Names a cell, or a dot as the corner of the cell that has most of some edges.
pub fn at_node(position: &Position, step: Step, node: usize, edges: &[usize]) -> Step {
    if is_cell(node) {
        return at_cell(position, step, node);
    }
    let lattice = position.lattice;
    let shared = |&corner: &usize| {
        lattice
            .pair(node, corner)
            .iter()
            .filter(|e| edges.contains(e))
            .count()
    };
    let on_grid = (0..4).filter(|&corner| lattice.holds(lattice.corners(node)[corner]));
    let corner = on_grid.max_by_key(shared).unwrap_or(0);
    at_corner(
        position,
        step,
        lattice.corners(node)[corner],
        crate::lattice::facing(corner),
    )
}

/// Makes a step rest on those of some edges that are decided, and marks them for the picture.
pub fn using(position: &Position, mut step: Step, edges: impl IntoIterator<Item = usize>) -> Step {
    let needs = step.needs.get_or_insert_default();
    for edge in edges {
        if !position.is_open(edge) && position.lattice.holds(edge) {
            step.pattern.push(position.mark(edge, position.marks[edge]));
            needs.push(position.mark(edge, 1 - position.marks[edge]));
        }
    }
    step
}

/// A step that is made of parts, with all that they rest on.
pub fn in_parts(phrase: &'static str, parts: Vec<Step>) -> Step {
    let mut step = Step::new(phrase).needs([]);
    for part in &parts {
        step = step
            .cells(part.cells.iter().copied())
            .needs(part.needs.iter().flatten().copied());
        step.pattern.extend(&part.pattern);
    }
    if let Some(last) = parts.last() {
        step.args.extend(
            last.args
                .iter()
                .filter(|(name, _)| *name == "cell")
                .cloned(),
        );
    }
    step.reasons(parts)
}

/// Gives a step its entries, and the sentences that say so in the place of any that it had.
pub fn ending(position: &Position, mut step: Step, places: Vec<Mark>) -> Step {
    if IN_PARTS.contains(&step.phrase) {
        let last = step
            .reasons
            .pop()
            .map(|last| ending(position, last, places.clone()));
        step.reasons.extend(last);
    } else if !places.is_empty() {
        step.reasons = [LINE, CROSS]
            .into_iter()
            .flat_map(|value| say(position, &step, &places, value))
            .collect();
    }
    Step { places, ..step }
}

/// A sentence for each cell whose sides get a value. The step's own cells come first.
fn say(position: &Position, step: &Step, places: &[Mark], value: u8) -> Vec<Step> {
    let lattice = position.lattice;
    let marks = places.iter().filter(|mark| mark.value == value);
    let mut edges: Vec<usize> = marks.map(|mark| lattice.at(mark.cell)).collect();
    let own = step
        .cells
        .iter()
        .map(|cell| lattice.cell_at(cell.index(lattice.columns)));
    let cells: Vec<usize> = own
        .chain(edges.iter().map(|&edge| lattice.owner(edge)))
        .collect();
    let mut sentences = Vec::new();
    for cell in cells {
        let is_side = |edge: &usize| lattice.sides(cell).contains(edge);
        if edges.iter().any(is_side) {
            let sentence = Step::new(ENDINGS[usize::from(value)]).arg("cell", lattice.cell(cell));
            sentences.push(sentence.arg("sides", sides(position, cell, &edges)));
            edges.retain(|edge| !is_side(edge));
        }
    }
    sentences
}
