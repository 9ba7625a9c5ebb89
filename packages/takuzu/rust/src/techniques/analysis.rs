//! A cell that is the same in every way to finish its line.

use seedcore::{Arg, Work};

use super::{deduce, give_up};
use crate::position::{LineId, Position};
use crate::rules::{lacks, whole_line};

pub fn line_analysis(position: &mut Position, work: &mut Work) -> bool {
    LineId::each(position.unanalysed).any(|id| {
        let line = position.line(id);
        let Some(places) = line.analyse() else {
            return give_up(position, work, id);
        };
        if places == [0; 2] {
            position.unanalysed ^= id.bit();
        }
        deduce(position, work, id, places, |position| {
            let lacks = [0, 1].map(|value| lacks(line, value));
            whole_line(position, id, "line analysis").arg("lacks", Arg::Terms(lacks.into()))
        })
    })
}
