//! Connected parts, cut points and loops.
//!
//! A graph is a number of nodes and a function that gives a node's neighbours. Each link must be
//! given from both of its ends. A node that takes no part has no neighbours.

use std::ops::{BitAnd, BitOr, Shl, Shr};

/// For each node, the lowest node of its part.
pub fn parts<N: IntoIterator<Item = usize>>(
    nodes: usize,
    neighbours: impl Fn(usize) -> N,
) -> Vec<usize> {
    let (mut firsts, mut waiting) = (vec![usize::MAX; nodes], Vec::new());
    for first in 0..nodes {
        if firsts[first] == usize::MAX {
            firsts[first] = first;
            waiting.push(first);
        }
        while let Some(node) = waiting.pop() {
            for next in neighbours(node) {
                if std::mem::replace(&mut firsts[next], first) == usize::MAX {
                    waiting.push(next);
                }
            }
        }
    }
    firsts
}

/// The first of `members` that is not in one part with the first of all.
pub fn stray(parts: &[usize], members: impl IntoIterator<Item = usize>) -> Option<usize> {
    let mut members = members.into_iter();
    let part = parts[members.next()?];
    members.find(|&member| parts[member] != part)
}

/// The nodes without which their part would fall apart, lowest first.
pub fn cut_points<N: IntoIterator<Item = usize>>(
    nodes: usize,
    neighbours: impl Fn(usize) -> N,
) -> Vec<usize> {
    // Depth first. A node cuts off a child if nothing below that child links to above the node.
    let (mut depth, mut highest) = (vec![0; nodes], vec![0; nodes]);
    let mut cut_off = vec![0; nodes];
    for root in 0..nodes {
        if depth[root] != 0 {
            continue;
        }
        (depth[root], highest[root]) = (1, 1);
        let mut path = vec![(root, neighbours(root).into_iter())];
        while let Some((node, untried)) = path.last_mut() {
            let node = *node;
            match untried.next() {
                Some(next) if depth[next] != 0 => highest[node] = highest[node].min(depth[next]),
                Some(next) => {
                    (depth[next], highest[next]) = (depth[node] + 1, depth[node] + 1);
                    path.push((next, neighbours(next).into_iter()));
                }
                None => {
                    path.pop();
                    if let Some(&(parent, _)) = path.last() {
                        highest[parent] = highest[parent].min(highest[node]);
                        cut_off[parent] += usize::from(highest[node] >= depth[parent]);
                    }
                }
            }
        }
    }
    // A root has nothing above it, so its first child is cut off from nothing.
    let cuts = |&node: &usize| cut_off[node] > usize::from(depth[node] == 1);
    (0..nodes).filter(cuts).collect()
}

/// Whether the links form exactly one closed loop, which need not visit every node.
pub fn is_one_loop<N: IntoIterator<Item = usize>>(
    nodes: usize,
    neighbours: impl Fn(usize) -> N,
) -> bool {
    let degree = |node| neighbours(node).into_iter().count();
    let visited: Vec<usize> = (0..nodes).filter(|&node| degree(node) != 0).collect();
    !visited.is_empty()
        && visited.iter().all(|&node| degree(node) == 2)
        && stray(&parts(nodes, &neighbours), visited).is_none()
}

/// The cells that share a side with one, in a grid that is numbered in reading order.
pub fn beside(cell: usize, width: usize, area: usize) -> impl Iterator<Item = usize> + Clone {
    let (left, right) = (!cell.is_multiple_of(width), cell % width + 1 < width);
    let sides = [
        cell.checked_sub(width),
        left.then(|| cell - 1),
        right.then_some(cell + 1),
        Some(cell + width).filter(|&below| below < area),
    ];
    sides.into_iter().flatten()
}

/// The cells of `within` that `reached` leads to through sides. Both have a bit mask for each row,
/// so that a whole row spreads at once. The first and last row are a border, and stay as they are.
#[inline]
pub fn flood<Row, const ROWS: usize>(mut reached: [Row; ROWS], within: &[Row; ROWS]) -> [Row; ROWS]
where
    Row: Copy + Eq + BitAnd<Output = Row> + BitOr<Output = Row>,
    Row: Shl<u8, Output = Row> + Shr<u8, Output = Row>,
{
    loop {
        let before = reached;
        for index in 1..ROWS - 1 {
            let (above, row, below) = (before[index - 1], before[index], before[index + 1]);
            reached[index] = (row | row << 1 | row >> 1 | above | below) & within[index];
        }
        if reached == before {
            return reached;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    /// The links among some cells of a grid of 4 by 4.
    fn among(cells: u16) -> impl Fn(usize) -> Vec<usize> {
        let has = move |cell: &usize| cells >> cell & 1 != 0;
        move |cell| {
            beside(cell, 4, 16)
                .filter(|other| has(&cell) && has(other))
                .collect()
        }
    }

    fn count_parts(cells: u16) -> usize {
        let firsts = parts(16, among(cells));
        crate::bits::ones(cells)
            .filter(|&cell| firsts[cell] == cell)
            .count()
    }

    #[test]
    fn a_cut_point_is_a_node_whose_loss_makes_more_parts() {
        let mut random = Random::new("cut points");
        for _ in 0..500 {
            let cells = (random.below(1 << 16) | random.below(1 << 16)) as u16;
            let cuts = |&cell: &usize| count_parts(cells & !(1 << cell)) > count_parts(cells);
            let expected: Vec<usize> = (0..16).filter(cuts).collect();
            assert_eq!(cut_points(16, among(cells)), expected);
        }
    }

    #[test]
    fn a_flood_fills_the_part_that_it_starts_in() {
        let rows = |cells: u16| {
            [
                0,
                cells & 15,
                cells >> 4 & 15,
                cells >> 8 & 15,
                cells >> 12,
                0,
            ]
        };
        for cells in (1..=u16::MAX).step_by(14) {
            let firsts = parts(16, among(cells));
            let part = (0..16).fold(0, |set, cell| set | u16::from(firsts[cell] == 0) << cell);
            assert_eq!(flood(rows(1), &rows(cells)), rows(part));
        }
    }

    #[test]
    fn a_grid_of_3_by_3_points_has_13_loops() {
        let links: Vec<[usize; 2]> = (0..9)
            .flat_map(|a| beside(a, 3, 9).filter(move |&b| a < b).map(move |b| [a, b]))
            .collect();
        let is_loop = |&chosen: &u16| {
            let on = || crate::bits::ones(chosen).map(|index| links[index]);
            is_one_loop(9, |node| {
                on().filter(move |link| link.contains(&node))
                    .map(move |[a, b]| a + b - node)
            })
        };
        assert_eq!((0..1 << links.len()).filter(is_loop).count(), 13);
        let two_loops =
            |node: usize| [node / 3 * 3 + (node + 1) % 3, node / 3 * 3 + (node + 2) % 3];
        assert!(is_one_loop(3, two_loops) && !is_one_loop(6, two_loops));
    }
}
