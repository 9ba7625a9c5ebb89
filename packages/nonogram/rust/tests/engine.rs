use seedcore::editions::LEVELS;
use seedcore::grid::GridGame;
use seedcore::{Budget, Random};
use seedpuzzles_nonogram::clues::Clues;
use seedpuzzles_nonogram::line::{Known, Line};
use seedpuzzles_nonogram::picture::Picture;
use seedpuzzles_nonogram::word::{Wide, Word};
use seedpuzzles_nonogram::{Nonogram, census, emoji};

fn clue_of(cells: u64) -> Vec<u8> {
    Clues::of(1, 0, [cells].into_iter()).clue(0).to_vec()
}

#[test]
fn the_line_solver_equals_enumeration_on_every_short_line() {
    for len in 1..=8 {
        let mut arrangements = std::collections::BTreeMap::<_, Vec<u64>>::new();
        for cells in 0..1 << len {
            arrangements.entry(clue_of(cells)).or_default().push(cells);
        }
        let all = u64::below(len);
        let pairs = (0..=all).flat_map(|filled| (0..=all).map(move |empty| (filled, empty)));
        for (filled, empty) in pairs.filter(|(filled, empty)| filled & empty == 0) {
            for (clue, lines) in &arrangements {
                let fitting = lines
                    .iter()
                    .filter(|&&l| l & filled == filled && l & empty == 0);
                let expected = fitting
                    .map(|&cells| Known::new(cells, all & !cells))
                    .reduce(|a, b| Known::new(a.filled & b.filled, a.empty & b.empty));
                let known = Known::new(filled, empty);
                assert_eq!(Line { clue, len, known }.solve(), expected);
            }
        }
    }
}

#[test]
fn a_wide_line_equals_a_narrow_one_at_every_offset() {
    let mut random = Random::new("wide");
    for offset in (0..=138).cycle().take(2000) {
        let mut bits = || (random.int32() as u64) << 32 ^ u64::from(random.int32() as u32);
        let (cells, seen) = (bits() & u64::below(62), bits() & bits() & u64::below(62));
        let widen = |known: Known<u64>| {
            let shift = |word: u64| {
                word.ones()
                    .fold(Wide::ZERO, |w, i| w | Wide::bit(i + offset))
            };
            Known::new(
                shift(known.filled),
                shift(known.empty) | Wide::below(offset),
            )
        };
        let (clue, known) = (&clue_of(cells), Known::new(seen & cells, seen & !cells));
        let wide = Line {
            clue,
            len: 62 + offset,
            known: widen(known),
        };
        assert_eq!(
            wide.solve(),
            Line {
                clue,
                len: 62,
                known
            }
            .solve()
            .map(widen)
        );
    }
}

#[test]
fn counts_equal_the_sizes_of_the_classes_of_all_4x4_pictures() {
    let mut classes = std::collections::BTreeMap::<_, u64>::new();
    for number in 0..1u32 << 16 {
        let picture = Picture::from_fn(4, 4, |index| number >> index & 1 == 1);
        *classes.entry(picture.pack(&[])).or_default() += 1;
    }
    for (packed, size) in classes.into_iter().step_by(7) {
        let puzzle = Nonogram::unpack(&packed).unwrap();
        assert_eq!(
            puzzle.count(u64::MAX, None, &mut Budget::unlimited()),
            Ok(size)
        );
    }
}

#[test]
fn the_ladder_finishes_just_the_pictures_that_line_solving_does() {
    let budget = &mut Budget::unlimited();
    let graded = (0..=16).flat_map(|filled| census::levels(4, filled, budget).unwrap());
    assert_eq!(graded.sum::<u64>(), 51_234);
    assert_eq!(census::line_solvable(4, budget), Ok(51_234));
}

#[test]
fn unpacking_damaged_bytes_never_panics() {
    let mut random = Random::new("damage");
    let whole = Picture::from_fn(3, 4, |index| index % 3 > 0).pack(&[]);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut packed = whole.clone();
        for _ in 0..2 {
            packed[random.below(whole.len())] = [0, 1, 2, 3, 200, 255][random.below(6)];
        }
        packed.truncate(random.between(0, 4 * whole.len()));
        if let Ok(puzzle) = Nonogram::unpack(&packed) {
            accepted += 1;
            let count = puzzle.count(2, None, &mut Budget::unlimited());
            assert!(puzzle.faults(&puzzle.start()).is_empty() || count == Ok(0));
        }
    }
    assert!(accepted > 100);
}

#[test]
fn the_emoji_of_a_day_comes_back_when_the_level_is_used_up() {
    for (edition, level) in [1, 2]
        .into_iter()
        .flat_map(|n| LEVELS.map(|level| (n, level)))
    {
        let of_day = |day| emoji::of_day(edition, level, day).unwrap().packed;
        assert_eq!(of_day(5), of_day(5 + emoji::count(edition, level)));
        assert_ne!(of_day(5), of_day(6));
    }
    assert!(emoji::of_day(2, "evil", 1).is_err());
}
