//! Jigsaw regions, which look the same when the board is turned upside down.

use seedcore::Random;
use seedcore::graph::beside;

use crate::rules::boxes;
use crate::sets::{Cells, each, gather, only};

/// Starts from the boxes, and lets neighbours trade cells until none is a box.
pub fn jigsaw(size: usize, random: &mut Random) -> Vec<u8> {
    let (area, shapes) = (size * size, Shapes::new(size));
    let mut owners: Vec<u8> = boxes(size, size / 3).collect();
    let members = |region| gather((0..area).filter(|&cell| usize::from(owners[cell]) == region));
    let mut regions: Vec<Cells> = (0..size).map(members).collect();
    let mut trades = 0;
    while trades < 3 * size || regions.iter().any(|&region| shapes.is_rectangle(region)) {
        let giver = random.below(size);
        let Some(taken) = pick(shapes.around(regions[giver]), random) else {
            continue;
        };
        let taker = usize::from(owners[taken]);
        let Some(given) = pick(shapes.around(regions[taker]) & regions[giver], random) else {
            continue;
        };
        // Boxes that are opposite each other have opposite numbers, and so do these regions.
        let (pair, opposite) = (only(taken) | only(given), |region| size - 1 - region);
        let turned = only(area - 1 - taken) | only(area - 1 - given);
        if pair & turned != 0 && pair != turned {
            continue;
        }
        let mut traded = regions.clone();
        traded[giver] ^= pair;
        traded[taker] ^= pair;
        if pair != turned {
            traded[opposite(giver)] ^= turned;
            traded[opposite(taker)] ^= turned;
        }
        if shapes.is_tidy(traded[giver]) && shapes.is_tidy(traded[taker]) {
            (regions, trades) = (traded, trades + 1);
            for (region, &cells) in regions.iter().enumerate() {
                each(cells).for_each(|cell| owners[cell] = region as u8);
            }
        }
    }
    // A packed board numbers its regions in reading order.
    let first = |region: usize| regions[region].trailing_zeros();
    let number = |own: u8| {
        (0..size)
            .filter(|&other| first(other) < first(own.into()))
            .count()
    };
    owners.into_iter().map(|own| number(own) as u8).collect()
}

pub fn pick(cells: Cells, random: &mut Random) -> Option<usize> {
    each(cells).nth(random.below(cells.count_ones().max(1) as usize))
}

struct Shapes {
    size: usize,
    board: Cells,
    /// The cells that have a neighbour to their right.
    inner: Cells,
}

impl Shapes {
    fn new(size: usize) -> Self {
        let area = size * size;
        let has_right = |&cell: &usize| beside(cell, size, area).any(|other| other == cell + 1);
        Self {
            size,
            board: only(area) - 1,
            inner: gather((0..area).filter(has_right)),
        }
    }

    /// The cells that share a side with a set, and are not in it.
    fn around(&self, cells: Cells) -> Cells {
        let sideways = (cells & self.inner) << 1 | cells >> 1 & self.inner;
        (sideways | cells << self.size | cells >> self.size) & self.board & !cells
    }

    /// How many sides the cells share with each other.
    fn joints(&self, cells: Cells) -> usize {
        let across = (cells & cells >> 1 & self.inner).count_ones();
        (across + (cells & cells >> self.size).count_ones()) as usize
    }

    /// Of all shapes with 6 or 9 cells, the box has most joints.
    fn is_rectangle(&self, cells: Cells) -> bool {
        self.joints(cells) == if self.size == 9 { 12 } else { 7 }
    }

    /// In one piece and not a whole line. A region of nine is also no mere string of cells.
    fn is_tidy(&self, cells: Cells) -> bool {
        let mut reached = cells & cells.wrapping_neg();
        while self.around(reached) & cells != 0 {
            reached |= self.around(reached) & cells;
        }
        let is_line = cells & cells >> self.size == 0 || cells & cells >> 1 & self.inner == 0;
        reached == cells && !is_line && (self.size < 9 || self.joints(cells) >= 9)
    }
}
