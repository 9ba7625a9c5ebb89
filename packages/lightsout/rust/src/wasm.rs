//! Lights Out. A board crosses as its rows between slashes.

use seedcore::{Budget, Random, Rating, Result, Step};

use crate::board::move_name;
use crate::hint::{Plan, TECHNIQUES, refutation};
use crate::level::{self, LEVELS, VARIANTS};
use crate::{Board, System, generate, shortest};

type Names = Vec<&'static str>;

seedcore::exports! {
    /// The variants' sides, the levels and the techniques.
    fn offer() -> Result<(Vec<usize>, Names, Names)> {
        Ok((VARIANTS.map(|variant| variant.0).into(), LEVELS.into(), TECHNIQUES.into()))
    }

    fn generate(side: usize, level: &str, id: &str) -> Result<String> {
        let (random, budget) = (&mut Random::for_id(id), &mut Budget::unlimited());
        Ok(generate::generate(side, level, random, budget)?.pack())
    }

    /// The lights after a press, and the press in its standard spelling.
    fn play(lights: &str, text: &str) -> Result<(String, String)> {
        let mut lights = Board::unpack(lights)?;
        let cell = lights.shape().read_move(text)?;
        lights.press(cell);
        Ok((lights.pack(), move_name(cell)))
    }

    fn legal_moves(lights: &str) -> Result<Vec<String>> {
        Ok(Board::unpack(lights)?.shape().cells().map(move_name).collect())
    }

    /// The nullity, and the step that proves the board unsolvable, if it is.
    fn survey(lights: &str) -> Result<(usize, Option<Step>)> {
        let lights = Board::unpack(lights)?;
        let system = System::new(lights.shape());
        let proof = system.solve(&lights).err().map(|quiet| refutation(&lights, quiet));
        Ok((system.quiet_patterns().len(), proof))
    }

    fn solve(lights: &str, nodes: u64) -> Result<(Vec<String>, String)> {
        let presses = shortest::solve(&Board::unpack(lights)?, &mut Budget::new(nodes))?;
        Ok((presses.cells().map(move_name).collect(), presses.pack()))
    }

    fn grade(lights: &str, nodes: u64) -> Result<(Rating, Vec<Step>)> {
        let rating = level::rate(Board::unpack(lights)?, &mut Budget::new(nodes))?;
        Ok((rating, Plan::new(Board::unpack(lights)?, &mut Budget::new(nodes))?.steps()))
    }

    fn hint(lights: &str, history: Vec<&str>, nodes: u64) -> Result<(String, Step)> {
        let lights = Board::unpack(lights)?;
        let shape = lights.shape();
        let history: Result<Vec<_>> = history.iter().map(|text| shape.read_move(text)).collect();
        let (cell, step) = Plan::new(lights, &mut Budget::new(nodes))?.hint(&history?)?;
        Ok((move_name(cell), step))
    }
}
