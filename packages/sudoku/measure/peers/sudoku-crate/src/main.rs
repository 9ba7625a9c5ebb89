//! Counts each puzzle of a file to 2, a given number of times over, and prints the seconds that
//! the counting alone took and the sum of the counts.

use std::hint::black_box;
use std::time::Instant;

use sudoku::Sudoku;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, path, passes] = &arguments[..] else {
        return Err("usage: sudoku-crate-driver FILE PASSES".into());
    };
    let text = std::fs::read_to_string(path)?;
    let puzzles: Result<Vec<_>, _> = text.lines().map(Sudoku::from_str_line).collect();
    let puzzles = puzzles.map_err(|error| error.to_string())?;
    let start = Instant::now();
    let mut total = 0;
    for _ in 0..passes.parse()? {
        for &puzzle in &puzzles {
            total += black_box(puzzle).solutions_count_up_to(2);
        }
    }
    println!("{} {total}", start.elapsed().as_secs_f64());
    Ok(())
}
