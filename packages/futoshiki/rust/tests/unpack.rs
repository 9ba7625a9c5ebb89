use seedcore::grid::{EMPTY, GridGame, hint};
use seedcore::{Budget, Random};
use seedpuzzles_futoshiki::{EDITIONS, Futoshiki};

#[test]
fn no_bytes_reach_a_panic() {
    let mut random = Random::new("unpack");
    let mut accepted = 0;
    for _ in 0..3000 {
        let size = [0, 3, 4, 4, 5, 10][random.below(6)];
        let mut packed = vec![size as u8];
        for (each, top, blank) in [(1, size + 2, EMPTY), (2, 3, 0)] {
            packed.extend((0..each * size * size).map(|_| match random.below(8) {
                0 => random.below(top) as u8,
                _ => blank,
            }));
        }
        if let Ok(game) = Futoshiki::unpack(&packed) {
            accepted += 1;
            let ladder = &EDITIONS.0[0].ladder;
            let hinted = hint(&game, ladder, &game.givens, &mut Budget::new(500));
            assert!(game.faults(&game.givens).is_empty() || hinted.is_err());
        }
    }
    assert!(accepted > 200);
}
