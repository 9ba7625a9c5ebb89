//! The emoji pictures, which `scripts/emoji` builds. A line of the file has, split by tabs: the
//! level, the side, the cells in hexadecimal (four a digit, in reading order, high bit first), the
//! indices of the given cells, and the name. A level's lines are in the order of its dailies.

use seedcore::editions::Request;
use seedcore::{Cell, Error, Result};

use crate::picture::Picture;

const FILE: &str = include_str!("../data/emoji.txt");

pub struct Emoji {
    pub name: &'static str,
    pub packed: Vec<u8>,
}

fn entries(level: &str) -> impl Iterator<Item = &'static str> {
    FILE.lines()
        .filter_map(move |line| line.strip_prefix(level)?.strip_prefix('\t'))
}

/// How many pictures a level has.
pub fn count(level: &str) -> usize {
    entries(level).count()
}

/// The picture of an id. Dailies go by the day itself, and not by the stream.
pub fn of(request: Request) -> Result<Emoji> {
    match request.day() {
        Some(day) => of_day(request.level, day),
        None => pick(request.level, |count| request.random().below(count)),
    }
}

/// The picture of a day, where 0001-01-01 is day 1. Days go through the level in order.
pub fn of_day(level: &str, day: usize) -> Result<Emoji> {
    pick(level, |count| day % count)
}

fn pick(level: &str, choose: impl FnOnce(usize) -> usize) -> Result<Emoji> {
    let entries: Vec<&str> = entries(level).collect();
    let entry = (!entries.is_empty()).then(|| entries[choose(entries.len())]);
    entry
        .and_then(read)
        .ok_or_else(|| Error::Unsupported(format!("there is no {level} emoji")))
}

fn read(entry: &'static str) -> Option<Emoji> {
    let fields: Vec<&str> = entry.split('\t').collect();
    let [side, cells, givens, name] = fields[..] else {
        return None;
    };
    let side: usize = side.parse().ok()?;
    let digits: Vec<u32> = cells
        .chars()
        .map(|digit| digit.to_digit(16))
        .collect::<Option<_>>()?;
    let picture = Picture::from_fn(side, side, |index| {
        digits[index / 4] & 8 >> (index % 4) != 0
    });
    let given = |index: &str| Some(Cell::at(index.parse().ok()?, side));
    let givens: Vec<Cell> = givens
        .split_whitespace()
        .map(given)
        .collect::<Option<_>>()?;
    Some(Emoji {
        name,
        packed: picture.pack(&givens),
    })
}
