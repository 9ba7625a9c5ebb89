//! The functions of a [`GridGame`](crate::grid::GridGame), the same for every such game.

/// Exports what `web/src/core/grid/game.ts` calls. It takes the game's type, its table of editions,
/// and any functions of the game's own.
#[macro_export]
macro_rules! grid_exports {
    ($game:path, $editions:path $(, $($extra:tt)*)?) => {
        use $crate::editions::Offer;
        use $crate::form::Field;
        use $crate::grid::{self, GridGame};
        use $crate::ladder::Mode;
        use $crate::{Budget, Deduce, Mark, Result, Step};
        use $editions as EDITIONS;
        use $game as Game;

        type Uses = Vec<(&'static str, u32)>;

        $crate::exports! {
            fn editions() -> Result<Vec<Offer>> {
                Ok(EDITIONS.offer())
            }

            fn offered(edition: u32, variant: &str) -> Result<grid::Offered> {
                Ok(EDITIONS.get(edition)?.offered(variant))
            }

            fn form() -> Result<(&'static str, Vec<u8>, &'static [Field])> {
                Ok(Game::FORM.describe())
            }

            fn admit(packed: &[u8]) -> Result<(Option<Vec<u8>>, Option<Step>)> {
                grid::admit(&Game::unpack(packed)?)
            }

            fn layout(packed: &[u8]) -> Result<grid::Layout> {
                Ok(grid::layout(&Game::unpack(packed)?))
            }

            fn generate(variant: &str, level: &str, edition: u32, id: &str) -> Result<Vec<u8>> {
                EDITIONS.get(edition)?.make(variant, level, id, &mut Budget::unlimited())
            }

            fn count(packed: &[u8], limit: u64, nodes: u64) -> Result<u64> {
                Game::unpack(packed)?.count(limit, None, &mut Budget::new(nodes))
            }

            fn solve(packed: &[u8], nodes: u64) -> Result<Vec<u8>> {
                grid::solve(&Game::unpack(packed)?, &mut Budget::new(nodes))
            }

            fn grade(packed: &[u8], edition: u32, nodes: u64) -> Result<(&'static str, u8, Uses, u64, Vec<Step>)> {
                let (game, ladder) = (Game::unpack(packed)?, &EDITIONS.get(edition)?.ladder);
                let grade = grid::grade(&game, ladder, Mode::Explain, &mut Budget::new(nodes))?;
                Ok((grade.level, grade.tier, grade.uses, grade.score, grade.steps))
            }

            fn hint(packed: &[u8], entries: &[u8], edition: u32, nodes: u64) -> Result<Vec<Step>> {
                let ladder = &EDITIONS.get(edition)?.ladder;
                grid::hint(&Game::unpack(packed)?, ladder, entries, &mut Budget::new(nodes))
            }

            fn coach(packed: &[u8], entries: &[u8], removed: Vec<(u32, u32, u8)>, edition: u32, nodes: u64) -> Result<$crate::coach::Lesson> {
                let mark = |(row, col, value)| $crate::Cell::new(row as usize, col as usize).with(value);
                let removed: Vec<Mark> = removed.into_iter().map(mark).collect();
                let ladder = &EDITIONS.get(edition)?.ladder;
                grid::coach(&Game::unpack(packed)?, ladder, entries, &removed, &mut Budget::new(nodes))
            }

            fn check(packed: &[u8], entries: &[u8]) -> Result<(bool, Vec<Step>)> {
                let game = Game::unpack(packed)?;
                grid::check_entries(&game, entries)?;
                Ok((game.complete(entries), game.faults(entries)))
            }

            fn candidates(packed: &[u8], entries: &[u8]) -> Result<Vec<Mark>> {
                let game = Game::unpack(packed)?;
                grid::check_entries(&game, entries)?;
                Ok(game.position(entries).open_marks())
            }

            $($($extra)*)?
        }
    };
}
