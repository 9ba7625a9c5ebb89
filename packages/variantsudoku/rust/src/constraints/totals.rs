//! The rule of 45: houses have a known total, so their cages leave a sum for a few other cells.

use seedcore::Step;
use seedcore::latin::House;

use super::cage::{self, CAGE, COMBINATIONS};
use super::part::LONGEST;
use super::{Change, Constraint, Family, Part, Rule, Sets};
use crate::rules::Layout;
use crate::sets::{Cells, at_most, digit, each, values};

/// The most cells that the ladder adds up, and the most that the counter does across houses.
const FEW: u32 = 4;
const SEVERAL: u32 = 6;

/// The cells of one house that its whole cages leave.
static REST: Rule = Rule {
    family: Family::FortyFive,
    reasons,
    is_plain: false,
    is_whole: false,
    ..COMBINATIONS
};

/// Any cells that all differ and have a sum.
static DIFFERENT: Rule = Rule {
    family: Family::Counting,
    ..REST
};

/// The cells before the split, less those after it, have a sum. Digits may repeat.
static BALANCE: Rule = Rule {
    counting: Some(balance),
    ..DIFFERENT
};

pub fn parts(constraints: &[Constraint], layout: &Layout, parts: &mut Vec<Part>) {
    let (mut cages, mut caged) = (Vec::new(), 0);
    for cage in constraints.iter().filter(|one| one.is(&CAGE)) {
        if cage.mask & caged == 0 {
            cages.push((cage.mask, isize::from(cage.sum)));
            caged |= cage.mask;
        }
    }
    if cages.is_empty() {
        return;
    }
    let mut areas: Vec<(Cells, Option<House>)> = Vec::new();
    areas.extend(layout.houses.iter().map(|&(id, cells)| (cells, Some(id))));
    areas.extend(layout.bands().map(|(_, cells)| (cells, None)));
    for (at, one) in layout.regions().enumerate() {
        areas.extend(layout.regions().take(at).map(|other| (one | other, None)));
    }
    let (size, mut known) = (layout.size, Vec::new());
    for (area, house) in areas {
        // A cage that sticks out is passed over, or subtracted, or whichever leaves fewer cells.
        for outside_weight in [LONGEST as u32, 0, 1] {
            let mut sum = (area.count_ones() as usize * (size + 1) / 2) as isize;
            let (mut inner, mut outer) = (area, 0);
            for &(cells, total) in cages.iter().filter(|(cells, _)| cells & area != 0) {
                if (cells & !area).count_ones() * outside_weight < (cells & area).count_ones() {
                    (inner, outer, sum) = (inner & !cells, outer | cells & !area, sum - total);
                }
            }
            if inner == 0 {
                (inner, outer, sum) = (outer, 0, -sum);
            }
            if inner != area && inner != 0 && !known.contains(&(inner, outer)) {
                known.push((inner, outer));
                let house = house.filter(|_| inner & !area == 0);
                parts.extend(equation([inner, outer], sum, house, layout));
            }
        }
    }
}

fn equation(sides: [Cells; 2], sum: isize, house: Option<House>, layout: &Layout) -> Option<Part> {
    let [inner, outer] = sides;
    let count = (inner | outer).count_ones();
    let differ =
        outer == 0 && each(inner).all(|cell| (inner & !layout.peers[cell]).count_ones() == 1);
    let rule = match (differ, house) {
        (true, Some(_)) if count <= FEW => &REST,
        (true, _) if count <= layout.size as u32 => &DIFFERENT,
        _ if count <= SEVERAL => &BALANCE,
        _ => return None,
    };
    let cells: Vec<usize> = each(inner).chain(each(outer)).collect();
    // A digit that is subtracted counts as what it lacks of 10.
    let sum = (sum + 10 * outer.count_ones() as isize).clamp(0, 127);
    let mut part = Part::new(rule, "rest", &cells, layout).with_sum(sum as usize);
    (part.split, part.band) = (inner.count_ones() as usize, [house.unwrap_or_default(); 2]);
    Some(part)
}

/// Keeps the digits that lead from a sum that the earlier cells can make to one that the later can finish.
fn balance(part: &Part, sets: &mut Sets) -> u16 {
    let worth = |at: usize, value: usize| if at < part.split { value } else { 10 - value };
    let mut made = [1u64; LONGEST];
    for at in 1..part.len {
        let sums = values(sets[at - 1]).map(|value| made[at - 1] << worth(at - 1, value));
        made[at] = sums.fold(0, |all, sums| all | sums);
    }
    let mut wanted = 1u64.checked_shl(part.sum as u32).unwrap_or(0);
    for at in (0..part.len).rev() {
        let mut earlier = 0;
        for value in values(sets[at]) {
            let sums = wanted >> worth(at, value) & made[at];
            sets[at] &= if sums == 0 { !digit(value) } else { !0 };
            earlier |= sums;
        }
        wanted = earlier;
    }
    0
}

fn reasons(change: &Change) -> Vec<Step> {
    let (part, total) = (change.part, change.part.size * (change.part.size + 1) / 2);
    let rule = Step::new("rule: rest")
        .arg("house", change.shape.name(part.band[0]))
        .arg("total", total)
        .arg("sum", part.sum)
        .arg("rest", change.list(at_most(part.len)));
    vec![rule, cage::tell_combinations(change)]
}
