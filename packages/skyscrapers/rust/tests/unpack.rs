use seedcore::grid::{EMPTY, GridGame, hint};
use seedcore::{Budget, Random};
use seedpuzzles_skyscrapers::{EDITIONS, Skyscrapers};

#[test]
fn no_bytes_reach_a_panic() {
    let mut random = Random::new("unpack");
    let mut accepted = 0;
    for _ in 0..5000 {
        let size = [0, 1, 2, 3, 4, 5, 6, 10][random.below(8)];
        let mut packed = vec![size as u8];
        for (count, blank) in [(4 * size, 0), (size * size, EMPTY)] {
            packed.extend((0..count).map(|_| match random.below(5) {
                0 => random.below(size + 2) as u8,
                _ => blank,
            }));
        }
        if let Ok(game) = Skyscrapers::unpack(&packed) {
            accepted += 1;
            let hinted = hint(
                &game,
                &EDITIONS.0[0].ladder,
                game.givens,
                &mut Budget::new(500),
            );
            assert!(game.faults(game.givens).is_empty() || hinted.is_err());
        }
    }
    assert!(accepted > 300);
}
