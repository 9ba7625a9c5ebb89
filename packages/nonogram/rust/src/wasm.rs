use crate::emoji;

seedcore::grid_exports! {
    crate::Nonogram,

    /// The name and the packed puzzle of an emoji id, whose seed may be a day.
    fn pick_emoji(level: &str, id: &str, day: Option<usize>) -> Result<(&'static str, Vec<u8>)> {
        let picked = match day {
            Some(day) => emoji::of_day(level, day)?,
            None => emoji::drawn(level, &mut Random::for_id(id))?,
        };
        Ok((picked.name, picked.packed))
    }
}
