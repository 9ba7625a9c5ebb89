//! The emoji pictures, which `scripts/emoji` builds. A line of the file has, split by tabs: the
//! level, the side, the cells in hexadecimal (four a digit, in reading order, high bit first), the
//! indices of the given cells, and the name. A level's lines are in the order of its dailies.
//!
//! Edition 2 crops some of those pictures, and gives no cells. Each line of its file has a level and,
//! after a tab, the indices of that level's lines in the first file, in the order of its dailies.

use seedcore::editions::Request;
use seedcore::{Cell, Error, Result};

use crate::picture::Picture;

const FILE: &str = include_str!("../data/emoji.txt");
const CROPPED: &str = include_str!("../data/cropped.txt");

pub struct Emoji {
    pub name: &'static str,
    pub packed: Vec<u8>,
}

/// The lines of a file that belong to a level, less that first field.
fn of_level(file: &'static str, level: &str) -> impl Iterator<Item = &'static str> {
    file.lines()
        .filter_map(move |line| line.strip_prefix(level)?.strip_prefix('\t'))
}

/// A level's pictures in order: lines in edition 1, and indices of lines in edition 2.
fn entries(edition: u32, level: &str) -> Vec<&'static str> {
    match edition {
        1 => of_level(FILE, level).collect(),
        _ => of_level(CROPPED, level)
            .flat_map(|line| line.split(' '))
            .collect(),
    }
}

/// How many pictures a level has.
pub fn count(edition: u32, level: &str) -> usize {
    entries(edition, level).len()
}

/// The picture of an id. Dailies go by the day itself, and not by the stream.
pub fn of(edition: u32, request: Request) -> Result<Emoji> {
    match request.day() {
        Some(day) => of_day(edition, request.level, day),
        None => pick(edition, request.level, |count| {
            request.random().below(count)
        }),
    }
}

/// The picture of a day, where 0001-01-01 is day 1. Days go through the level in order.
pub fn of_day(edition: u32, level: &str, day: usize) -> Result<Emoji> {
    pick(edition, level, |count| day % count)
}

fn pick(edition: u32, level: &str, choose: impl FnOnce(usize) -> usize) -> Result<Emoji> {
    let entries = entries(edition, level);
    let entry = (!entries.is_empty()).then(|| entries[choose(entries.len())]);
    entry
        .and_then(if edition == 1 { whole } else { cropped })
        .ok_or_else(|| Error::Unsupported(format!("there is no {level} emoji")))
}

fn whole(entry: &'static str) -> Option<Emoji> {
    let (name, picture, givens) = read(entry)?;
    let packed = picture.pack(&givens);
    Some(Emoji { name, packed })
}

fn cropped(index: &'static str) -> Option<Emoji> {
    let (_, entry) = FILE.lines().nth(index.parse().ok()?)?.split_once('\t')?;
    let (name, picture, _) = read(entry)?;
    let packed = picture.cropped()?.pack(&[]);
    Some(Emoji { name, packed })
}

/// The name, the picture and the given cells.
fn read(entry: &'static str) -> Option<(&'static str, Picture, Vec<Cell>)> {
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
    Some((name, picture, givens))
}
