//! Counts each Tatham id of a file to 2 with the crate's default search, which is told to stop
//! after a given number of seconds. Prints a line a puzzle: the seconds taken and the count.

use std::error::Error;
use std::time::Instant;

use nonogrid::{BinaryBlock, Board, Description, FullProbe, LineSolver, RcBoard};

fn clue(text: &str) -> Result<Description<BinaryBlock>, Box<dyn Error>> {
    let numbers = text.split('.').filter(|number| !number.is_empty());
    let blocks: Result<_, _> = numbers.map(|n| n.parse().map(BinaryBlock)).collect();
    Ok(Description::new(blocks?))
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, path, cap] = &arguments[..] else {
        return Err("usage: nonogrid-crate-driver FILE SECONDS".into());
    };
    let cap = Some(cap.parse()?);
    for id in std::fs::read_to_string(path)?.lines() {
        let (size, clues) = id.split_once(':').ok_or("an id has no colon")?;
        let width = size.split_once('x').ok_or("an id has no size")?.0.parse()?;
        let mut columns: Vec<_> = clues.split('/').map(clue).collect::<Result<_, _>>()?;
        let rows = columns.split_off(width);
        let start = Instant::now();
        let board = RcBoard::new(Board::with_descriptions_and_palette(rows, columns, None));
        let search = nonogrid::solve::<_, LineSolver<_>, FullProbe<_>>(
            RcBoard::clone(&board),
            Some(2),
            cap,
            None,
        )?;
        let seconds = start.elapsed().as_secs_f64();
        // A board that is finished without branching is not listed among the solutions.
        let listed = search.map_or(0, |search| search.solutions.len());
        let count = listed.max(board.read().is_solved_full().into()).min(2);
        println!("{seconds} {count}");
    }
    Ok(())
}
