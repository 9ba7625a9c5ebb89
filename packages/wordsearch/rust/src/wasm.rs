//! Word Search, with its themes. A line crosses as its two ends.

use std::sync::LazyLock;

use seedcore::editions::{Offer, Request};
use seedcore::wasm::request::malformed;
use seedcore::wasm::words::crude_words;
use seedcore::{Budget, Cell, Rating, Result, Step};

use crate::EDITIONS;
use crate::solve::{self};
use crate::{Board, Index, Line, Size, Word};

/// The rows, and each word's name and letters.
type Packed<'a> = (Vec<&'a str>, Vec<(&'a str, &'a str)>);
type Ends = (Cell, Cell);

/// Each theme's name, and its words with white space between them.
fn themes() -> impl Iterator<Item = (&'static str, &'static str)> {
    let text = include_str!("../../src/seedpuzzles/wordsearch/data/themes.txt");
    text.split('[').filter_map(|block| block.split_once(']'))
}

static THEMES: LazyLock<Result<Vec<Vec<Word>>>> = LazyLock::new(|| {
    let words = |list: &str| {
        list.split_whitespace()
            .map(|word| Word::new(word, word))
            .collect()
    };
    themes().map(|(_, list)| words(list)).collect()
});

static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| themes().map(|(name, _)| name).collect());

static CRUDE: LazyLock<Index> = LazyLock::new(|| {
    let words: Vec<Vec<char>> = crude_words()
        .iter()
        .map(|word| word.chars().collect())
        .collect();
    Index::new(words.iter().map(Vec::as_slice))
});

fn unpack((rows, words): Packed) -> Result<Board> {
    let size = Size::new(
        rows.first().map_or(0, |row| row.chars().count()),
        rows.len(),
    )?;
    let words = words.iter().map(|(name, letters)| Word::new(name, letters));
    let letters = rows.iter().flat_map(|row| row.chars()).collect();
    Board::new(size, letters, words.collect::<Result<_>>()?)
}

fn ends(line: Line) -> Ends {
    (line.start, line.end())
}

seedcore::exports! {
    fn editions() -> Result<Vec<Offer>> {
        Ok(EDITIONS.offer())
    }

    /// The theme, the rows and the words. With no theme given, the seed picks one.
    fn theme_names() -> Result<Vec<&'static str>> {
        Ok(NAMES.clone())
    }

    fn generate(
        wanted: Option<&str>,
        variant: &str,
        level: &str,
        edition: u32,
        id: &str,
    ) -> Result<(&'static str, Vec<String>, Vec<String>)> {
        let all = THEMES.as_ref().map_err(Clone::clone)?;
        let offered = match wanted.map(|wanted| NAMES.iter().position(|&name| name == wanted)) {
            None => 0..all.len(),
            Some(Some(number)) => number..number + 1,
            Some(None) => return Err(malformed()),
        };
        let (names, lists) = (&NAMES[offered.clone()], &all[offered]);
        let (request, budget) = (Request::new(variant, level, id), &mut Budget::unlimited());
        let (number, board) = (EDITIONS.get(edition)?.generate)(request, lists, &CRUDE, budget)?;
        let words = board.words().iter().map(|word| word.name.clone());
        Ok((names[number], board.rows().collect(), words.collect()))
    }

    /// The number of the word that a line spells, and the line from its first letter.
    fn mark(
        board: Packed,
        found: Vec<usize>,
        from: (u16, u16),
        to: (u16, u16),
    ) -> Result<(usize, Ends)> {
        let [from, to] = [from, to].map(|(row, col)| Cell { row, col });
        let (word, line) = unpack(board)?.mark(&found, from, to)?;
        Ok((word, ends(line)))
    }

    /// Every line of every word.
    fn find(board: Packed) -> Result<Vec<Vec<Ends>>> {
        let all = solve::find(&unpack(board)?, &mut Budget::unlimited())?;
        Ok(all.into_iter().map(|lines| lines.into_iter().map(ends).collect()).collect())
    }

    /// A line for each word that the grid holds.
    fn solve(board: Packed, nodes: u64) -> Result<Vec<Option<Ends>>> {
        let lines = solve::solve(&unpack(board)?, &mut Budget::new(nodes))?;
        Ok(lines.into_iter().map(|line| line.map(ends)).collect())
    }

    /// The grade of a board that holds all its words.
    fn grade(board: Packed, edition: u32, nodes: u64) -> Result<(Rating, Vec<Step>)> {
        let board = unpack(board)?;
        let lines = solve::solve(&board, &mut Budget::new(nodes))?.into_iter().flatten();
        let tiers: Vec<usize> = lines.clone().map(|line| line.direction.tier()).collect();
        let steps = board.words().iter().zip(lines).map(|(word, line)| solve::explain(word, line));
        let rate = EDITIONS.get(edition)?.ladder.rate;
        Ok((rate(&board, &tiers, &mut Budget::new(nodes))?, steps.collect()))
    }

    fn hint(board: Packed, found: Vec<usize>, nodes: u64) -> Result<(Ends, Step)> {
        let (line, step) = solve::hint(&unpack(board)?, &found, &mut Budget::new(nodes))?;
        Ok((ends(line), step))
    }
}
