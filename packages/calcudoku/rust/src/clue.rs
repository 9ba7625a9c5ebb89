//! A cage as it is printed: a sign, a number and cells.

use std::fmt;
use std::rc::Rc;

use crate::cells::Cells;

/// The primes that divide a digit.
pub const PRIMES: [u8; 4] = [2, 3, 5, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// A cage of one cell.
    Equals,
    Hidden,
}

impl Sign {
    /// In the order of their packed bytes.
    pub const ALL: [Self; 6] = [
        Self::Add,
        Self::Subtract,
        Self::Multiply,
        Self::Divide,
        Self::Equals,
        Self::Hidden,
    ];

    /// The signs that this one may stand for in a cage of so many cells.
    pub fn meanings(self, cells: usize) -> &'static [Self] {
        match (self, cells) {
            (Self::Hidden, 2) => &Self::ALL[..4],
            (Self::Hidden, _) => &[Self::Add, Self::Multiply],
            _ => std::slice::from_ref(&Self::ALL[self as usize]),
        }
    }

    pub fn symbol(self) -> &'static str {
        ["+", "\u{2212}", "\u{d7}", "\u{f7}", "", ""][self as usize]
    }

    /// What the sign makes of some digits, if that is a whole number and fits 32 bits.
    pub fn of(self, digits: &[u8]) -> Option<u32> {
        let mut values = digits.iter().map(|&digit| u32::from(digit));
        let (low, high) = (values.clone().min()?, values.clone().max()?);
        match self {
            Self::Add | Self::Equals => Some(values.sum()),
            Self::Multiply => values.try_fold(1, u32::checked_mul),
            Self::Subtract => Some(high - low),
            Self::Divide => (high % low == 0).then(|| high / low),
            Self::Hidden => None,
        }
    }
}

/// The product of a whole 9x9 grid has 51 digits, so a number that passes 32 bits stays as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Number {
    Small(u32),
    Huge(Rc<str>),
}

impl Number {
    /// From decimal digits that do not start with a needless 0.
    pub fn read(text: &[u8]) -> Option<Self> {
        let is_plain = matches!(text, [b'0'] | [b'1'..=b'9', ..]);
        let is_plain = is_plain && text.iter().all(u8::is_ascii_digit);
        let text = str::from_utf8(text).ok().filter(|_| is_plain)?;
        Some(
            text.parse()
                .map_or_else(|_| Self::Huge(text.into()), Self::Small),
        )
    }

    pub fn small(&self) -> Option<u32> {
        match self {
            Self::Small(number) => Some(*number),
            Self::Huge(_) => None,
        }
    }

    /// How often each of the [`PRIMES`] divides it, if it is a product of those.
    pub fn exponents(&self) -> Option<[u32; 4]> {
        let mut digits: Vec<u8> = self.to_string().bytes().map(|sign| sign - b'0').collect();
        digits.iter().find(|&&digit| digit != 0)?;
        let exponents = PRIMES.map(|prime| {
            let mut times = 0;
            while let Some(quotient) = divided(&digits, prime) {
                (digits, times) = (quotient, times + 1);
            }
            times
        });
        let is_one = digits.iter().skip_while(|&&digit| digit == 0).eq(&[1]);
        is_one.then_some(exponents)
    }
}

/// Long division of decimal digits, if it leaves no remainder.
fn divided(digits: &[u8], by: u8) -> Option<Vec<u8>> {
    let mut rest = 0;
    let step = |&digit: &u8| {
        let part = 10 * rest + digit;
        rest = part % by;
        part / by
    };
    let quotient = digits.iter().map(step).collect();
    (rest == 0).then_some(quotient)
}

/// How often a prime divides a digit.
pub const fn exponent(digit: u8, prime: u8) -> u32 {
    if digit.is_multiple_of(prime) {
        1 + exponent(digit / prime, prime)
    } else {
        0
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(number) => number.fmt(f),
            Self::Huge(text) => f.write_str(text),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub sign: Sign,
    pub number: Number,
    pub cells: Cells,
}

impl Clue {
    pub fn len(&self) -> usize {
        self.cells.count_ones() as usize
    }

    /// Whether the digits of all its cells give its number.
    pub fn is_made_by(&self, digits: &[u8]) -> bool {
        let times = |prime| digits.iter().map(|&digit| exponent(digit, prime)).sum();
        let gives = |&sign: &Sign| match self.number {
            Number::Small(number) => sign.of(digits) == Some(number),
            Number::Huge(_) => {
                sign == Sign::Multiply && self.number.exponents() == Some(PRIMES.map(times))
            }
        };
        self.sign.meanings(digits.len()).iter().any(gives)
    }
}

/// As the board shows it.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.sign.symbol())
    }
}
