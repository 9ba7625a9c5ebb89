seedcore::grid_exports! {
    crate::Trigon,
    crate::EDITIONS,

    fn check_sides(packed: &[u8], sides: &[u8]) -> Result<(bool, Vec<Step>)> {
        Game::unpack(packed)?.check_sides(sides)
    }
}
