seedcore::grid_exports!(crate::Takuzu, crate::EDITIONS);
