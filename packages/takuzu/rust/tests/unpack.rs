use seedcore::grid::{EMPTY, GridGame, hint};
use seedcore::{Budget, Random};
use seedpuzzles_takuzu::{EDITIONS, Takuzu};

#[test]
fn no_bytes_reach_a_panic() {
    let mut random = Random::new("unpack");
    let mut accepted = 0;
    for _ in 0..3000 {
        let sides = [0, 1].map(|_| [0, 2, 3, 4, 6, 8, 32, 34][random.below(8)]);
        let mut packed = vec![sides[0], sides[1], random.below(3) as u8];
        let cells = usize::from(sides[0]) * usize::from(sides[1]);
        packed.extend((0..cells).map(|_| [0, 1, EMPTY, EMPTY, EMPTY][random.below(5)]));
        packed.truncate(packed.len() - usize::from(random.below(8) == 0));
        if let Ok(game) = Takuzu::unpack(&packed) {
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
    assert!(accepted > 500);
}
