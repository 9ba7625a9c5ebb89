//! Deductions as steps with sentences, and a contradiction in frames.

use seedcore::coach::Told;
use seedcore::{Arg, Cell, Step};

use crate::position::Position;
use crate::techniques::supposing::{Refutation, either};
use crate::techniques::{Change, Deduction, Rule};

/// Why a way has less room than two bridges would take. The phrases are for one neighbour, and for more.
const HINDRANCES: [[&str; 2]; 5] = [
    ["why: full", "why: full, several"],
    ["why: blocked", "why: blocked, several"],
    ["why: crossed out", "why: crossed out, several"],
    ["why: single", "why: single, several"],
    ["why: nearly full", "why: nearly full, several"],
];

fn hindrance(position: &Position, island: usize, side: usize) -> Option<usize> {
    let way = position.ways(island)[side];
    let (span, theirs) = (way.span(), position.need(way.other()));
    let free = 2 - position.drawn(span) as i8;
    if way.other() == island || position.rooms(island)[side] >= free.min(position.need(island)) {
        return None;
    }
    let is_blocked = position
        .map
        .crossers(span)
        .any(|other| position.drawn(other) > 0);
    let most = position.most(span);
    [theirs <= 0, is_blocked, most == 0, most == 1, true]
        .iter()
        .position(|&holds| holds)
}

fn neighbours(position: &Position, island: usize, sides: impl Fn(usize) -> bool) -> Vec<Cell> {
    let other = |side: usize| position.map.cell(position.ways(island)[side].other());
    (0..4).filter(|&side| sides(side)).map(other).collect()
}

/// A step that sets an island's need against its room. Its `reasons` are the need, and what
/// hinders each way that has less room.
fn about_room(position: &Position, island: usize, phrase: &'static str) -> Step {
    let (cell, rooms) = (position.map.cell(island), position.rooms(island));
    let (open, need) = (
        neighbours(position, island, |side| rooms[side] > 0),
        position.need(island),
    );
    let mut step = Step::new(phrase).cells([cell]);
    for (kind, phrases) in HINDRANCES.iter().enumerate() {
        let others = neighbours(position, island, |side| {
            hindrance(position, island, side) == Some(kind)
        });
        if !others.is_empty() {
            let reason = Step::new(phrases[usize::from(others.len() > 1)]).cells(others.clone());
            step = step.cells(others).reasons([reason.arg("island", cell)]);
        }
    }
    let singles = position
        .map
        .ways(island)
        .filter(|way| position.most(way.span()) == 1);
    let terms = rooms
        .iter()
        .filter(|&&room| room > 0)
        .map(|&room| ["one to", "two to"][room as usize - 1]);
    let rooms = Arg::Names(terms.zip(open.iter().map(Cell::to_string)).collect());
    let is_untouched = position.number(island) == need as usize;
    let needs = Arg::term(
        if is_untouched { "needs" } else { "needs more" },
        need.max(0) as usize,
    );
    // With many hindrances, a frame has no words to spare for the number.
    let opening = Step::new(if step.reasons.len() < 3 {
        "why"
    } else {
        "why: in brief"
    })
    .arg("island", cell)
    .arg("number", position.number(island));
    step.reasons.insert(0, opening.arg("needs", needs));
    step.needs(singles.map(|way| position.map.spot(way.span()).with(2)))
        .cells(open.iter().copied())
        .arg("island", cell)
        .arg("number", position.number(island))
        .arg("open", Arg::Cells(open))
        .arg("rooms", rooms)
}

/// Adds the islands of some groups to a step, and their number as `{count}`.
fn about_groups(position: &Position, step: Step, mut islands: Vec<usize>) -> Step {
    islands
        .iter_mut()
        .for_each(|island| *island = position.leader(*island));
    islands.sort_unstable();
    islands.dedup();
    let members = islands.iter().flat_map(|&leader| position.members(leader));
    let mut cells: Vec<Cell> = members.map(|member| position.map.cell(member)).collect();
    cells.sort_unstable();
    step.arg("count", cells.len()).cells(cells)
}

/// Adds a change as entries, where 0 is a cross, or as the removal of a second bridge.
fn changing(position: &Position, step: Step, island: usize, change: Change) -> Step {
    let spans = position.ways(island).map(|way| way.span());
    let mark = |side: usize, value| position.map.spot(spans[side]).with(value);
    match change {
        Change::Limit(side, 0) => step.places([mark(side, 0)]),
        Change::Limit(side, _) => step.removes([mark(side, 2)]),
        Change::Add(more) => {
            let total = |side: usize| position.drawn(spans[side]) + more[side] as u8;
            step.places(
                (0..4)
                    .filter(|&side| more[side] > 0)
                    .map(|side| mark(side, total(side))),
            )
        }
    }
}

pub fn step(position: &Position, found: Deduction) -> Step {
    let Deduction { island, side, .. } = found;
    let (way, rooms) = (position.ways(island)[side], position.rooms(island));
    let (cell, other) = (position.map.cell(island), position.map.cell(way.other()));
    let between = |phrase| {
        Step::new(phrase)
            .needs([])
            .cells([cell, other])
            .arg("one", cell)
            .arg("other", other)
    };
    let step = match found.rule {
        Rule::JustEnough | Rule::FullIsland
            if rooms.iter().filter(|&&room| room > 0).count() == 1 =>
        {
            let bridges = ["a bridge", "two bridges"][usize::from(position.need(island) == 2)];
            about_room(position, island, "one way").arg("bridges", Arg::term(bridges, 0))
        }
        Rule::JustEnough | Rule::FullIsland => about_room(position, island, "just enough room"),
        Rule::AtLeastOne => {
            let wide = neighbours(position, island, |side| rooms[side] == 2);
            let phrase = if rooms.contains(&1) {
                "at least one"
            } else {
                "at least one: each way"
            };
            about_room(position, island, phrase).arg("wide", Arg::Cells(wide))
        }
        Rule::CutOffPair if position.number(island) == 1 => between("cut-off pair: ones"),
        Rule::CutOffPair => between("cut-off pair: twos"),
        Rule::CutOffGroup => {
            let is_cross = matches!(found.change, Change::Limit(_, 0));
            let phrase = if is_cross {
                "cut-off group: none"
            } else {
                "cut-off group: single"
            };
            about_groups(position, between(phrase), vec![island, way.other()])
        }
        Rule::OnlyWayOut => about_groups(position, between("only way out"), vec![island]),
        Rule::EscapeRoute => {
            let is_rest = |own: usize| own != side && rooms[own] > 0;
            let rest = (0..4)
                .filter(|&own| is_rest(own))
                .map(|own| position.ways(island)[own].other());
            let step = about_room(position, island, "escape route").arg("other", other);
            let step = Step {
                reasons: Vec::new(),
                ..step
            };
            let step = step.arg("rest", Arg::Cells(neighbours(position, island, is_rest)));
            about_groups(position, step, rest.chain([island]).collect())
        }
    };
    changing(position, step, island, found.change)
}

/// Why an island shows that the position is dead.
pub fn dead_end(position: &Position, island: usize) -> Step {
    if position.is_short(island) {
        let room: i8 = position.rooms(island).iter().sum();
        let phrase = if room == 0 {
            "dead end: no room"
        } else {
            "dead end: little room"
        };
        return about_room(position, island, phrase).arg("room", room as usize);
    }
    let step = Step::new("dead end: cut off")
        .needs([])
        .arg("island", position.map.cell(island));
    about_groups(position, step, vec![island])
}

/// Its `reasons` are the supposition, the steps that follow from it, and the dead end.
pub fn refutation(position: &Position, refutation: &Refutation, phrase: &'static str) -> Step {
    let &Refutation { span, more, .. } = refutation;
    let claim = |more: bool| {
        let terms = [
            ["no bridge", "a bridge"],
            ["no second bridge", "a second bridge"],
        ];
        Arg::term(
            terms[usize::from(position.drawn(span))][usize::from(more)],
            0,
        )
    };
    let say = |phrase, holds: bool| {
        let (island, change) = either(position, span, holds);
        let step = position.map.name(Step::new(phrase), span).needs([]);
        changing(position, step, island, change)
            .arg("supposed", claim(more))
            .arg("truth", claim(!more))
    };
    let (mut trial, (island, change)) = (position.clone(), either(position, span, more));
    // Hosts know a supposition by its entries, so a bridge that is to stay single is entered anew.
    let opening = say("suppose", more);
    let single = opening.removes.first().map(|mark| mark.cell.with(1));
    let mut reasons = vec![opening.places(single)];
    change.make(&mut trial, island);
    for &found in &refutation.steps {
        reasons.push(step(&trial, found));
        found.change.make(&mut trial, found.island);
    }
    reasons.push(dead_end(&trial, refutation.culprit));
    let needs = reasons
        .iter()
        .flat_map(|reason| reason.needs.iter().flatten().copied());
    let is_known = |mark: &seedcore::Mark| {
        position
            .map
            .at_spot(mark.cell)
            .is_some_and(|at| position.most(at) == 1)
    };
    say(phrase, !more)
        .arg("island", position.map.cell(refutation.culprit))
        .arg("number", position.number(refutation.culprit))
        .needs(needs.filter(is_known).collect::<Vec<_>>())
        .reasons(reasons)
}

/// A supposition has a frame for each of its reasons, and one for its conclusion.
pub fn tell(mut step: Step) -> Told {
    let brief = match step.phrase {
        "contradiction" => "contradiction: in brief",
        "starved island" => "starved island: in brief",
        "fenced-in group" => "fenced-in group: in brief",
        _ => return step.into(),
    };
    let parts = std::mem::take(&mut step.reasons)
        .into_iter()
        .map(Told::from)
        .collect();
    let say = |phrase| Step {
        phrase,
        ..step.clone()
    };
    Told {
        parts,
        closing: Some(say("contradiction: so")),
        ..say(brief).into()
    }
}
