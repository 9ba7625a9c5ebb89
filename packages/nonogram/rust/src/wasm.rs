use seedcore::editions::Request;

use crate::emoji;

seedcore::grid_exports! {
    crate::Nonogram,
    crate::EDITIONS,

    /// The name and the packed puzzle of an emoji id.
    fn pick_emoji(edition: u32, level: &str, id: &str) -> Result<(&'static str, Vec<u8>)> {
        let picked = emoji::of(edition, Request::new("emoji", level, id))?;
        Ok((picked.name, picked.packed))
    }
}
