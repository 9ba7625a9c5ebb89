//! Finding the words, and the grade and hints that follow from where they lie.

use std::cmp::Reverse;
use std::iter::successors;

use seedcore::{Arg, Budget, Cell, Error, Rating, Result, Step};

use crate::board::{LEVELS, Size};
use crate::{Board, Direction, Index, Line, Word};

/// The name of each tier's directions.
pub const TECHNIQUES: [(&str, u8); 4] = [
    ("straight", 1),
    ("diagonal", 2),
    ("backwards", 3),
    ("backwards diagonal", 4),
];

/// The opening that a near miss shares with its word. A word of two letters has none.
pub fn opening(word: &Word) -> &[char] {
    match word.letters.len() {
        2 => &[],
        len => &word.letters[..3.min(len - 1)],
    }
}

/// For each of `count` indexed words, its lines. A node is one place where a word could start.
fn scan(board: &Board, index: &Index, count: usize, budget: &mut Budget) -> Result<Vec<Vec<Line>>> {
    let size = board.size();
    let (mut lines, mut run) = (vec![Vec::new(); count], Vec::new());
    for direction in Direction::forwards() {
        let cells = (0..size.area()).map(|index| Cell::at(index, size.width));
        for start in cells.filter(|&cell| size.next(cell, direction.opposite()).is_none()) {
            let onward = successors(Some(start), |&cell| size.next(cell, direction));
            run.clear();
            run.extend(onward.map(|cell| board.letter(cell)));
            budget.spend(run.len() as u64)?;
            let whole = Line {
                start,
                direction,
                len: run.len(),
            };
            for place in 0..run.len() {
                for entry in index.starting(&run[place..]) {
                    let line = Line {
                        start: whole.cell(place),
                        direction,
                        len: entry.len,
                    };
                    lines[entry.word].push(if entry.reversed {
                        line.reversed()
                    } else {
                        line
                    });
                }
            }
        }
    }
    Ok(lines)
}

/// Every line of every word. A palindrome's is given in its forward direction.
pub fn find(board: &Board, budget: &mut Budget) -> Result<Vec<Vec<Line>>> {
    let index = Index::new(board.words().iter().map(|word| &word.letters[..]));
    scan(board, &index, board.words().len(), budget)
}

/// A line for each word. Of several, one that is not part of another word comes first, then the
/// one of the lowest tier. A word that is not in the grid has none.
pub fn solve(board: &Board, budget: &mut Budget) -> Result<Vec<Option<Line>>> {
    let all = find(board, budget)?;
    let mut order: Vec<usize> = (0..all.len()).collect();
    order.sort_by_key(|&word| Reverse(board.words()[word].letters.len()));
    let mut chosen: Vec<Option<Line>> = vec![None; all.len()];
    for word in order {
        chosen[word] = match all[word][..] {
            [only] => Some(only),
            _ => {
                budget.spend(all[word].len() as u64)?;
                let is_part = |line| chosen.iter().flatten().any(|other| other.covers(line));
                let lines = all[word].iter().copied();
                lines.min_by_key(|&line| (is_part(line), line.direction.tier(), line.start))
            }
        };
    }
    Ok(chosen)
}

/// How often a word's opening stands in the grid and does not go on to spell it.
pub fn near_misses(board: &Board, budget: &mut Budget) -> Result<usize> {
    let words = board.words();
    let index = Index::new(words.iter().map(opening));
    let openings = scan(board, &index, words.len(), budget)?;
    let mut misses = 0;
    for (starts, lines) in openings.into_iter().zip(find(board, budget)?) {
        budget.spend((starts.len() * lines.len()) as u64)?;
        let is_true = |start: Line| lines.iter().any(|line| line.covers(start));
        misses += starts.into_iter().filter(|&start| !is_true(start)).count();
    }
    Ok(misses)
}

/// The grade of a board whose words lie in lines of these tiers. The hardest sets the level, and
/// the score is their sum, and 1 for each near miss.
pub fn rate(board: &Board, tiers: &[usize], budget: &mut Budget) -> Result<Rating> {
    let tier = tiers
        .iter()
        .copied()
        .max()
        .unwrap_or(1)
        .clamp(1, LEVELS.len());
    let score = tiers.iter().sum::<usize>() + near_misses(board, budget)?;
    let count = |tier: u8| {
        tiers
            .iter()
            .filter(|&&other| other == usize::from(tier))
            .count()
    };
    let uses = TECHNIQUES.map(|(name, tier)| (name, count(tier)));
    Ok(Rating::new(LEVELS[tier - 1], tier, score).using(uses))
}

fn step(phrase: &'static str, word: &Word, line: Line) -> Step {
    let (technique, tier) = TECHNIQUES[line.direction.tier() - 1];
    let step = Step {
        technique,
        tier,
        ..Step::new(phrase)
    };
    step.arg("word", Arg::Text(word.name.clone()))
}

/// The step that gives a word away whole.
pub fn explain(word: &Word, line: Line) -> Step {
    let step = step("word", word, line).cells(line.cells());
    step.arg("start", line.start).arg("end", line.end())
}

/// The first letter of a word that is left: of the lowest tier, the first on the list.
pub fn hint(board: &Board, found: &[usize], budget: &mut Budget) -> Result<(Line, Step)> {
    let lines = solve(board, budget)?.into_iter().enumerate();
    let left = lines.filter_map(|(word, line)| Some((word, line?)));
    let (word, line) = left
        .filter(|(word, _)| !found.contains(word))
        .min_by_key(|(_, line)| line.direction.tier())
        .ok_or(Error::NoSolution)?;
    let step = step("first letter", &board.words()[word], line);
    let quarter = quarter(board.size(), line.start);
    Ok((line, step.cells([line.start]).arg("quarter", quarter)))
}

/// For the nudge. A middle row counts as the top, and a middle column as the left.
fn quarter(size: Size, cell: Cell) -> Arg {
    const QUARTERS: [[&str; 2]; 2] = [["top left", "top right"], ["bottom left", "bottom right"]];
    let half = |place: u16, side: usize| 2 * usize::from(place) / side;
    let (down, across) = (half(cell.row, size.height), half(cell.col, size.width));
    Arg::term(QUARTERS[down][across], 0)
}
