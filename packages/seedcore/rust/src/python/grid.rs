//! The bindings of a [`GridGame`](crate::grid::GridGame), the same for every such game.

/// Defines `add_grid_functions(module)`, which gives a module what `seedcore.grid.Engine` lists. It
/// takes the game's type and its table of editions.
#[macro_export]
macro_rules! grid_bindings {
    ($game:ident, $editions:ident) => {
        use grid_bindings::add_grid_functions;

        mod grid_bindings {
            use pyo3::prelude::*;
            use pyo3::pybacked::PyBackedBytes;
            use pyo3::types::PyList;
            use $crate::editions::Offer;
            use $crate::grid::{self, GridGame};
            use $crate::ladder::Mode;
            use $crate::python::{Block, search, search_block, search_each, warn_if_debug};
            use $crate::{Cell, Deduce, Step};

            use super::{$editions as EDITIONS, $game as Game};

            type Batch = Vec<PyBackedBytes>;
            type List<'py> = PyResult<Bound<'py, PyList>>;
            type Output = PyResult<(Vec<u8>, Vec<usize>)>;
            type Triples = Vec<(u16, u16, u8)>;

            fn marks(triples: Triples) -> Vec<$crate::Mark> {
                let mark = |(row, col, value)| Cell { row, col }.with(value);
                triples.into_iter().map(mark).collect()
            }

            #[pyfunction]
            fn editions() -> Vec<Offer> {
                EDITIONS.offer()
            }

            #[pyfunction]
            fn offered(edition: u32, variant: &str) -> PyResult<grid::Offered> {
                Ok(EDITIONS.get(edition)?.offered(variant))
            }

            #[pyfunction]
            fn form() -> (&'static str, Vec<u8>, &'static [$crate::form::Field]) {
                Game::FORM.describe()
            }

            #[pyfunction]
            fn admit(packed: &[u8]) -> PyResult<(Option<Vec<u8>>, Option<Step>)> {
                Ok(grid::admit(&Game::unpack(packed)?)?)
            }

            #[pyfunction]
            fn layout(packed: &[u8]) -> PyResult<grid::Layout> {
                Ok(grid::layout(&Game::unpack(packed)?))
            }

            #[pyfunction]
            fn generate<'py>(
                py: Python<'py>,
                variant: &str,
                level: &str,
                edition: u32,
                ids: Vec<String>,
            ) -> List<'py> {
                let edition = EDITIONS.get(edition)?;
                search_each(py, &ids, u64::MAX, |id, budget| {
                    edition.make(variant, level, id, budget)
                })
            }

            #[pyfunction]
            fn count(py: Python<'_>, puzzles: Batch, limit: u64, nodes: u64) -> List<'_> {
                search_each(py, &puzzles, nodes, |packed, budget| {
                    Game::unpack(packed)?.count(limit, None, budget)
                })
            }

            #[pyfunction]
            fn solve(py: Python<'_>, puzzles: Batch, nodes: u64) -> List<'_> {
                search_each(py, &puzzles, nodes, |packed, budget| {
                    grid::solve(&Game::unpack(packed)?, budget)
                })
            }

            #[pyfunction]
            fn count_block(py: Python, block: Block, limit: u64, nodes: u64) -> Output {
                search_block(py, &block, 8, nodes, |packed, output, budget| {
                    let count = Game::unpack(packed)?.count(limit, None, budget)?;
                    output.extend((count > 0).then_some(count.to_ne_bytes()).iter().flatten());
                    Ok(())
                })
            }

            #[pyfunction]
            fn solve_block(py: Python, block: Block, nodes: u64) -> Output {
                search_block(
                    py,
                    &block,
                    block.2.into(),
                    nodes,
                    |packed, output, budget| {
                        output.extend(grid::solve(&Game::unpack(packed)?, budget)?);
                        Ok(())
                    },
                )
            }

            #[pyfunction]
            fn grade(py: Python<'_>, puzzles: Batch, edition: u32, nodes: u64) -> List<'_> {
                let ladder = &EDITIONS.get(edition)?.ladder;
                search_each(py, &puzzles, nodes, |packed, budget| {
                    let grade = grid::grade(&Game::unpack(packed)?, ladder, Mode::Quiet, budget)?;
                    Ok((grade.level, grade.tier, grade.uses, grade.score))
                })
            }

            #[pyfunction]
            fn search_time(
                py: Python<'_>,
                packed: &[u8],
                edition: u32,
                techniques: Vec<u64>,
                in_box: u64,
                nodes: u64,
            ) -> PyResult<u64> {
                let ladder = &EDITIONS.get(edition)?.ladder;
                let rates = $crate::effort::Rates { techniques, in_box };
                search(py, nodes, |budget| {
                    grid::search_time(&Game::unpack(packed)?, ladder, &rates, budget)
                })
            }

            #[pyfunction]
            fn steps(py: Python<'_>, packed: &[u8], edition: u32) -> PyResult<Vec<Step>> {
                let ladder = &EDITIONS.get(edition)?.ladder;
                search(py, u64::MAX, |budget| {
                    Ok(grid::grade(&Game::unpack(packed)?, ladder, Mode::Explain, budget)?.steps)
                })
            }

            #[pyfunction]
            fn hint(
                py: Python,
                packed: &[u8],
                entries: &[u8],
                edition: u32,
                nodes: u64,
            ) -> PyResult<Vec<Step>> {
                let ladder = &EDITIONS.get(edition)?.ladder;
                search(py, nodes, |budget| {
                    grid::hint(&Game::unpack(packed)?, ladder, entries, budget)
                })
            }

            #[pyfunction]
            fn coach(
                py: Python,
                packed: &[u8],
                entries: &[u8],
                removed: Triples,
                edition: u32,
                nodes: u64,
            ) -> PyResult<$crate::coach::Lesson> {
                let (ladder, removed) = (&EDITIONS.get(edition)?.ladder, marks(removed));
                search(py, nodes, |budget| {
                    grid::coach(&Game::unpack(packed)?, ladder, entries, &removed, budget)
                })
            }

            #[pyfunction]
            fn survey(
                py: Python<'_>,
                packed: &[u8],
                entries: &[u8],
                technique: &str,
                removed: Triples,
                edition: u32,
                nodes: u64,
            ) -> PyResult<Vec<Step>> {
                let (ladder, removed) = (&EDITIONS.get(edition)?.ladder, marks(removed));
                search(py, nodes, |budget| {
                    grid::survey(
                        &Game::unpack(packed)?,
                        ladder,
                        entries,
                        technique,
                        &removed,
                        budget,
                    )
                })
            }

            #[pyfunction]
            fn check(packed: &[u8], entries: &[u8]) -> PyResult<(bool, Vec<Step>)> {
                let game = Game::unpack(packed)?;
                grid::check_entries(&game, entries)?;
                Ok((game.complete(entries), game.faults(entries)))
            }

            #[pyfunction]
            fn candidates(packed: &[u8], entries: &[u8]) -> PyResult<Vec<$crate::Mark>> {
                let game = Game::unpack(packed)?;
                grid::check_entries(&game, entries)?;
                Ok(game.position(entries).open_marks())
            }

            pub fn add_grid_functions(module: &Bound<'_, PyModule>) -> PyResult<()> {
                module.add_function(wrap_pyfunction!(editions, module)?)?;
                module.add_function(wrap_pyfunction!(offered, module)?)?;
                module.add_function(wrap_pyfunction!(form, module)?)?;
                module.add_function(wrap_pyfunction!(admit, module)?)?;
                module.add_function(wrap_pyfunction!(layout, module)?)?;
                module.add_function(wrap_pyfunction!(generate, module)?)?;
                module.add_function(wrap_pyfunction!(count, module)?)?;
                module.add_function(wrap_pyfunction!(solve, module)?)?;
                module.add_function(wrap_pyfunction!(count_block, module)?)?;
                module.add_function(wrap_pyfunction!(solve_block, module)?)?;
                module.add_function(wrap_pyfunction!(grade, module)?)?;
                module.add_function(wrap_pyfunction!(search_time, module)?)?;
                module.add_function(wrap_pyfunction!(steps, module)?)?;
                module.add_function(wrap_pyfunction!(hint, module)?)?;
                module.add_function(wrap_pyfunction!(coach, module)?)?;
                module.add_function(wrap_pyfunction!(survey, module)?)?;
                module.add_function(wrap_pyfunction!(check, module)?)?;
                module.add_function(wrap_pyfunction!(candidates, module)?)?;
                warn_if_debug(module)
            }
        }
    };
}
