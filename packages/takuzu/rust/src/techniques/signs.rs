//! The techniques of a board with signs.

use seedcore::bits::ones;
use seedcore::{Arg, Step, Work};

use super::{deduce, give_up};
use crate::position::{LineId, Position, only};
use crate::rules::{lacks, whole_line, with_signs};
use crate::signs::{Shortage, ends};

/// An entry on one side of a sign gives the other side.
pub fn sign(position: &mut Position, work: &mut Work) -> bool {
    LineId::each(position.signed_lines()).any(|id| {
        let (line, signs) = (position.line(id), position.signs(id));
        let half_filled = signs.all() & (line.open() ^ line.open() >> 1);
        ones(half_filled).any(|at| {
            let (two, is_equal) = (0b11 << at, signs.equal >> at & 1 == 1);
            let value = usize::from(line.holds[1] & two != 0);
            let (phrase, written) = match is_equal {
                true => ("sign: equal", value),
                false => ("sign: differ", 1 - value),
            };
            deduce(position, work, id, only(written, two & line.open()), |_| {
                let step = id.step(phrase, only(value, two & !line.open()));
                with_signs(step, id, 1 << at).arg("value", value)
            })
        })
    })
}

/// Two equal gaps beside an entry have the other value.
pub fn equal_pair(position: &mut Position, work: &mut Work) -> bool {
    LineId::each(position.signed_lines()).any(|id| {
        let (line, signs) = (position.line(id), position.signs(id));
        let mut entries =
            (0..2).flat_map(|value| ones(line.holds[value]).map(move |at| (at, value)));
        entries.any(|(entry, value)| {
            ones(signs.pairs_beside(line, 1 << entry)).any(|at| {
                deduce(position, work, id, only(1 - value, 0b11 << at), |_| {
                    let step = id.step("equal pair", only(value, 1 << entry));
                    with_signs(step, id, 1 << at).arg("value", value)
                })
            })
        })
    })
}

/// Two gaps that differ use up one of each value, and two equal ones need two of the same.
pub fn sign_count(position: &mut Position, work: &mut Work) -> bool {
    LineId::each(position.signed_lines()).any(|id| {
        let (line, signs) = (position.line(id), position.signs(id));
        (0..2).any(|value| {
            // Several gaps lead to the same deduction, which a survey lists once.
            let mut listed = 0;
            signs.shortages(line, value).any(|shortage| {
                let is_new = shortage.barred & !listed != 0;
                listed |= shortage.barred;
                let places = only(1 - value, shortage.barred);
                is_new
                    && deduce(position, work, id, places, |position| {
                        counted(position, id, value, shortage)
                    })
            })
        })
    })
}

fn counted(position: &Position, id: LineId, value: usize, shortage: Shortage) -> Step {
    let (line, Shortage { differ, equal, .. }) = (position.line(id), shortage);
    let phrase = match (differ.count_ones(), equal) {
        (0, _) => "count: equal",
        (1, 0) => "count: one sign",
        (_, 0) => "count: signs",
        _ => "count: both",
    };
    let spans = |signs: u32| id.ranges(ones(signs).map(|at| (at, at + 1)));
    let step = id.step(phrase, only(value, line.holds[value]));
    with_signs(step, id, differ | equal)
        .cells(id.cells(ends(differ)))
        .arg("value", value)
        .arg("other", 1 - value)
        .arg("lacks", Arg::Terms(vec![lacks(line, value)]))
        .arg("differ", spans(differ))
        .arg("equal", spans(equal))
}

/// Line analysis that also drops the ways that break one of the line's signs.
pub fn sign_analysis(position: &mut Position, work: &mut Work) -> bool {
    LineId::each(position.signed_lines()).any(|id| {
        let line = position.line(id);
        match line.forced(line.possible_with(position.signs(id))) {
            None => give_up(position, work, id),
            Some(places) => deduce(position, work, id, places, |position| {
                let step = whole_line(position, id, "sign analysis");
                with_signs(step, id, position.open_signs(id))
            }),
        }
    })
}
