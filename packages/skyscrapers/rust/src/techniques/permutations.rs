//! A candidate goes if no order of its line both uses it and meets the line's clues.

use seedcore::ladder::Mode;
use seedcore::{Arg, Step, Work};

use crate::clues::{Line, up_to_height};
use crate::orders::{self, Marks, Orders};
use crate::position::Position;

/// The most orders that a sentence spells out.
const LISTED: u32 = 6;

/// Takes the line with the fewest orders left, as that is the easiest to work through.
pub fn line_permutations(position: &mut Position, work: &mut Work) -> bool {
    let (clues, mut useful) = (position.clues, Vec::new());
    for line in Line::each(clues.size).filter(|&line| clues.ends(line) != [0; 2]) {
        let marks = position.marks(line);
        let (seen, tally) = &mut position.tried[line.0];
        if marks != *seen {
            let orders = Orders::get(clues.size, clues.ends(line));
            // A spent budget stays spent, so the ladder reports it.
            if work.budget.spend(orders.cost()).is_err() {
                return false;
            }
            (*seen, *tally) = (marks, orders.tally(marks));
        }
        match tally.count {
            0 if work.mode == Mode::Survey => {}
            0 => {
                position.stuck = Some(line);
                return true;
            }
            _ if tally.supported == marks => {}
            count => useful.push((count, line, marks ^ tally.supported)),
        }
    }
    useful.sort_by_key(|&(count, ..)| count);
    for (_, line, unused) in useful {
        if work.found(|| describe(position, line, unused)) {
            for at in 0..clues.size {
                position
                    .candidates
                    .strike(line.square(at, clues.size), orders::heights_at(unused, at));
            }
            return true;
        }
    }
    false
}

fn describe(position: &Position, line: Line, unused: Marks) -> Step {
    let size = position.clues.size;
    let orders = Orders::get(size, position.clues.ends(line));
    let count = orders.tally(position.marks(line)).count;
    let step = if count > LISTED {
        line_step(position, line, "line permutations", |marks| {
            orders.supported(marks) & unused == 0
        })
    } else {
        let spell = |&order: &Marks| -> String {
            let heights = (0..size).map(|at| orders::heights_at(order, at).ilog2() + 1);
            heights.map(|height| height.to_string()).collect()
        };
        let phrase = if count == 1 {
            "line permutations: one"
        } else {
            "line permutations: few"
        };
        let left = orders.fitting(position.marks(line));
        let listed: Vec<String> = left.iter().map(spell).collect();
        line_step(position, line, phrase, |marks| {
            orders.tally(marks).count == count
        })
        .arg("orders", Arg::Text(listed.join(", ")))
    };
    step.removes(position.spell(line, unused))
}

/// The dead end of a line that has no order left.
pub(crate) fn no_order(position: &Position, line: Line) -> Step {
    let orders = Orders::get(position.clues.size, position.clues.ends(line));
    line_step(position, line, "dead end: no order", |marks| {
        orders.supported(marks) == 0
    })
}

/// A step about a whole line. It rests only on the absent marks whose return would spoil `holds`.
fn line_step(
    position: &Position,
    line: Line,
    phrase: &'static str,
    holds: impl Fn(Marks) -> bool,
) -> Step {
    let (shape, clues) = (position.candidates.shape, &position.clues);
    let every = orders::pack((0..shape.size).map(|_| up_to_height(shape.size)));
    // The marks that entries rule out cost no sentence, so the others are first to be done without.
    let evident = Position::new(shape, *clues, position.candidates.grid()).marks(line);
    let mut marks = position.marks(line);
    for absent in [evident & !marks, every & !evident] {
        for mark in (0..Marks::BITS)
            .map(|index| 1 << index)
            .filter(|mark| absent & mark != 0)
        {
            if holds(marks | mark) {
                marks |= mark;
            }
        }
    }
    Step::new(phrase)
        .cells(
            shape
                .at(line.house(), shape.all)
                .map(|square| shape.cell(square)),
        )
        .needs(position.spell(line, every & !marks))
        .arg("house", line.house())
        .arg("clues", clues.describe_line(line))
}
