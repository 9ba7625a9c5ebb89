//! A line's count against its trees: those that must put their tents in it, and those that can.

use seedcore::Work;

use super::conclude;
use super::counts::each_line;
use crate::board::{GRASS, TREE};
use crate::line::{Line, Spot, beside, flanks};
use crate::pairing::Group;
use crate::position::Position;

/// Trees whose places all lie in a line lack as many tents as it needs, so it has none for other trees.
pub fn trees_in_a_line(at: &mut Position, work: &mut Work) -> bool {
    each_line(at, |at, index, line, need| {
        let across = at.lines[index - 1].open | at.lines[index + 1].open;
        let confined = line.trees & flanks(line.open) & !across;
        if need <= 0 || (confined.count_ones() as i32) < need {
            return false;
        }
        let is_other = |tree| !line.spots(confined).any(|spot| spot == tree);
        for tree in line.spots(confined & line.free) {
            at.get_tent(tree, is_other);
        }
        let lacking = confined & at.lines[index].free;
        if lacking.count_ones() as i32 != need {
            return false;
        }
        let mut group = Group::EMPTY;
        for tree in line.spots(lacking) {
            at.can_get_tent(tree, &mut group, is_other);
        }
        let is_apart = |&spot: &Spot| !beside(spot).into_iter().any(|next| group.contains(next));
        conclude(
            at,
            work,
            (line.spots(line.open).filter(is_apart), GRASS),
            |at| {
                let phrase = match at.members(&group, TREE).len() {
                    1 => "confined: one",
                    _ => at.by_tents(&group, ["confined", "confined: shared"]),
                };
                let mut step = at.about_lines(phrase, &[index]);
                step.cells
                    .retain(|&open| !is_apart(&crate::line::spot(open)));
                at.about_places(step, &group)
            },
        )
    })
}

/// The trees that can reach a line lack just the tents that it needs, so they have none for other lines.
pub fn trees_for_a_line(at: &mut Position, work: &mut Work) -> bool {
    each_line(at, |at, index, line, need| {
        let reach = [line.open, flanks(line.open), line.open];
        let trees = |at: &Position, kind: fn(&Line) -> u64| {
            [0, 1, 2].map(|side| kind(&at.lines[index + side - 1]) & reach[side])
        };
        let supply = |at: &Position| {
            trees(at, |line| line.free)
                .map(u64::count_ones)
                .iter()
                .sum::<u32>()
        };
        if need <= 0 || supply(at) > need as u32 {
            return false;
        }
        let masks = trees(at, |line| line.trees);
        let spots: Vec<Spot> = (0..3)
            .flat_map(|side| at.lines[index + side - 1].spots(masks[side]))
            .collect();
        let is_other = |tree| !spots.contains(&tree);
        // Free as many of them as can be, by giving their tents to other trees.
        for &tree in &spots {
            if let Some(tent) = at.partner(tree) {
                at.get_tree(tent, is_other);
            }
        }
        if supply(at) != need as u32 {
            return false;
        }
        let mut group: Group = spots.iter().copied().collect();
        for tent in spots.iter().filter_map(|&tree| at.partner(tree)) {
            at.can_get_tree(tent, &mut group, is_other);
        }
        let mut ruled_out = Vec::new();
        for tree in at.members(&group, TREE) {
            for place in at.places_of(tree) {
                let mut wider = group;
                let is_outside = at.lines_of(place).iter().all(|&(own, _)| own != index);
                if is_outside && !at.can_get_tree(place, &mut wider, is_other) {
                    ruled_out.push(place);
                    group = wider;
                }
            }
        }
        conclude(at, work, (ruled_out.iter().copied(), GRASS), |at| {
            let phrase = match at.members(&group, TREE).len() {
                1 => "supply: one",
                _ => at.by_tents(&group, ["supply", "supply: some taken"]),
            };
            at.about_group(at.about_lines(phrase, &[index]), &group)
        })
    })
}
