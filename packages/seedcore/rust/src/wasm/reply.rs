//! Results as JSON, in the shapes that they have in Python: a tuple or a `Vec` is a list.

use crate::form::Field;
use crate::{Arg, Cell, Mark, Rating, Step};

pub trait Reply {
    fn write(&self, json: &mut Vec<u8>);
}

fn digits(number: u64, json: &mut Vec<u8>) {
    if number >= 10 {
        digits(number / 10, json);
    }
    json.push(b'0' + (number % 10) as u8);
}

macro_rules! integers {
    ($($unsigned:ty, $signed:ty);*) => {$(
        impl Reply for $unsigned {
            fn write(&self, json: &mut Vec<u8>) {
                digits(*self as u64, json);
            }
        }

        impl Reply for $signed {
            fn write(&self, json: &mut Vec<u8>) {
                json.extend((*self < 0).then_some(b'-'));
                self.unsigned_abs().write(json);
            }
        }
    )*};
}
// JavaScript reads a number exactly only up to 2^53.
integers!(u8, i8; u16, i16; u32, i32; u64, i64; usize, isize);

impl Reply for f64 {
    fn write(&self, json: &mut Vec<u8>) {
        match self.is_finite() {
            true => json.extend(self.to_string().bytes()),
            false => ().write(json),
        }
    }
}

impl Reply for () {
    fn write(&self, json: &mut Vec<u8>) {
        json.extend(b"null");
    }
}

impl Reply for bool {
    fn write(&self, json: &mut Vec<u8>) {
        json.extend(if *self { "true" } else { "false" }.as_bytes());
    }
}

impl Reply for str {
    fn write(&self, json: &mut Vec<u8>) {
        json.push(b'"');
        for byte in self.bytes() {
            if matches!(byte, ..b' ' | b'"' | b'\\') {
                json.extend(b"\\u00");
                json.extend([byte >> 4, byte & 15].map(|n| b"0123456789abcdef"[usize::from(n)]));
            } else {
                json.push(byte);
            }
        }
        json.push(b'"');
    }
}

impl Reply for String {
    fn write(&self, json: &mut Vec<u8>) {
        self.as_str().write(json);
    }
}

impl<T: Reply + ?Sized> Reply for &T {
    fn write(&self, json: &mut Vec<u8>) {
        (**self).write(json);
    }
}

impl<T: Reply> Reply for Option<T> {
    fn write(&self, json: &mut Vec<u8>) {
        match self {
            Some(value) => value.write(json),
            None => ().write(json),
        }
    }
}

/// The one copy of the code for lists, whatever they hold, which keeps a module small.
#[inline(never)]
fn list(items: &mut dyn Iterator<Item = &dyn Reply>, json: &mut Vec<u8>) {
    json.push(b'[');
    for (index, item) in items.enumerate() {
        json.extend((index > 0).then_some(b','));
        item.write(json);
    }
    json.push(b']');
}

#[inline(never)]
fn fields(items: &[&dyn Reply], json: &mut Vec<u8>) {
    list(&mut items.iter().copied(), json);
}

impl<T: Reply> Reply for [T] {
    fn write(&self, json: &mut Vec<u8>) {
        list(&mut self.iter().map(|item| item as &dyn Reply), json);
    }
}

impl<T: Reply, const N: usize> Reply for [T; N] {
    fn write(&self, json: &mut Vec<u8>) {
        self.as_slice().write(json);
    }
}

impl<T: Reply> Reply for Vec<T> {
    fn write(&self, json: &mut Vec<u8>) {
        self.as_slice().write(json);
    }
}

macro_rules! tuple {
    ($($item:ident $index:tt)*) => {
        impl<$($item: Reply),*> Reply for ($($item,)*) {
            fn write(&self, json: &mut Vec<u8>) {
                fields(&[$(&self.$index),*], json);
            }
        }
    };
}
tuple!(A 0 B 1);
tuple!(A 0 B 1 C 2);
tuple!(A 0 B 1 C 2 D 3);
tuple!(A 0 B 1 C 2 D 3 E 4);
tuple!(A 0 B 1 C 2 D 3 E 4 F 5);
tuple!(A 0 B 1 C 2 D 3 E 4 F 5 G 6);
tuple!(A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7);
tuple!(A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8);

impl Reply for Cell {
    fn write(&self, json: &mut Vec<u8>) {
        (self.row, self.col).write(json);
    }
}

impl Reply for Mark {
    fn write(&self, json: &mut Vec<u8>) {
        (self.cell.row, self.cell.col, self.value).write(json);
    }
}

impl Reply for Field {
    fn write(&self, json: &mut Vec<u8>) {
        self.describe().write(json);
    }
}

impl Reply for Rating {
    fn write(&self, json: &mut Vec<u8>) {
        (self.level, self.tier, &self.uses, self.score).write(json);
    }
}

impl Reply for Arg {
    fn write(&self, json: &mut Vec<u8>) {
        match self {
            Self::Numbers(numbers) => fields(&[&"numbers", numbers], json),
            Self::Cells(cells) => fields(&[&"cells", cells], json),
            Self::Ranges(ranges) => fields(&[&"ranges", ranges], json),
            Self::Names(names) => fields(&[&"terms", names], json),
            Self::Terms(terms) => fields(&[&"terms", terms], json),
            Self::Named(key, name) => fields(&[&"terms", &[(key, name)]], json),
            Self::Text(text) => fields(&[&"text", &[text]], json),
        }
    }
}

/// A step crosses as the tuple that `RawStep` describes, in `web/src/core/phrases.ts`.
impl Reply for Step {
    fn write(&self, json: &mut Vec<u8>) {
        fields(
            &[
                &self.technique,
                &self.tier,
                &self.phrase,
                &self.cells,
                &self.pattern,
                &self.places,
                &self.removes,
                &self.args,
                &self.reasons,
            ],
            json,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_extreme_numbers_are_valid_json() {
        let mut json = Vec::new();
        ("a\"\\\0é", i64::MIN, u64::MAX, f64::NAN, [None, Some(0.5)]).write(&mut json);
        let expected =
            r#"["a\u0022\u005c\u0000é",-9223372036854775808,18446744073709551615,null,[null,0.5]]"#;
        assert_eq!(str::from_utf8(&json), Ok(expected));
    }
}
