//! The bindings of a [`GridGame`](crate::grid::GridGame), the same for every such game.

/// Defines `add_grid_functions(module)`, which gives a module what `seedcore.grid.Engine` lists.
#[macro_export]
macro_rules! grid_bindings {
    ($game:ident) => {
        use grid_bindings::add_grid_functions;

        mod grid_bindings {
            use pyo3::prelude::*;
            use pyo3::pybacked::PyBackedBytes;
            use pyo3::types::PyList;
            use $crate::grid::{self, GridGame, Request};
            use $crate::ladder::Mode;
            use $crate::python::{
                Block, search, search_block, search_each, triples, warn_if_debug,
            };
            use $crate::{Board, Cell, Random, Step};

            use super::$game as Game;

            type Batch = Vec<PyBackedBytes>;
            type List<'py> = PyResult<Bound<'py, PyList>>;
            type Output = PyResult<(Vec<u8>, Vec<usize>)>;
            type Triples = Vec<(u16, u16, u8)>;

            #[pyfunction]
            fn variants() -> Vec<grid::Variant> {
                Game::variants()
            }

            #[pyfunction]
            fn techniques() -> Vec<(&'static str, u8)> {
                let rungs = Game::LADDER.iter().map(|rung| (rung.name, rung.tier));
                rungs.chain([("guess", Game::GUESS_TIER)]).collect()
            }

            #[pyfunction]
            fn generate<'py>(
                py: Python<'py>,
                variant: &str,
                level: &str,
                edition: u32,
                ids: Vec<String>,
            ) -> List<'py> {
                let request = Request {
                    variant,
                    level,
                    edition,
                };
                search_each(py, &ids, u64::MAX, |id, budget| {
                    Game::generate(request, &mut Random::for_id(id), budget)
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
            fn grade(py: Python<'_>, puzzles: Batch, nodes: u64) -> List<'_> {
                search_each(py, &puzzles, nodes, |packed, budget| {
                    let game = Game::unpack(packed)?;
                    let grade = grid::grade(&game, Mode::Quiet, budget)?;
                    Ok((game.level(&grade), grade.tier, grade.uses, grade.score))
                })
            }

            #[pyfunction]
            fn steps(py: Python<'_>, packed: &[u8]) -> PyResult<Vec<Step>> {
                search(py, u64::MAX, |budget| {
                    Ok(grid::grade(&Game::unpack(packed)?, Mode::Explain, budget)?.steps)
                })
            }

            #[pyfunction]
            fn hint(py: Python, packed: &[u8], cells: &[u8], nodes: u64) -> PyResult<Vec<Step>> {
                search(py, nodes, |budget| {
                    grid::hint(&Game::unpack(packed)?, cells, budget)
                })
            }

            #[pyfunction]
            fn survey(
                py: Python<'_>,
                packed: &[u8],
                cells: &[u8],
                technique: &str,
                removed: Triples,
                nodes: u64,
            ) -> PyResult<Vec<Step>> {
                let mark = |(row, col, value)| Cell { row, col }.with(value);
                let removed: Vec<_> = removed.into_iter().map(mark).collect();
                search(py, nodes, |budget| {
                    grid::survey(&Game::unpack(packed)?, cells, technique, &removed, budget)
                })
            }

            #[pyfunction]
            fn check(packed: &[u8], cells: &[u8]) -> PyResult<(bool, Vec<Step>)> {
                let game = Game::unpack(packed)?;
                grid::check_grid(&game, cells)?;
                Ok((game.complete(cells), game.faults(cells)))
            }

            #[pyfunction]
            fn candidates(packed: &[u8], cells: &[u8]) -> PyResult<Triples> {
                let game = Game::unpack(packed)?;
                grid::check_grid(&game, cells)?;
                Ok(triples(&game.board(cells).open_marks()))
            }

            pub fn add_grid_functions(module: &Bound<'_, PyModule>) -> PyResult<()> {
                module.add_function(wrap_pyfunction!(variants, module)?)?;
                module.add_function(wrap_pyfunction!(techniques, module)?)?;
                module.add_function(wrap_pyfunction!(generate, module)?)?;
                module.add_function(wrap_pyfunction!(count, module)?)?;
                module.add_function(wrap_pyfunction!(solve, module)?)?;
                module.add_function(wrap_pyfunction!(count_block, module)?)?;
                module.add_function(wrap_pyfunction!(solve_block, module)?)?;
                module.add_function(wrap_pyfunction!(grade, module)?)?;
                module.add_function(wrap_pyfunction!(steps, module)?)?;
                module.add_function(wrap_pyfunction!(hint, module)?)?;
                module.add_function(wrap_pyfunction!(survey, module)?)?;
                module.add_function(wrap_pyfunction!(check, module)?)?;
                module.add_function(wrap_pyfunction!(candidates, module)?)?;
                warn_if_debug(module)
            }
        }
    };
}
