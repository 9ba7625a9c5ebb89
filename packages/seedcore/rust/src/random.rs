//! The stream of npm seedrandom's default generator: RC4 with its first 256 bytes dropped.
//! `seedcore.Random` is the Python twin; `tests/random_vectors.tsv` pins both.

#[derive(Clone)]
pub struct Random {
    state: [u8; 256],
    i: u8,
    j: u8,
}

/// Swaps each entry in turn from `i` on, and gives the last `j`. From 0 this is RC4's key schedule,
/// and from 1 with a key of zeros it drops 256 bytes.
fn stir(state: &mut [u8; 256], mut i: u8, key: &[u8; 256]) -> u8 {
    let (mut j, mut entry) = (0u8, state[usize::from(i)]);
    for &byte in key {
        j = j.wrapping_add(byte).wrapping_add(entry);
        // Read before the swap, the next entry need not wait for it.
        let next = i.wrapping_add(1);
        let ahead = state[usize::from(next)];
        state[usize::from(i)] = state[usize::from(j)];
        state[usize::from(j)] = entry;
        (i, entry) = (next, if j == next { entry } else { ahead });
    }
    j
}

impl Random {
    pub fn new(text: &str) -> Self {
        Self::joining(&[text])
    }

    /// The stream of a puzzle id. The newline keeps one id from being a repetition of another.
    pub fn for_id(id: &str) -> Self {
        Self::joining(&[id, "\n"])
    }

    /// The stream of the text that these parts make.
    pub fn joining(parts: &[&str]) -> Self {
        let mut key = [0u8; 256];
        let mut length = 0;
        // Text past 256 units is folded back into the key.
        let mut smear = 0u8;
        for part in parts {
            for unit in part.encode_utf16() {
                let slot = &mut key[length % 256];
                smear ^= slot.wrapping_mul(19);
                *slot = smear.wrapping_add(unit as u8);
                length += 1;
            }
        }
        // A shorter key is repeated.
        length = length.max(1);
        while length < 256 {
            key.copy_within(..length.min(256 - length), length);
            length *= 2;
        }
        let mut state = std::array::from_fn(|index| index as u8);
        stir(&mut state, 0, &key);
        let j = stir(&mut state, 1, &[0; 256]);
        Self { state, i: 0, j }
    }

    #[inline]
    fn byte(&mut self) -> u8 {
        self.i = self.i.wrapping_add(1);
        let a = self.state[usize::from(self.i)];
        self.j = self.j.wrapping_add(a);
        let b = self.state[usize::from(self.j)];
        self.state[usize::from(self.i)] = b;
        self.state[usize::from(self.j)] = a;
        self.state[usize::from(a.wrapping_add(b))]
    }

    #[inline]
    fn bytes(&mut self, count: usize) -> u64 {
        (0..count).fold(0, |word, _| word << 8 | u64::from(self.byte()))
    }

    #[inline]
    pub fn int32(&mut self) -> i32 {
        self.bytes(4) as i32
    }

    /// A float in [0, 1) with 32 random bits.
    pub fn quick(&mut self) -> f64 {
        self.bytes(4) as f64 / (1u64 << 32) as f64
    }

    /// A float in [0, 1) whose whole mantissa is random.
    pub fn double(&mut self) -> f64 {
        let mut numerator = self.bytes(6);
        let mut denominator = (1u64 << 48) as f64;
        while numerator < 1 << 52 {
            numerator = numerator << 8 | self.bytes(1);
            denominator *= 256.0;
        }
        // Bits past the 53rd are cut, not rounded, so the result stays below 1.
        let excess = 11 - numerator.leading_zeros();
        (numerator >> excess << excess) as f64 / denominator
    }

    /// An unbiased integer in `0..bound`, for a bound from 1 to 2^32.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        debug_assert!((1..=1 << 32).contains(&bound));
        loop {
            // The high half of draw * bound is the result. Dropping the draws whose low half is
            // under 2^32 mod bound leaves every result equally many.
            let product = u64::from(self.int32() as u32) * bound;
            let low = product & 0xffff_ffff;
            if low >= bound || low >= (1 << 32) % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// An unbiased integer from `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// Fisher-Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
