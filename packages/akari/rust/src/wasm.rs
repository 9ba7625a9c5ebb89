seedcore::grid_exports!(crate::Akari, crate::EDITIONS);
