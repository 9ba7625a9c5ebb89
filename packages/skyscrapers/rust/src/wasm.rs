seedcore::grid_exports!(crate::Skyscrapers);
