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
        line_step(position, line, "line permutations", unused)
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
        line_step(position, line, phrase, Marks::MAX).arg("orders", Arg::Text(listed.join(", ")))
    };
    step.removes(position.spell(line, unused))
}

/// The dead end of a line that has no order left.
pub(crate) fn no_order(position: &Position, line: Line) -> Step {
    line_step(position, line, "dead end: no order", Marks::MAX)
}

/// A step about a whole line. It rests only on the absent marks whose return would allow a new order
/// with one of the `barred` marks.
fn line_step(position: &Position, line: Line, phrase: &'static str, barred: Marks) -> Step {
    let (shape, clues) = (position.candidates.shape, &position.clues);
    let every = orders::pack((0..shape.size).map(|_| up_to_height(shape.size)));
    // The marks that entries rule out cost no sentence, so the others are first to be done without.
    let evident = position.evident(line);
    let mut marks = position.marks(line);
    let orders = Orders::get(shape.size, clues.ends(line));
    for absent in [evident & !marks, every & !evident] {
        for mark in orders::each(absent) {
            let [place, height] = orders::kin(mark);
            if orders.supported(marks & !(place | height) | mark) & barred == 0 {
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
