//! Tells why a cell is safe by supposing a mine there, and following the numbers to a dead end.

use seedcore::coach::Frame;
use seedcore::{Budget, Mark, Result, Step};

use super::count;
use crate::Position;
use crate::position::Known;
use crate::techniques::overlap::{about_pair, own_cells};
use crate::techniques::{LADDER, about, apply, mines};

/// How many of a step's safe cells are tried, for the one with the shortest reason.
pub const TRIED: usize = 8;
/// The most steps between a supposition and its dead end.
const LONGEST: usize = 12;
/// The rungs that a supposition follows: one number, and overlap.
const SIMPLE_RUNGS: usize = 2;

/// The deduction in brief and its frames, if simple steps reach a dead end.
type Told = Option<(Step, Vec<Frame>)>;

/// An enumeration, told with its own numbers alone.
pub fn enumeration(position: &Position, step: &Step, budget: &mut Budget) -> Result<Told> {
    let mut own = position.clone();
    for number in position.numbers() {
        if !step.cells.contains(&position.shape.place(number)) {
            own.known[number] = Known::Wall;
        }
    }
    tell("enumeration: in brief", &own, step, false, budget)
}

pub fn mine_count(position: &Position, step: &Step, budget: &mut Budget) -> Result<Told> {
    tell("mine count: in brief", position, step, true, budget)
}

fn tell(
    phrase: &'static str,
    position: &Position,
    step: &Step,
    counting: bool,
    budget: &mut Budget,
) -> Result<Told> {
    let mut ways = Vec::new();
    for &safe in step.places.iter().take(TRIED) {
        ways.extend(refute(position, safe, counting, budget)?.map(|way| (safe, way)));
    }
    let Some((safe, way)) = ways.into_iter().min_by_key(|(_, way)| way.len()) else {
        return Ok(None);
    };
    let on_rung = |told| Step {
        technique: step.technique,
        tier: step.tier,
        ..told
    };
    let brief = Step::new(phrase)
        .cells(way.iter().flat_map(|link| link.cells.clone()))
        .places([safe])
        .arg("cell", safe.cell)
        .arg("left", mines(position.mines_left as usize));
    let closing = Step::new("contradiction: so").places([safe]);
    let links = way.into_iter().enumerate();
    let frames = (links.map(|(index, link)| (link, usize::from(index > 0))))
        .chain([(closing, 0)])
        .map(|(link, back)| (on_rung(link), back, Vec::new()));
    Ok(Some((on_rung(brief), frames.collect())))
}

/// The supposition of a mine in a safe cell, the steps that follow from it, and the dead end.
fn refute(
    position: &Position,
    safe: Mark,
    counting: bool,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>> {
    let mut position = position.clone();
    let mut way = vec![Step::new("suppose").places([safe.cell.with(1)])];
    while way.len() <= LONGEST + 1 {
        budget.spend(1 + position.shape.area() as u64 / 16)?;
        apply(&mut position, &way[way.len() - 1]);
        if let Some(end) = broken_number(&position) {
            return Ok(Some(without_detours(&position, way, end)));
        }
        if let Some(end) = counting.then(|| broken_count(&position)).flatten() {
            way.push(end);
            return Ok(Some(way));
        }
        let rungs = LADDER[..SIMPLE_RUNGS].iter();
        let mut found = rungs.filter_map(|(_, _, find)| find(&position, budget).transpose());
        match found.next().transpose()? {
            Some(step) => way.push(step),
            None => break,
        }
    }
    Ok(None)
}

/// A number that cannot be met, alone or beside another.
fn broken_number(position: &Position) -> Option<Step> {
    let (numbers, lacks) = (position.numbers(), &position.lacks);
    let alone = numbers.iter().find_map(|&number| {
        let phrase = match lacks[number] {
            ..0 => "suppose: too many",
            lacks if lacks > position.room[number] as i8 => "suppose: too few",
            _ => return None,
        };
        Some(about(phrase, position, &[number]).arg("number", position.shown(number)))
    });
    alone.or_else(|| {
        let mut pairs = numbers
            .iter()
            .flat_map(|&first| numbers.iter().map(move |&second| (first, second)));
        let (first, second) = pairs.find(|&(first, second)| {
            position.shape.distance(first, second) <= 2
                && lacks[first] - lacks[second] > own_cells(position, first, second).len() as i8
        })?;
        Some(about_pair("suppose: overlap", position, first, second))
    })
}

/// A total of mines that cannot be met.
fn broken_count(position: &Position) -> Option<Step> {
    let Ok(left) = usize::try_from(position.mines_left) else {
        return Some(Step::new("suppose: none left"));
    };
    if left > position.undecided {
        return Some(Step::new("suppose: under the count").arg("left", mines(left)));
    }
    let numbers = count::apart(position, &position.numbers(), position.mines_left + 1)?;
    let step = Step::new("suppose: over the count")
        .cells(numbers.iter().map(|&number| position.shape.place(number)))
        .arg("left", mines(left));
    Some(step.arg("needed", mines(count::need(position, &numbers) as usize)))
}

/// The way with its end, less the steps that decide no cell beside a number of a later one.
fn without_detours(position: &Position, way: Vec<Step>, end: Step) -> Vec<Step> {
    let shape = position.shape;
    let mut kept = vec![end];
    for step in way.into_iter().rev() {
        let is_used = |mark: &Mark| {
            let mut numbers = kept.iter().flat_map(|later| &later.cells);
            numbers
                .any(|&number| shape.distance(shape.of_cell(number), shape.of_cell(mark.cell)) == 1)
        };
        if step.places.iter().any(is_used) {
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
