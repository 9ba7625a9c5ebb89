//! Lights Out. A board crosses as its rows between slashes.

use seedcore::editions::{Offer, Request};
use seedcore::{Budget, Rating, Result, Step};

use crate::EDITIONS;
use crate::board::move_name;
use crate::hint::{Plan, refutation};
use crate::{Board, System, shortest};

seedcore::exports! {
    fn editions() -> Result<Vec<Offer>> {
        Ok(EDITIONS.offer())
    }

    fn generate(variant: &str, level: &str, edition: u32, id: &str) -> Result<String> {
        let generate = EDITIONS.get(edition)?.generate;
        Ok(generate(Request::new(variant, level, id), &mut Budget::unlimited())?.pack())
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

    fn grade(lights: &str, edition: u32, nodes: u64) -> Result<(Rating, Vec<Step>)> {
        let rate = EDITIONS.get(edition)?.ladder.rate;
        let rating = rate(Board::unpack(lights)?, &mut Budget::new(nodes))?;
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
