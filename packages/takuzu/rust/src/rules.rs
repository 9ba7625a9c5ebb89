//! The rules: no three alike in a row, as many 0s as 1s, no twin lines, and no broken sign.

use seedcore::bits::ones;
use seedcore::{Arg, Step};

use crate::line::Line;
use crate::position::{LineId, Position, only};

#[inline]
pub fn broken(position: &Position, id: LineId) -> bool {
    let line = position.line(id);
    line.triples(0) | line.triples(1) != 0
        || line.room(0).min(line.room(1)) < 0
        || position.has_signs() && position.signs(id).broken(line) != 0
        || line.open() == 0 && position.twins(id) != 0
}

/// Each broken rule, named by its step's technique.
pub fn faults(position: &Position) -> Vec<Step> {
    let mut faults = Vec::new();
    for id in LineId::each(position.lines()).filter(|&id| broken(position, id)) {
        let line = position.line(id);
        for value in 0..2 {
            // A longer run is reported once, at its start.
            let starts = line.triples(value) & !(line.holds[value] << 1);
            for at in ones(starts) {
                let length = (line.holds[value] >> at).trailing_ones();
                let run = only(value, u32::MAX >> (u32::BITS - length) << at);
                faults.push(id.step("three in a row", run).arg("value", value));
            }
            if line.room(value) < 0 {
                let fault = id.step("unbalanced", only(value, line.holds[value]));
                faults.push(fault.arg("value", value).arg("half", line.len / 2));
            }
        }
        let signs = position.signs(id);
        for at in ones(signs.broken(line)) {
            let phrase = match signs.equal >> at & 1 {
                1 => "broken sign: equal",
                _ => "broken sign: differ",
            };
            let mut fault = id.step(phrase, line.holds.map(|held| held & 0b11 << at));
            fault.technique = "broken sign";
            faults.push(with_signs(fault, id, 1 << at));
        }
        let earlier = position.twins(id) & (id.bit() - 1);
        if line.open() == 0 && earlier != 0 {
            faults.push(with_twins(position, id, "twin lines", earlier));
        }
    }
    faults
}

/// A step whose reason is a whole line and some of its parallels.
pub fn with_twins(position: &Position, id: LineId, phrase: &'static str, twins: u64) -> Step {
    let mut step = whole_line(position, id, phrase).arg("twins", LineId::list(twins));
    for twin in LineId::each(twins) {
        let other = whole_line(position, twin, phrase);
        step = step
            .cells(other.cells)
            .needs(other.needs.into_iter().flatten());
    }
    step
}

/// A step that rests on some of a line's signs. It lists the two cells of each, for drawing.
pub fn with_signs(step: Step, id: LineId, signs: u32) -> Step {
    let cells = ones(signs).flat_map(|at| id.cells(0b11 << at));
    step.arg("signs", Arg::Cells(cells.collect()))
}

pub fn whole_line(position: &Position, id: LineId, phrase: &'static str) -> Step {
    let line = position.line(id);
    let mut step = id.step(phrase, line.holds);
    step.cells = id.cells(line.all()).collect();
    step
}

/// The term for how many more of a value a line takes.
pub fn lacks(line: Line, value: usize) -> (&'static str, i64) {
    match i64::from(line.room(value)) {
        1 => (["one more 0", "one more 1"][value], 1),
        room => (["more 0s", "more 1s"][value], room),
    }
}

/// The dead end of a line that cannot be finished.
pub fn no_way(position: &Position, id: LineId) -> Step {
    let line = position.line(id);
    match line.possible() {
        [0, 0] => whole_line(position, id, "dead end: no way"),
        _ if line.possible_with(position.signs(id)) == [0; 2] => {
            let step = whole_line(position, id, "dead end: signs");
            with_signs(step, id, position.open_signs(id))
        }
        _ => with_twins(position, id, "dead end: only twins", position.twins(id)),
    }
}
