//! A whisper line: neighbours differ by half the size or more, rounded up.

use seedcore::Step;
use seedcore::bits::at_most_one;

use super::part::LONGEST;
use super::{Change, Constraint, Family, Kind, Part, Rule, Sets, pairs};
use crate::rules::Layout;
use crate::sets::{at_most, digit, highest, lowest, only, values};

pub static WHISPER: Kind = Kind {
    name: "whisper",
    lengths: |_| (2, usize::MAX),
    peers: None,
    broken: |line, entries| pairs::broken(line, entries, |digits| far(digits, entries.size)),
    parts,
};

/// Low and high digits alternate, and a digit in the middle has no place.
static SIDES: Rule = Rule::new(Family::Whisper, alternate, sides).implied();

static NEIGHBOURS: Rule = Rule::new(
    Family::Whisper,
    |part, sets| pairs::narrow(sets, |digits| far(digits, part.size)),
    |change| pairs::reasons(change, stating(change, "rule: whisper")),
);

/// A cell between two that see each other needs two different partners.
static BETWEEN: Rule = Rule {
    is_plain: false,
    is_whole: false,
    ..Rule::new(Family::Whisper, two_partners, |change| {
        let step = stating(change, "whisper: between");
        vec![
            step.arg("middle", change.cell(1))
                .arg("last", change.cell(2)),
        ]
    })
};

fn parts(line: &Constraint, layout: &Layout, parts: &mut Vec<Part>) {
    for start in (0..line.cells.len() - 1).step_by(LONGEST - 1) {
        let stretch = &line.cells[start..line.cells.len().min(start + LONGEST)];
        parts.push(Part::new(&SIDES, WHISPER.name, stretch, layout));
    }
    pairs::parts(&NEIGHBOURS, line, layout, parts);
    let sees = |three: &&[usize]| layout.peers[three[0]] & only(three[2]) != 0;
    for three in line.cells.windows(3).filter(sees) {
        parts.push(Part::new(&BETWEEN, WHISPER.name, three, layout));
    }
}

pub fn gap(size: usize) -> usize {
    size.div_ceil(2)
}

fn stating(change: &Change, phrase: &'static str) -> Step {
    change.say(phrase).arg("gap", gap(change.part.size))
}

/// The digits that are far enough from one of these.
#[inline]
fn far(digits: u16, size: usize) -> u16 {
    let above = (digits & digits.wrapping_neg()).wrapping_neg() << gap(size);
    above | at_most(highest(digits)) >> gap(size)
}

/// The low digits and the high ones.
fn halves(size: usize) -> [u16; 2] {
    [at_most(size / 2), !at_most(gap(size))]
}

fn alternate(part: &Part, sets: &mut Sets) -> u16 {
    let (halves, before) = (halves(part.size), *sets);
    *sets = [0; LONGEST];
    for start in 0..2 {
        let kept = |at: usize| before[at] & halves[(start + at) % 2];
        if (0..part.len).all(|at| kept(at) != 0) {
            (0..part.len).for_each(|at| sets[at] |= kept(at));
        }
    }
    0
}

fn sides(change: &Change) -> Vec<Step> {
    let (size, [low, high]) = (change.part.size, halves(change.part.size));
    let is_settled = |&at: &usize| change.before[at] & low == 0 || change.before[at] & high == 0;
    let settled = (0..change.part.len).filter(is_settled);
    // An entry is the plainest place to start from.
    let anchor = settled.min_by_key(|&at| change.open >> at & 1);
    let lost = change.lost.iter().fold(0, |all, set| all | set);
    let Some(anchor) = anchor.filter(|_| lost & (low | high) != 0) else {
        return vec![stating(change, "whisper: middle").arg("digit", gap(size))];
    };
    let phrase = match change.before[anchor] & high {
        0 => "whisper: from low",
        _ => "whisper: from high",
    };
    let step = stating(change, phrase).arg("anchor", change.cell(anchor));
    let step = step.arg("low", size / 2).arg("high", lowest(high));
    vec![step.arg("size", size)]
}

fn two_partners(part: &Part, sets: &mut Sets) -> u16 {
    for own in values(sets[1]).map(digit) {
        if at_most_one(far(own, part.size) & (sets[0] | sets[2])) {
            sets[1] ^= own;
        }
    }
    0
}
