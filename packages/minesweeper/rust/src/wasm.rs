//! Minesweeper. A view or a layout crosses as text, a character a cell.

use seedcore::editions::{Offer, Request};
use seedcore::{Budget, Rating, Result, Step};

use crate::EDITIONS;
use crate::board::{self, Verb};
use crate::editions::Recipe;
use crate::hint::{Advice, Promise, advise};
use crate::lesson::{Lesson, lesson};
use crate::level::{self};
use crate::{Layout, Shape, View, count, generate, player};

type Place = (usize, usize);
/// Width, height and mines.
type Size = (usize, usize, usize);
/// The moves, the guesses with their risks, and whether the game was won.
type Played = (Vec<String>, Vec<(Place, f64)>, bool);

fn text(ascii: Vec<u8>) -> String {
    ascii.into_iter().map(char::from).collect()
}

fn begin(layout: &[u8], width: usize, start: Option<Place>) -> Result<(Layout, Option<usize>)> {
    let layout = Layout::unpack(layout, width)?;
    let start = start.map(|place| layout.shape.checked(place)).transpose()?;
    Ok((layout, start))
}

seedcore::exports! {
    fn recipe(variant: &str, level: &str, edition: u32, id: &str) -> Result<Recipe> {
        (EDITIONS.get(edition)?.generate)(Request::new(variant, level, id))
    }

    fn editions() -> Result<Vec<Offer>> {
        Ok(EDITIONS.offer())
    }

    fn opening(width: usize, height: usize) -> Result<Place> {
        Ok(Shape::new(width, height)?.opening())
    }

    /// The level of a size, if its mines can be laid.
    fn admit(size: Size, no_guess: bool) -> Result<&'static str> {
        let shape = Shape::new(size.0, size.1)?;
        generate::check(shape, size.2, no_guess)?;
        Ok(level::level(shape, size.2))
    }

    fn lay(size: Size, no_guess: bool, seed: &str, click: Place) -> Result<String> {
        let shape = Shape::new(size.0, size.1)?;
        let (click, budget) = (shape.checked(click)?, &mut Budget::unlimited());
        Ok(text(generate::lay(shape, size.2, no_guess, seed, click, budget)?.pack()))
    }

    /// The view after a move, and any outcome. Flags may be set before there is a layout.
    fn play(
        layout: Option<&[u8]>,
        view: &[u8],
        size: Size,
        verb: &str,
        place: Place,
    ) -> Result<(String, Option<&'static str>)> {
        let mut view = View::unpack(view, size.0)?;
        let empty = Ok(Layout::empty(view.shape));
        let layout = layout.map_or(empty, |grid| Layout::unpack(grid, size.0))?;
        let cell = view.shape.checked(place)?;
        board::play(&layout, &mut view, Verb::read(verb)?, cell)?;
        let seen = view.pack();
        let outcome = board::outcome(&seen, size.2);
        Ok((text(seen), outcome))
    }

    fn uncovered(view: &[u8], layout: &[u8]) -> Result<String> {
        Ok(text(board::uncovered(view, layout)))
    }

    fn legal_moves(view: &[u8], width: usize) -> Result<Vec<String>> {
        Ok(board::legal_moves(&View::unpack(view, width)?))
    }

    fn probabilities(view: &[u8], size: Size, nodes: u64) -> Result<Vec<f64>> {
        count::probabilities(&View::unpack(view, size.0)?, size.2, &mut Budget::new(nodes))
    }

    fn hint(
        view: &[u8],
        size: Size,
        start: Option<Place>,
        safe_anywhere: bool,
        nodes: u64,
    ) -> Result<Advice> {
        let promise = Promise { start, safe_anywhere };
        advise(&View::unpack(view, size.0)?, size.2, promise, &mut Budget::new(nodes))
    }

    fn coach(
        view: &[u8],
        size: Size,
        start: Option<Place>,
        safe_anywhere: bool,
        nodes: u64,
    ) -> Result<Lesson> {
        let promise = Promise { start, safe_anywhere };
        lesson(&View::unpack(view, size.0)?, size.2, promise, &mut Budget::new(nodes))
    }

    fn solve(layout: &[u8], width: usize, start: Option<Place>, nodes: u64) -> Result<Played> {
        let (layout, start) = begin(layout, width, start)?;
        let (played, shape) = (player::play(&layout, start, &mut Budget::new(nodes))?, layout.shape);
        let moves = played.clicks.iter().map(|&cell| Verb::Open.on(shape, cell));
        let guesses = played.guesses.iter().map(|guess| (shape.row_col(guess.cell), guess.risk));
        Ok((moves.collect(), guesses.collect(), played.won))
    }

    /// The grade, its steps and the hardest deduction.
    fn grade(
        layout: &[u8],
        width: usize,
        start: Option<Place>,
        edition: u32,
        nodes: u64,
    ) -> Result<(Rating, Vec<Step>, Option<&'static str>)> {
        let (layout, start) = begin(layout, width, start)?;
        let steps = player::steps(&layout, start, &mut Budget::new(nodes))?;
        let (rating, hardest) = (EDITIONS.get(edition)?.ladder.rate)(&layout, &steps);
        Ok((rating, steps, hardest))
    }
}
