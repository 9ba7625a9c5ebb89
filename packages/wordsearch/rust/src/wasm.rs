//! Word Search, with its themes. A line crosses as its two ends.

use std::sync::LazyLock;

use seedcore::editions::{Offer, Request};
use seedcore::wasm::request::malformed;
use seedcore::wasm::words::{crude_words, unfit_words};
use seedcore::{Budget, Cell, Rating, Result, Step};

use crate::EDITIONS;
use crate::solve::{self};
use crate::{Board, Index, Line, Size, Word};

/// The rows, and each word's name and letters.
type Packed<'a> = (Vec<&'a str>, Vec<(&'a str, &'a str)>);
type Ends = (Cell, Cell);

/// An edition's themes, and the words that it keeps out.
struct Vocabulary {
    names: Vec<&'static str>,
    themes: Vec<Vec<Word>>,
    banned: Index,
}

impl Vocabulary {
    fn of(edition: u32) -> Result<&'static Self> {
        static FIRST: LazyLock<Result<Vocabulary>> = LazyLock::new(|| {
            let themes = include_str!("../../src/seedpuzzles/wordsearch/data/themes.txt");
            Vocabulary::read(themes, crude_words())
        });
        static SECOND: LazyLock<Result<Vocabulary>> = LazyLock::new(|| {
            let themes = include_str!("../../src/seedpuzzles/wordsearch/data/themes-2.txt");
            Vocabulary::read(themes, unfit_words())
        });
        let read = if edition == 1 { &FIRST } else { &SECOND };
        read.as_ref().map_err(Clone::clone)
    }

    /// Each theme is its name in brackets, and then its words with white space between them.
    fn read(text: &'static str, banned: Vec<String>) -> Result<Self> {
        let blocks = text.split('[').filter_map(|block| block.split_once(']'));
        let words = |list: &str| {
            list.split_whitespace()
                .map(|word| Word::new(word, word))
                .collect()
        };
        let banned: Vec<Vec<char>> = banned.iter().map(|word| word.chars().collect()).collect();
        Ok(Self {
            names: blocks.clone().map(|(name, _)| name).collect(),
            themes: blocks.map(|(_, list)| words(list)).collect::<Result<_>>()?,
            banned: Index::new(banned.iter().map(Vec::as_slice)),
        })
    }
}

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

    fn theme_names(edition: u32) -> Result<Vec<&'static str>> {
        Ok(Vocabulary::of(edition)?.names.clone())
    }

    /// The theme, the rows and the words. With no theme given, the seed picks one.
    fn generate(
        wanted: Option<&str>,
        variant: &str,
        level: &str,
        edition: u32,
        id: &str,
    ) -> Result<(&'static str, Vec<String>, Vec<String>)> {
        let Vocabulary { names, themes, banned } = Vocabulary::of(edition)?;
        let offered = match wanted.map(|wanted| names.iter().position(|&name| name == wanted)) {
            None => 0..themes.len(),
            Some(Some(number)) => number..number + 1,
            Some(None) => return Err(malformed()),
        };
        let (names, lists) = (&names[offered.clone()], &themes[offered]);
        let (request, budget) = (Request::new(variant, level, id), &mut Budget::unlimited());
        let (number, board) = (EDITIONS.get(edition)?.generate)(request, lists, banned, budget)?;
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
