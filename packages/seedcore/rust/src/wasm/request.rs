//! Arguments. Each is a tag and a number of eight bytes, little-endian, and then any content.
//!
//! | Tag | JavaScript | Rust | The number is |
//! |---|---|---|---|
//! | 0 | `null` | `None` | 0 |
//! | 1 | integer, bigint, boolean | integer, `bool` | the value |
//! | 2 | string, `Uint8Array` | `&str`, `&[u8]` | how many bytes follow |
//! | 3 | array | `Vec`, tuple | how many arguments follow |

use crate::{Error, Result};

const NULL: u8 = 0;
const NUMBER: u8 = 1;
const BYTES: u8 = 2;
const LIST: u8 = 3;

/// The error for a request that fits no function, which an adapter's checks should have refused.
pub fn malformed() -> Error {
    Error::InvalidPuzzle("the engine got a value of the wrong kind or size".into())
}

/// The part of a request that is still to be read.
pub struct Request<'a>(&'a [u8]);

impl<'a> Request<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    #[expect(clippy::should_implement_trait, reason = "items differ in type")]
    pub fn next<T: Argument<'a>>(&mut self) -> Result<T> {
        T::read(self).ok_or_else(malformed)
    }

    pub fn end(&self) -> Result<()> {
        self.0.is_empty().then_some(()).ok_or_else(malformed)
    }

    /// The next argument's number, if it has this tag.
    fn head(&mut self, tag: u8) -> Option<u64> {
        let (number, rest) = self.0.strip_prefix(&[tag])?.split_first_chunk()?;
        self.0 = rest;
        Some(u64::from_le_bytes(*number))
    }
}

pub trait Argument<'a>: Sized {
    fn read(request: &mut Request<'a>) -> Option<Self>;
}

macro_rules! integers {
    ($wide:ty: $($type:ty),*) => {$(
        impl Argument<'_> for $type {
            fn read(request: &mut Request) -> Option<Self> {
                (request.head(NUMBER)? as $wide).try_into().ok()
            }
        }
    )*};
}
integers!(u64: u8, u16, u32, u64, usize);
integers!(i64: i8, i16, i32, i64, isize);

impl Argument<'_> for bool {
    fn read(request: &mut Request) -> Option<Self> {
        Some(request.head(NUMBER)? != 0)
    }
}

impl<'a> Argument<'a> for &'a [u8] {
    fn read(request: &mut Request<'a>) -> Option<Self> {
        let length = request.head(BYTES)?.try_into().ok()?;
        request.0.split_off(..length)
    }
}

impl<'a> Argument<'a> for &'a str {
    fn read(request: &mut Request<'a>) -> Option<Self> {
        str::from_utf8(Argument::read(request)?).ok()
    }
}

impl Argument<'_> for String {
    fn read(request: &mut Request) -> Option<Self> {
        <&str>::read(request).map(Self::from)
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for Option<T> {
    fn read(request: &mut Request<'a>) -> Option<Self> {
        match request.head(NULL) {
            Some(_) => Some(None),
            None => T::read(request).map(Some),
        }
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for Vec<T> {
    fn read(request: &mut Request<'a>) -> Option<Self> {
        (0..request.head(LIST)?).map(|_| T::read(request)).collect()
    }
}

macro_rules! tuple {
    ($length:literal: $($item:ident)*) => {
        impl<'a, $($item: Argument<'a>),*> Argument<'a> for ($($item,)*) {
            fn read(request: &mut Request<'a>) -> Option<Self> {
                request.head(LIST).filter(|&length| length == $length)?;
                Some(($($item::read(request)?,)*))
            }
        }
    };
}
tuple!(2: A B);
tuple!(3: A B C);
tuple!(4: A B C D);
tuple!(5: A B C D E);
tuple!(6: A B C D E F);
