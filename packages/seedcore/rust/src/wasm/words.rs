//! The lists that the word games share. Only the modules that call for one hold it.

const CRUDE: &str = include_str!("../../../src/seedcore/crude.txt");
const UNFIT: &str = include_str!("../../../src/seedcore/unfit.txt");

/// The words that puzzles keep out, in capitals and in order.
pub fn crude_words() -> Vec<String> {
    words(&[CRUDE])
}

/// Those, and the others that a school would refuse.
pub fn unfit_words() -> Vec<String> {
    words(&[CRUDE, UNFIT])
}

fn words(lists: &[&str]) -> Vec<String> {
    let lines = lists.iter().flat_map(|list| list.lines());
    let mut words: Vec<String> = lines
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .map(str::to_ascii_uppercase)
        .collect();
    words.sort_unstable();
    words.dedup();
    words
}
