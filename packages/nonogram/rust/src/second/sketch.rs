//! Random pictures in the manner of a woodcut: solid masses, with strokes that are white where they
//! cross a mass and black elsewhere. Long blocks give a solver a start, and strokes give short ones.

use seedcore::Random;

use crate::generate::smooth;
use crate::picture::Picture;
use crate::word::Word;

/// Cuts shapes from blurred noise. Blurring is slow, so the noise of one sketch's masses gives the
/// next one's strokes.
pub struct Sketcher {
    height: usize,
    width: usize,
    noise: Vec<u32>,
    spare: Vec<u32>,
}

impl Sketcher {
    pub fn new(height: usize, width: usize, random: &mut Random) -> Self {
        let mut sketcher = Self {
            height,
            width,
            noise: vec![0; height * width],
            spare: vec![0; height * width],
        };
        sketcher.renew(random);
        sketcher
    }

    /// A picture whose masses take this share of the grid, in percent.
    pub fn sketch(&mut self, mass: usize, random: &mut Random) -> Picture {
        let outlined = self.highest(50);
        self.renew(random);
        let rows = stroked(&self.highest(mass), &outlined, self.width);
        Picture::from_rows(self.width, without_specks(&rows))
    }

    fn renew(&mut self, random: &mut Random) {
        for four in self.noise.chunks_mut(4) {
            for (value, byte) in four.iter_mut().zip(random.int32().to_be_bytes()) {
                *value = u32::from(byte) << 16;
            }
        }
        // A larger picture has larger shapes, and more of them too.
        let cells = self.height * self.width;
        for _ in 0..3 + cells.isqrt() / 4 {
            smooth(&self.noise, &mut self.spare, self.width, 1);
            smooth(&self.spare, &mut self.noise, cells, self.width);
        }
    }

    /// The rows of the cells that are in the highest `percent` of the noise.
    fn highest(&mut self, percent: usize) -> Vec<u64> {
        self.spare.copy_from_slice(&self.noise);
        let rank = self.noise.len() * (100 - percent) / 100;
        let lowest = *self.spare.select_nth_unstable(rank).1;
        let high = |row: u64, &value: &u32| row << 1 | u64::from(value >= lowest);
        let rows = self.noise.chunks(self.width);
        rows.map(|row| row.iter().rev().fold(0, high)).collect()
    }
}

/// The masses, with strokes round the shapes that are `outlined`.
fn stroked(masses: &[u64], outlined: &[u64], width: usize) -> Vec<u64> {
    // At a border, a cell stands in for its missing neighbour.
    let left = |cells: u64| cells << 1 | cells & 1;
    let right = |cells: u64| cells >> 1 | cells & u64::bit(width - 1);
    let rows = masses.iter().enumerate().map(|(row, mass)| {
        let (own, above) = (outlined[row], outlined[row.saturating_sub(1)]);
        let below = *outlined.get(row + 1).unwrap_or(&own);
        let white = own & !(above & below & left(own) & right(own));
        // A black stroke is joined side to side, as a diagonal of single cells is often ambiguous.
        let black = (own ^ below) | (own ^ right(own)) | (own ^ right(below));
        mass & !white | !mass & black
    });
    rows.collect()
}

/// Without the filled cells that have no filled neighbour.
fn without_specks(rows: &[u64]) -> Vec<u64> {
    let kept = rows.iter().enumerate().map(|(row, own)| {
        let [above, below] = [rows[..row].last(), rows.get(row + 1)].map(|one| one.unwrap_or(&0));
        own & (above | below | own << 1 | own >> 1)
    });
    kept.collect()
}
