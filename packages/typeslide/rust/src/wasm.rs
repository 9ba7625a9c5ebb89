//! Typeslide, with its word lists. A grid crosses as its capitals, and a move as its number.

use std::sync::OnceLock;

use seedcore::editions::{Offer, Request};
use seedcore::wasm::request::malformed;
use seedcore::wasm::words::crude_words;
use seedcore::{Budget, Error, Random, Rating, Result, Step};

use crate::EDITIONS;
use crate::board::SIZES;
use crate::generate::{self};
use crate::hint::{self};
use crate::lexicon::Lists;
use crate::{Grid, Lexicon, Move, search};

/// No word is in two of them.
const LISTS: [&str; 3] = [
    include_str!("../../src/seedpuzzles/typeslide/words/familiar.txt"),
    include_str!("../../src/seedpuzzles/typeslide/words/common.txt"),
    include_str!("../../src/seedpuzzles/typeslide/words/rare.txt"),
];

/// The words of one size, whose tables are built on first use.
fn lexicon(size: usize) -> Result<&'static Lexicon> {
    static BUILT: [OnceLock<Result<Lexicon>>; *SIZES.end() + 1] = [const { OnceLock::new() }; _];
    let built = BUILT.get(size).ok_or_else(malformed)?.get_or_init(|| {
        let first = |count: usize| LISTS[..count].join(" ").to_ascii_uppercase();
        let lists = Lists {
            familiar: &first(1),
            common: &first(2),
            listed: &first(3),
            crude: &crude_words().join(" "),
        };
        Lexicon::new(size, &lists)
    });
    built.as_ref().map_err(Error::clone)
}

fn open(letters: &[u8]) -> Result<(Grid, &'static Lexicon)> {
    let grid = Grid::unpack(letters)?;
    Ok((grid, lexicon(grid.size())?))
}

fn moves(grid: &Grid, numbers: &[usize]) -> Result<Vec<Move>> {
    numbers.iter().map(|&n| grid.move_number(n)).collect()
}

seedcore::exports! {
    fn editions() -> Result<Vec<Offer>> {
        Ok(EDITIONS.offer())
    }

    fn generate(size: usize, variant: &str, level: &str, edition: u32, id: &str) -> Result<String> {
        let (request, budget) = (Request::new(variant, level, id), &mut Budget::unlimited());
        Ok((EDITIONS.get(edition)?.generate)(request, lexicon(size)?, budget)?.letters())
    }

    fn make(letters: &[u8], level: &str, key: &str) -> Result<String> {
        let (words, lexicon) = open(letters)?;
        lexicon.require_fit(&words, &[])?;
        let (random, budget) = (&mut Random::for_id(key), &mut Budget::unlimited());
        Ok(generate::make(words, level, lexicon, random, budget)?.letters())
    }

    /// Every move, in the order of their numbers.
    fn move_names(letters: &[u8]) -> Result<Vec<String>> {
        let size = Grid::unpack(letters)?.size();
        Ok(Move::all(size).map(|slide| slide.name(size)).collect())
    }

    fn legal_moves(letters: &[u8]) -> Result<Vec<String>> {
        let grid = Grid::unpack(letters)?;
        Ok(grid.legal_moves().map(|slide| slide.name(grid.size())).collect())
    }

    fn play(letters: &[u8], numbers: Vec<usize>) -> Result<String> {
        let start = Grid::unpack(letters)?;
        Ok(moves(&start, &numbers)?.into_iter().fold(start, Grid::play).letters())
    }

    fn wins(letters: &[u8]) -> Result<bool> {
        open(letters).map(|(grid, lexicon)| lexicon.wins(&grid))
    }

    /// For each row: whether it is listed, common and crude.
    fn look_up(letters: &[u8]) -> Result<Vec<[bool; 3]>> {
        let (grid, words) = open(letters)?;
        let kinds = |&row| [words.is_listed(row), words.is_common(row), words.is_crude(row)];
        Ok(grid.rows().iter().map(kinds).collect())
    }

    fn solve(letters: &[u8], nodes: u64) -> Result<Vec<usize>> {
        let (start, lexicon) = open(letters)?;
        let route = search::solve(&start, lexicon, &mut Budget::new(nodes))?;
        Ok(route.iter().map(|slide| slide.0).collect())
    }

    /// The grade that a shortest route gives.
    fn grade(letters: &[u8], numbers: Vec<usize>, edition: u32) -> Result<(Rating, Vec<Step>)> {
        let start = Grid::unpack(letters)?;
        let route = moves(&start, &numbers)?;
        let steps = hint::explain(start.size(), &route).map(|(_, step)| step);
        Ok(((EDITIONS.get(edition)?.ladder.rate)(&start, &route), steps.collect()))
    }

    fn hint(letters: &[u8], history: Vec<usize>, nodes: u64) -> Result<(String, Step)> {
        let (start, lexicon) = open(letters)?;
        let history = moves(&start, &history)?;
        let (slide, step) = hint::hint(&start, &history, lexicon, &mut Budget::new(nodes))?;
        Ok((slide.name(start.size()), step))
    }
}
