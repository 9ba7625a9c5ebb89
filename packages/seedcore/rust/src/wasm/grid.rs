//! The functions of a [`GridGame`](crate::grid::GridGame), the same for every such game.

/// Exports what `web/src/core/grid/game.ts` calls, and any functions of the game's own.
#[macro_export]
macro_rules! grid_exports {
    ($game:path $(, $($extra:tt)*)?) => {
        use $crate::grid::{self, GridGame, Request, Variant};
        use $crate::ladder::Mode;
        use $crate::{Board, Budget, Mark, Random, Result, Step};
        use $game as Game;

        type Uses = Vec<(&'static str, u32)>;

        $crate::exports! {
            fn variants() -> Result<Vec<Variant>> {
                Ok(Game::variants())
            }

            fn techniques() -> Result<Vec<(&'static str, u8)>> {
                let rungs = Game::LADDER.iter().map(|rung| (rung.name, rung.tier));
                Ok(rungs.chain([("guess", Game::GUESS_TIER)]).collect())
            }

            fn generate(variant: &str, level: &str, edition: u32, id: &str) -> Result<Vec<u8>> {
                let request = Request { variant, level, edition };
                Game::generate(request, &mut Random::for_id(id), &mut Budget::unlimited())
            }

            fn count(packed: &[u8], limit: u64, nodes: u64) -> Result<u64> {
                Game::unpack(packed)?.count(limit, None, &mut Budget::new(nodes))
            }

            fn solve(packed: &[u8], nodes: u64) -> Result<Vec<u8>> {
                grid::solve(&Game::unpack(packed)?, &mut Budget::new(nodes))
            }

            fn grade(packed: &[u8], nodes: u64) -> Result<(&'static str, u8, Uses, u64, Vec<Step>)> {
                let game = Game::unpack(packed)?;
                let grade = grid::grade(&game, Mode::Explain, &mut Budget::new(nodes))?;
                Ok((game.level(&grade), grade.tier, grade.uses, grade.score, grade.steps))
            }

            fn hint(packed: &[u8], cells: &[u8], nodes: u64) -> Result<Vec<Step>> {
                grid::hint(&Game::unpack(packed)?, cells, &mut Budget::new(nodes))
            }

            fn check(packed: &[u8], cells: &[u8]) -> Result<(bool, Vec<Step>)> {
                let game = Game::unpack(packed)?;
                grid::check_grid(&game, cells)?;
                Ok((game.complete(cells), game.faults(cells)))
            }

            fn candidates(packed: &[u8], cells: &[u8]) -> Result<Vec<Mark>> {
                let game = Game::unpack(packed)?;
                grid::check_grid(&game, cells)?;
                Ok(game.board(cells).open_marks())
            }

            /// The grid before the first move, its width, and the least and greatest value.
            fn layout(packed: &[u8]) -> Result<(Vec<u8>, usize, u8, u8)> {
                let game = Game::unpack(packed)?;
                Ok((game.start(), game.width(), *game.values().start(), *game.values().end()))
            }

            $($($extra)*)?
        }
    };
}
