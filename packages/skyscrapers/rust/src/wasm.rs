seedcore::grid_exports!(crate::Skyscrapers, crate::EDITIONS);
