//! The sets of cells that a symmetry ties together, for generators whose walls or clues are symmetric.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    HalfTurn,
    /// On a grid that is not square, it is [`Self::Mirrors`].
    QuarterTurn,
    /// Left to right, and top to bottom.
    Mirrors,
}

impl Symmetry {
    /// Every cell once, grouped with its images. Cells and groups are in reading order.
    pub fn orbits(self, width: usize, height: usize) -> Vec<Vec<usize>> {
        let orbit = |cell: usize| {
            let (row, col) = (cell / width, cell % width);
            let (far_row, far_col) = (height - 1 - row, width - 1 - col);
            let others = match self {
                Self::HalfTurn => [(row, col); 2],
                Self::QuarterTurn if width == height => [(col, far_row), (far_col, row)],
                _ => [(row, far_col), (far_row, col)],
            };
            let images = [(row, col), (far_row, far_col), others[0], others[1]];
            let mut images = images.map(|(row, col)| row * width + col);
            images.sort_unstable();
            let distinct = images.chunk_by(|a, b| a == b).map(|same| same[0]);
            (images[0] == cell).then(|| distinct.collect())
        };
        (0..width * height).filter_map(orbit).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Symmetry::*;

    #[test]
    fn each_cell_is_in_one_orbit() {
        assert_eq!(HalfTurn.orbits(3, 1), [vec![0, 2], vec![1]]);
        assert_eq!(QuarterTurn.orbits(4, 4)[1], [1, 7, 8, 14]);
        assert_eq!(Mirrors.orbits(4, 4)[1], [1, 2, 13, 14]);
        assert_eq!(QuarterTurn.orbits(5, 4), Mirrors.orbits(5, 4));
        for symmetry in [HalfTurn, QuarterTurn, Mirrors] {
            let mut cells = symmetry.orbits(5, 5).concat();
            cells.sort_unstable();
            assert!(cells.into_iter().eq(0..25));
        }
    }
}
