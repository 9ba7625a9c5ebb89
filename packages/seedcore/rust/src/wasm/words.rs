//! The list that the word games share. Only the modules that call for it hold it.

/// The words that puzzles keep out, in capitals and in order.
pub fn crude_words() -> Vec<String> {
    let text = include_str!("../../../src/seedcore/crude.txt");
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let mut words: Vec<String> = lines
        .flat_map(str::split_whitespace)
        .map(str::to_ascii_uppercase)
        .collect();
    words.sort_unstable();
    words.dedup();
    words
}
