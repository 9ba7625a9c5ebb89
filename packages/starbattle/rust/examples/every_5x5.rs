//! Grades every 5x5 puzzle with one star a house and one solution, to show which levels exist.
//! It prints a line a tier: the tier, then its number of puzzles. `measure/sweep.py` runs it.
//!
//! Only one answer of each set of rotations and reflections is tried.

use std::rc::Rc;

use seedcore::Budget;
use seedpuzzles_starbattle::count::count;
use seedpuzzles_starbattle::generate::stall;
use seedpuzzles_starbattle::layout::{Cells, Layout, only};
use seedpuzzles_starbattle::position::Position;

const SIZE: usize = 5;

/// The column of each row's star.
type Answer = [usize; SIZE];

fn answers() -> Vec<Answer> {
    let digits = |n: usize| std::array::from_fn(|row| n / SIZE.pow(row as u32) % SIZE);
    let legal = |a: &Answer| {
        (0..SIZE).all(|col| a.contains(&col)) && a.windows(2).all(|w| w[0].abs_diff(w[1]) > 1)
    };
    let images = |a: Answer| {
        let transposed: Answer = std::array::from_fn(|c| a.iter().take_while(|&&x| x != c).count());
        let mirrored = [a, transposed]
            .into_iter()
            .flat_map(|a| [a, a.map(|c| SIZE - 1 - c)]);
        mirrored.flat_map(|a| [a, std::array::from_fn(|row| a[SIZE - 1 - row])])
    };
    let all = (0..SIZE.pow(SIZE as u32)).map(digits).filter(legal);
    all.filter(|&a| images(a).min() == Some(a)).collect()
}

struct Census {
    layout: Rc<Layout<1>>,
    stars: Vec<usize>,
    tiers: [u64; 4],
}

impl Census {
    /// Tries every joined region round star `index` that holds `cells`, stays in `free` and
    /// avoids `barred`, and for each of them every way to draw the later regions.
    fn extend(&mut self, index: usize, cells: Cells<1>, free: Cells<1>, barred: Cells<1>) {
        if let Some(next) = ((self.layout.with_sides(cells) & free) - cells - barred).first() {
            self.extend(index, cells | only(next), free, barred);
            return self.extend(index, cells, free, barred | only(next));
        }
        let (rest, later) = (free - cells, &self.stars[index + 1..]);
        let parts = later.iter().map(|&star| self.layout.joined(star, rest));
        if parts.fold(Cells::EMPTY, |all, part| all | part) != rest {
            return;
        }
        let layout = Rc::make_mut(&mut self.layout);
        layout.hand_over(cells, 2 * SIZE + index);
        if let [_] = later {
            layout.hand_over(rest, 3 * SIZE - 1);
            self.grade();
        } else {
            self.begin(index + 1, rest);
        }
    }

    fn begin(&mut self, index: usize, free: Cells<1>) {
        let others = self.stars[index + 1..].iter().copied().collect();
        self.extend(index, only(self.stars[index]), free, others);
    }

    fn grade(&mut self) {
        let start = Position::new(self.layout.clone());
        if count(start, 2, None, &mut Budget::unlimited()) == Ok(1) {
            let stalls = (1..=3).take_while(|&tier| !stall(&self.layout, tier).open.is_empty());
            self.tiers[stalls.count()] += 1;
        }
    }
}

fn main() {
    let mut census = Census {
        layout: Rc::new(Layout::new(SIZE, 1, &[0; SIZE * SIZE])),
        stars: Vec::new(),
        tiers: [0; 4],
    };
    for answer in answers() {
        census.stars = (0..SIZE).map(|row| row * SIZE + answer[row]).collect();
        census.begin(0, census.layout.all);
    }
    for (index, puzzles) in census.tiers.iter().enumerate() {
        println!("{} {puzzles}", index + 1);
    }
}
