//! The rules that entries can break.

use seedcore::Step;
use seedcore::grid::EMPTY;

use crate::figure::{Figure, side_name, spelled};
use crate::series::{Digits, sorted};

/// The rules that the digits on each triangle break. Moves cannot break `shared edge`, but an answer
/// that lists each triangle's sides can.
pub fn faults(figure: &Figure, entries: &[Digits]) -> Vec<Step> {
    let shape = &figure.shape;
    let fault = |rule, triangles: &[usize]| {
        let cells = triangles.iter().map(|&triangle| shape.place(triangle));
        let step = figure.about(rule, triangles[0]).cells(cells);
        step.arg("triangles", figure.named(triangles.iter().copied()))
    };
    let mut faults = Vec::new();
    for at in shape.edges() {
        if let Some(twin) = shape.twin(at)
            && entries[at.triangle][at.side] != entries[twin.triangle][twin.side]
        {
            let step = fault("shared edge", &[at.triangle, twin.triangle]);
            faults.push(step.arg("side", side_name(at)));
        }
    }
    for (triangle, &digits) in entries.iter().enumerate() {
        let written = digits.iter().filter(|&&digit| digit != EMPTY);
        let (blanks, total) = (3 - written.clone().count() as u8, written.sum::<u8>());
        if !(total..=total + blanks * figure.series.highest).contains(&figure.sums[triangle]) {
            let rule = ["wrong sum", "sum out of reach"][usize::from(blanks > 0)];
            faults.push(fault(rule, &[triangle]).arg("total", usize::from(total)));
        }
        if let Some(inner) = shape.ear(triangle) {
            let exposed = [digits[(inner + 1) % 3], digits[(inner + 2) % 3]];
            if exposed[0] != exposed[1] && !exposed.contains(&EMPTY) {
                faults.push(fault("exposed edges", &[triangle]));
            }
        }
        if blanks == 0 {
            let same = |&other: &usize| sorted(entries[other]) == sorted(digits);
            let holders: Vec<_> = shape.triangles().filter(same).collect();
            if holders.len() > 1 && holders[0] == triangle {
                let step = fault("repeated triple", &holders);
                faults.push(step.arg("triple", spelled([sorted(digits)])));
            }
        }
    }
    faults
}
