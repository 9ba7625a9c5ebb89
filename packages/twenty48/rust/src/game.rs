//! A game in progress: spawns from a seed, the score and the goal.

use seedcore::{Cell, Error, Random, Rating, Result};

use crate::board::{Board, CELLS, MAX_TILE, Move};

/// Each level, and the goal of its generated puzzles.
pub const LEVELS: [(&str, u32); 4] = [
    ("easy", 512),
    ("medium", 2048),
    ("hard", 4096),
    ("expert", 8192),
];

/// The tile that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(u32);

impl Goal {
    /// The smallest tile that only a merge can make.
    const SMALLEST: u32 = 8;

    pub fn new(tile: u32) -> Result<Self> {
        if tile.is_power_of_two() && (Self::SMALLEST..=MAX_TILE).contains(&tile) {
            return Ok(Self(tile));
        }
        Err(Error::InvalidPuzzle(format!(
            "the goal is a power of two from {} to {MAX_TILE}, not {tile}",
            Self::SMALLEST
        )))
    }

    /// The goal of a board that states none: 2048, or the next tile once that is made.
    pub fn usual(board: Board) -> Self {
        Self((2 * board.largest()).clamp(2048, MAX_TILE))
    }

    pub fn tile(self) -> u32 {
        self.0
    }

    pub fn reached(self, board: Board) -> bool {
        board.largest() >= self.0
    }

    /// The level is the last whose goal is no higher, or else the first. The score is about how
    /// many moves the goal takes, as a spawn adds 2.2 to the sum of the tiles on average.
    pub fn rate(self, board: Board) -> Rating {
        let passed = LEVELS.iter().filter(|&&(_, tile)| tile <= self.0);
        let tier = passed.count().max(1);
        let moves = self.0.saturating_sub(board.sum()) * 10 / 22;
        Rating::new(LEVELS[tier - 1].0, tier, moves as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game<'seed> {
    pub seed: &'seed str,
    pub board: Board,
    /// The points since `resume` or `open`.
    pub score: u32,
    /// Where the last move's tile appeared.
    pub spawned: Option<Cell>,
}

impl<'seed> Game<'seed> {
    pub fn resume(board: Board, seed: &'seed str) -> Self {
        Self {
            seed,
            board,
            score: 0,
            spawned: None,
        }
    }

    /// Two spawns on an empty board.
    pub fn open(seed: &'seed str) -> Self {
        let mut game = Self::resume(Board::default(), seed);
        game.spawn();
        game.spawn();
        game
    }

    /// Slides keep the sum of the tiles and each spawn raises it, so the sum names a turn. Keyed by
    /// it, a spawn needs no history, and neither an undo nor another move can draw it again.
    fn spawn(&mut self) -> Option<Cell> {
        let mut random = Random::joining(&[self.seed, "/", &self.board.sum().to_string(), "\n"]);
        let rank = if random.below(10) == 0 { 2 } else { 1 };
        let mut cells: [usize; CELLS] = std::array::from_fn(|index| index);
        random.shuffle(&mut cells);
        self.board.place(rank, cells)
    }

    /// Slides and spawns. A move that changes nothing is refused, and spawns nothing.
    pub fn play(&mut self, direction: Move) -> Result<()> {
        let (after, points) = self.board.slide(direction);
        if after == self.board {
            return Err(match self.board.options().next() {
                Some(_) => Error::IllegalMove(format!("no tile can move {}", direction.name())),
                None => game_over(),
            });
        }
        self.board = after;
        self.score += points;
        self.spawned = self.spawn();
        Ok(())
    }
}

pub(crate) fn game_over() -> Error {
    Error::IllegalMove("the game is over: no tile can move".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spawns_are_a_2_nine_times_in_ten_and_even_over_the_empty_cells() {
        let board = Board::new([[8, 0, 16, 0], [0; 4], [8; 4], [0, 0, 8, 8]]).unwrap();
        let (mut fours, mut times) = (0, [0; CELLS]);
        for seed in (0..16_000).map(|number| number.to_string()) {
            let mut game = Game::resume(board, &seed);
            times[game.spawn().unwrap().index(4)] += 1;
            fours += u32::from(game.board.sum() - board.sum() == 4);
        }
        // Both margins are four standard deviations.
        assert!(fours.abs_diff(1600) < 152, "{fours}");
        for (count, rank) in times.into_iter().zip(board.ranks()) {
            let expected = if rank == 0 { 1832..2168 } else { 0..1 };
            assert!(expected.contains(&count), "{times:?}");
        }
    }
}
