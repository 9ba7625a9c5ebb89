//! A first draft: random stars, joined in groups and grown into regions.

use std::rc::Rc;

use seedcore::{Budget, Random, Result};

use super::Plan;
use crate::layout::{Cells, Layout, meet, only};
use crate::position::Position;
use crate::settle::{suppose_cross, suppose_star};
use crate::techniques::{Technique, last_cells, squeeze};

/// Stars and regions that the plan allows. In `blank`, each region is a row.
pub fn sketch<const W: usize>(
    plan: &Plan,
    blank: &Rc<Layout<W>>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Cells<W>, Layout<W>)> {
    const GROUPINGS: usize = 20;
    loop {
        budget.spend(W as u64)?;
        let mut retreats = 4 * plan.size;
        let Some(stars) = scatter(Position::new(blank.clone()), &mut retreats, random) else {
            continue;
        };
        for _ in 0..GROUPINGS {
            let Some(mut regions) = group(blank, stars, random) else {
                continue;
            };
            grow(plan, blank, &mut regions, random);
            let mut layout = Layout::clone(blank);
            for (region, cells) in blank.regions().zip(regions) {
                layout.hand_over(cells, region);
            }
            if plan.allows(&layout) {
                return Ok((stars, layout));
            }
        }
    }
}

/// Stars that complete a position, unless that takes too many retreats.
pub fn scatter<const W: usize>(
    mut at: Position<W>,
    retreats: &mut usize,
    random: &mut Random,
) -> Option<Cells<W>> {
    let techniques: [Technique<W>; 2] = [last_cells, squeeze];
    while let Some(cell) = at.open.pick(random) {
        let mut starred = at.clone();
        if suppose_star(&mut starred, &techniques, cell).is_ok()
            && let Some(stars) = scatter(starred, retreats, random)
        {
            return Some(stars);
        }
        *retreats = retreats.checked_sub(1)?;
        suppose_cross(&mut at, &techniques, cell).ok()?;
    }
    Some(at.stars)
}

/// Joins the stars into groups by short paths, from a corner on so that few are stranded.
fn group<const W: usize>(
    blank: &Layout<W>,
    stars: Cells<W>,
    random: &mut Random,
) -> Option<Vec<Cells<W>>> {
    let (mut free, mut groups) = (blank.all, Vec::new());
    let corner = [0, 1].map(|_| random.below(2) * (blank.size - 1));
    let distance = |&star: &usize| {
        let [row, column, _] = blank.homes(star);
        row.abs_diff(corner[0]) + (column - blank.size).abs_diff(corner[1])
    };
    while let Some(first) = (free & stars).iter().min_by_key(distance) {
        let mut group = only(first);
        for _ in 1..blank.quota {
            group = group | shortest_path(blank, group, free - group, stars, random)?;
        }
        free = free - group;
        groups.push(group);
    }
    Some(groups)
}

/// A shortest path through `free` from a group to one of `goals`, with that cell.
pub fn shortest_path<const W: usize>(
    blank: &Layout<W>,
    group: Cells<W>,
    mut free: Cells<W>,
    goals: Cells<W>,
    random: &mut Random,
) -> Option<Cells<W>> {
    let mut rings = Vec::new();
    let mut ring = blank.with_sides(group) & free;
    while !meet(ring, goals) {
        ring.first()?;
        rings.push(ring);
        free = free - ring;
        ring = blank.with_sides(ring) & free;
    }
    let mut end = only((ring & goals).pick(random)?);
    let mut path = end;
    for ring in rings.into_iter().rev() {
        end = only((blank.with_sides(end) & ring).pick(random)?);
        path = path | end;
    }
    Some(path)
}

/// Shares out the other cells. The region that is furthest from its drawn size goes next.
fn grow<const W: usize>(
    plan: &Plan,
    blank: &Layout<W>,
    regions: &mut [Cells<W>],
    random: &mut Random,
) {
    let mut free = regions.iter().fold(blank.all, |free, &cells| free - cells);
    let mut goal = || match plan.uneven {
        false => random.between(plan.small, plan.largest),
        true if random.below(4) == 0 => plan.largest,
        true => random.between(plan.small, plan.size),
    };
    let mut growing: Vec<(usize, usize, usize)> = (regions.iter().enumerate())
        .map(|(index, cells)| (index, cells.len(), goal()))
        .collect();
    let share = |&(_, size, goal): &(usize, usize, usize)| match size < plan.small {
        true => 0,
        false => 256 * size / goal,
    };
    while let Some(next) = (0..growing.len()).min_by_key(|&at| share(&growing[at])) {
        let cells = &mut regions[growing[next].0];
        let edge = blank.with_sides(*cells) & free;
        // The snugger of two cells keeps the outline from fraying, and the looser draws it out.
        let choices = [edge.pick(random), edge.pick(random)].into_iter().flatten();
        let appeal = |&cell: &usize| match (blank.around[cell] & *cells).len() {
            grip if plan.winding => 8 - grip,
            grip => grip,
        };
        match choices.max_by_key(appeal) {
            Some(cell) => {
                cells.insert(cell);
                free.remove(cell);
                growing[next].1 += 1;
            }
            None => _ = growing.swap_remove(next),
        }
    }
}
