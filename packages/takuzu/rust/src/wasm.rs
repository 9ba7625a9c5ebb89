seedcore::grid_exports!(crate::Takuzu);
