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
        let slots = 2 * cells * random.below(2);
        let last_column =
            |slot: usize| slot.is_multiple_of(2) && (slot / 2 + 1).is_multiple_of(sides[1].into());
        let last_row = |slot: usize| slot % 2 == 1 && slot / 2 + usize::from(sides[1]) >= cells;
        let sign = |slot| {
            [1, 2, 0, 0, 0, 0][random.below(6)] * u8::from(!last_column(slot) && !last_row(slot))
        };
        packed.extend((0..slots).map(sign));
        packed.truncate(packed.len() - usize::from(random.below(8) == 0));
        if let Ok(game) = Takuzu::unpack(&packed) {
            accepted += 1;
            let hinted = hint(
                &game,
                &EDITIONS.0[accepted % 2].ladder,
                game.givens,
                &mut Budget::new(500),
            );
            assert!(game.faults(game.givens).is_empty() || hinted.is_err());
        }
    }
    assert!(accepted > 500);
}
